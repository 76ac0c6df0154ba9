import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../module/play/game.js";

const newGame = () => new Game(4, [1, ...Array(15).fill(0)]);
const notesOf = (game, ...cells) => cells.map((cell) => game.entries[cell].notes.join(""));

test("no move changes a given", () => {
  const game = newGame();
  game.enter(0, 2);
  game.toggleNote([0], 2);
  game.erase([0]);
  game.fill(Array(16).fill(0));
  game.restart();
  assert.ok(game.isNew);
});

test("notes toggle, stay in order, and wait under a digit", () => {
  const game = newGame();
  for (const note of [3, 1, 2, 3]) game.toggleNote([1], note);
  game.enter(1, 4);
  game.toggleNote([1], 3);
  game.erase([1]);
  assert.deepEqual(game.entries[1], { digit: 0, notes: [1, 2] });
  game.erase([1]);
  assert.ok(game.isBlank);
});

test("several cells all get a note, and lose it only once they all have it", () => {
  const game = newGame();
  game.toggleNote([1], 2);
  game.enter(3, 4);
  game.toggleNote([0, 1, 2, 3], 2);
  assert.deepEqual(notesOf(game, 0, 1, 2, 3), ["", "2", "2", ""]);
  game.toggleNote([0, 1, 2, 3], 2);
  assert.deepEqual(notesOf(game, 1, 2), ["", ""]);
});

test("a digit clears its note from the cells that it rules out, in one step", () => {
  const game = newGame();
  for (const note of [2, 3]) game.toggleNote([2, 3, 9], note);
  game.enter(1, 2, [0, 2, 3]);
  assert.deepEqual(notesOf(game, 2, 3, 9), ["3", "3", "23"]);
  game.undo();
  assert.deepEqual([game.digits[1], notesOf(game, 2, 3)], [0, ["23", "23"]]);
});

test("undo and redo walk through every state, also after a trip through JSON", () => {
  const played = newGame();
  const moves = [
    () => played.toggleNote([2, 3], 1),
    () => played.enter(1, 2),
    () => played.fill(Array(16).fill(3)),
    () => played.restart(),
  ];
  const states = moves.map((move) => {
    const before = structuredClone(played.entries);
    move();
    return { before, after: structuredClone(played.entries) };
  });
  const game = newGame().withState(JSON.parse(JSON.stringify(played.state)));
  for (const { before } of states.toReversed()) {
    game.undo();
    assert.deepEqual(game.entries, before);
  }
  assert.equal(game.canUndo, false);
  for (const { after } of states) {
    game.redo();
    assert.deepEqual(game.entries, after);
  }
  assert.equal(game.canRedo, false);
});

test("a move that changes nothing is no step, and one that does ends redo", () => {
  const game = newGame();
  game.enter(1, 2);
  game.enter(1, 2);
  game.undo();
  game.erase([3]);
  assert.deepEqual([game.canUndo, game.canRedo], [false, true]);
  game.enter(3, 1);
  assert.equal(game.canRedo, false);
  game.retract();
  assert.ok(game.isNew);
});

test("filling keeps givens and notes, and takes what is no digit for an empty cell", () => {
  const game = newGame();
  game.toggleNote([2], 1);
  game.fill(game.digitsOf([[2, "2", -1, 1.5]]));
  assert.deepEqual([game.rows[0], notesOf(game, 2)], [[1, 2, 0, 0], ["1"]]);
});

test("a damaged state is refused, and a damaged history is left out", () => {
  const game = newGame();
  game.enter(1, 2);
  const otherGivens = Array(16).fill(2);
  for (const change of [
    { version: 2 },
    { digits: [1, 2] },
    { digits: otherGivens },
    { notes: [] },
    { notes: Array(16).fill([5]) },
    { notes: Array(16).fill("1") },
  ]) {
    assert.equal(game.withState({ ...game.state, ...change }), undefined, JSON.stringify(change));
  }
  for (const undo of [null, "1", [null], [[null]], [[[0, 2, []]]], [[[99, 2, []]]], [[[1, 2]]]]) {
    const opened = game.withState({ ...game.state, undo });
    assert.deepEqual([opened.digits[1], opened.canUndo], [2, false]);
  }
});
