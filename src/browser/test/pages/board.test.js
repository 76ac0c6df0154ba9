import assert from "node:assert/strict";
import { test } from "node:test";
import {
  board,
  cell,
  embed,
  gridOf,
  loaded,
  marked,
  nameOf,
  press,
  says,
  statusOf,
  stopClock,
  type,
  typeAll,
} from "../support/harness.js";
import { isOnPackage } from "../support/judge.js";
import { CLASSIC, linkOf, PUZZLE, SOLUTION, THERMO } from "../support/puzzles.js";

test("two lines on another origin are playable to solved by keyboard", async (t) => {
  const page = await embed(t, CLASSIC);
  await page.evaluate(() => document.addEventListener("verdict", (event) => (window.verdict = event.detail)));
  assert.equal(page.posts.length, 0);
  await page.keyboard.press("Tab");
  assert.deepEqual(await marked(page, "selected:focus"), ["Row 1, column 1, 6, given"]);
  await typeAll(page, SOLUTION);
  await says(page, "Solved");
  assert.equal(await page.evaluate(() => window.verdict.valid), true);
  assert.equal(page.posts.length, isOnPackage ? 0 : 2, "one request to warm up and one to check");
});

test("givens are locked, and other digits can be erased", async (t) => {
  const page = await embed(t, CLASSIC);
  await type(page, 1, 1, "2");
  await page.keyboard.press("Delete");
  await type(page, 1, 2, "2");
  await type(page, 1, 3, "3");
  await page.keyboard.press("Backspace");
  assert.match(await gridOf(page), /^620005/);
});

test("a repeat and a mistake are marked differently, by shape and in words", async (t) => {
  const page = await embed(t, CLASSIC);
  await type(page, 1, 2, "9");
  await press(page, "Check");
  await says(page, "1 digit is wrong");
  assert.deepEqual(await marked(page, "mistake"), ["Row 1, column 2, 9, mistake"]);
  assert.deepEqual(await marked(page, "violation"), []);
  assert.equal(
    await page.locator(".mistake span").evaluate((span) => getComputedStyle(span, "::after").borderTopStyle),
    "solid",
  );

  await type(page, 1, 9, "6");
  assert.equal((await marked(page, "mistake")).length, 1, "an edit elsewhere leaves the mistake marked");
  await page.keyboard.press("Enter");
  await says(page, "Row 1 has 6 more than once");
  assert.equal((await marked(page, "violation"))[0], "Row 1, column 1, 6, given, breaks a rule");
  assert.equal(
    await page
      .locator(".violation span")
      .first()
      .evaluate((span) => getComputedStyle(span).outlineStyle),
    "solid",
  );

  await page.keyboard.press("Delete");
  assert.deepEqual(
    [await marked(page, "violation"), await marked(page, "mistake")],
    [[], ["Row 1, column 2, 9, mistake"]],
  );
  assert.equal(await statusOf(page), "1 digit is wrong, and is struck through.");
});

test("it is playable by touch", async (t) => {
  const page = await embed(t, CLASSIC, { hasTouch: true });
  await cell(page, 1, 2).tap();
  for (const name of ["Notes", "9", "2", "3", "Undo", "Undo", "Redo"]) await page.getByRole("button", { name }).tap();
  assert.equal(await nameOf(page, 1, 2), "Row 1, column 2, empty, notes 2 9");
  for (const name of ["Notes", "2", "Check"]) await page.getByRole("button", { name }).tap();
  await says(page, "Right so far, with 56 cells to go.");
});

test("other spellings of the puzzle are read by the API, and saved digits survive that", async (t) => {
  const page = await embed(
    t,
    `<sudoku-board rules='{"Size": 4}' puzzle="Daily\n1,,,\n,,1,\n,1,,3\n4,,,"></sudoku-board>
     <script>document.querySelector("sudoku-board").grid = [[4, 3], [2]];</script>`,
  );
  await page.getByRole("gridcell", { name: "Row 4, column 1, 4, given" }).waitFor();
  assert.equal(await gridOf(page), "1300201001034000");
});

test("large grids take two-digit numbers, and symbols take letters", async (t) => {
  const large = await embed(t, `<sudoku-board rules='{"size": 16}'></sudoku-board>`);
  await stopClock(large);
  await type(large, 1, 1, "12");
  await type(large, 1, 2, "17");
  await type(large, 1, 3, "10");
  assert.match(await gridOf(large), /^127100/);
  await press(large, "Undo");
  assert.match(await gridOf(large), /^12700/, "both keys of a number are one move");
  await type(large, 2, 1, "n12");
  assert.equal(await nameOf(large, 2, 1), "Row 2, column 1, empty, notes 12");

  const hex = await embed(
    t,
    `<sudoku-board rules='{"size": 4}' symbols="0ABC" puzzle="A..............."></sudoku-board>`,
  );
  await type(hex, 1, 2, "0");
  await type(hex, 1, 3, "a");
  await press(hex, "Check");
  await says(hex, "Row 1 has A more than once");
  assert.match(await gridOf(hex), /^2120/);
});

