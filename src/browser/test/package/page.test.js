/** What a page gains from a judge of its own, and what happens when that does not load. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { PACKAGE, serveFolder, STRICT } from "../support/folder.js";
import { CORS, gridOf, loaded, nameOf, open, press, runClockUntil, says, type } from "../support/harness.js";
import { judged, paste } from "../support/playground.js";
import { CLASSIC, ENDLESS, linkOf, ONE_TO_GO, PUZZLE, SOLUTION, THERMO } from "../support/puzzles.js";
import { api, publish } from "../support/servers.js";

const ENTRY = `${await serveFolder(PACKAGE, CORS)}/index.js`;
const LINK = linkOf(THERMO.givens, THERMO.keys);

const pageWith = (markup, module = ENTRY) => publish(`<script type="module" src="${module}"></script>${markup}`);
const saying = (page, text) => page.getByRole("status").filter({ hasText: text });

/** The worker's own requests belong to no page. */
const routeWorker = (page, handler) => page.context().route("**/worker.js", handler);

test("a classic puzzle is drawn and played before the judge has loaded", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const before = (page) => routeWorker(page, (route) => released.then(() => route.continue()));
  const page = await open(t, pageWith(CLASSIC), { before });
  await type(page, 1, 2, "2\n");
  await says(page, "Checking…");
  assert.match(await gridOf(page), /^62/);
  release();
  await says(page, "Right so far");
});

test("a judge that fails to load is admitted, costs no digit, and is tried again", async (t) => {
  const before = (page) => Promise.all([page.clock.install(), routeWorker(page, (route) => route.abort())]);
  const page = await open(t, pageWith(CLASSIC), { before });
  await type(page, 1, 2, "2\n");
  await runClockUntil(page, saying(page, "cannot be reached"));
  assert.match(await gridOf(page), /^62/);
  await page.context().unrouteAll();
  await press(page, "Check");
  await says(page, "Right so far");
});

test("the judge is loaded before any move, and a grid that was filled while it was missing wins with no key", async (t) => {
  const before = (page) => Promise.all([page.clock.install(), routeWorker(page, (route) => route.abort())]);
  const page = await open(t, pageWith(`<sudoku-board puzzle="${PUZZLE}" grid="${ONE_TO_GO}"></sudoku-board>`), {
    before,
  });
  await runClockUntil(page, saying(page, "cannot be reached"));
  await type(page, 1, 2, "2");
  await page.context().unrouteAll();
  await runClockUntil(page, saying(page, /^Solved. Well done!$/));
});

test("a call rejects as unavailable if the judge is missing, or is slower to load than the timeout", async (t) => {
  for (const handler of [(route) => route.fulfill({ status: 404, headers: CORS }), () => {}]) {
    const page = await open(t, pageWith(""), { before: (page) => routeWorker(page, handler) });
    const problem = await page.evaluate(async (url) => {
      const { validate } = await import(url);
      return validate("", { retries: 0, timeout: 500 }).catch((error) => error.problem);
    }, ENTRY);
    assert.equal(problem.code, "unavailable");
    assert.match(problem.detail, /worker\.js/);
  }
});

test("once the judge has loaded, a new puzzle is read, played and solved with the network off", async (t) => {
  const page = await open(t, pageWith(CLASSIC));
  await type(page, 1, 2, "2\n");
  await says(page, "Right so far");
  await page.context().setOffline(true);
  await page.locator("sudoku-board").evaluate((board, link) => (board.puzzle = link), LINK);
  await page.locator(`[aria-label*="thermometer"]`).first().waitFor();
  for (const [row, col, digit] of ["111", "122", "312", "321"]) await type(page, row, col, digit);
  await says(page, "Solved");
  assert.deepEqual(page.posts, []);
});

test("the page runs on during a search", async (t) => {
  const page = await open(t, pageWith(""));
  const first = await page.evaluate(
    async ([url, request, grid]) => {
      const { analyze, validate } = await import(url);
      await validate(grid);
      const search = analyze(request).then(() => "the search");
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      return Promise.race([search, "three frames"]);
    },
    [ENTRY, ENDLESS, SOLUTION],
  );
  assert.equal(first, "three frames");
});

test("with an endpoint it calls the API, and loads no judge", async (t) => {
  const page = await open(t, pageWith(`<sudoku-board endpoint="${api}" puzzle="${LINK}"></sudoku-board>`));
  await loaded(page);
  assert.deepEqual([page.posts, page.workers()], [["/v1/read"], []]);
});

for (const [kind, puzzle] of Object.entries({ classic: PUZZLE, link: LINK })) {
  test(`a saved game goes from the API's module to the package and back: ${kind}`, async (t) => {
    const markup = `<sudoku-board save puzzle="${puzzle}"></sudoku-board>`;
    const withModule = pageWith(markup, `${api}/v1/sudoku-validator.js`);
    const page = await open(t, withModule);
    await loaded(page);
    await type(page, 1, 2, "2");

    await page.goto(pageWith(markup));
    await loaded(page);
    assert.match(await nameOf(page, 1, 2), /column 2, 2/);
    await type(page, 3, 1, "n34");

    await page.goto(withModule);
    await loaded(page);
    assert.match(await nameOf(page, 3, 1), /notes 3 4/);
    for (let moves = 0; moves < 3; moves++) await press(page, "Undo");
    assert.match(await nameOf(page, 1, 2), /empty/);
  });
}

test("the playground works from a static folder, under a strict policy", async (t) => {
  const page = await open(t, `${await serveFolder(join(PACKAGE, ".."), STRICT)}/web/#paste`);
  await paste(page, LINK);
  await judged(page, "exactly one solution");
  assert.deepEqual(page.posts, []);
});
