import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assign,
  board,
  CORS,
  embed,
  gridOf,
  loaded,
  press,
  runClockUntil,
  says,
  statusOf,
  stopClock,
  type,
} from "../support/harness.js";
import { lacksApi } from "../support/judge.js";
import { CLASSIC, ONE_TO_GO, PUZZLE, rowsOf, SAVING, SOLUTION } from "../support/puzzles.js";

const HEARS_PROBLEMS = `<script>problems = []; addEventListener("problem", ({ detail }) => problems.push(detail.code))</script>`;
const problemsOf = (page) => page.evaluate(() => window.problems);
const saying = (page, text) => page.getByRole("status").filter({ hasText: text });

test("it recovers from a 429", async (t) => {
  if (lacksApi(t)) return;
  const page = await embed(t, CLASSIC);
  await page.route(
    "**/v1/validate",
    (route) => route.fulfill({ status: 429, headers: CORS, json: { message: "Slow" } }),
    { times: 1 },
  );
  assert.equal(await board(page).evaluate(async (element) => (await element.check()).outlook), "solvable");
  assert.equal(page.posts.length, 2);
});

test("it keeps the digits when the service cannot be reached", async (t) => {
  if (lacksApi(t)) return;
  const page = await embed(t, CLASSIC, { before: (page) => page.clock.install() });
  await page.route("**/v1/validate", (route) => route.abort());
  await type(page, 1, 2, "2\n");
  await runClockUntil(page, saying(page, "cannot be reached"));
  assert.match(await gridOf(page), /^62/);
  await page.unroute("**/v1/validate");
  await press(page, "Check");
  await says(page, "Right so far");
});

for (const [what, headers] of [
  ["with", CORS],
  ["without", { "Access-Control-Allow-Origin": "null" }],
]) {
  test(`a closed API, which answers 404 ${what} CORS headers, is an outage`, async (t) => {
    if (lacksApi(t)) return;
    const before = (page) =>
      Promise.all([
        page.clock.install(),
        page.route("**/v1/{read,validate}", (route) =>
          route.fulfill({ status: 404, headers, json: { message: "Not Found" } }),
        ),
      ]);
    const page = await embed(t, `${CLASSIC}<sudoku-board rules='{"size": 4}'></sudoku-board>`, { before });
    await page.getByRole("button", { name: "Check" }).first().click();
    await runClockUntil(page, saying(page, /^The checker cannot be reached/));
    await runClockUntil(page, saying(page, "has not loaded"));
  });
}

test("a hang is admitted within five seconds, and given up after fifteen", async (t) => {
  if (lacksApi(t)) return;
  const page = await embed(t, CLASSIC);
  await page.route("**/v1/validate", () => {});
  await stopClock(page);
  await press(page, "Check");
  assert.equal(await statusOf(page), "Checking…");
  await page.clock.runFor(4999);
  assert.match(await statusOf(page), /slow to answer/);
  await page.clock.runFor(10_001);
  await says(page, "cannot be reached");
});

test("a 200 that is no verdict is a problem", async (t) => {
  if (lacksApi(t)) return;
  const page = await embed(t, CLASSIC + HEARS_PROBLEMS);
  await page.route("**/v1/validate", (route) => route.fulfill({ headers: CORS, json: { signedIn: false } }));
  await press(page, "Check");
  await says(page, "cannot be reached");
  assert.deepEqual(await problemsOf(page), ["unavailable"]);
});

test("a slip in the rules shows before anyone plays, and stays", async (t) => {
  const page = await embed(
    t,
    `<sudoku-board rules='{"cages": [{"cells": ["r1c10"]}]}'></sudoku-board>${HEARS_PROBLEMS}`,
  );
  await says(page, "cannot be checked");
  assert.deepEqual(await problemsOf(page), ["invalid_rules"]);
  await type(page, 1, 1, "1");
  assert.match(await statusOf(page), /cannot be checked/);
});

test("a puzzle that failed to load is tried again unasked", async (t) => {
  if (lacksApi(t)) return;
  const before = (page) => Promise.all([page.clock.install(), page.route("**/v1/read", (route) => route.abort())]);
  const page = await embed(t, `<sudoku-board rules='{"size": 4}' puzzle="1... .... .... ...."></sudoku-board>`, {
    before,
  });
  await runClockUntil(page, saying(page, "has not loaded"));
  await page.unroute("**/v1/read");
  await page.clock.runFor(5000);
  await loaded(page);
  assert.deepEqual([await gridOf(page), await statusOf(page)], ["1000000000000000", ""]);
});

test("a verdict on an older grid is never shown", async (t) => {
  if (lacksApi(t)) return;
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

test("a site's mistake is explained, as text", async (t) => {
  const page = await embed(t, `<sudoku-board rules='{"<b>size": 4}' puzzle="123"></sudoku-board>`);
  await says(page, 'The member "<b>size" is unknown');
});

test("a full grid is judged once an outage ends, with no key pressed, and with pauses that grow to 30 s", async (t) => {
  if (lacksApi(t)) return;
  const page = await embed(t, `<sudoku-board puzzle="${PUZZLE}" grid="${ONE_TO_GO}"></sudoku-board>${HEARS_PROBLEMS}`, {
    before: stopClock,
  });
  // An outage inside the page takes no real time, so that the faked clock alone sets the pauses.
  await page.evaluate(() => {
    const { fetch } = window;
    window.asked = [];
    window.fetch = async (...call) => {
      if (window.isMended) return fetch(...call);
      window.asked.push(Date.now());
      return { status: 500, text: async () => "" };
    };
  });
  await type(page, 1, 2, "2");
  await page.clock.runFor(140_000);
  const asked = await page.evaluate(() => window.asked);
  const pauses = asked.slice(1).map((time, i) => Math.round((time - asked[i]) / 1000));
  assert.deepEqual([pauses.slice(-6), await problemsOf(page)], [[5, 10, 20, 30, 30, 30], ["unavailable"]]);
  await page.evaluate(() => (window.isMended = true));
  await runClockUntil(page, saying(page, "Solved"));
});

test("a grid that is filled before its puzzle has been read is judged when it has", async (t) => {
  if (lacksApi(t)) return;
  const markup = `<sudoku-board puzzle="${PUZZLE}" rules='{"size": 9}' grid="${ONE_TO_GO}"></sudoku-board>`;
  const before = (page) =>
    Promise.all([
      page.clock.install(),
      page.route("**/v1/read", (route) => route.fulfill({ status: 404, headers: CORS })),
    ]);
  const page = await embed(t, markup, { before });
  await type(page, 1, 2, "2");
  await says(page, "has not loaded");
  await page.unroute("**/v1/read");
  await runClockUntil(page, saying(page, "Solved"));
});

test("a win that could not be checked is found after a reload, also if the site has its digits as grid", async (t) => {
  if (lacksApi(t)) return;
  const page = await embed(t, SAVING);
  await page.route("**/v1/validate", (route) => route.fulfill({ status: 404, headers: CORS }));
  await assign(page, { grid: ONE_TO_GO });
  await type(page, 1, 2, "2");
  await says(page, "cannot be reached");
  await page.unroute("**/v1/validate");
  await page.evaluate(
    ([markup, grid]) => (document.body.innerHTML = markup.replace("save", `save grid="${grid}"`)),
    [SAVING, String(rowsOf(SOLUTION))],
  );
  await says(page, "Solved");
});