test("texts and colours can be replaced, and mistakes kept secret", async (t) => {
  const page = await embed(
    t,
    `<sudoku-board no-mistakes style="--sudoku-paper: rgb(1, 2, 3)" puzzle="${PUZZLE}"></sudoku-board>`,
  );
  await page
    .locator("sudoku-board")
    .evaluate((board) => (board.texts = { check: "Prüfen", incomplete: (left) => `Noch ${left}` }));
  assert.equal(await cell(page, 1, 2).evaluate((each) => getComputedStyle(each).backgroundColor), "rgb(1, 2, 3)");
  await type(page, 1, 2, "9");
  await press(page, "Prüfen");
  await says(page, "Noch 56");
});

test("the first key of a two-digit number does not start the last check", async (t) => {
  const page = await embed(t, `<sudoku-board rules='{"size": 12}'></sudoku-board>`);
  await page.locator("sudoku-board").evaluate((board) => {
    const line = (length, value) => Array.from({ length }, (_, i) => value(i));
    const grid = line(12, (row) => line(12, (col) => (((row % 3) * 4 + Math.floor(row / 3) + col) % 12) + 1));
    grid[0][11] = 0;
    board.grid = grid;
  });
  await loaded(page);
  await stopClock(page);
  await type(page, 1, 12, "12");
  await says(page, "Solved");
  assert.deepEqual(page.posts, isOnPackage ? [] : ["/v1/read", "/v1/validate"]);
});

test("notes, undo and redo work by keyboard, and only new digits are a change", async (t) => {
  const page = await embed(t, `${CLASSIC}<script>changes = 0; addEventListener("change", () => changes++)</script>`);
  await type(page, 1, 2, "n92n");
  await page.keyboard.press("Shift+Digit3");
  assert.equal(await cell(page, 1, 2).textContent(), "239");
  await type(page, 1, 2, "2");
  await type(page, 1, 3, "3");
  for (const key of ["Control+z", "Control+z"]) await page.keyboard.press(key);
  assert.deepEqual(await marked(page, "selected:focus"), ["Row 1, column 2, empty, notes 2 3 9"]);
  for (const key of ["Control+y", "Control+Shift+Z"]) await page.keyboard.press(key);
  assert.match(await gridOf(page), /^623/);
  assert.equal(await page.evaluate(() => window.changes), 6);
});

test("keys go on working after a click on a button, and while a button has the focus", async (t) => {
  const page = await embed(t, CLASSIC);
  await cell(page, 1, 2).click();
  await press(page, "9");
  await page.keyboard.press("Space");
  assert.match(await gridOf(page), /^600/);
  await press(page, "Check");
  for (const key of ["2", "ArrowRight", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.match(await gridOf(page), /^621/, "Enter presses the key that was tabbed to");
  await page.keyboard.press("3");
  assert.match(await gridOf(page), /^623/);
});

test("a saved game survives a reload, for its own puzzle and only if the site asks", async (t) => {
  const page = await embed(t, `<sudoku-board rules='{"size": 4}' puzzle="1... .... .... ...."></sudoku-board>`);
  await loaded(page);
  await type(page, 1, 2, "2");
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await board(page).evaluate((element) => element.setAttribute("save", ""));
  await type(page, 1, 3, "n34");
  await page.reload();
  await board(page).evaluate((element) => element.setAttribute("save", ""));
  await loaded(page);
  assert.deepEqual(
    [await nameOf(page, 1, 2), await nameOf(page, 1, 3)],
    ["Row 1, column 2, 2", "Row 1, column 3, empty, notes 3 4"],
  );
  await board(page).evaluate((element) => (element.puzzle = "3..............."));
  assert.equal(await gridOf(page), "3000000000000000");
});

test("a link brings its rules, and its title, author, rule text and warning as plain text", async (t) => {
  const link = linkOf(THERMO.givens, { ...THERMO.keys, circle: [{ cells: ["R1C1"] }] });
  const page = await embed(t, `<sudoku-board puzzle="${link}"></sudoku-board>`);
  await loaded(page);
  assert.equal(await page.locator("[part=title]").textContent(), "Warm <b>up</b> by A & B");
  assert.equal(await page.locator("[part=ruleset]").innerText(), THERMO.keys.ruleset);
  assert.match(await page.locator("[part=warning]").textContent(), /draw/i);
  await type(page, 1, 1, "2");
  await type(page, 1, 2, "1\n");
  await says(page, /thermometer/i);
});
