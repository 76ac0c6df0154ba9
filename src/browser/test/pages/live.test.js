import assert from "node:assert/strict";
import { test } from "node:test";
import { assign, embed, marked, press, runClockUntil, says, statusOf, stopClock, type } from "../support/harness.js";
import { lacksApi } from "../support/judge.js";
import { CLASSIC, ONE_TO_GO, PUZZLE } from "../support/puzzles.js";

const LIVE = `<sudoku-board live save puzzle="${PUZZLE}"></sudoku-board>`;

test("a live board marks what breaks a rule unasked, also after a reload, and wrong digits wait for Check", async (t) => {
  const page = await embed(t, `${LIVE}<script>verdicts = 0; addEventListener("verdict", () => verdicts++)</script>`);
  await type(page, 1, 2, "9");
  await type(page, 1, 9, "6");
  await says(page, "Row 1 has 6 more than once");
  assert.deepEqual([await marked(page, "mistake"), await page.evaluate(() => window.verdicts)], [[], 0]);
  await page.reload();
  await says(page, "Row 1 has 6 more than once");
  await type(page, 1, 9, " ");
  assert.deepEqual([await marked(page, "violation"), await statusOf(page)], [[], ""]);
  await press(page, "Check");
  await says(page, "1 digit is wrong");
  await type(page, 1, 9, "6");
  await says(page, /circled.*1 digit is wrong/);
});

test("on the API, quick moves share one call, and marks make none", async (t) => {
  if (lacksApi(t)) return;
  const page = await embed(t, LIVE, { before: stopClock });
  await type(page, 1, 9, "1236");
  await runClockUntil(page, page.locator(".violation").first());
  await type(page, 1, 2, "n23");
  await page.clock.runFor(1000);
  assert.equal(page.posts.length, 2, "one request to warm up and one to check");
});

test("switching it on checks the digits that are there, and the last digit still wins", async (t) => {
  const page = await embed(t, CLASSIC);
  await type(page, 1, 9, "6");
  await assign(page, { live: true });
  await says(page, "circled");
  await assign(page, { grid: ONE_TO_GO });
  await type(page, 1, 2, "2");
  await says(page, "Solved");
});
