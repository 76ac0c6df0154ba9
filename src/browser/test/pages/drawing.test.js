import assert from "node:assert/strict";
import { test } from "node:test";
import { EVERY_RULE } from "../support/every-rule.js";
import { colorsAt, redOf, WHITE } from "../support/colors.js";
import { assertAccessible, board, cell, CORS, embed, loaded, nameOf } from "../support/harness.js";
import { lacksApi } from "../support/judge.js";

const boardOf = (rules, id = "") => `<sudoku-board id="${id}" rules='${JSON.stringify(rules)}'></sudoku-board>`;

async function withRules(t, rules, options) {
  const page = await embed(t, boardOf(rules), options);
  await loaded(page);
  return page;
}

/** The left, top, right and bottom of what is drawn, in cells from the grid's corner. */
const extentOf = (page, selector) =>
  page.locator(`.picture ${selector}`).evaluateAll((parts) =>
    parts.map((part) => {
      const { x, y, width, height } = part.getBBox();
      return [x, y, x + width, y + height].map((value) => Math.round(value) / 100);
    }),
  );

/** The middle of each text in the picture, to the nearest half cell. */
const placesOf = (page) =>
  page.locator(".picture text").evaluateAll((texts) =>
    texts.map((text) => {
      const { e, f } = text.ownerSVGElement.getScreenCTM().inverse().multiply(text.getScreenCTM());
      return `${text.textContent} at ${[e, f].map((value) => Math.round(value / 50) / 2)}`;
    }),
  );

test("regions, diagonals and cages are drawn where they are, and named", async (t) => {
  const page = await withRules(t, {
    size: 4,
    regions: ["aaab", "abbb", "ccdd", "ccdd"],
    diagonals: "falling",
    extraRegions: [["r1c1", "r3c2"]],
    cages: [{ sum: 3, cells: ["r1c2", { row: 0, col: 0 }] }],
  });
  assert.equal(
    await nameOf(page, 1, 1),
    "Row 1, column 1, empty, region 1, extra region 1, on a diagonal, cage 1 with sum 3",
  );
  assert.equal(await nameOf(page, 1, 4), "Row 1, column 4, empty, region 2");
  assert.deepEqual(await extentOf(page, ".cage"), [[0.1, 0.1, 1.9, 0.9]]);
  assert.deepEqual(await extentOf(page, ".extra"), [[0, 0, 2, 3]]);
  assert.deepEqual(await placesOf(page), ["3 at 0,0"]);
  const crosses = (selector, points) =>
    page
      .locator(`.picture ${selector}`)
      .evaluate((path, points) => points.map(([x, y]) => path.isPointInStroke({ x: x * 100, y: y * 100 })), points);
  assert.deepEqual(
    await crosses(".areas", [
      [3, 0.5],
      [1, 1.5],
      [2, 2.5],
      [2, 0.5],
      [2, 1.5],
    ]),
    [true, true, true, false, false],
  );
  assert.deepEqual(
    await crosses(".diagonal", [
      [0.1, 0.1],
      [3.9, 3.9],
      [0.5, 3.5],
    ]),
    [true, true, false],
  );
});

test("every rule of the API has its own sentence, and each with cells its own name and a drawing that needs no colour", async (t) => {
  const page = await embed(
    t,
    `<main><h1>Rules</h1>${Object.entries(EVERY_RULE)
      .map(([name, rules]) => boardOf(rules, name))
      .join("")}</main>`,
  );
  await loaded(page);
  const boards = await page.locator("sudoku-board").evaluateAll((all) =>
    all.map(({ id, rules, shadowRoot: root }) => ({
      id,
      hasCells: Boolean(rules.clues),
      sentence: root.querySelector("li").textContent,
      name: [...root.querySelectorAll("[role=gridcell]")]
        .map((cell) => cell.ariaLabel.split(", ").slice(3).join(", "))
        .find(Boolean),
      picture: root.querySelector(".picture").innerHTML,
      swatch: [...root.querySelectorAll(".swatch *")]
        .map((part) => {
          const { strokeWidth, strokeDasharray } = getComputedStyle(part);
          // The white and the black dot alone differ in fill.
          return [
            part.tagName,
            part.getAttribute("d"),
            part.getAttribute("rx"),
            part.textContent,
            strokeWidth,
            strokeDasharray,
            part.matches(".black"),
          ];
        })
        .join(),
    })),
  );
  const clues = boards.filter(({ hasCells }) => hasCells);
  const distinct = (list, member) => new Set(list.map((each) => each[member])).size;
  assert.deepEqual(
    [distinct(boards, "sentence"), distinct(clues, "name"), distinct(clues, "swatch")],
    [boards.length, clues.length, clues.length],
  );
  for (const { id, sentence, name = "", picture } of boards)
    assert.doesNotMatch(sentence + name + picture, /undefined|NaN|cannot draw/, id);
});

