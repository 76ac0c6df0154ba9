import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Game } from "../../module/play/game.js";
import { digitsOf, draft, enter, GIVENS, opened, READING, undo } from "../support/keepers.js";
import { rowsOf } from "../support/puzzles.js";
import { fakeStorage } from "../support/storage.js";

const grid = (line) => ({ rows: rowsOf(line.padEnd(16, "0")) });
const spelt = (spaces) => ({ puzzle: GIVENS + " ".repeat(spaces), rules: { size: 4 } });

const movesOf = ({ state }) => ({ ...state, start: null, updatedAt: null });

let quota;
beforeEach(() => (quota = fakeStorage()));

/** Whole numbers below a bound, from a linear congruential generator. */
const seeded = (seed) => (bound) =>
  Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);

test("two boards on one storage play one game, whatever they hear of each other and however often they reload", () => {
  for (let seed = 1; seed <= 150; seed++) {
    quota = fakeStorage();
    const below = seeded(seed);
    const assignment = seed % 2 ? grid("1200003") : undefined;
    const open = () => opened({ source: spelt(below(3)), assignment });
    const boards = [open(), open()];
    /** The same moves, made by one player on one board with no storage. */
    const expected = new Game(4, READING.puzzle.flat());
    if (assignment) expected.fill(expected.digitsOf(assignment.rows));
    expected.forgetHistory();

    for (let turn = 0; turn < 50; turn++) {
      const [which, cell, other, digit] = [below(2), below(16), below(16), below(4) + 1];
      const move = [
        (game) =>
          game.enter(
            cell,
            digit,
            [other].filter((each) => each !== cell),
          ),
        (game) => game.enter(cell, digit),
        (game) => game.toggleNote([...new Set([cell, other])], digit),
        (game) => game.erase([cell]),
        (game) => game.undo(),
        (game) => game.redo(),
        (game) => digit === 1 && game.restart(),
      ][below(7)];
      if (below(6) === 0) boards[which] = open();
      if (below(3) === 0) boards[1 - which].follow();
      const [before, writes] = [JSON.stringify(expected.entries), quota.writes];
      move(expected);
      boards[which].play(move);

      const where = `seed ${seed}, turn ${turn}`;
      assert.deepEqual(boards[which].game.entries, expected.entries, where);
      if (JSON.stringify(expected.entries) === before) assert.equal(quota.writes, writes, `${where}: nothing changed`);
    }
    for (const board of [...boards, open()]) {
      board.follow();
      assert.deepEqual(movesOf(board.game), movesOf(expected), `seed ${seed}`);
    }
  }
});

test("whatever a site assigns, one undo brings back the player's work, also on another board", () => {
  for (let seed = 1; seed <= 100; seed++) {
    fakeStorage();
    const below = seeded(seed);
    const [played, other] = [opened(), opened()];
    enter(played, 1, 2);
    played.play((game) => game.toggleNote([2 + below(13)], below(4) + 1));
    const work = structuredClone(played.game.entries);
    const digits = [1, 3, ...Array.from({ length: 13 }, () => below(5)), 4];
    const state = { version: 1, digits, notes: Array(16).fill([]) };
    const assignment = [undefined, grid(digits.join("")), { state }][below(3)];
    const assigned = assignment && below(2) ? other : played;
    assigned.assign(assignment);
    assigned.store();
    const reloaded = opened();
    assert.notEqual(reloaded.game.digits[1], 2);
    undo(reloaded);
    assert.deepEqual(reloaded.game.entries, work, `seed ${seed}`);
  }
});

test("a game goes on under the digits that it began from, early or late, and other digits replace it", () => {
  const first = opened({ assignment: grid("12") });
  assert.equal(first.game.canUndo, false);
  enter(first, 1, 3);
  assert.match(digitsOf(opened({ assignment: grid("12") })), /^13/);
  const late = opened();
  late.assign(grid("12"));
  assert.match(digitsOf(late), /^13/);
  enter(late, 2, 4);
  late.assign(grid("12"));
  assert.match(digitsOf(late), /^120/, "once the player has moved, the same digits are a reset");
  assert.match(digitsOf(opened({ assignment: grid("1004") })), /^1004/);
});

test("grids that are written back late leave the digits and the history as they were", () => {
  const keeper = opened();
  const grids = [1, 2, 3].map((cell) => enter(keeper, cell, cell + 1) && keeper.game.rows);
  const { state } = keeper.game;
  for (const rows of grids) keeper.assign({ rows });
  assert.deepEqual(keeper.game.state, state);
});

test("a state opens whole on a new board, but is not taken at its word that it is solved, nor for another puzzle", () => {
  const played = opened({ assignment: grid("1234341221434304") });
  enter(played, 14, 2);
  played.settle(true);
  fakeStorage();
  const { state } = played.game;
  assert.deepEqual(opened({ assignment: { state } }).game.state, { ...state, solved: false });
  assert.ok(
    opened({ source: {}, reading: { ...READING, puzzle: rowsOf("2".padEnd(16, "0")) }, assignment: { state } }).game
      .isNew,
  );
});

test("moves that were made before the puzzle was read join its saved game", () => {
  enter(opened(), 1, 2);
  const early = draft({ source: spelt(1) });
  enter(early, 2, 3);
  assert.match(digitsOf(draft({ source: spelt(1) }).read()), /^123/, "even if the page was reloaded meanwhile");
  assert.match(digitsOf(early.read()), /^123/);
  assert.match(digitsOf(draft({ source: spelt(1) })), /^123/, "a known spelling needs no reading");
});

test("moves that found storage full are kept beside another board's", () => {
  const [one, other] = [opened(), opened()];
  enter(one, 1, 2);
  quota.characters = 0;
  enter(one, 2, 3);
  one.play((game) => game.erase([1]));
  quota.characters = Infinity;
  enter(other, 4, 4);
  one.follow();
  assert.match(digitsOf(opened()), /^10304/);
});

test("a site's starting digits are no move, so a game that was on its way replaces them", () => {
  const played = opened({ assignment: grid("12") });
  enter(played, 2, 3);
  fakeStorage();
  const keeper = opened({ assignment: grid("12") });
  assert.equal(keeper.game.updatedAt, 0);
  keeper.assign({ state: played.game.state }, true);
  assert.deepEqual([digitsOf(keeper).slice(0, 3), keeper.game.updatedAt], ["123", played.game.updatedAt]);
});

test("a state that the site took during the game goes back to that point, and is then the newest", () => {
  const keeper = opened();
  enter(keeper, 1, 2);
  const { state } = keeper.game;
  enter(keeper, 2, 3);
  const { updatedAt } = keeper.game;
  keeper.assign({ state });
  assert.match(digitsOf(keeper), /^120/);
  assert.ok(keeper.game.updatedAt > updatedAt);
});
