import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import {
  board,
  embed,
  gridOf,
  loaded,
  marked,
  nameOf,
  press,
  says,
  statusOf,
  type,
  typeAll,
} from "../support/harness.js";
import { FOUR, judged, openDesk, panel, paste, placesOf, refuses } from "../support/playground.js";
import { linkOf, PUZZLE, SOLUTION, THERMO } from "../support/puzzles.js";
import { api } from "../support/servers.js";
import { SAMPLES } from "../../playground/samples.js";

const NEEDS_XY_WING = "6..43...71.......3...........7....25.169.....32..7.69....75.4..7.....13.4..693...";
/** Arto Inkala's puzzle of 2012. */
const BEYOND_THE_LADDER = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

test("a link goes from the Paste tab to a solved board on another origin", async (t) => {
  const page = await openDesk(t);
  await paste(page, linkOf(THERMO.givens, THERMO.keys));
  await judged(page, "exactly one solution");
  const site = await embed(t, await panel(page, "snippet"));
  await loaded(site);
  assert.notEqual(new URL(site.url()).origin, api);
  assert.equal(await site.locator("[part=title]").textContent(), "Warm <b>up</b> by A & B");
  assert.equal(await nameOf(site, 1, 1), "Row 1, column 1, empty, thermometer 1, cell 1 of 2");
  await typeAll(site, THERMO.solution);
  await says(site, "Solved");
});

test("a puzzle is called unique, ambiguous or unsolvable, and its doubtful cells are marked", async (t) => {
  const page = await openDesk(t);
  await paste(page, PUZZLE);
  await judged(page, "exactly one solution");
  await paste(page, THERMO.givens, FOUR);
  await judged(page, "more than one solution");
  assert.deepEqual(await placesOf(page, ".ambiguous"), ["11", "12", "31", "32"]);
  assert.equal(await page.getByRole("button", { name: "Show the solution" }).count(), 0);
  await paste(page, "12.. ..3. .... ...3", FOUR);
  await judged(page, "has no solution");
});

test("a pasted puzzle is playable, and its solution shows only on request", async (t) => {
  const page = await openDesk(t);
  await paste(page, `[Puzzle]\n${PUZZLE.replace(/.{9}/g, "$&\n")}`);
  await judged(page, "exactly one solution");
  assert.doesNotMatch(await panel(page, "answer"), /"solution"/);
  assert.ok((await panel(page, "snippet")).includes(`<sudoku-board save puzzle='${PUZZLE}'>`));
  await type(page, 1, 1, "1");
  await type(page, 1, 2, "9\n");
  await says(page, "1 digit is wrong");
  await press(page, "Show the solution");
  await page.getByRole("button", { name: "Hide the solution" }).waitFor();
  await type(page, 1, 2, "7");
  assert.equal(await gridOf(page), SOLUTION);
  assert.equal(await page.getByRole("button", { name: "Check" }).count(), 0);
  await press(page, "Hide the solution");
  assert.doesNotMatch(await panel(page, "answer"), /"solution"/);
  assert.match(await gridOf(page), /^690/);
});

test("nothing of an earlier paste stays while the next is judged, or after its refusal", async (t) => {
  const page = await openDesk(t);
  const assertBare = async () =>
    assert.deepEqual(
      [await board(page).count(), await panel(page, "headline"), await page.locator("#snippet").isVisible()],
      [0, "", false],
    );
  await paste(page, SOLUTION);
  await judged(page, "correct solution");
  await page.getByRole("textbox", { name: "Your puzzle" }).fill(`2${SOLUTION.slice(1)}`);
  await page.route("**/v1/read", () => {}, { times: 1 });
  await press(page, "Judge it");
  await page.locator("#progress:not(:empty)").waitFor();
  await assertBare();
  await press(page, "Judge it");
  await judged(page, "breaks a rule");
  assert.match(await statusOf(page), /Row 1 has 2 more than once/);
  await paste(page, "1 2 3");
  await refuses(page, "3 cells");
  await assertBare();
});