test("a screen reader hears a cell's clues", async (t) => {
  const page = await withRules(t, {
    size: 4,
    clues: [
      { type: "greater", cells: ["r1c1", "r1c2"] },
      { type: "arrow", cells: ["r2c1", "r1c2", "r1c3"] },
      { type: "clone", cells: ["r3c3", "r1c2"] },
    ],
  });
  assert.equal(
    await nameOf(page, 1, 2),
    "Row 1, column 2, empty, clone of row 3 column 3, arrow 1, shaft cell 1 of 2, less than row 1 column 1",
  );
});

test("clues outside stand on their own side, within the board, and make room for each other", async (t) => {
  const page = await withRules(t, {
    size: 4,
    clues: [
      { type: "littleKiller", cells: ["r1c3", "r2c4"], value: 3 },
      { type: "littleKiller", cells: ["r1c1"], value: 1 },
      { type: "sandwich", cells: ["r2c4", "r2c3", "r2c2", "r2c1"], value: 0 },
      { type: "xSum", cells: ["r4c1", "r3c1", "r2c1", "r1c1"], value: 10 },
    ],
  });
  assert.deepEqual(await placesOf(page), ["1 at 1.5,-0.5", "3 at 1.5,-0.5", "0 at 4.5,1.5", "10 at 0.5,4.5"]);
  const frame = await board(page).boundingBox();
  const boxes = await page
    .locator(".tokens > g")
    .evaluateAll((tokens) => tokens.map((token) => token.querySelector("text").getBoundingClientRect().toJSON()));
  assert.ok(boxes[0].right < boxes[1].left);
  assert.ok(boxes.every(({ left, right, top }) => left >= frame.x && right <= frame.x + frame.width && top >= frame.y));
});

test("a chain of clones has one letter, once on each shape, and as large as a cage's sum", async (t) => {
  const clones = [
    ["r1c1", "r2c3"],
    ["r2c3", "r3c2"],
    ["r3c2", "r1c1"],
    ["r4c4", "r3c1"],
  ];
  const page = await withRules(t, {
    size: 4,
    cages: [{ sum: 3, cells: ["r4c1"] }],
    clues: clones.map((cells) => ({ type: "clone", cells })),
  });
  assert.deepEqual(await placesOf(page), ["A at 1,0", "A at 3,1", "A at 2,2", "B at 4,3", "B at 1,2", "3 at 0,3"]);
  const heights = await page
    .locator(".picture text")
    .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().height));
  assert.equal(Math.min(...heights), heights.at(-1));
});

test("a line has a gap where another of its kind crosses it, and the branches of a thermometer fade as one", async (t) => {
  const lines = [
    ["renban", "r1c1 r2c2"],
    ["renban", "r1c2 r2c1"],
    ["thermometer", "r3c1 r3c2 r3c3"],
    ["thermometer", "r3c1 r3c2 r4c2"],
  ];
  const page = await withRules(t, {
    size: 4,
    clues: lines.map(([type, cells]) => ({ type, cells: cells.split(" ") })),
  });
  const [lower, gap, upper, trunk, branch] = await colorsAt(page, [
    [0.6, 0.6],
    [1.17, 1.17],
    [1.05, 1.05],
    [1.2, 2.5],
    [2.5, 2.5],
  ]);
  assert.deepEqual(
    [lower, gap, upper, trunk].map((color) => color === WHITE),
    [false, true, false, false],
  );
  assert.ok(Math.abs(redOf(trunk) - redOf(branch)) < 4, `${trunk} is as pale as ${branch}`);
});

