import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assign,
  board,
  cell,
  embed,
  gridOf,
  loaded,
  marked,
  nameOf,
  press,
  says,
  stopClock,
  styleOf,
  type,
} from "../support/harness.js";
import { CLASSIC, ONE_TO_GO, PUZZLE, rowsOf, SOLUTION, THERMO } from "../support/puzzles.js";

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

test("a tap that slides over a cell's edge selects one cell, and leaves no button hovered", async (t) => {
  const page = await embed(t, CLASSIC, { hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } });
  const touches = await page.context().newCDPSession(page);
  const { x, y, width, height } = await cell(page, 1, 2).boundingBox();
  for (const slide of [3, 8, 11]) {
    const from = { x: x + width - 3, y: y + height / 2 };
    await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await touches.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ ...from, x: from.x + slide }],
    });
    await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.match(await placesOf(page, "selected"), /^1[23]$/);
  }
  const key = (name) => page.getByRole("button", { name, exact: true });
  await key("2").tap();
  assert.equal(await styleOf(key("2"), "borderTopColor"), await styleOf(key("3"), "borderTopColor"));
});

test("with Select on, taps choose cells that are apart", async (t) => {
  const page = await embed(t, CLASSIC, { hasTouch: true });
  await press(page, "Select");
  for (const [row, col] of ["12", "55", "93", "29", "55"]) await cell(page, row, col).tap();
  await press(page, "7");
  assert.equal(await placesOf(page, "noted"), "12 29 93");
  await press(page, "Select");
  await cell(page, 1, 3).tap();
  assert.equal(await placesOf(page, "selected"), "13");
});

test("a solved board stays solved under every key and button but Undo and Restart", async (t) => {
  const page = await embed(
    t,
    `<sudoku-board puzzle="${PUZZLE}" grid="${ONE_TO_GO}"></sudoku-board><p style="height: 200vh">`,
  );
  await type(page, 1, 2, "2");
  await says(page, "Solved");
  for (const name of ["5", "Erase", "Fill in candidates"])
    await page.getByRole("button", { name }).click({ force: true });
  await keys(page, "5", "Delete", "Shift+Digit4", "Control+a", "Backspace", "Space");
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await gridOf(page), SOLUTION);
  await keys(page, "Control+z", "2");
  await says(page, "Solved");
  await press(page, "Restart");
  await says(page, "cleared");
});

test("Erase takes the marks of several cells first, and their digits next", async (t) => {
  const page = await embed(t, CLASSIC);
  await type(page, 1, 2, "2");
  await type(page, 1, 3, "n39");
  await keys(page, "Shift+ArrowLeft", "Delete");
  assert.deepEqual([await placesOf(page, "noted"), (await gridOf(page))[1]], ["", "2"]);
  await keys(page, "Delete");
  assert.match(await gridOf(page), /^600/);
});

test("on a 16×16, each key with Shift is a mark of its own, and a key without Shift goes on with it", async (t) => {
  const page = await embed(t, `<sudoku-board rules='{"size": 16}'></sudoku-board>`);
  await loaded(page);
  await stopClock(page);
  for (const [col, names, notes] of [
    [1, ["Shift+Digit1", "Shift+Digit2", "Shift+Digit3"], "1 2 3"],
    [2, ["Shift+Digit1", "Digit2", "Shift+Digit1", "Shift+Digit0"], "10 12"],
  ]) {
    await cell(page, 1, col).click();
    await keys(page, ...names);
    assert.equal(await nameOf(page, 1, col), `Row 1, column ${col}, empty, notes ${notes}`);
  }
  await assign(page, { symbols: "0123456789ABCDEF" });
  await loaded(page);
  await cell(page, 1, 1).press("Shift+KeyC");
  assert.equal(await nameOf(page, 1, 1), "Row 1, column 1, empty, notes C");
});

test("a cell looks selected only while the keys reach it", async (t) => {
  const page = await embed(t, `${CLASSIC}<p>Elsewhere</p>`);
  const looks = async () => [
    await styleOf(cell(page, 1, 2), "borderTopStyle", "::after"),
    (await styleOf(cell(page, 1, 2), "backgroundColor", "::before")) !==
      (await styleOf(cell(page, 9, 9), "backgroundColor", "::before")),
  ];
  await cell(page, 1, 2).click();
  assert.deepEqual(await looks(), ["solid", true]);
  await page.getByText("Elsewhere").click();
  assert.deepEqual(await looks(), ["dashed", false]);
  await press(page, "2");
  assert.deepEqual(await looks(), ["solid", true]);
  await assign(page, { pending: true });
  assert.deepEqual(await looks(), ["dashed", false]);
});

test("one button fills in the candidates by the puzzle's rules, in one undo step, unless the site says no", async (t) => {
  const page = await embed(
    t,
    `<sudoku-board rules='{"size": 4, "diagonals": true}' puzzle="1..............."></sudoku-board>`,
  );
  await loaded(page);
  await type(page, 3, 4, "2");
  await press(page, "Fill in candidates");
  const notes = await page.getByRole("gridcell").allTextContents();
  assert.equal(notes.join(" "), "1 234 234 34 234 234 1234 134 34 134 34 2 234 1234 134 34");
  await press(page, "Undo");
  assert.equal(await placesOf(page, "noted"), "");
  await assign(page, { noCandidates: true });
  assert.equal(await page.getByRole("button", { name: "Fill in candidates" }).count(), 0);
});

test("Help lists the keys, and Restart has a label", async (t) => {
  const page = await embed(t, `<html lang="en"><title>Play</title><main><h1>Play</h1>${CLASSIC}</main>`);
  await assign(page, { timer: true });
  await press(page, "Help");
  assert.match(await page.locator("[part=shortcuts]").innerText(), /Shift\+digit\s+Make a note/);
  await assertAccessible(page);
  await press(page, "Help");
  assert.equal(await page.locator("[part=shortcuts]").isVisible(), false);
  assert.equal(await page.locator("[part~=restart]").innerText(), "Restart");
});
