import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  board,
  cell,
  embed,
  gridOf,
  loaded,
  marked,
  nameOf,
  press,
  says,
  type,
} from "../support/harness.js";
import { CLASSIC, PUZZLE, rowsOf, SOLUTION, THERMO } from "../support/puzzles.js";

/** The row and column of each cell with a class, as in "12 13". */
const placesOf = async (page, kind) =>
  (await marked(page, kind)).map((name) => name.match(/\d+/g).slice(0, 2).join("")).join(" ");

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

async function middleOf(page, row, col) {
  const { x, y, width, height } = await cell(page, row, col).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a digit clears its mark from the cells that it rules out, in one undo step, unless the site says no", async (t) => {
  const page = await embed(
    t,
    `<sudoku-board rules='{"size": 4, "cages": [{"cells": ["r1c1", "r3c3"]}]}'></sudoku-board>`,
  );
  await loaded(page);
  await cell(page, 1, 1).click();
  await keys(page, "Control+a", "2", "Escape", "2");
  assert.equal(await placesOf(page, "noted"), "23 24 32 34 42 43 44");
  await press(page, "Undo");
  assert.equal((await marked(page, "noted")).length, 16);
  await board(page).evaluate((element) => (element.noClearing = true));
  await keys(page, "2");
  assert.equal((await marked(page, "noted")).length, 15);
});

test("the chosen cell's row, column, box and digit are highlighted, and so is a used-up key, unless the site says no", async (t) => {
  const page = await embed(t, `<sudoku-board rules='{"size": 4}' puzzle="1.....1..1......"></sudoku-board>`);
  await loaded(page);
  await cell(page, 1, 1).click();
  assert.deepEqual(
    [await placesOf(page, "seen"), await placesOf(page, "equal")],
    ["11 12 13 14 21 22 31 41", "11 23 32"],
  );
  assert.equal(await page.locator(".used-up").count(), 0);
  await type(page, 4, 4, "1");
  assert.deepEqual(await page.locator("[part~=used-up]").allTextContents(), ["1"]);
  await board(page).evaluate((element) => element.setAttribute("no-highlights", ""));
  assert.equal(await page.locator(".seen, .equal, .used-up").count(), 0);
});

test("Shift and Ctrl select several cells, which are marked and erased in one step", async (t) => {
  const page = await embed(t, `<html lang="en"><title>Play</title><main><h1>Play</h1>${CLASSIC}</main>`);
  await cell(page, 2, 2).click();
  await keys(page, "Shift+ArrowUp", "Shift+ArrowRight");
  await cell(page, 5, 2).click({ modifiers: ["Control"] });
  await cell(page, 1, 2).click({ modifiers: ["Control"] });
  await press(page, "7");
  assert.deepEqual([await placesOf(page, "selected"), await placesOf(page, "noted")], ["13 22 52", "13 22 52"]);
  await assertAccessible(page);
  await keys(page, "Delete");
  assert.equal(await placesOf(page, "noted"), "");
  await keys(page, "Control+z");
  assert.deepEqual([await placesOf(page, "selected"), await placesOf(page, "noted")], ["13 22 52", "13 22 52"]);
  await keys(page, "ArrowRight", "Shift+Home");
  assert.equal(await placesOf(page, "selected"), "51 52 53");
});

test("a finger selects by dragging, and scrolls the page without changing the selection", async (t) => {
  const page = await embed(t, `${CLASSIC}<div style="height: 2000px"></div>`, {
    hasTouch: true,
    viewport: { width: 390, height: 700 },
  });
  const touches = await page.context().newCDPSession(page);
  async function drag(...places) {
    const points = await Promise.all(places.map(([row, col]) => middleOf(page, row, col)));
    for (const [i, point] of points.entries())
      await touches.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints: [point] });
    await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await drag([1, 2], [1, 3], [2, 3], [3, 4]);
  assert.equal(await placesOf(page, "selected"), "12 13 23 34");
  await drag([9, 5], [8, 5], [7, 5], [6, 5]);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await placesOf(page, "selected"), "12 13 23 34");
});

test("the keypad writes nothing before a cell is chosen, and Shift with the numpad makes a mark", async (t) => {
  const page = await embed(t, "<sudoku-board></sudoku-board>");
  for (const name of ["5", "5", "Erase"]) await press(page, name);
  await says(page, "Choose a cell first.");
  assert.equal(await gridOf(page), "0".repeat(81));
  await cell(page, 1, 2).click();
  await keys(page, "Shift+Numpad4");
  assert.equal(await nameOf(page, 1, 2), "Row 1, column 2, empty, notes 4");
});

test("a board with only rules finds wrong digits", async (t) => {
  const page = await embed(
    t,
    `<sudoku-board rules='{"size": 4, "cages": [{"sum": 7, "cells": ["r1c1", "r1c2"]}]}' symbols="0.AB"></sudoku-board>`,
  );
  await loaded(page);
  await type(page, 1, 1, "0\n");
  await says(page, "1 digit is wrong");
});

test("annotations and ambiguous cells outlast edits and checks, and a label stays text", async (t) => {
  const page = await embed(t, `<sudoku-board rules='{"size": 4}' puzzle="${THERMO.givens}"></sudoku-board>`);
  await board(page).evaluate((element) => {
    element.annotations = [{ row: 0, col: 2, tone: "bad", label: "<b>suspect", text: "!" }];
    element.show({ solutions: "multiple", violations: [], ambiguousCells: [{ row: 0, col: 0 }] });
  });
  await type(page, 1, 2, "2\n");
  await says(page, "Right so far");
  assert.deepEqual(
    [await marked(page, "annotated"), await placesOf(page, "ambiguous")],
    [["Row 1, column 3, 3, given, <b>suspect"], "11"],
  );
  await board(page).evaluate((element) => (element.annotations = null));
  assert.equal(await page.locator("[data-tone], [data-text], [role=gridcell][title]").count(), 0);
});

test("Restart says how to take it back", async (t) => {
  const page = await embed(t, `<sudoku-board puzzle="${PUZZLE}" grid="${rowsOf(SOLUTION)}"></sudoku-board>`);
  await press(page, "Restart");
  await says(page, "Undo brings your game back");
  await press(page, "Undo");
  await says(page, "Solved");
});
