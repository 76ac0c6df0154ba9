/** The playground shows no solution until it is asked to. */
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { embed, gridOf, loaded, press, says, type, typeAll } from "../support/harness.js";
import { FOUR, judged, makerLinkOf, openDesk, panel, paste, refuses } from "../support/playground.js";
import { dataOf, linkOf, PUZZLE, SOLUTION, THERMO } from "../support/puzzles.js";

const GIVENS = THERMO.givens.replaceAll(".", "0");
const KEY = [...THERMO.solution].map(Number);
const RISES = { ruleset: "The first row rises.", solution: KEY };

/** All that the panels hold, with no punctuation, so that a grid is found in any spelling. */
async function panelsOf(page) {
  const texts = await Promise.all(["snippet", "request", "answer", "curl"].map((id) => panel(page, id)));
  return texts.join("").replace(/\\n|[\W_]/g, "");
}

for (const [what, link, digits, report] of [
  ["the solution", (digits) => linkOf(THERMO.givens, THERMO.keys, digits), THERMO.solution, "solve it"],
  ["the solution with a slip", (digits) => linkOf(THERMO.givens, {}, digits), "2234341221434321", "break a rule"],
  ["the solution with a gap", (digits) => makerLinkOf(THERMO.givens, [], digits), "0234341221434321", "unfinished"],
  ["another solution than its key", (digits) => linkOf(THERMO.givens, RISES, digits), "2134341212434321", "differs"],
]) {
  test(`a link with ${what} typed in shows it only on request, and then over a reload`, async (t) => {
    const page = await openDesk(t);
    await paste(page, link(digits));
    await judged(page, report);
    assert.equal(await gridOf(page), GIVENS);
    assert.doesNotMatch(await panel(page, "details"), /\d/);
    assert.ok(!(await panelsOf(page)).includes(digits));
    await press(page, "Show the entered digits");
    await loaded(page);
    assert.equal(await gridOf(page), digits);
    await page.reload();
    await judged(page, report);
    assert.equal(await gridOf(page), digits);
    await press(page, "Hide the entered digits");
    await loaded(page);
    assert.equal(await gridOf(page), GIVENS);
  });
}

for (const [spelling, text, key, fields] of [
  ["after a comma", `${PUZZLE},${SOLUTION}`, SOLUTION],
  ["on the next line", `${PUZZLE}\n${SOLUTION}`, SOLUTION],
  ["in a second block", `${PUZZLE}${SOLUTION}`.replace(/.{81}/, "$&\n").replace(/.{9}/g, "$&\n"), SOLUTION],
  ["beside a link", `${linkOf(PUZZLE, { title: "Monday" })},${SOLUTION}`, SOLUTION],
  ["below a link", `${linkOf(PUZZLE, { title: "Monday" })}\n${SOLUTION.replace(/.{9}/g, "$&\n")}`, SOLUTION],
  ["in JSON", JSON.stringify({ puzzle: PUZZLE, solution: SOLUTION }), SOLUTION],
  ["in letters", "A.CDCDAB..DCDCBA,ABCDCDABBADCDCBA", "ABCDCDABBADCDCBA", { ...FOUR, symbols: "Letters from A" }],
]) {
  test(`a key ${spelling} is in no panel until it is asked for`, async (t) => {
    const page = await openDesk(t);
    await paste(page, text, fields);
    await judged(page, "Its answer key solves it.");
    assert.ok(!(await panelsOf(page)).includes(key));
    await press(page, "Show all");
    const printed = execSync(`${await panel(page, "curl")} --silent`, { encoding: "utf8" });
    assert.deepEqual(JSON.parse(printed), JSON.parse(await panel(page, "answer")));
    await type(page, 1, 2, "2B\n");
    await says(page, "Right so far");
    assert.ok(!(await panelsOf(page)).includes(key));
  });
}

test("the key of a paste that is refused is in no panel", async (t) => {
  const page = await openDesk(t);
  for (const text of [
    `${PUZZLE.slice(1)},${SOLUTION}`,
    JSON.stringify({ puzzle: PUZZLE, solution: SOLUTION, rules: { diagonal: true } }),
    `{"puzzle": "${PUZZLE}" "solution": "${SOLUTION}"}`,
  ]) {
    await paste(page, text);
    await refuses(page, /./);
    assert.ok(!(await panelsOf(page)).includes(SOLUTION));
  }
});

test("a link in the panels has no key and no entered digit", async (t) => {
  const page = await openDesk(t);
  await paste(page, linkOf(THERMO.givens, { ...THERMO.keys, solution: KEY }, THERMO.solution));
  await judged(page, "exactly one solution");
  const embedded = (await panel(page, "snippet")).match(/puzzle='(.*?)'/)[1];
  assert.equal(JSON.parse(await panel(page, "request")).puzzle, embedded);
  const { solution, grid } = dataOf(embedded);
  assert.deepEqual([solution, grid[0][0].value], [undefined, undefined]);
  assert.equal(await page.getByText("This link holds its solution").isVisible(), false);
});

test("a link keeps its key if nobody could win without it, and the snippet says so", async (t) => {
  const page = await openDesk(t);
  await paste(page, linkOf(THERMO.givens, RISES));
  await page.getByText("This link holds its solution").waitFor();
  const site = await embed(t, await panel(page, "snippet"));
  await loaded(site);
  await typeAll(site, THERMO.solution);
  await says(site, "Solved");
});
