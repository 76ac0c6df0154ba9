// Usage: node saved-game.js RELEASED_SERVER TODAYS_SERVER LINK…. A player starts games with the released module, and
// comes back after the site has been upgraded. It fails unless every digit and pencil mark is still there.
import assert from "node:assert/strict";
import { board, cells, close, page, press, visit } from "./page.js";

const [released, today, ...links] = process.argv.slice(2);

/** A release made a game's storage key from its attributes as written. In each puzzle, the first four cells are empty. */
const GAMES = [
  { attributes: `puzzle="${"5".padStart(81, ".")}"`, keys: "789" },
  { attributes: `puzzle="${"3".padStart(81, "0")}"`, keys: "456" },
  { attributes: `puzzle="${"5".padStart(36, ".")}" rules='{ "diagonals": true, "size": 6 }'`, keys: "126" },
  { attributes: `puzzle="[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,1,0]]" rules='{"size": 4}'`, keys: "234" },
  { attributes: `puzzle="${"A".padStart(256, ".")}" rules='{"size": 16}' symbols="ABCDEFGHIJKLMNOP"`, keys: "CKP" },
  ...links.map((link) => ({ attributes: `puzzle="${link}"`, keys: "123" })),
];

const shown = async () => (await cells.allTextContents()).map((text) => text.replace(/\s/g, ""));
const gridOf = () => board.evaluate((element) => element.grid);

/** Leaves a digit, two pencil marks, and a digit with a pencil mark beneath it. */
async function play(game) {
  const [first, second, third] = game.keys;
  await visit(released, `save ${game.attributes}`);
  await press(0, first);
  await page.getByRole("button", { name: "Notes" }).click();
  await press(2, second);
  await page.getByRole("button", { name: "Notes" }).click();
  await press(2, third);
  // These come last, since a digit may clear its peers' marks.
  await page.getByRole("button", { name: "Notes" }).click();
  await press(1, second, third);
  await page.getByRole("button", { name: "Notes" }).click();
  const left = { shown: await shown(), grid: await gridOf() };
  assert.deepEqual(left.shown.slice(0, 4), [first, second + third, third, ""], "The moves were made");
  return left;
}

async function resume(game, left) {
  await visit(today, `save ${game.attributes}`);
  assert.deepEqual({ shown: await shown(), grid: await gridOf() }, left, `The game opens whole: ${game.attributes}`);

  // Today's module saves it again, and must lose nothing in doing so.
  await press(3, game.keys[0]);
  await visit(today, `save ${game.attributes}`);
  assert.deepEqual(await shown(), left.shown.with(3, game.keys[0]), `The game goes on: ${game.attributes}`);
  await press(2, "Delete");
  assert.equal((await shown())[2], game.keys[1], `The pencil mark beneath a digit is kept: ${game.attributes}`);
}

try {
  const left = [];
  for (const game of GAMES) left.push(await play(game));
  for (const [i, game] of GAMES.entries()) await resume(game, left[i]);
} finally {
  await close();
}
