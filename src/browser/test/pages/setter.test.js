/** What a link's setter drew. */
import assert from "node:assert/strict";
import { test } from "node:test";
import lz from "lz-string";
import { colorsAt, WHITE } from "../support/colors.js";
import { board, CORS, embed, loaded, nameOf } from "../support/harness.js";
import { lacksApi } from "../support/judge.js";

const GREEN = "#00c040";
const blank = (cell) => Array.from({ length: 4 }, () => Array(4).fill(cell));
const cellsOf = (names) => names.split(" ").map(([row, col]) => `R${row}C${col}`);
const linesOf = (names) => ({ lines: [cellsOf(names)] });
const drawn = (names) => ({ ...linesOf(names), outlineC: GREEN, width: 0.4 });
const legendOf = (page) => page.getByRole("listitem").allTextContents();

async function withLink(t, keys, options) {
  const data = lz.compressToBase64(JSON.stringify({ size: 4, grid: blank({}), ...keys }));
  const page = await embed(
    t,
    `<style>:root { color-scheme: light dark }</style><sudoku-board puzzle="https://f-puzzles.com/?load=${data}"></sudoku-board>`,
    options,
  );
  await loaded(page);
  return page;
}

/** A board that is told of drawings which f-puzzles cannot make. */
async function withDrawings(t, drawings, rules) {
  const json = { puzzle: blank(0), rules: { size: 4, box: { rows: 2, cols: 2 }, ...rules }, drawings };
  const before = (page) => page.route("**/v1/read", (route) => route.fulfill({ headers: CORS, json }));
  const page = await embed(t, `<sudoku-board rules='{"size": 4}'></sudoku-board>`, { before });
  await loaded(page);
  return page;
}

test("a clue that the setter drew is shown only as they drew it, and their text explains it", async (t) => {
  const page = await withLink(t, {
    ruleset: "Green lines are palindromes.",
    palindrome: [linesOf("11 22 23")],
    line: [drawn("11 22"), drawn("23 22")],
    thermometer: [linesOf("41 42")],
  });
  assert.deepEqual(
    await colorsAt(page, [
      [0.7, 0.7],
      [1.5, 1.5],
      [2.3, 1.5],
    ]),
    [GREEN, GREEN, GREEN],
  );
  assert.equal(await page.locator(".picture .palindrome").count(), 0);
  assert.deepEqual(await legendOf(page), ["Digits rise along a thermometer, from its solid bulb."]);
  assert.match(await nameOf(page, 1, 1), /palindrome 1, cell 1 of 3/);
});

test("with no text, the legend explains the setter's line beside a swatch of it", async (t) => {
  const page = await withLink(t, { palindrome: [linesOf("11 22")], line: [drawn("11 22")] });
  assert.deepEqual(await legendOf(page), ["A palindrome line reads the same in both directions."]);
  assert.equal(
    await page.locator(".swatch .line").evaluate((line) => getComputedStyle(line).stroke),
    "rgb(0, 192, 64)",
  );
});

test("with no text, a line that the setter drew still shows its unusual number", async (t) => {
  const page = await withLink(t, { whispers: [{ ...linesOf("11 22"), value: "3" }], line: [drawn("11 22")] });
  assert.deepEqual(await page.locator(".picture text").allTextContents(), ["3"]);
});

test("candidates that were left under a given are not drawn", async (t) => {
  const grid = blank({});
  grid[0] = [{ value: 1, given: true, givenPencilMarks: [1, 2] }, { givenPencilMarks: [3, 4] }, {}, {}];
  assert.deepEqual(await (await withLink(t, { grid })).locator(".picture text").allTextContents(), ["34"]);
});

test("a huge text leaves the grid large enough to play", async (t) => {
  const page = await withLink(t, { text: [{ cells: ["R2C2"], value: "W".repeat(500), size: 1 }] });
  const [frame, grid] = [await board(page).boundingBox(), await page.getByRole("grid").boundingBox()];
  assert.ok(grid.width > frame.width / 4);
});

