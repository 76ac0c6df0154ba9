import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../../main/browser/module/play/game.js";

const newGame = () => new Game(2, [1, 0, 0, 0]);

test("no move changes a given", () => {
  const game = newGame();
  assert.deepEqual([game.enter(0, 2), game.toggleNote(0, 2), game.erase(0)], [undefined, undefined, undefined]);
  assert.ok(game.isUntouched && !game.canUndo);
});

test("notes toggle, stay in order, and wait under a digit", () => {
  const game = newGame();
  for (const note of [3, 1, 2, 3]) game.toggleNote(1, note);
  game.enter(1, 4);
  assert.equal(game.toggleNote(1, 3), undefined);
  game.erase(1);
  assert.deepEqual(game.entries[1], { digit: 0, notes: [1, 2] });
  game.erase(1);
  assert.ok(game.isUntouched);
});

test("undo and redo walk through every state, and name the cell", () => {
  const game = newGame();
  const moves = [() => game.toggleNote(2, 1), () => game.enter(1, 2), () => game.enter(1, 1), () => game.erase(2)];
  const states = moves.map((move) => ({ before: structuredClone(game.entries), cell: move(), after: structuredClone(game.entries) }));
  for (const { before, cell } of states.toReversed()) assert.deepEqual([game.undo(), game.entries], [cell, before]);
  assert.equal(game.undo(), undefined);
  for (const { after, cell } of states) assert.deepEqual([game.redo(), game.entries], [cell, after]);
  assert.equal(game.redo(), undefined);
});

test("a move that changes nothing is no step, and one that does ends redo", () => {
  const game = newGame();
  game.enter(1, 2);
  game.enter(1, 2);
  game.undo();
  game.erase(3);
  assert.deepEqual([game.canUndo, game.canRedo], [false, true]);
  game.enter(3, 1);
  assert.equal(game.canRedo, false);
  game.retract();
  assert.ok(game.isUntouched && !game.canRedo);
});

test("filling keeps givens and notes, and takes what is no digit for an empty cell", () => {
  const game = newGame();
  game.toggleNote(2, 1);
  game.fill([[2, "2"], [-1, 1.5]]);
  assert.deepEqual(game.rows, [[1, 2], [0, 0]]);
  assert.deepEqual(game.entries[2].notes, [1]);
  assert.equal(game.canUndo, false);
});

test("filling with the same digits keeps the history", () => {
  const game = newGame();
  game.enter(1, 2);
  game.fill([[null, 2]]);
  assert.ok(game.canUndo);
});