test("a grid in any spelling is drawn with its violations", async (t) => {
  const page = await openDesk(t);
  for (const [text, fields] of [
    ["[Puzzle]\n1\t\t\t1\n\t\t\t\n\t2\t\t\n\t\t\t9", FOUR],
    ['[[1,0,0,1],"....",".2..",[0,0,0,9]]', { rules: '"rules": {"size": 4}' }],
    ['{"grid": "1..1 .... .2.. ...9", "Rules": {"size": 4}}', {}],
  ]) {
    await paste(page, text, fields);
    await judged(page, "Row 1 has 1 more than once");
    assert.equal(await gridOf(page), "1001000002000009");
    assert.equal((await marked(page, "violation")).length, 3);
  }
});

test("a request that changes a given is drawn as it was judged", async (t) => {
  const page = await openDesk(t);
  await paste(page, '{"grid": "1234 3412 2143 4321", "puzzle": "2... .... .... ....", "rules": {"size": 4}}');
  await judged(page, "The given 2 at r1c1 was changed to 1.");
  assert.equal(await nameOf(page, 1, 1), "Row 1, column 1, 1, breaks a rule");
  await press(page, "Check");
  await says(page, "Row 1 has 2 more than once");
  assert.equal(await nameOf(page, 1, 1), "Row 1, column 1, 2, given, breaks a rule");
});

test("the size and the symbols can be chosen", async (t) => {
  const page = await openDesk(t);
  await paste(page, THERMO.givens);
  await refuses(page, "under Size above");
  await paste(page, "[[1, 2], [2, 1]]");
  await refuses(page, "set its size. Choose it under Size above.");
  await paste(page, ".".repeat(25), { size: "5" });
  await refuses(page, "under Other rules above");
  await paste(page, "G".padEnd(256, "."), { size: "16" });
  await refuses(page, "under Symbols above");
  await paste(page, "G".padEnd(256, "."), { size: "16", symbols: "1 to 9, then letters" });
  await judged(page, /solution/);
  assert.equal(await nameOf(page, 1, 1), "Row 1, column 1, G, given");
  assert.match(await panel(page, "snippet"), /rules='{"size":16}' symbols='123456789ABCDEFG'/);
});

test("a link's digits, answer key and warning are all reported", async (t) => {
  const page = await openDesk(t);
  const keys = { ...THERMO.keys, solution: [..."2134341212434321"].map(Number), circle: [{ cells: ["R1C1"] }] };
  await paste(page, linkOf(THERMO.givens, keys, `3${THERMO.givens.slice(1)}`));
  await judged(page, "exactly one solution");
  assert.match(await panel(page, "report"), /drawn rules.*answer key does not solve it.*break a rule/s);
  assert.match(await nameOf(page, 1, 1), /^Row 1, column 1, 3, breaks a rule/);
});

test("an answer key that cannot be read is reported", async (t) => {
  const page = await openDesk(t);
  await paste(page, `${PUZZLE},6.2E+80`);
  await judged(page, "exactly one solution");
  const [warning] = JSON.parse(await panel(page, "answer")).warnings;
  assert.equal(warning.code, "unread_key");
  assert.ok((await panel(page, "details")).endsWith(warning.message));
  assert.equal(await page.locator("#report").getAttribute("class"), "doubt");
});

test("whoever pastes a grid is told nothing of members or routes", async (t) => {
  const page = await openDesk(t);
  for (const [text, fields] of [
    [THERMO.givens],
    ["A".padEnd(81, ".")],
    [`${PUZZLE}\n${PUZZLE}`],
    [".".repeat(49), { size: "7" }],
    ["https://sudokupad.app/abcdef"],
  ]) {
    await paste(page, text, fields);
    await refuses(page, /./);
    assert.doesNotMatch(await panel(page, "problem"), /"(rules|size|symbols|puzzle|grid)"|\/v1|batch|member/);
    assert.doesNotMatch(await panel(page, "answer"), /"hint"/);
  }
});

test("a failure that is none of the API's means try later", async (t) => {
  const page = await openDesk(t);
  for (const answer of [
    { status: 403, json: { message: "Forbidden" } },
    { status: 404, json: { code: "NoSuchKey", detail: "No such key." } },
    { body: "<html>" },
  ]) {
    await page.route("**/v1/read", (route) => route.fulfill(answer), { times: 1 });
    await paste(page, PUZZLE);
    await refuses(page, /^The checker cannot be reached.*Try again later.$/);
  }
});

test("a puzzle can be played although the search cannot be reached", async (t) => {
  const page = await openDesk(t);
  await page.route("**/v1/analyze", (route) => route.fulfill({ status: 403 }));
  await paste(page, PUZZLE);
  await refuses(page, "Try again later");
  assert.equal(await panel(page, "headline"), "");
  await type(page, 1, 2, "2\n");
  await says(page, "Right so far");
});

