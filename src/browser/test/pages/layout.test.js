import assert from "node:assert/strict";
import { test } from "node:test";
import { board, cell, embed, loaded, marked, press, says, styleOf, type } from "../support/harness.js";
import { CLASSIC, linkOf, THERMO } from "../support/puzzles.js";

const PHONE = { viewport: { width: 360, height: 740 } };
const LARGE = { viewport: { width: 1280, height: 900 } };
const widthOf = async (locator) => Math.round((await locator.boundingBox()).width);
const styled = (t, css, options = LARGE, markup = CLASSIC) =>
  embed(t, `<style>body { margin: 0 } ${css}</style>${markup}`, options);

/** Every cell must lie just where the picture has drawn it. */
async function assertAligned(page) {
  const offsets = await board(page).evaluate(({ shadowRoot: root }) => {
    const toScreen = root.querySelector(".picture svg").getScreenCTM();
    return [...root.querySelectorAll("[role=row]")].flatMap((cells, row) =>
      [...cells.children].map((each, col) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        const drawn = new DOMPoint(col * 100 + 50, row * 100 + 50).matrixTransform(toScreen);
        return Math.hypot(x + width / 2 - drawn.x, y + height / 2 - drawn.y);
      }),
    );
  });
  assert.ok(Math.max(...offsets) < 1, `a cell is ${Math.max(...offsets)} px off`);
}

for (const css of [
  "body { display: flex }",
  "body { display: grid; place-items: center }",
  "sudoku-board { float: left }",
  "html { font-size: 62.5% }",
]) {
  test(`it keeps its size, and fits a phone, under ${css}`, async (t) => {
    const page = await styled(t, css);
    assert.equal(await widthOf(board(page)), 480);
    await type(page, 1, 2, "6\n");
    await says(page, "circled");
    assert.equal(await widthOf(board(page)), 480);
    assert.ok(parseFloat(await styleOf(page.getByRole("status"), "fontSize")) >= 15);
    await page.setViewportSize({ width: 320, height: 640 });
    assert.equal(await widthOf(board(page)), 320);
  });
}

test("a site's max-width can make it larger", async (t) => {
  assert.equal(await widthOf(board(await styled(t, "sudoku-board { max-width: 700px }"))), 700);
});

for (const css of [
  "body { direction: rtl }",
  "sudoku-board::part(grid) { padding: 10px 30px; border: 5px solid }",
  "body { line-height: 3; letter-spacing: 1em; text-indent: 3em }",
]) {
  test(`cells and lines agree under ${css}`, async (t) => {
    const rules = {
      size: 4,
      regions: ["aaab", "abbb", "cccd", "cddd"],
      clues: [{ type: "sandwich", cells: ["r2c1", "r2c2", "r2c3", "r2c4"], value: 5 }],
    };
    const page = await styled(t, css, LARGE, `<sudoku-board rules='${JSON.stringify(rules)}'></sudoku-board>`);
    await loaded(page);
    await assertAligned(page);
  });
}

test("Check stays legible when a site sets colours in its own ways", async (t) => {
  const css =
    ":root { --accent: rgb(120, 0, 0) } sudoku-board { --sudoku-accent: var(--accent); --sudoku-paper: transparent } ::part(button) { background: white }";
  const check = (await styled(t, css)).getByRole("button", { name: "Check" });
  assert.deepEqual(
    [await styleOf(check, "color"), await styleOf(check, "backgroundColor")],
    ["rgb(120, 0, 0)", "rgb(255, 255, 255)"],
  );
});

test("a sticky header covers the board, but not the cell that the keys move to", async (t) => {
  const css = "header { position: sticky; top: 0; z-index: 1; height: 70px; background: red } body { height: 3000px }";
  const page = await styled(t, css, LARGE, `<header></header>${CLASSIC}`);
  await cell(page, 3, 1).click();
  await page.evaluate(() => scrollTo(0, 100));
  const { x, y, width, height } = await cell(page, 2, 1).boundingBox();
  const clip = { x, y, width, height: Math.min(height, 70 - y) };
  const covered = await page.screenshot({ clip });
  assert.deepEqual(covered, await page.screenshot({ clip: { ...clip, x: 900 } }), "nothing of the board shows through");
  await page.keyboard.press("ArrowUp");
  assert.ok((await cell(page, 2, 1).boundingBox()).y >= 70);
});

test("on a laptop, the whole grid and the verdict are in view together", async (t) => {
  const page = await styled(
    t,
    "h1 { height: 120px }",
    { viewport: { width: 1366, height: 650 } },
    `<h1></h1>${CLASSIC}`,
  );
  await type(page, 1, 2, "6");
  await press(page, "Check");
  await says(page, "circled");
  const status = await page.getByRole("status").boundingBox();
  assert.ok(status.y + status.height <= 650);
  assert.ok((await cell(page, 1, 1).boundingBox()).y >= 0);
});

