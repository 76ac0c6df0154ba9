/** Runs the code of docs/recipes.md, as it is printed there. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { open, press, says, type } from "../support/harness.js";
import { linkOf, PUZZLE, SOLUTION } from "../support/puzzles.js";
import { api, publish } from "../support/servers.js";

const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
const RECIPE = readFileSync(`${ROOT}docs/recipes.md`, "utf8");

const block = (language, endpoint = api) =>
  RECIPE.split(`\`\`\`${language}\n`)[1].split("```")[0].replaceAll("http://127.0.0.1:3000", endpoint);
const serverCode = (endpoint) => import(`data:text/javascript,${encodeURIComponent(block("js", endpoint))}`);

const bank = JSON.parse(block("json"));
const { forPage, hasWon } = await serverCode(api);

/** A 4×4 and its two solutions. */
const [OPEN, KEY, OTHER] = ["..343412..434321", "1234341221434321", "2134341212434321"];
const DRAWN = { line: [{ lines: [["R1C1", "R1C2"]], outlineC: "#00FF00", width: 0.2 }] };

test("the command passes the bank, and fails one with a wrong solution", () => {
  const [program, ...words] = block("sh").trim().replace("puzzles.json", "-").split(" ");
  const statusFor = (entries) =>
    spawnSync(program, words, { cwd: `${ROOT}target`, input: JSON.stringify(entries) }).status;
  assert.equal(statusFor(bank), 0);
  assert.equal(statusFor([{ ...bank[0], solution: KEY }]), 1);
});

test("an honest winner wins", async () => {
  for (const entry of bank) assert.equal(await hasWon(entry.solution, entry), true);
  assert.equal(await hasWon(SOLUTION, { puzzle: PUZZLE }), true);
  assert.equal(await hasWon(SOLUTION, { puzzle: PUZZLE, rules: { cages: [{ cells: ["r1c1", "r1c2"] }] } }), true);
  assert.equal(await hasWon(KEY, { puzzle: linkOf(`1${OPEN.slice(1)}`, DRAWN) }), true);
  assert.equal(await hasWon(bank[0].solution, { ...bank[0], solution: KEY }), true);
});

test("any fault in the player's grid loses", async () => {
  const tooDeep = JSON.parse("[".repeat(20) + "]".repeat(20));
  for (const grid of [KEY, bank[0].puzzle, "1432", "", undefined, null, {}, tooDeep, linkOf(KEY, {})]) {
    assert.equal(await hasWon(grid, bank[0]), false, JSON.stringify(grid));
  }
});

for (const [how, rule] of Object.entries({ drawn: DRAWN, written: { ruleset: "The first row rises." } })) {
  test(`a rule that is only ${how} needs the setter's solution, with no slip in it`, async () => {
    const puzzle = linkOf(OPEN, { ...rule, solution: [...KEY].map(Number) });
    assert.equal(await hasWon(KEY, { puzzle }), true);
    assert.equal(await hasWon(OTHER, { puzzle }), false);
    for (const solution of [undefined, KEY.replace(/1$/, "2")]) {
      await assert.rejects(hasWon(OTHER, { puzzle: linkOf(OPEN, rule), solution }), /Mend the day's puzzle/);
    }
  });
}

test("the owner's slips are not blamed on the player", async () => {
  const { puzzle, rules, solution } = bank[0];
  for (const daily of [
    { puzzle: linkOf(OPEN, {}), rules },
    { puzzle },
    { rules },
    { puzzle: `11${puzzle.slice(2)}`, rules },
    { puzzle, rules, solution: "1432" },
    { puzzle, rules: { size: 4, diagonal: true } },
  ]) {
    await assert.rejects(hasWon(solution, daily), /Mend the day's puzzle/, JSON.stringify(daily));
  }
});

test("a closed, throttled or broken API is not blamed on the player", async (t) => {
  let reply;
  const gateway = createServer((request, response) => response.writeHead(reply[0]).end(reply[1]));
  await once(gateway.listen(0, "127.0.0.1"), "listening");
  t.after(() => gateway.close().closeAllConnections());
  const site = await serverCode(`http://127.0.0.1:${gateway.address().port}`);
  for (reply of [
    [404, '{"message":"Not Found"}'],
    [429, "{}"],
    [503, ""],
    [500, '{"code":"internal_error"}'],
    [200, "<html>"],
  ]) {
    await assert.rejects(site.hasWon(bank[0].solution, bank[0]), /Try later/);
  }
});

test("a player solves today's puzzle beside yesterday's solution", async (t) => {
  const daily = forPage(bank, "2027-01-02");
  assert.equal("solution" in daily.today, false);
  let available = false;
  const page = await open(t, publish(block("html")), {
    async before(page) {
      await page.route("**/daily", (route) => route.fulfill({ json: daily }));
      await page.route("**/scores", async (route) => {
        const { date, grid } = route.request().postDataJSON();
        const won = await hasWon(
          grid,
          bank.find((entry) => entry.date === date),
        );
        await route.fulfill({ status: available ? (won ? 200 : 422) : 503 });
      });
    },
  });
  await page.getByRole("heading", { name: "Yesterday's solution" }).waitFor();
  await page.waitForFunction(() => document.querySelector("#yesterday").grid.flat().join("") === "1432321421434321");
  await page.locator("#yesterday").evaluate((board) => board.remove());
  await type(page, 1, 2, "B");
  await type(page, 3, 1, "B");
  await type(page, 3, 2, "A");
  await says(page, "Your score was not recorded");
  available = true;
  await press(page, "Check");
  await says(page, "You are on the leaderboard.");
});

test("the first day shows no empty board for yesterday", async (t) => {
  const before = (page) => page.route("**/daily", (route) => route.fulfill({ json: forPage(bank, bank[0].date) }));
  const page = await open(t, publish(block("html")), { before });
  await page.getByRole("gridcell", { name: "Row 1, column 1, 1, given" }).waitFor();
  assert.equal(await page.getByRole("grid").count(), 1);
});

test("a page that cannot fetch its puzzle says so, and shows no empty board", async (t) => {
  const catchesError = `<script>onerror = () => Boolean((document.title = "failed"))</script>`;
  const before = (page) => page.route("**/daily", (route) => route.fulfill({ status: 503 }));
  const page = await open(t, publish(catchesError + block("html")), { before });
  await page.waitForFunction(() => document.title === "failed");
  assert.deepEqual(
    [await page.getByText("has not loaded").isVisible(), await page.getByRole("grid").count()],
    [true, 0],
  );
});
