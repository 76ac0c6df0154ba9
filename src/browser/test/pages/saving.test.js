import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assign, board, cell, embed, gridOf, loaded, nameOf, press, says, stateOf, type } from "../support/harness.js";
import { lacksApi } from "../support/judge.js";
import { linkOf, PUZZLE, rowsOf, SAVING, THERMO } from "../support/puzzles.js";
import { MODULE, publish, SCRIPT } from "../support/servers.js";

const HEARS_STATES = `<script>states = []; addEventListener("statechange", ({ detail }) => states.push(detail))</script>`;
const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));

async function goTo(page, markup) {
  await page.goto(publish(SCRIPT + markup));
  await loaded(page);
}

test("two boards on a page follow each other, even one that was off the page, and an idle press writes nothing", async (t) => {
  const page = await embed(t, SAVING + SAVING);
  const [first, second] = await cell(page, 1, 2).all();
  await first.press("2");
  assert.equal(await second.textContent(), "2");
  const stored = await storageOf(page);
  await second.press("2");
  await second.press("Control+y");
  assert.deepEqual(await storageOf(page), stored);
  await page.evaluate(() => (window.away = document.body.removeChild(document.querySelectorAll("sudoku-board")[1])));
  await first.press("3");
  await page.evaluate(() => document.body.append(window.away));
  assert.equal(await second.textContent(), "3");
});

test("a game that began from the site's grid goes on, in every order and timing, until other digits replace it", async (t) => {
  const properties = { puzzle: PUZZLE, grid: rowsOf(`62${PUZZLE.slice(2)}`), save: true };
  const page = await embed(
    t,
    `<sudoku-board grid="${JSON.stringify(properties.grid)}" save puzzle="${PUZZLE}"></sudoku-board>`,
  );
  await type(page, 1, 2, "9");
  await type(page, 1, 3, "3");
  await page.reload();
  assert.match(await gridOf(page), /^693/);
  for (const order of [
    "puzzle grid save",
    "puzzle save grid",
    "grid puzzle save",
    "grid save puzzle",
    "save grid puzzle",
    "save puzzle grid",
  ]) {
    for (const pauses of [false, true]) {
      const digits = await page.evaluate(
        async ([order, pauses, properties]) => {
          const element = document.createElement("sudoku-board");
          for (const name of order.split(" ")) {
            element[name] = properties[name];
            if (pauses) await new Promise((resolve) => setTimeout(resolve));
          }
          await new Promise((resolve) => setTimeout(resolve));
          return element.grid.flat().join("");
        },
        [order, pauses, properties],
      );
      assert.match(digits, /^693/, `${order}, with pauses: ${pauses}`);
    }
  }
  await goTo(page, `<sudoku-board grid="[6,0,0,9]" save puzzle="${PUZZLE}"></sudoku-board>`);
  assert.match(await gridOf(page), /^600/);
  await press(page, "Undo");
  assert.match(await gridOf(page), /^693/);
});

test("a board that is parsed after the module has loaded takes its attributes together", async (t) => {
  const page = await embed(t, "");
  async function parse(attributes) {
    // A stylesheet holds up the script after it, and so the parser, until the module is there.
    await page.route("**/held.css", async (route) => {
      await page.waitForFunction(() => customElements.get("sudoku-board"), null, { polling: 20 });
      await route.fulfill({ contentType: "text/css", body: "" });
    });
    const early = `<script type="module" async src="${MODULE}"></script><link rel="stylesheet" href="held.css"><script>0</script>`;
    await page.goto(publish(`${early}<sudoku-board ${attributes}></sudoku-board>`));
  }
  await parse(`save grid="${rowsOf(`62${PUZZLE.slice(2)}`)}" puzzle="${PUZZLE}"`);
  assert.equal(Object.keys(await storageOf(page)).length, 1, "nothing is saved for a blank board");
  await page.evaluate(() => localStorage.clear());

  await goTo(page, SAVING);
  await type(page, 1, 2, "9");
  await parse(`save puzzle="${PUZZLE}" grid="${rowsOf(PUZZLE)}"`);
  assert.match(await gridOf(page), /^690/);
});

test("a grid that turns null after a move, and a Restart, can be undone after a reload", async (t) => {
  const page = await embed(t, SAVING);
  await type(page, 1, 2, "2");
  await type(page, 1, 3, "n39n");
  for (const clear of [
    () => type(page, 1, 4, "1").then(() => assign(page, { grid: null })),
    () => press(page, "Restart"),
    () => board(page).evaluate((element) => element.restart()),
  ]) {
    await page.reload();
    await clear();
    await page.reload();
    assert.deepEqual(
      [await nameOf(page, 1, 2), await nameOf(page, 1, 3)],
      ["Row 1, column 2, empty", "Row 1, column 3, empty"],
    );
    await press(page, "Undo");
    assert.deepEqual(
      [await nameOf(page, 1, 2), await nameOf(page, 1, 3)],
      ["Row 1, column 2, 2", "Row 1, column 3, empty, notes 3 9"],
    );
  }
});