test("on a phone, a cage's sum and the selected cell of a 25×25 can be read", async (t) => {
  const killer = await embed(
    t,
    `<sudoku-board rules='{"cages": [{"sum": 12, "cells": ["r1c1", "r1c2"]}]}'></sudoku-board>`,
    PHONE,
  );
  const pixels = await killer
    .locator(".picture text")
    .evaluate((sum) => parseFloat(getComputedStyle(sum).fontSize) * sum.getScreenCTM().a);
  assert.ok(pixels >= 11, `${pixels} px`);

  const large = await embed(t, `<sudoku-board rules='{"size": 25}'></sudoku-board>`, PHONE);
  await loaded(large);
  await type(large, 5, 5, "24");
  const selected = cell(large, 5, 5);
  assert.ok(parseFloat(await styleOf(selected, "fontSize")) >= 11);
  assert.ok(
    parseFloat(await styleOf(selected, "width", "::after")) >= (await widthOf(selected)) - 1,
    "the ring leaves the cell free",
  );
  await assertAligned(large);
});

test("the cursor and the lines show in forced colours", async (t) => {
  const page = await embed(t, CLASSIC, { forcedColors: "active", colorScheme: "dark" });
  await cell(page, 1, 2).click();
  const paper = await styleOf(cell(page, 1, 2), "backgroundColor");
  assert.equal(paper, "rgb(0, 0, 0)");
  for (const lines of [".cells", ".areas"])
    assert.equal(await styleOf(page.locator(lines), "stroke"), "rgb(255, 255, 255)");
  assert.notEqual(await styleOf(cell(page, 1, 2), "borderTopColor", "::after"), paper);
});

const PARAGRAPH = `<p>${"Some words. ".repeat(400)}</p>`;

for (const [where, markup] of [
  ["a table cell", `<table><tr><td>${CLASSIC}<td>${PARAGRAPH}</table>`],
  ["a figure in a flex row", `<div style="display: flex"><figure>${CLASSIC}</figure>${PARAGRAPH}</div>`],
  ["a flex row", `<div style="display: flex">${CLASSIC}${PARAGRAPH}</div>`],
]) {
  test(`in ${where}, beside a paragraph, it keeps a playable size`, async (t) => {
    assert.ok((await widthOf(cell(await styled(t, "", LARGE, markup), 1, 1))) >= 32);
  });
}

test("a narrow sidebar still holds it", async (t) => {
  const page = await styled(t, "aside { width: 200px }", LARGE, `<aside>${CLASSIC}</aside>`);
  assert.equal(await page.locator("aside").evaluate((aside) => aside.scrollWidth), 200);
});

test("on a phone on its side, the keypad and the verdict stand beside the grid, and all fit", async (t) => {
  const page = await embed(t, CLASSIC, { viewport: { width: 844, height: 340 } });
  await type(page, 1, 2, "2\n");
  await says(page, "Right so far");
  const [grid, ...beside] = await Promise.all(
    ["grid", "keypad", "status"].map((part) => page.locator(`[part=${part}]`).boundingBox()),
  );
  assert.ok(grid.width > 300);
  for (const { x } of beside) assert.ok(x > grid.x + grid.width);
  for (const { x, y, width, height } of [grid, ...beside]) assert.ok(y >= 0 && y + height <= 340 && x + width <= 844);
});

test("at 320 px, no button's word is broken or cut off", async (t) => {
  const page = await embed(t, CLASSIC, { viewport: { width: 320, height: 640 } });
  await board(page).evaluate(
    (element) => (element.texts = { notes: "Notizen", erase: "Löschen", check: "Überprüfen" }),
  );
  const faults = await page.locator(".notes, .erase, .check").evaluateAll(
    (buttons) =>
      buttons.filter((button) => {
        const words = new Range();
        words.selectNodeContents(button);
        return words.getClientRects().length > 1 || button.scrollWidth > button.clientWidth;
      }).length,
  );
  assert.deepEqual([faults, await page.evaluate(() => document.documentElement.scrollWidth)], [0, 320]);
});

