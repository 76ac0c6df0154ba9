/** What the tests of one file share: the servers, Chromium, and the ways to drive a board. */
import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { browser } from "./chromium.js";
import { publish, SCRIPT, stopServers } from "./servers.js";

export const CORS = { "Access-Control-Allow-Origin": "*" };

after(async () => {
  await browser.close();
  stopServers();
});

/**
 * Opens a page, which must finish its test with no uncaught error and no breach of its policy.
 * `before` prepares the page, and the other options are Playwright's.
 */
export async function open(t, url, { before, ...options } = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(30_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on(
    "console",
    (message) => /Content Security Policy|Trusted/.test(message.text()) && errors.push(message.text()),
  );
  page.posts = [];
  page.on("request", (request) => request.method() === "POST" && page.posts.push(new URL(request.url()).pathname));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await before?.(page);
  await page.goto(url);
  return page;
}

/** Opens a page on another origin that holds only the script tag and this markup. */
export const embed = (t, markup, options) => open(t, publish(`${SCRIPT}\n${markup}`), options);

export const board = (page) => page.locator("sudoku-board:visible");
export const cell = (page, row, col) =>
  page.locator(`[role=gridcell][aria-label^="Row ${row}, column ${col},"]:visible`);
export const nameOf = (page, row, col) => cell(page, row, col).getAttribute("aria-label");
export const says = (page, text) => page.getByRole("status").filter({ hasText: text }).first().waitFor();
export const statusOf = (page) => board(page).getByRole("status").textContent();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const gridOf = (page) => board(page).evaluate((element) => element.grid.flat().join(""));
export const stateOf = (page) => board(page).evaluate((element) => element.state);
export const assign = (page, properties) =>
  board(page).evaluate((element, properties) => void Object.assign(element, properties), properties);
export const marked = (page, kind) =>
  page.locator(`.${kind}`).evaluateAll((cells) => cells.map((each) => each.ariaLabel));
export const styleOf = (locator, property, pseudo) =>
  locator.evaluate((each, [name, pseudo]) => getComputedStyle(each, pseudo)[name], [property, pseudo]);

/** Waits until every board has had its puzzle read. */
export async function loaded(page) {
  await page.locator(".sheet").first().waitFor();
  await page.locator(".draft").first().waitFor({ state: "detached" });
}

export async function type(page, row, col, keys) {
  await cell(page, row, col).click();
  await page.keyboard.type(keys);
}

/** Types a whole grid from the top left cell. */
export async function typeAll(page, digits) {
  const size = Math.sqrt(digits.length);
  await cell(page, 1, 1).click();
  for (const [i, digit] of [...digits].entries()) {
    for (const key of [digit, ...(i % size < size - 1 ? ["ArrowRight"] : ["ArrowDown", "Home"])])
      await page.keyboard.press(key);
  }
}

/** Makes time stand still in the page, so that a slow machine cannot change what a test sees. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Lets the page's faked clock run until something is so, however long the real calls in between take. */
export async function runClockUntil(page, locator) {
  for (let rounds = 0; rounds < 600 && !(await locator.isVisible()); rounds++) await page.clock.runFor(500);
  await locator.waitFor();
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}
