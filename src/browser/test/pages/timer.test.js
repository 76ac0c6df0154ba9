import assert from "node:assert/strict";
import { test } from "node:test";
import { assign, embed, press, says, stateOf, stopClock, type } from "../support/harness.js";
import { lacksApi } from "../support/judge.js";
import { CLASSIC, ONE_TO_GO, PUZZLE } from "../support/puzzles.js";

const timed = (t, more = "") =>
  embed(t, `<sudoku-board timer save puzzle="${PUZZLE}" ${more}></sudoku-board>`, { before: stopClock });

async function shownAfter(page, seconds) {
  await page.clock.runFor(seconds * 1000);
  return page.getByRole("timer").textContent();
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    if (value) Object.defineProperty(document, "hidden", { value, configurable: true });
    else delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("the timer pauses while the page is hidden or the game is pending, and goes on after a reload", async (t) => {
  const page = await timed(t);
  assert.equal(await shownAfter(page, 65), "1:05");
  await setHidden(page, true);
  assert.equal(await shownAfter(page, 600), "1:05");
  await setHidden(page, false);
  await assign(page, { pending: true });
  assert.equal(await shownAfter(page, 600), "1:05");
  await assign(page, { pending: false });
  assert.equal(await shownAfter(page, 5), "1:10");
  await page.reload();
  assert.equal(await shownAfter(page, 1), "1:11");
  assert.equal((await stateOf(page)).elapsed, 71_000);
});

test("a state brings its time, Restart keeps it, and time alone is no statechange", async (t) => {
  const page = await timed(t);
  await type(page, 1, 2, "2");
  await assign(page, { state: { ...(await stateOf(page)), elapsed: 3_600_000 } });
  await press(page, "Restart");
  await page.evaluate(() => addEventListener("statechange", () => (window.heard = true)));
  assert.equal(await shownAfter(page, 9), "1:00:09");
  await setHidden(page, true);
  assert.equal(await page.evaluate(() => window.heard), undefined);
});

test("a full grid stops the timer, through an outage too, unless it is wrong", async (t) => {
  if (lacksApi(t)) return;
  const page = await timed(t, `grid="${ONE_TO_GO}"`);
  await type(page, 1, 2, "9");
  await says(page, "circled");
  assert.equal(await shownAfter(page, 10), "0:10");
  await page.route("**/v1/validate", (route) => route.fulfill({ status: 404 }));
  await type(page, 1, 2, "2");
  assert.equal(await shownAfter(page, 20), "0:10");
  await page.unroute("**/v1/validate");
  await press(page, "Check");
  await says(page, "Solved");
  assert.deepEqual([await shownAfter(page, 20), (await stateOf(page)).elapsed], ["0:10", 10_000]);
});

test("two boards of one game count its time once, and a board with no timer counts none", async (t) => {
  const page = await timed(
    t,
    `></sudoku-board><sudoku-board timer save puzzle="${PUZZLE}"></sudoku-board>${CLASSIC}<br`,
  );
  await page.clock.runFor(7000);
  await setHidden(page, true);
  const times = await page.locator("sudoku-board").evaluateAll((boards) => boards.map(({ state }) => state.elapsed));
  assert.deepEqual([times, await page.getByRole("timer").count()], [[7000, 7000, 0], 2]);
});
