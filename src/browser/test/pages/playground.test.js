import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { assertAccessible, cell, embed, gridOf, loaded, nameOf, open, press, says, type } from "../support/harness.js";
import { openTab, panel, paste } from "../support/playground.js";
import { linkOf, THERMO } from "../support/puzzles.js";
import { api } from "../support/servers.js";

test("every sample has one solution, and its curl line and snippet work", async (t) => {
  const page = await open(t, api);
  for (const name of ["Classic", "6×6", "Killer", "Jigsaw", "Mixed"]) {
    await openTab(page, name);
    await press(page, "Check");
    await says(page, "Right so far");
    const { puzzle, rules } = JSON.parse(await panel(page, "request"));
    const analysis = await fetch(`${api}/v1/analyze`, { method: "POST", body: JSON.stringify({ puzzle, rules }) });
    assert.equal((await analysis.json()).solutions, "unique");
    const printed = execSync(`${await panel(page, "curl")} --silent`, { encoding: "utf8" });
    assert.deepEqual(JSON.parse(printed), JSON.parse(await panel(page, "answer")));
    const site = await embed(t, await panel(page, "snippet"));
    await loaded(site);
    assert.equal(await site.locator(".picture").innerHTML(), await page.locator(".picture").innerHTML());
    assert.equal(await gridOf(site), await gridOf(page));
  }
});

test("each tab has a URL, and its game outlasts a change of tab and a reload, until the player starts over", async (t) => {
  const page = await open(t, `${api}/#six`);
  await type(page, 1, 3, "1");
  await openTab(page, "Killer");
  assert.equal(page.url(), `${api}/#killer`);
  await page.goBack();
  await cell(page, 1, 1).filter({ hasText: "3" }).waitFor();
  assert.equal(await nameOf(page, 1, 3), "Row 1, column 3, 1");
  await page.reload();
  assert.match(await gridOf(page), /^321/);
  assert.deepEqual(JSON.parse(await panel(page, "request")).grid[0], [3, 2, 1, 0, 0, 0]);
  await press(page, "Restart");
  assert.deepEqual(JSON.parse(await panel(page, "request")).grid[0], [3, 2, 0, 0, 0, 0]);
  await page.reload();
  assert.match(await gridOf(page), /^320/);
});

test("the snippet can be copied, and has words for when the module fails to load", async (t) => {
  const page = await open(t, api, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.locator("[data-copy=snippet]").click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /^<script type="module".*\n<sudoku-board save puzzle=.*\n.*not loaded/,
  );
});

test("on a laptop, the verdict is in view with no scrolling", async (t) => {
  const page = await open(t, api, { viewport: { width: 1366, height: 650 } });
  await press(page, "Check");
  await says(page, "Right so far");
  const { y, height } = await page.getByText("Right so far").boundingBox();
  assert.ok(y + height + (await page.evaluate(() => scrollY)) <= 650);
});

test("on a wide phone on its side, the keypad stands beside the grid", async (t) => {
  const page = await open(t, api, { viewport: { width: 932, height: 380 } });
  const [grid, check] = await Promise.all(
    [page.getByRole("grid"), page.getByRole("button", { name: "Check" })].map((each) => each.boundingBox()),
  );
  assert.ok(check.x > grid.x + grid.width && grid.height > 340 && grid.height <= 380);
});

for (const [colorScheme, width] of [
  ["light", 1200],
  ["dark", 320],
]) {
  test(`it passes axe-core and fits the window, ${colorScheme} at ${width}px`, async (t) => {
    const page = await open(t, api, { colorScheme, viewport: { width, height: 900 } });
    await type(page, 1, 1, "3\n");
    await says(page, "circled");
    await assertAccessible(page);
    await openTab(page, "Paste");
    await paste(page, linkOf(THERMO.givens, THERMO.keys));
    await page.getByRole("listitem").waitFor();
    await assertAccessible(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}
