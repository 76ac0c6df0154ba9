import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { digitsOf, draft, enter, GIVENS, opened, READING, undo } from "../support/keepers.js";
import { PUZZLE, rowsOf } from "../support/puzzles.js";
import { fakeStorage } from "../support/storage.js";

/** What a browser held after games with a release. Never change these files: every later release must open them. */
const savedBy = (release) => JSON.parse(readFileSync(new URL(`saved-by-${release}.json`, import.meta.url)));

const WORD = {
  source: { puzzle: "W..............D", rules: { size: 4, diagonals: true }, symbols: "WORD" },
  reading: { ...READING, rules: { ...READING.rules, diagonals: true } },
};
const RESPELT = { ...WORD, source: { ...WORD.source, puzzle: "W... .... .... ...D" } };

for (const release of ["1.1", "1.2", "1.3"]) {
  test(`a game that release ${release} stored opens whole: unread, read, under its starting digits, and then respelt`, () => {
    fakeStorage(savedBy(release));
    for (const { game } of [
      draft(WORD),
      opened({ ...WORD, assignment: { rows: [[], [0, 0, 3]] } }),
      opened(RESPELT),
      draft(WORD),
    ]) {
      assert.equal(game.digits.join(""), "1200003000000004");
      assert.deepEqual(
        [game.entries[1].notes, game.entries[2].notes],
        [
          [2, 3],
          [3, 4],
        ],
      );
    }
  });
}

test("release 1.2's game is found by what its puzzle is, with its undo and redo", () => {
  fakeStorage(savedBy("1.2"));
  const keeper = opened(RESPELT);
  keeper.play((game) => game.redo());
  assert.match(digitsOf(keeper), /^1201/);
  undo(keeper);
  undo(keeper);
  assert.match(digitsOf(keeper), /^1000/);
});

test("release 1.2's game is as new as its last save", () => {
  fakeStorage(savedBy("1.2"));
  assert.equal(opened(WORD).game.updatedAt, 1798377276645);
});

test("release 1.3's save and its state both keep the time, Notes and the redo, in either spelling", () => {
  const state = JSON.parse(readFileSync(new URL("state-given-by-1.3.json", import.meta.url)));
  for (const puzzle of [WORD, RESPELT]) {
    for (const [storage, assignment] of [[savedBy("1.3")], [{}, { state }]]) {
      fakeStorage(storage);
      const { game } = opened({ ...puzzle, assignment });
      assert.deepEqual([game.takesNotes, game.canRedo, game.updatedAt], [true, true, state.updatedAt]);
      assert.ok(game.elapsed > 2000);
    }
  }
});

test("release 1.1's classic game is found under another spelling, and opening it leaves it as it was", () => {
  fakeStorage(savedBy("1.1"));
  const { game } = opened({
    source: { puzzle: `${PUZZLE}\n` },
    reading: { puzzle: rowsOf(PUZZLE), rules: { size: 9, box: { rows: 3, cols: 3 } } },
  });
  assert.deepEqual(game.entries.slice(1, 3), [
    { digit: 2, notes: [] },
    { digit: 0, notes: [3, 9] },
  ]);
  assert.deepEqual({ ...localStorage }, savedBy("1.1"));
});

test("a game comes back for its own puzzle alone, and an untouched one takes no room", () => {
  const cages = [{ sum: 3, cells: [{ row: 0, col: 0 }] }, { cells: [{ row: 1, col: 1 }] }];
  const killer = (name, reading, source) =>
    opened({
      source: { puzzle: name, ...source },
      reading: { ...READING, rules: { ...READING.rules, cages }, ...reading },
    });
  fakeStorage();
  const keeper = killer("first");
  assert.deepEqual(Object.keys(localStorage), []);
  enter(keeper, 1, 2);
  const warnings = [{ code: "unread_drawings" }];
  for (const [name, isSame, reading, source] of [
    ["cages in another order", true, { rules: { ...READING.rules, cages: cages.toReversed() } }],
    ["another title", true, { about: { title: "Monday" } }],
    ["no cages", false, { rules: READING.rules }],
    ["a written rule", false, { about: { ruleset: "Digits on a green line are far apart." } }],
    ["a drawn rule", false, { warnings, drawings: [{ shape: "line" }] }],
    ["other symbols", false, {}, { symbols: "WORD" }],
    ["a save of another name", false, {}, { saveAs: "Ada" }],
  ]) {
    assert.equal(killer(name, reading, source).game.digits[1], isSame ? 2 : 0, name);
  }
});

test("a damaged game is passed over", () => {
  const [[key, text]] = Object.entries(savedBy("1.1"));
  for (const damaged of ["", "null", "7", text.slice(0, 40), text.replace(":1,", ":2,"), '{"movedTo": 7}']) {
    fakeStorage({ [key]: damaged });
    assert.ok(opened(WORD).game.isNew, damaged);
  }
});

const openDay = (day) => opened({ source: { puzzle: GIVENS, saveAs: `day ${day}` } });

function playDay(day) {
  const keeper = openDay(day);
  for (let move = 0; move < 40; move++) enter(keeper, 1, (move % 2) + 2);
  keeper.play((game) => game.toggleNote([2], 4));
}

function assertDaysKept(days, daysWithUndo) {
  const games = Array.from({ length: days }, (_, day) => openDay(day).game);
  for (const game of games)
    assert.deepEqual(game.entries.slice(1, 3), [
      { digit: 3, notes: [] },
      { digit: 0, notes: [4] },
    ]);
  assert.deepEqual(
    games.flatMap((game, day) => (game.canUndo ? [day] : [])),
    daysWithUndo,
  );
}

test("of a puzzle each day, the last seven keep their undo, and all keep their digits and notes", (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  fakeStorage({ theme: "dark" });
  for (let day = 0; day < 20; day++) {
    playDay(day);
    t.mock.timers.tick(86_400_000);
  }
  assertDaysKept(20, [13, 14, 15, 16, 17, 18, 19]);
  assert.equal(localStorage.theme, "dark");
});

test("in a full storage, histories give way to digits: first the others', and then the game's own", () => {
  const quota = fakeStorage();
  playDay(0);
  quota.characters = Object.values(localStorage).join("").length + 300;
  playDay(1);
  assertDaysKept(2, [1]);
  playDay(2);
  assertDaysKept(3, []);
});