test("a setter's line that stands for two overlapping clues is unbroken, and one that crosses another has a gap", async (t) => {
  const routes = ["41 42 43", "42 43 44", "11 22", "12 21"];
  const page = await withLink(t, { renban: routes.map(linesOf), line: routes.map(drawn) });
  const along = Array.from({ length: 30 }, (_, i) => [0.55 + i / 10, 3.5]);
  assert.deepEqual(new Set(await colorsAt(page, along)), new Set([GREEN]));
  assert.deepEqual(
    await colorsAt(page, [
      [0.8, 0.8],
      [0.9, 0.9],
    ]),
    [GREEN, WHITE],
  );
});

test("drawings keep their white paper on a dark page, and a white shape hides what is under it", async (t) => {
  const cover = { cells: cellsOf("11 12"), width: 0.5, height: 0.5, baseC: WHITE, outlineC: WHITE };
  const page = await withLink(
    t,
    {
      ratio: [{ cells: cellsOf("11 12") }, { cells: cellsOf("31 32") }],
      circle: [cover],
      extraregion: [{ cells: cellsOf("14 24") }],
    },
    { colorScheme: "dark" },
  );
  const [paper, hidden, dot, area] = await colorsAt(page, [
    [2.5, 2.5],
    [1.05, 0.5],
    [1.05, 2.5],
    [3.5, 0.5],
  ]);
  assert.deepEqual([paper, hidden, dot], [WHITE, WHITE, "#000000"]);
  assert.match(area, /^#([c-d].)\1\1$/, "The area is light grey.");
});

test("a setter's words stay text, and the board makes room for those outside the grid", async (t) => {
  const page = await withLink(t, {
    ruleset: "A cage gives a remainder.",
    text: [{ cells: ["R1C0"], value: "<b>1</b>", size: 0.5 }],
    cage: [{ cells: cellsOf("33 34"), value: "<i>" }],
    killercage: [{ cells: cellsOf("41 42") }],
  });
  assert.deepEqual(await page.locator(".picture text").allTextContents(), ["<i>", "<b>1</b>"]);
  const [frame, words] = [await board(page).boundingBox(), await page.locator(".picture text").last().boundingBox()];
  assert.ok(words.x >= frame.x);
  assert.deepEqual(await legendOf(page), [], "A sentence on dashed cages would be false of the setter's.");
});

test("a setter may recolour or hide our picture of a rule, and a newer shape leaves ours in place", async (t) => {
  if (lacksApi(t)) return;
  const clues = [0, 1, 2].map((row) => ({
    type: "thermometer",
    cells: [
      { row, col: 0 },
      { row, col: 1 },
    ],
  }));
  const looks = [{ shape: "rule", color: GREEN }, { shape: "rule", color: "#00000000" }, { shape: "star" }];
  const page = await withDrawings(
    t,
    looks.map((look, index) => ({ ...look, standsFor: [{ rule: "thermometer", index }] })),
    { clues },
  );
  const [recoloured, hidden, ours] = await colorsAt(page, [
    [0.5, 0.5],
    [0.5, 1.5],
    [0.5, 2.5],
  ]);
  assert.deepEqual([recoloured, hidden], [GREEN, WHITE]);
  assert.ok(![GREEN, WHITE].includes(ours));
});

test("several colours share a cell, and a figure turns about its middle", async (t) => {
  if (lacksApi(t)) return;
  const bar = {
    shape: "rectangle",
    at: [2.5, 2.5],
    width: 0.9,
    height: 0.2,
    angle: 45,
    fill: GREEN,
    outline: GREEN,
    outlineWidth: 0,
  };
  const page = await withDrawings(t, [
    { shape: "area", cells: [{ row: 0, col: 0 }], colors: ["#ff0000", "#0000ff"], inset: 0 },
    bar,
  ]);
  assert.deepEqual(
    await colorsAt(page, [
      [0.25, 0.5],
      [0.75, 0.5],
      [2.75, 2.75],
      [2.75, 2.25],
    ]),
    ["#ff0000", "#0000ff", GREEN, WHITE],
  );
});