test("on a phone, pencil marks keep their places, clear of a cage's sum, and can be read", async (t) => {
  const page = await embed(
    t,
    `<sudoku-board rules='{"cages": [{"sum": 12, "cells": ["r1c1", "r1c2"]}]}'></sudoku-board>`,
    PHONE,
  );
  await loaded(page);
  const mark = (label) => cell(page, 1, 1).getByText(label, { exact: true });
  await type(page, 1, 1, "n7");
  const alone = await mark("7").boundingBox();
  await type(page, 1, 1, "12345689");
  assert.deepEqual(await mark("7").boundingBox(), alone);
  assert.ok(parseFloat(await styleOf(mark("7"), "fontSize")) >= 10);
  const baseline = await page
    .locator(".picture text")
    .evaluate((sum) => new DOMPoint(0, sum.getStartPositionOfChar(0).y).matrixTransform(sum.getScreenCTM()).y);
  assert.ok((await mark("1").boundingBox()).y >= baseline);

  const { y, height } = await cell(page, 1, 1).boundingBox();
  const digitWithHalo = 0.86 * parseFloat(await styleOf(cell(page, 1, 2), "fontSize"));
  assert.ok(y + (height - digitWithHalo) / 2 >= baseline, "a digit clears the sum too");
});

test("no pencil mark stands in a quadruple's circle", async (t) => {
  const cells = ["r1c1", "r1c2", "r2c1", "r2c2"];
  const page = await embed(
    t,
    `<sudoku-board rules='${JSON.stringify({ clues: [{ type: "quadruple", cells, digits: [1, 2] }] })}'></sudoku-board>`,
    PHONE,
  );
  await loaded(page);
  await cell(page, 1, 1).press("Control+a");
  await page.keyboard.type("123456789");
  const circle = await page.locator(".picture .rim").boundingBox();
  const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const [x, y] = middleOf(circle);
  const marks = await page
    .locator(".noted i")
    .evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect().toJSON()));
  const nearest = Math.min(...marks.map(middleOf).map(([markX, markY]) => Math.hypot(markX - x, markY - y)));
  assert.equal(marks.length, 81 * 9);
  assert.ok(
    nearest > circle.width / 2 + marks[0].width / 3,
    `a mark is ${nearest} px from the middle of a circle of ${circle.width} px`,
  );
});

test("in print it is black on white with no controls, also from a dark page", async (t) => {
  const page = await styled(t, ":root { color-scheme: dark; color: white; --sudoku-paper: navy }");
  await type(page, 1, 2, "2");
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(
    [await styleOf(cell(page, 1, 2), "color"), await styleOf(cell(page, 1, 2), "backgroundColor")],
    ["rgb(0, 0, 0)", "rgb(255, 255, 255)"],
  );
  assert.deepEqual(await marked(page, "selected"), ["Row 1, column 2, 2"]);
  for (const pseudo of ["::before", "::after"])
    assert.equal(await styleOf(cell(page, 1, 2), "display", pseudo), "none");
  assert.equal(await page.getByRole("button").count(), 0);
});

test("in print a title stays with its grid", async (t) => {
  const link = linkOf(THERMO.givens, THERMO.keys);
  // A column breaks as a page does. This one has room left for the title alone.
  const markup = `<main><div style="height: 700px"></div><sudoku-board puzzle="${link}"></sudoku-board></main>`;
  const page = await styled(t, "main { columns: 2; column-fill: auto; height: 800px }", LARGE, markup);
  await loaded(page);
  await page.emulateMedia({ media: "print" });
  const [title, grid] = await Promise.all(
    ["title", "grid"].map((part) => page.locator(`[part=${part}]`).boundingBox()),
  );
  assert.ok(title.x > 600 && title.y < grid.y);
});

test("on a small phone, Check leaves the circled cells in view", async (t) => {
  const page = await embed(t, CLASSIC, { viewport: { width: 320, height: 480 } });
  await type(page, 1, 2, "6");
  await type(page, 1, 3, "8");
  await press(page, "Check");
  await says(page, "circled");
  assert.ok((await cell(page, 1, 1).boundingBox()).y >= 0);
});

for (const [size, onPhone, inWindow] of [
  [16, 8, 16],
  [25, 5, 13],
]) {
  test(`a ${size}×${size} uses a large window, and draws few marks larger than many`, async (t) => {
    const page = await embed(t, `<sudoku-board rules='{"size": ${size}}'></sudoku-board>`, LARGE);
    await loaded(page);
    await press(page, "Fill in candidates");
    await type(page, 1, 1, " n345");
    const heightOf = async (col) => parseFloat(await styleOf(cell(page, 1, col).locator("i").first(), "fontSize"));
    assert.ok((await widthOf(board(page))) >= 640);
    assert.ok((await heightOf(1)) >= Math.max(inWindow, 2 * (await heightOf(2))));
    await page.setViewportSize(PHONE.viewport);
    assert.ok((await heightOf(1)) >= onPhone);
  });
}
