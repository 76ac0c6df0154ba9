import assert from "node:assert/strict";
import { test } from "node:test";
import { CORS, embed, loaded, open } from "../support/harness.js";
import { api, MODULE, publish } from "../support/servers.js";

const EMPTY = ".".repeat(81);

/** Opens a page that has the module's exports as `sudoku`. */
async function withModule(t) {
  const page = await embed(t, "");
  await page.evaluate(async (url) => (window.sudoku = await import(url)), MODULE);
  return page;
}

const problemOf = (page, options) =>
  page.evaluate((options) => window.sudoku.validate({ grid: [] }, options).catch((error) => error.problem), options);

test("analyze resolves to the answer", async (t) => {
  const page = await withModule(t);
  assert.equal((await page.evaluate((puzzle) => window.sudoku.analyze({ puzzle }), EMPTY)).solutions, "multiple");
});

test("a refusal carries its problem and is not retried", async (t) => {
  const page = await withModule(t);
  assert.equal((await problemOf(page, { endpoint: `${api}/` })).code, "invalid_shape");
  assert.equal(page.posts.length, 1);
});

test("a 5xx and a time-out are retried, and then reported", async (t) => {
  const page = await withModule(t);
  await page.route("**/v1/validate", (route) => route.fulfill({ status: 503, headers: CORS }));
  assert.equal((await problemOf(page, { retries: 1 })).status, 503);
  assert.equal(page.posts.length, 2);
  await page.route("**/v1/validate", () => {});
  const { status, code } = await problemOf(page, { retries: 1, timeout: 50 });
  assert.deepEqual([status, code], [0, "unavailable"]);
});

test("a signal cancels", async (t) => {
  const page = await withModule(t);
  const name = await page.evaluate(() =>
    window.sudoku.validate("", { signal: AbortSignal.abort() }).catch((error) => error.name),
  );
  assert.equal(name, "AbortError");
});

test("a late answer never lands after a newer one", async (t) => {
  const page = await withModule(t);
  await page.route("**/v1/validate", (route) =>
    route.request().postData() === EMPTY && page.posts.length <= 2 ? route.abort() : route.continue(),
  );
  const order = await page.evaluate(
    async (grids) => {
      const seen = [];
      await Promise.all(grids.map((grid) => window.sudoku.validate(grid).then((verdict) => seen.push(verdict.status))));
      return seen;
    },
    [EMPTY, "1".repeat(81)],
  );
  assert.deepEqual(order, ["incomplete", "broken"]);
});

test("a site can host the module itself", async (t) => {
  const copy = publish(await (await fetch(MODULE)).text(), "js");
  const page = await open(
    t,
    publish(
      `<script type="module" src="${copy}"></script><sudoku-board endpoint="${api}" rules='{"size": 4}'>No board</sudoku-board>`,
    ),
  );
  await loaded(page);
  assert.equal(await page.locator("sudoku-board").evaluate(async (board) => (await board.check()).emptyCells), 16);
  assert.doesNotMatch(await page.locator("body").innerText(), /No board/);
});
