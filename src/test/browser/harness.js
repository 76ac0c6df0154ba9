/** Starts the built jar, a second origin and headless Chromium for the tests of one file. */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const jar = fileURLToPath(new URL("../../../target/sudoku-validator.jar", import.meta.url));
const service = spawn("java", ["-jar", jar, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
process.on("exit", () => service.kill());
const [greeting] = await once(createInterface(service.stdout), "line");
export const api = greeting.match(/http:\S+/)[0];

let html = "";
const site = createServer((_, response) => response.setHeader("Content-Type", "text/html; charset=utf-8").end(html));
await once(site.listen(0, "127.0.0.1"), "listening");

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});

after(async () => {
  await browser.close();
  site.close();
  service.kill();
});

/** Opens a page, which must finish its test with no uncaught error and no breach of its policy. */
export async function open(t, url, options = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(20_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /Content Security Policy|Trusted/.test(message.text()) && errors.push(message.text()));
  page.posts = [];
  page.on("request", (request) => request.method() === "POST" && page.posts.push(request.postData()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  return page;
}

/** Opens a page on another origin that holds only the script tag and this markup. */
export function embed(t, markup, options) {
  html = `<script type="module" src="${api}/v1/sudoku-validator.js"></script>\n${markup}`;
  return open(t, `http://127.0.0.1:${site.address().port}/`, options);
}

export const cell = (page, row, col) => page.getByRole("gridcell", { name: `Row ${row}, column ${col},` });
export const says = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const gridOf = (page) => page.locator("sudoku-board").evaluate((board) => board.grid.flat().join(""));

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
}
