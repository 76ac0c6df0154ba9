import assert from "node:assert/strict";
import { test } from "node:test";
import { board, CORS, embed, loaded, press, says, statusOf, type } from "../support/harness.js";
import { isOnPackage, lacksApi } from "../support/judge.js";
import { linkOf, ONE_TO_GO, PUZZLE, rowsOf, THERMO } from "../support/puzzles.js";

const HEARS = `<script>heard = []; for (const type of ["verdict", "solved", "unconfirmed"]) addEventListener(type, () => heard.push(type))</script>`;
const RULE_TEXT = { ruleset: "The first row rises." };
const keyOf = (line) => ({ solution: [...line].map(Number) });
const [OWN_KEY, OTHER_KEY] = [keyOf(THERMO.solution), keyOf("2134341212434321")];

/** What a site can see: the events that it heard, and whether the board is styled as solved. */
const signsOf = async (page) => [
  await page.evaluate(() => window.heard.join(" ")),
  await page.locator("sudoku-board[solved]").count(),
];

/** Opens a link with these keys, and fills it in. Its givens alone allow two solutions. */
async function finish(t, keys, options) {
  const page = await embed(
    t,
    `${HEARS}<sudoku-board save puzzle="${linkOf(THERMO.givens, keys)}"></sudoku-board>`,
    options,
  );
  await loaded(page);
  for (const [row, col, digit] of ["111", "122", "312", "321"]) await type(page, row, col, digit);
  return page;
}

for (const [what, keys, words] of [
  ["no rule text and another key", OTHER_KEY, "Solved. Well done!"],
  ["rule text and this key", { ...RULE_TEXT, ...OWN_KEY }, "Solved. Well done!"],
  ["rule text and one solution", THERMO.keys, "Solved. Well done!"],
  ["rule text and another key", { ...RULE_TEXT, ...OTHER_KEY }, "differs from the setter's solution"],
  ["rule text and two solutions", RULE_TEXT, "were not checked"],
  [
    "an unread drawing and two solutions",
    { circle: [{ cells: ["R1C1"], width: 0.5, height: 0.5 }] },
    "were not checked",
  ],
]) {
  test(`a valid grid for a link with ${what} hears "${words}", also after a reload`, async (t) => {
    const isSolved = words.startsWith("Solved");
    const doubt = words.endsWith("not checked") ? "unconfirmed" : "";
    const page = await finish(t, keys);
    await says(page, words);
    assert.deepEqual(await signsOf(page), isSolved ? ["verdict solved", 1] : [`verdict ${doubt}`.trim(), 0]);
    await page.reload();
    await says(page, words);
    assert.deepEqual(await signsOf(page), [doubt, Number(isSolved)], "a site counts no win twice");
  });
}

test("on an unfinished grid, good news says that written rules were not checked", async (t) => {
  const page = await embed(t, `<sudoku-board puzzle="${linkOf(THERMO.givens, RULE_TEXT)}"></sudoku-board>`);
  await press(page, "Check");
  await says(page, /Right so far.*was not checked/);
});

test("the verdict is the only call that a win takes", async (t) => {
  const page = await finish(t, THERMO.keys);
  await says(page, "Solved");
  assert.deepEqual(page.posts, isOnPackage ? [] : ["/v1/read", "/v1/validate"]);
});

test("a win that could not be checked is found, and told, when the player comes back", async (t) => {
  if (lacksApi(t)) return;
  const page = await finish(t, THERMO.keys, {
    before: (page) => page.route("**/v1/validate", (route) => route.fulfill({ status: 404, headers: CORS })),
  });
  await says(page, "cannot be reached");
  await page.unroute("**/v1/validate");
  await page.reload();
  await says(page, "Solved");
  assert.deepEqual(await signsOf(page), ["solved", 1]);
});

test("a site's own verdict or state earns no more than a check would", async (t) => {
  const page = await embed(t, HEARS);
  await page.evaluate(
    ([puzzle, grid]) => {
      const [shown, given] = [0, 1].map(() => document.body.appendChild(document.createElement("sudoku-board")));
      Object.assign(shown, { puzzle, grid }).show({ valid: false, status: "unconfirmed", violations: [] });
      Object.assign(given, {
        puzzle,
        state: { version: 1, digits: grid.flat(), notes: Array(16).fill([]), solved: true },
      });
    },
    [linkOf(THERMO.givens, RULE_TEXT), rowsOf(THERMO.solution)],
  );
  await page.getByText("were not checked").nth(1).waitFor();
  assert.deepEqual(await signsOf(page), ["unconfirmed", 0]);
});

test("a site that moves on at the verdict hears of the win, and finds the old puzzle still solved", async (t) => {
  const page = await embed(t, `${HEARS}<sudoku-board save puzzle="${PUZZLE}" grid="${ONE_TO_GO}"></sudoku-board>`);
  await page.evaluate(() => addEventListener("verdict", ({ target }) => (target.puzzle = "1".padEnd(81, "."))));
  await type(page, 1, 2, "2");
  await page.waitForFunction(() => window.heard.length > 0);
  assert.deepEqual(await signsOf(page), ["verdict solved", 0]);
  await page.reload();
  assert.deepEqual(await signsOf(page), ["", 1]);
});

test("a solved game comes back solved with no call, until a digit changes", async (t) => {
  const page = await embed(t, `${HEARS}<sudoku-board save puzzle="${PUZZLE}" grid="${ONE_TO_GO}"></sudoku-board>`);
  await type(page, 1, 2, "2");
  await says(page, "Solved");
  page.posts.length = 0;
  await page.reload();
  assert.deepEqual([await statusOf(page), await signsOf(page), page.posts], ["Solved. Well done!", ["", 1], []]);
  await press(page, "Undo");
  assert.deepEqual(
    [await statusOf(page), await signsOf(page), await board(page).evaluate((element) => element.state.solved)],
    ["", ["", 0], false],
  );
});