test("hundreds of lines are all drawn, but with no gaps, which are slow to paint", async (t) => {
  const across = (i) => [`r${(i % 20) + 1}c${Math.floor(i / 20) + 1}`, `r${(i % 20) + 1}c${Math.floor(i / 20) + 2}`];
  const page = await withRules(t, {
    size: 25,
    clues: Array.from({ length: 300 }, (_, i) => ({ type: "whisper", cells: across(i) })),
  });
  assert.deepEqual([await page.locator(".picture .whisper").count(), await page.locator(".gap").count()], [300, 0]);
});

test("a cage's sum makes room for a quadruple on its corner", async (t) => {
  const cages = [
    ["r2c2", "r2c3"],
    ["r4c1", "r4c2"],
  ].map((cells) => ({ cells, sum: 5 }));
  const page = await withRules(t, {
    size: 4,
    cages,
    clues: [{ type: "quadruple", cells: ["r1c1", "r1c2", "r2c1", "r2c2"], digits: [1, 2, 3, 4] }],
  });
  const [circle, moved, unmoved] = await Promise.all(
    (await page.locator(".picture :is(.rim, .label)").all()).map((each) => each.boundingBox()),
  );
  assert.ok(moved.x > circle.x + 0.9 * circle.width, "only their rims touch");
  assert.ok(unmoved.x - (await page.getByRole("grid").boundingBox()).x < circle.width / 4);
});

test("the cursor passes under a quadruple", async (t) => {
  const page = await withRules(t, {
    size: 4,
    clues: [{ type: "quadruple", cells: ["r1c1", "r1c2", "r2c1", "r2c2"], digits: [1] }],
  });
  await cell(page, 2, 2).click();
  const [within, beyond] = await colorsAt(page, [
    [1, 1.2],
    [1, 1.5],
  ]);
  assert.deepEqual([within === WHITE, beyond === WHITE], [true, false]);
});

test("a Latin square has no heavy border inside, and no sentence on regions", async (t) => {
  const page = await withRules(t, { size: 4, regions: ["aaaa", "bbbb", "cccc", "dddd"] });
  assert.equal(await page.locator(".areas").evaluate((path) => path.isPointInStroke({ x: 150, y: 100 })), false);
  assert.equal(await page.getByRole("listitem").count(), 0);
});

test("a rule's sentence can be replaced or left out, and a classic board has none", async (t) => {
  const page = await embed(
    t,
    `<html lang="en"><title>Rules</title><main><h1>Rules</h1>${boardOf({ size: 4, antiKing: true, nonXV: true, diagonals: true })}</main>`,
  );
  await loaded(page);
  await assertAccessible(page);
  await board(page).evaluate(
    (element) => (element.texts = { antiKingRule: "König", nonXVRule: "", diagonalRule: (size) => `1 bis ${size}` }),
  );
  assert.deepEqual(await page.getByRole("listitem").allTextContents(), ["1 bis 4", "König"]);
  await board(page).evaluate((element) => (element.rules = null));
  assert.equal(await page.getByRole("listitem").count(), 0);
});

test("a clue that is newer than the module is not passed over in silence", async (t) => {
  if (lacksApi(t)) return;
  const json = {
    puzzle: Array(4).fill([0, 0, 0, 0]),
    rules: { size: 4, box: { rows: 2, cols: 2 }, clues: [{ type: "moon", cells: [{ row: 0, col: 0 }] }] },
  };
  const page = await withRules(
    t,
    { size: 4 },
    { before: (page) => page.route("**/v1/read", (route) => route.fulfill({ headers: CORS, json })) },
  );
  assert.match(await page.getByRole("listitem").textContent(), /cannot draw: moon/);
});
