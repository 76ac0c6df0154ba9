import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { api, assertAccessible, cell, embed, gridOf, open, press, says } from "./harness.js";

async function paste(page, text, rules = "") {
  await page.getByRole("radio", { name: "Paste" }).check();
  await page.getByLabel("Your grid").fill(text);
  await page.getByLabel("Rules").fill(rules);
  await press(page, "Judge it");
}

test("every sample has one solution, and its curl line and snippet work", async (t) => {
  const page = await open(t, api);
  for (const name of ["Classic", "6×6", "Killer", "Jigsaw"]) {
    await page.getByRole("radio", { name }).check();
    await press(page, "Check");
    await says(page, "Right so far");
    const { puzzle, rules } = JSON.parse(await page.locator("#request").textContent());
    const analysis = await fetch(`${api}/v1/analyze`, { method: "POST", body: JSON.stringify({ puzzle, rules }) });
    assert.equal((await analysis.json()).solutions, "unique");
    const printed = execSync(`${await page.locator("#curl").textContent()} --silent`, { encoding: "utf8" });
    assert.deepEqual(JSON.parse(printed), JSON.parse(await page.locator("#answer").textContent()));
    const site = await embed(t, await page.locator("#snippet").textContent());
    assert.equal(await gridOf(site), await gridOf(page));
  }
});

test("a paste in any spelling is drawn with its violations", async (t) => {
  const page = await open(t, api);
  for (const [text, rules] of [
    ["[Puzzle]\n1\t\t\t1\n\t\t\t\n\t2\t\t\n\t\t\t9", '{"size": 4}'],
    ['[[1,0,0,1],"....",".2..",[0,0,0,9]]', '{"size": 4}'],
    ['{"grid": "1..1 .... .2.. ...9", "Rules": {"size": 4}}', ""],
  ]) {
    await page.getByRole("radio", { name: "Classic" }).check();
    await paste(page, text, rules);
    await says(page, "Row 1 has 1 more than once");
    assert.equal(await gridOf(page), "1001000002000009");
    assert.equal(await page.locator(".violation").count(), 3);
  }
});

test("a caller's text stays text, on the page and in the shell", async (t) => {
  const page = await open(t, api);
  await paste(page, "1 <img src=x> '$(echo hi)'");
  await page.getByRole("alert").filter({ hasText: "<img src=x>" }).waitFor();
  assert.equal(await page.locator("img").count(), 0);
  assert.match(execSync(`${await page.locator("#curl").textContent()} --silent`, { encoding: "utf8" }), /'\$\(echo hi\)'/);
});

test("the snippet can be copied", async (t) => {
  const page = await open(t, api, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.locator("[data-copy=snippet]").click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^<script type="module".*\n<sudoku-board puzzle=/);
});

for (const [colorScheme, width] of [["light", 1200], ["dark", 320]]) {
  test(`it passes axe-core and fits the window, ${colorScheme} at ${width}px`, async (t) => {
    const page = await open(t, api, { colorScheme, viewport: { width, height: 900 } });
    await cell(page, 1, 1).click();
    await page.keyboard.type("3\n");
    await says(page, "circled");
    await assertAccessible(page);
    await paste(page, "1 2 3");
    await page.getByRole("alert").filter({ hasText: "3 cells" }).waitFor();
    await assertAccessible(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}

test("a pasted request keeps its puzzle", async (t) => {
  const page = await open(t, api);
  await paste(page, '{"grid": "1234 3412 2143 4321", "puzzle": "2... .... .... ....", "rules": {"size": 4}}');
  await page.getByRole("gridcell", { name: "Row 1, column 1, 2, given, breaks a rule" }).waitFor();
  await says(page, "The given 2 at r1c1 was changed to 1.");
  await press(page, "Check");
  await says(page, "Row 1 has 2 more than once");
});