test("with written rules, the report congratulates a grid only as the board does", async (t) => {
  const page = await openDesk(t);
  const OTHER = "2134341212434321";
  const ruleset = "The first row rises.";
  const solution = [...THERMO.solution].map(Number);
  for (const [keys, grid, reported, onBoard] of [
    [{ ruleset, solution }, THERMO.solution, "solve it", "Solved"],
    [{ ruleset, solution }, OTHER, "differs from the setter's solution", "differs from the setter's solution"],
    [{ ruleset }, OTHER, "may break a rule", "rules were not checked"],
    [{ circle: [{ cells: ["R1C1"] }] }, OTHER, "may break a rule", "rules were not checked"],
    [THERMO.keys, THERMO.solution, "solve it", "Solved"],
    [{ title: "No rules", solution }, OTHER, "solve it", "Solved"],
  ]) {
    await paste(page, JSON.stringify({ puzzle: linkOf(THERMO.givens, keys), grid }));
    await judged(page, reported);
    await board(page).getByRole("status").filter({ hasText: onBoard }).waitFor();
    assert.equal(/solves? it/.test(await panel(page, "details")), onBoard === "Solved");
  }
});

test("the report opens by saying that a link's written or drawn rules were not checked, and is never green", async (t) => {
  const page = await openDesk(t);
  const [written, drawn] = [{ ruleset: "The first row falls." }, { circle: [{ cells: ["R1C1"] }] }];
  for (const [givens, keys, count, tone] of [
    [`1${THERMO.givens.slice(1)}`, written, "exactly one solution", "doubt"],
    [`1${THERMO.givens.slice(1)}`, drawn, "exactly one solution", "doubt"],
    [THERMO.givens, written, "more than one solution", "doubt"],
    [`3${THERMO.givens.slice(1)}`, drawn, "no solution", "bad"],
  ]) {
    await paste(page, linkOf(givens, keys));
    await judged(page, count);
    assert.equal(
      await panel(page, "headline"),
      `This link's written or drawn rules were not checked. This puzzle has ${count} by the rules that we checked.`,
    );
    assert.equal(await page.locator("#report").getAttribute("class"), tone);
  }
});

test("the report says how hard a puzzle is, and nothing of that if it cannot be graded", async (t) => {
  const page = await openDesk(t);
  for (const [text, details] of [
    [`.${SOLUTION.slice(1)}`, "Difficulty: easy, rated 1.0 for its hardest step (last cell)."],
    [NEEDS_XY_WING, "Difficulty: hard, rated 4.2 for its hardest step (XY-wing)."],
    [BEYOND_THE_LADDER, "Difficulty: diabolical."],
    [JSON.stringify(SAMPLES.killer), ""],
  ]) {
    await paste(page, text);
    await judged(page, "exactly one solution");
    assert.equal(await panel(page, "details"), details);
    assert.equal(await page.locator("#report").getAttribute("class"), "good");
    assert.equal(await board(page).locator("[part=warning]").count(), 0);
  }
});

test("a link with fog gets a note that every clue is shown", async (t) => {
  const page = await openDesk(t);
  await paste(page, linkOf(`1${THERMO.givens.slice(1)}`, { fogofwar: ["R1C1"] }));
  await judged(page, /exactly one solution.*fog.*every clue/s);
});

test("a pasted grid that has been mended is not told to press Check beside Solved", async (t) => {
  const page = await openDesk(t);
  await paste(page, "2234 3412 2143 4321", FOUR);
  await judged(page, "breaks a rule");
  await type(page, 1, 1, "1");
  for (const step of [() => {}, () => page.reload()]) {
    await step();
    await says(page, "Solved");
    assert.doesNotMatch(await page.locator("main").innerText(), /Press Check/);
  }
});

test("a caller's text stays text, on the page and in the shell", async (t) => {
  const page = await openDesk(t);
  await paste(page, "1 <img src=x> '$(echo hi)'");
  await refuses(page, "<img src=x>");
  await press(page, "Show all");
  assert.equal(await page.locator("img").count(), 0);
  assert.match(execSync(`${await panel(page, "curl")} --silent`, { encoding: "utf8" }), /'\$\(echo hi\)'/);
});
