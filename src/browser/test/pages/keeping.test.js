/** A site that keeps the game on its own server. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { GRID_APPS, publishApp } from "../support/apps.js";
import {
  assign,
  board,
  cell,
  embed,
  gridOf,
  loaded,
  nameOf,
  open,
  says,
  stateOf,
  statusOf,
  type,
} from "../support/harness.js";
import { lacksApi } from "../support/judge.js";
import { CLASSIC, linkOf, PUZZLE, SAVING, THERMO } from "../support/puzzles.js";
import { MODULE, publish, SCRIPT } from "../support/servers.js";

const HEARS_STATES = `<script>states = []; addEventListener("statechange", ({ detail }) => states.push(detail))</script>`;
const heardOf = (page) => page.evaluate(() => window.states.map(({ digits }) => digits.slice(0, 5).join("")));
const killer = (sum, first = "r1c1") => ({ rules: { size: 4, cages: [{ sum, cells: [first, "r1c2"] }] } });

/** The state of a board on another device, after some moves in its first row. */
async function playedElsewhere(t, properties, ...moves) {
  const page = await embed(t, "<sudoku-board></sudoku-board>");
  await assign(page, properties);
  await loaded(page);
  for (const [col, keys] of moves) await type(page, 1, col, keys);
  return stateOf(page);
}

test("a pending board takes no move and fires nothing, and then goes on with the site's game", async (t) => {
  const state = await playedElsewhere(t, { puzzle: PUZZLE }, [2, "2"], [3, "3n"]);
  const page = await embed(t, `${HEARS_STATES}<sudoku-board pending puzzle="${PUZZLE}"></sudoku-board>`);
  await type(page, 1, 4, "9");
  await page.getByRole("button", { name: "9" }).click({ force: true });
  assert.deepEqual([await statusOf(page), await heardOf(page)], ["Loading your game…", []]);
  await assign(page, { pending: false, state });
  assert.deepEqual(await heardOf(page), []);
  await type(page, 1, 4, "9");
  assert.deepEqual([await heardOf(page), await nameOf(page, 1, 4)], [["62300"], "Row 1, column 4, empty, notes 9"]);
});

test("a game that comes late and unannounced is joined with the player's first moves", async (t) => {
  const state = await playedElsewhere(t, { puzzle: PUZZLE }, [2, "2"], [3, "3"]);
  const page = await embed(t, HEARS_STATES + CLASSIC);
  await type(page, 1, 4, "9");
  await assign(page, { state });
  assert.deepEqual(await heardOf(page), ["60090", "62390"]);
  assert.ok((await stateOf(page)).updatedAt > state.updatedAt);
});

test("of the browser's save and the site's state, the newer is opened", async (t) => {
  const older = await playedElsewhere(t, { puzzle: PUZZLE }, [2, "9"]);
  const page = await embed(t, SAVING);
  await type(page, 1, 2, "2");
  const newer = await playedElsewhere(t, { puzzle: PUZZLE }, [3, "3"]);
  for (const [state, digits, heard] of [
    [older, /^620/, ["62000"]],
    [newer, /^603/, []],
  ]) {
    await page.goto(publish(`${SCRIPT}${HEARS_STATES}<sudoku-board save pending puzzle="${PUZZLE}"></sudoku-board>`));
    await assign(page, { state, pending: false });
    assert.match(await gridOf(page), digits);
    assert.deepEqual(await heardOf(page), heard);
  }
});

test("a move is newer than the state that it follows, even if that came from a clock that is ahead", async (t) => {
  const page = await embed(t, CLASSIC);
  const updatedAt = Date.now() + 86_400_000;
  await assign(page, { state: { ...(await playedElsewhere(t, { puzzle: PUZZLE }, [2, "2"])), updatedAt } });
  await type(page, 1, 3, "3");
  assert.ok((await stateOf(page)).updatedAt > updatedAt);
});