test("another form of a link finds its game, and restart() works while it loads", async (t) => {
  const link = linkOf(THERMO.givens, THERMO.keys);
  const page = await embed(t, `<sudoku-board save puzzle="${link}"></sudoku-board>`);
  await loaded(page);
  await type(page, 1, 1, "1");
  const other = `<sudoku-board save puzzle="https://sudokupad.app/fpuzzles${encodeURIComponent(link.split("load=")[1])}"></sudoku-board>`;
  await goTo(page, other);
  assert.match(await gridOf(page), /^1034/);
  await goTo(page, `${other}<script type="module">document.querySelector("sudoku-board").restart()</script>`);
  assert.match(await gridOf(page), /^0034/);
});

test("the games that each release stored open whole, through the API's reading of their puzzle", async (t) => {
  const page = await embed(t, "");
  for (const [release, puzzle] of [
    ["1.1", "W..............D"],
    ["1.2", "W... .... .... ...D"],
    ["1.3", "W... .... .... ...D"],
  ]) {
    const stored = JSON.parse(readFileSync(new URL(`../unit/saved-by-${release}.json`, import.meta.url)));
    await page.evaluate((stored) => localStorage.clear() ?? Object.assign(localStorage, stored), stored);
    await goTo(
      page,
      `<sudoku-board save puzzle="${puzzle}" rules='{"size": 4, "diagonals": true}' symbols="WORD"></sudoku-board>`,
    );
    assert.deepEqual(
      [await gridOf(page), await nameOf(page, 1, 3)],
      ["1200003000000004", "Row 1, column 3, empty, notes R D"],
    );
  }
});

/** Links that have more unread drawings than release 1.2 counted, each with what that release stored for its game. */
const LINKS = JSON.parse(readFileSync(new URL("../unit/links-saved-by-1.2.json", import.meta.url)));

/** Today's reading of these lists other rules or drawings, so only the spelling leads to the old key. */
const READ_OTHERWISE = ["a line and an X of another value", "a rule that the solver skips"];

for (const [what, { link, storage }] of Object.entries(LINKS)) {
  test(`release 1.2's game of a link with ${what} opens whole, and goes on under its link for players`, async (t) => {
    const page = await embed(t, "");
    const forPlayers = await page.evaluate(
      async ([url, puzzle]) => (await (await import(url)).read({ puzzle, forPlayers: true })).link,
      [MODULE, link],
    );
    assert.notEqual(forPlayers, link);
    for (const links of [[link, forPlayers], ...(READ_OTHERWISE.includes(what) ? [] : [[forPlayers]])]) {
      await page.evaluate((stored) => void (localStorage.clear() ?? Object.assign(localStorage, stored)), storage);
      for (const each of links) {
        await goTo(page, `<sudoku-board save puzzle="${each}"></sudoku-board>`);
        const { digits, notes, undo } = await stateOf(page);
        assert.deepEqual([digits[0], notes[8], undo.length], [1, [2], 2]);
      }
    }
  });
}

test("a site hears of notes and of a restored save, but not of its own state", async (t) => {
  const page = await embed(t, HEARS_STATES + SAVING);
  const notesHeard = () => page.evaluate(() => window.states.map((state) => state.notes[1].join("")));
  await type(page, 1, 2, "n23");
  assert.deepEqual(await notesHeard(), ["2", "23"]);
  const state = await page.evaluate(() => window.states[0]);
  await page.reload();
  await assign(page, { state });
  await assign(page, { state: null });
  assert.deepEqual([await notesHeard(), await nameOf(page, 1, 2)], [["23"], "Row 1, column 2, empty, notes 2"]);
  await press(page, "Undo");
  assert.deepEqual(await notesHeard(), ["23", "23"]);
  await assert.rejects(assign(page, { state: { digits: 1 } }), /state must be/);
});

test("a read-only board takes no move, and its digits stay out of the player's save", async (t) => {
  const page = await embed(t, SAVING);
  await type(page, 1, 2, "9");
  const stored = await storageOf(page);
  await assign(page, { grid: [[6, 2, 3]], readonly: true });
  await type(page, 1, 3, "1 n2\n");
  await page.keyboard.press("Control+z");
  assert.match(await gridOf(page), /^623/);
  await assign(page, { grid: null });
  assert.deepEqual([await storageOf(page), await page.getByRole("button").count()], [stored, 0]);
  await goTo(page, `<sudoku-board readonly save puzzle="${PUZZLE}"></sudoku-board>`);
  assert.match(await gridOf(page), /^690/, "with no digits of the site's, it shows the saved game");
});

test("a move that is made while the API is down is kept, beside those of the same puzzle in another spelling", async (t) => {
  if (lacksApi(t)) return;
  const killer = (cell) =>
    `<sudoku-board save rules='{"size": 4, "cages": [{"sum": 3, "cells": ["${cell}", "r1c2"]}]}'></sudoku-board>`;
  const page = await embed(t, killer("r1c1"));
  await loaded(page);
  await type(page, 1, 1, "1");
  await page.route("**/v1/read", (route) => route.fulfill({ status: 404 }));
  await page.goto(publish(SCRIPT + killer("R1C1")));
  await says(page, "has not loaded");
  await type(page, 1, 2, "2");
  await page.unroute("**/v1/read");
  await goTo(page, killer("R1C1"));
  assert.match(await gridOf(page), /^1200/);
});

test("Notes stays on over a reload, even before the first mark", async (t) => {
  const page = await embed(t, SAVING);
  await press(page, "Notes");
  await page.reload();
  await type(page, 1, 2, "2");
  assert.equal(await nameOf(page, 1, 2), "Row 1, column 2, empty, notes 2");
});
