/** Runs the code of docs/recipes.md, as it is printed there. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { BANK, block, startSite, TODAY } from "../support/daily-site.js";
import { assertAccessible, loaded, open, runClockUntil, says } from "../support/harness.js";
import { dataOf, linkOf, PUZZLE, SOLUTION } from "../support/puzzles.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const [YESTERDAYS, TODAYS] = BANK;

/** A 4×4 and its two solutions. */
const [OPEN, KEY, OTHER] = ["..343412..434321", "1234341221434321", "2134341212434321"];
const WRITTEN = { ruleset: "The first row rises." };
const DRAWN = { line: [{ lines: [["R1C1", "R1C2"]], outlineC: "#00FF00", width: 0.2 }] };

const startWith = (t, entry) => startSite(t, [{ date: TODAY, ...entry }]);
const dailyOf = async (site) => (await fetch(`${site.url}/daily`)).json();

/** Posts a score, by default as a new player. */
async function post(site, score, player = randomUUID()) {
  const body = typeof score === "string" ? score : JSON.stringify({ date: TODAY, elapsed: 1000, ...score });
  const response = await fetch(`${site.url}/scores`, { method: "POST", body, headers: { cookie: `player=${player}` } });
  return { status: response.status, ...(await response.json()) };
}

const statusOf = async (site, score) => (await post(site, score)).status;

/** Taps cells of today's board and their keys: "12B" puts B in r1c2. */
async function tap(page, ...moves) {
  await loaded(page);
  const board = page.locator("#today");
  for (const [row, col, key] of moves) {
    await board.getByRole("gridcell", { name: `Row ${row}, column ${col},` }).tap();
    await board.getByRole("button", { name: key, exact: true }).tap();
  }
}

const showsYesterday = (page) =>
  page.waitForFunction(() => document.querySelector("#yesterday").grid?.flat().join("") === "1432321421434321");

test("the command passes the bank, and fails one with a wrong solution", () => {
  const [program, ...words] = block("sh").trim().replace("puzzles.json", "-").split(" ");
  const cwd = fileURLToPath(new URL("../../../../target", import.meta.url));
  const exitOf = (entries) => spawnSync(program, words, { cwd, input: JSON.stringify(entries) }).status;
  assert.equal(exitOf(BANK), 0);
  assert.equal(exitOf([{ ...YESTERDAYS, solution: KEY }]), 1);
});

test("winners are ranked by their first time, and outlast the server", async (t) => {
  const site = await startSite(t);
  const grid = TODAYS.solution;
  await Promise.all([1, 2].map(() => post(site, { grid, elapsed: 9000 }, "slow")));
  assert.match((await post(site, { grid, elapsed: 5000 }, "quick")).message, /number 1 of 2/);
  await site.restart();
  assert.match((await post(site, { grid, elapsed: 1 }, "slow")).message, /number 2 of 2/);
});

test("only today counts", async (t) => {
  const site = await startSite(t, [...BANK, { ...YESTERDAYS, date: "2027-01-03" }]);
  for (const date of [YESTERDAYS.date, "2027-01-03", "1999-01-01", null, {}])
    assert.equal(await statusOf(site, { date, grid: YESTERDAYS.solution }), 409);
  await site.restart("2027-02-01");
  assert.equal(await statusOf(site, { date: "2027-02-01", grid: KEY }), 409);
  assert.deepEqual(site.wins(), []);
  await (await open(t, site.url)).getByText("There is no puzzle today.").waitFor();
});

test("any fault in what a player sends loses, and is not logged as the site's", async (t) => {
  const site = await startSite(t);
  for (const grid of ["BACD CDAB ABDC DCBB", TODAYS.puzzle, "ABCD", KEY, {}, 7, linkOf(KEY, {})])
    assert.equal(await statusOf(site, { grid }), 422, JSON.stringify(grid));
  const timeless = [null, "1", -1].map((elapsed) => ({ grid: TODAYS.solution, elapsed }));
  for (const score of [{}, ...timeless, "{", "null"]) assert.equal(await statusOf(site, score), 400);
  assert.deepEqual([site.wins(), site.log], [[], ""]);
});

