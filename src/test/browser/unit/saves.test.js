import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { Game } from "../../../main/browser/module/play/game.js";
import { restore, store } from "../../../main/browser/module/play/saves.js";

/** What a browser holds after a game. Never change it: every later release must open it. */
const VERSION_1 = JSON.parse(readFileSync(new URL("saved-game-1.json", import.meta.url)));
const [[KEY, SAVED]] = Object.entries(VERSION_1);
const SOURCE = { puzzle: "W..............D", rules: { size: 4, diagonals: true }, symbols: "WORD" };

let items;
beforeEach(() => {
  items = new Map();
  globalThis.localStorage = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items), removeItem: items.delete.bind(items) };
});

function restored(source = SOURCE) {
  const game = new Game(4, [1, ...Array(14).fill(0), 4]);
  restore(source, game);
  return game;
}

test("a game that version 1 stored opens whole", () => {
  items.set(KEY, SAVED);
  const { digits, entries } = restored();
  assert.equal(digits.join(""), "1200003000000004");
  assert.deepEqual([entries[1].notes, entries[2].notes], [[2, 3], [3, 4]]);
});

test("a game comes back for its own puzzle alone, and an untouched one takes no room", () => {
  const game = restored();
  game.toggleNote(5, 2);
  store(SOURCE, game);
  assert.deepEqual(restored().entries, game.entries);
  assert.ok(restored({ ...SOURCE, rules: { size: 4 } }).isUntouched);
  game.undo();
  store(SOURCE, game);
  assert.equal(items.size, 0);
});

test("a damaged game is passed over", () => {
  const changes = [{ version: 2 }, { digits: [1, 2] }, { digits: "1200003000000004" }, { notes: [] }, { notes: Array(16).fill([5]) }, { notes: Array(16).fill("1") }];
  for (const text of ["", "null", SAVED.slice(0, 40), ...changes.map((change) => JSON.stringify({ ...JSON.parse(SAVED), ...change }))]) {
    items.set(KEY, text);
    assert.ok(restored().isUntouched, text);
  }
});
