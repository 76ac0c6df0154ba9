import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, embed, gridOf, press, says } from "./harness.js";

const PUZZLE = "6....5...4......2..81.3.....7......65.8.9.....3...7.9....5..9.....4.97..85...2.4.";
const SOLUTION = "623945178495871623781236459974328516518694237236157894147583962362419785859762341";
const CLASSIC = `<sudoku-board puzzle="${PUZZLE}"></sudoku-board>`;
const CORS = { "Access-Control-Allow-Origin": "*" };

async function type(page, row, col, keys) {
  await cell(page, row, col).click();
  await page.keyboard.type(keys);
}

const marked = (page, kind) => page.locator(`.${kind}`).evaluateAll((cells) => cells.map((each) => each.ariaLabel));

test("two lines on another origin are playable to solved by keyboard", async (t) => {
  const page = await embed(t, CLASSIC);
  await page.evaluate(() => document.addEventListener("verdict", (event) => (window.verdict = event.detail)));
  assert.equal(page.posts.length, 0);
  await page.keyboard.press("Tab");
  for (const [i, digit] of [...SOLUTION].entries()) {
    await page.keyboard.press(digit);
    for (const key of i % 9 < 8 ? ["ArrowRight"] : ["ArrowDown", "Home"]) await page.keyboard.press(key);
  }
  await says(page, "Solved");
  assert.equal(await page.evaluate(() => window.verdict.valid), true);
  assert.equal(page.posts.length, 2, "one request to warm up and one to check");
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
  assert.equal(await page.locator(".mistake span").evaluate((span) => getComputedStyle(span, "::after").borderTopStyle), "solid");

  await type(page, 1, 9, "6");
  assert.deepEqual(await marked(page, "mistake"), [], "an edit clears the old verdict");
  await page.keyboard.press("Enter");
  await says(page, "Row 1 has 6 more than once");
  assert.equal((await marked(page, "violation"))[0], "Row 1, column 1, 6, given, breaks a rule");
  assert.equal(await page.locator(".violation span").first().evaluate((span) => getComputedStyle(span).outlineStyle), "solid");
});

test("it is playable by touch", async (t) => {
  const page = await embed(t, CLASSIC, { hasTouch: true });
  await cell(page, 1, 2).tap();
  await page.getByRole("button", { name: "2" }).tap();
  await page.getByRole("button", { name: "Check" }).tap();
  await says(page, "Right so far, with 56 cells to go.");
});

test("it recovers from a 429", async (t) => {
  const page = await embed(t, CLASSIC);
  await page.route("**/v1/validate", (route) => route.fulfill({ status: 429, headers: CORS, json: { message: "Slow" } }), { times: 2 });
  await press(page, "Check");
  await says(page, "Right so far");
  assert.equal(page.posts.length, 3);
});

test("it keeps the digits when the service cannot be reached", async (t) => {
  const page = await embed(t, CLASSIC);
  await page.route("**/v1/validate", (route) => route.abort());
  await type(page, 1, 2, "2");
  await press(page, "Check");
  await says(page, "cannot be reached");
  assert.match(await gridOf(page), /^62/);
  await page.unroute("**/v1/validate");
  await press(page, "Check");
  await says(page, "Right so far");
});

test("a verdict on an older grid is never shown", async (t) => {
  const page = await embed(t, CLASSIC);
  const warmedUp = page.waitForResponse("**/v1/validate");
  await type(page, 1, 2, "9");
  await warmedUp;
  await page.route("**/v1/validate", () => {}, { times: 1 });
  const held = page.waitForRequest("**/v1/validate");
  const first = page.locator("sudoku-board").evaluate((board) => board.check());
  await held;
  await type(page, 1, 2, "2");
  await press(page, "Check");
  await says(page, "Right so far");
  assert.equal(await first, undefined);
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
  await type(large, 1, 1, "12");
  await type(large, 1, 2, "17");
  await type(large, 1, 3, "10");
  assert.match(await gridOf(large), /^127100/);

  const hex = await embed(t, `<sudoku-board rules='{"size": 4}' symbols="0ABC" puzzle="A..............."></sudoku-board>`);
  await type(hex, 1, 2, "0");
  await type(hex, 1, 3, "a");
  await press(hex, "Check");
  await says(hex, "Row 1 has A more than once");
  assert.match(await gridOf(hex), /^2120/);
});

test("every variant is drawn and named", async (t) => {
  const rules = {
    size: 4,
    regions: ["aaab", "abbb", "ccdd", "ccdd"],
    diagonals: true,
    extraRegions: [["r1c1", "r3c2"]],
    cages: [{ sum: 3, cells: ["r1c2", { row: 0, col: 0 }] }],
  };
  const page = await embed(t, `<sudoku-board rules='${JSON.stringify(rules)}'></sudoku-board>`);
  assert.equal(await cell(page, 1, 1).getAttribute("aria-label"), "Row 1, column 1, empty, region 1, on a diagonal, extra region 1, cage 1 with sum 3");
  assert.equal(await cell(page, 1, 1).getAttribute("data-sum"), "3");
  const strokes = await page.locator("path").evaluateAll((paths) => paths.map((path) => path.getAttribute("d").split("M").length - 1));
  assert.deepEqual(strokes, [8, 2, 8, 6, 36]);
});

test("a site's mistake is explained, as text", async (t) => {
  const page = await embed(t, `<sudoku-board rules='{"<b>size": 4}' puzzle="123"></sudoku-board>`);
  await says(page, 'The member "<b>size" is unknown');
});

test("texts and colours can be replaced, and mistakes kept secret", async (t) => {
  const page = await embed(t, `<sudoku-board no-mistakes style="--sudoku-paper: rgb(1, 2, 3)" puzzle="${PUZZLE}"></sudoku-board>`);
  await page.locator("sudoku-board").evaluate((board) => (board.texts = { check: "Prüfen", incomplete: (left) => `Noch ${left}` }));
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
  await type(page, 1, 12, "12");
  await says(page, "Solved");
  assert.equal(page.posts.length, 2, "one request to warm up and one to check");
});

test("a grid that is not rows of numbers is refused", async (t) => {
  const page = await embed(t, CLASSIC);
  await assert.rejects(page.locator("sudoku-board").evaluate((board, grid) => (board.grid = grid), SOLUTION), /rows of numbers/);
});