test("a state opens on its own puzzle in any spelling, and on no other", async (t) => {
  const state = await playedElsewhere(t, killer(3), [1, "1"]);
  const page = await embed(t, `${HEARS_STATES}<sudoku-board></sudoku-board>`);
  for (const [puzzle, digits] of [
    [killer(3), /^1/],
    [killer(4), /^0/],
    [killer(3, "R1C1"), /^1/],
    [{ rules: null, puzzle: linkOf(THERMO.givens, THERMO.keys) }, /^0034/],
  ]) {
    await assign(page, { state, ...puzzle });
    await loaded(page);
    assert.match(await gridOf(page), digits);
  }
  assert.deepEqual(await heardOf(page), [], "no blank game could overwrite the site's");
});

test("a state that comes with the next puzzle is kept, whichever is set first", async (t) => {
  const state = await playedElsewhere(t, killer(3), [1, "1"]);
  const page = await embed(t, CLASSIC);
  await type(page, 1, 2, "2");
  await assign(page, { state, puzzle: null, ...killer(3) });
  await loaded(page);
  assert.equal(await gridOf(page), "1".padEnd(16, "0"));
});

test("while the API is down, a state in the same spelling is played on, and one in another waits", async (t) => {
  if (lacksApi(t)) return;
  const state = await playedElsewhere(t, killer(3), [1, "1"]);
  const page = await embed(t, "<sudoku-board></sudoku-board>");
  await page.route("**/v1/read", (route) => route.fulfill({ status: 404 }));
  for (const [puzzle, digits] of [
    [killer(3), /^12/],
    [killer(3, "R1C1"), /^00/],
  ]) {
    await assign(page, { state, ...puzzle });
    await type(page, 1, 2, "2");
    assert.match(await gridOf(page), digits);
  }
  await page.unroute("**/v1/read");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await loaded(page);
  assert.match(await gridOf(page), /^10/);
});

for (const [framework, contents] of Object.entries(GRID_APPS)) {
  test(`in ${framework}, a bound grid that starts as null gets the saved game, and does not blank it`, async (t) => {
    const app = await publishApp(contents.replace("<sudoku-board ", "<sudoku-board save "));
    const page = await open(t, publish(`<main></main><script>saved = null; puzzle = "${PUZZLE}"</script>`));
    for (const digits of ["2", "23"]) {
      for (const url of [MODULE, app]) await page.addScriptTag({ url, type: "module" });
      await type(page, 1, digits.length + 1, digits.at(-1));
      await page.reload();
    }
    for (const url of [MODULE, app]) await page.addScriptTag({ url, type: "module" });
    await page.waitForFunction(() => window.saved?.[0].join("").startsWith("623"));
  });
}

test("Vue's hydration of an open board keeps the saved game, and hears of it", async (t) => {
  const page = await embed(t, `<main>${SAVING}</main><script>saved = null; puzzle = "${PUZZLE}"</script>`);
  await type(page, 1, 2, "2");
  await page.reload();
  await board(page).evaluate((element) => (window.served = element));
  const app = GRID_APPS.Vue.replaceAll("createApp", "createSSRApp").replace("<sudoku-board ", "<sudoku-board save ");
  await page.addScriptTag({ url: await publishApp(app), type: "module" });
  await page.waitForFunction(() => window.saved?.[0][1] === 2);
  assert.ok(await board(page).evaluate((element) => element === window.served));
  await page.reload();
  await cell(page, 1, 2).getByText("2").waitFor();
});

for (const [trouble, script] of [
  [
    "blocked",
    `Object.defineProperty(window, "localStorage", { configurable: true, get() { throw new DOMException("", "SecurityError"); } })`,
  ],
  ["full", `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }`],
]) {
  test(`with storage ${trouble} the game goes on, and the player and the site are told until it works again`, async (t) => {
    const page = await embed(
      t,
      `<script>
        const [storage, { setItem }] = [localStorage, Storage.prototype];
        mend = () => Object.defineProperty(window, "localStorage", { value: storage }) && (Storage.prototype.setItem = setItem);
        ${script};
        states = [];
        addEventListener("unsaved", ({ detail }) => states.push(detail));
      </script>${SAVING}`,
    );
    await type(page, 1, 2, "2");
    await type(page, 1, 3, "3\n");
    await says(page, /Right so far.*not saving your game/);
    assert.deepEqual(await heardOf(page), ["62000"]);
    await page.evaluate(() => void window.mend());
    await type(page, 1, 4, "9");
    assert.equal(await statusOf(page), "");
  });
}