test("players get neither today's solution nor the bank", async (t) => {
  const classic = await startWith(t, { puzzle: `${PUZZLE},${SOLUTION}` });
  assert.equal((await dailyOf(classic)).today.puzzle, PUZZLE.replaceAll(".", "0"));
  assert.equal(await statusOf(classic, { grid: SOLUTION }), 200);
  assert.equal((await fetch(`${classic.url}/puzzles.json`)).status, 404);

  const linked = await startWith(t, { puzzle: linkOf(OPEN, { ...WRITTEN, solution: [...KEY] }, KEY), solution: KEY });
  const { today } = await dailyOf(linked);
  const { ruleset, solution, grid } = dataOf(today.puzzle);
  assert.deepEqual(Object.keys(today), ["puzzle"]);
  assert.deepEqual([ruleset, solution, grid[0][0].value], [WRITTEN.ruleset, undefined, undefined]);
});

test("a rule that is only drawn goes by the key, and a lack of one is not blamed on the player", async (t) => {
  const site = await startWith(t, { puzzle: linkOf(OPEN, { ...DRAWN, solution: [...KEY] }) });
  assert.deepEqual([await statusOf(site, { grid: KEY }), await statusOf(site, { grid: OTHER })], [200, 422]);
  for (const solution of [undefined, KEY.replace(/1$/, "2"), "1234"])
    assert.equal(await statusOf(await startWith(t, { puzzle: linkOf(OPEN, DRAWN), solution }), { grid: KEY }), 503);
});

test("a closed, throttled or broken API is not blamed on the player", async (t) => {
  const site = await startSite(t);
  for (const outage of [
    [404, '{"message":"Not Found"}'],
    [429, "{}"],
    [503, ""],
    [500, '{"code":"internal_error"}'],
    [200, "<html>"],
  ]) {
    site.gateway.outage = outage;
    assert.equal(await statusOf(site, { grid: TODAYS.solution }), 503);
  }
});

test("with no endpoint, the server needs no API", async (t) => {
  const site = await startSite(t, BANK, (code) => code.replace(/endpoint: ".*?",/, ""));
  site.gateway.outage = [503, ""];
  assert.equal(await statusOf(site, { grid: TODAYS.solution }), 200);
});

test("a phone plays through an outage of the API, and its win outlasts a reload", async (t) => {
  const site = await startSite(t);
  site.gateway.outage = [500, ""];
  const page = await open(t, site.url, { ...PHONE, before: (page) => page.clock.install() });
  await showsYesterday(page);
  await tap(page, "12B", "31B", "32A");
  await says(page, "not on the leaderboard yet");
  const { y, height } = await page.locator("#score").boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height + 1);
  const { elapsed } = await page.locator("#today").evaluate((board) => board.state);
  await page.reload();
  await says(page, "not on the leaderboard yet");
  site.gateway.outage = undefined;
  await runClockUntil(page, page.getByText("You are number 1 of 1 today."));
  assert.ok(elapsed > 0);
  assert.deepEqual(
    site.wins().map((win) => win.elapsed),
    [elapsed],
  );

  site.gateway.outage = [500, ""];
  await page.reload();
  await says(page, "Your win is recorded");
  await assertAccessible(page);
});

test("a phone that loses its network can finish, and its win is sent when the network is back", async (t) => {
  const site = await startSite(t);
  const page = await open(t, site.url, { ...PHONE, before: (page) => page.clock.install() });
  await tap(page, "12B");
  await page.context().setOffline(true);
  await tap(page, "31B", "32A");
  await says(page, "Solved");
  await says(page, "not on the leaderboard yet");
  await page.context().setOffline(false);
  await runClockUntil(page, page.getByText("Your win is recorded"));
});

test("the server decides a rule that is only written, by a key that is only in the bank", async (t) => {
  const site = await startWith(t, { puzzle: linkOf(OPEN, WRITTEN), solution: KEY });
  const page = await open(t, site.url, PHONE);
  await tap(page, "112", "121", "311", "322");
  await says(page, "not the setter's solution");
  assert.equal(await page.getByRole("grid").count(), 1);
  site.gateway.outage = [500, ""];
  await tap(page, "111", "122", "312", "321");
  await says(page, "not on the leaderboard yet");
  site.gateway.outage = undefined;
  await page.reload();
  await says(page, "Your win is recorded");
});

test("a page that cannot fetch its puzzle says so, and shows no empty board", async (t) => {
  const site = await startSite(t);
  async function before(page) {
    await page.addInitScript(() => (window.onerror = () => Boolean((document.title = "failed"))));
    await page.route("**/daily", (route) => route.abort());
  }
  const page = await open(t, site.url, { before });
  await page.waitForFunction(() => document.title === "failed");
  assert.deepEqual(
    [await page.getByText("has not loaded").isVisible(), await page.getByRole("grid").count()],
    [true, 0],
  );
});
