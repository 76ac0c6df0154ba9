import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cell, gridOf, loaded, marked, nameOf, open, press, says, type } from "../support/harness.js";
import { FOUR, judged, openDesk, openTab, panel, paste } from "../support/playground.js";
import { linkOf, PUZZLE, SOLUTION, THERMO } from "../support/puzzles.js";
import { api } from "../support/servers.js";
import { SAMPLES } from "../../playground/samples.js";

const BEGUN = JSON.stringify({ puzzle: PUZZLE, grid: `62${PUZZLE.slice(2)}` });

test("the digits of one paste do not turn up in the next", async (t) => {
  const page = await openDesk(t);
  await paste(page, JSON.stringify({ puzzle: PUZZLE, grid: SOLUTION }));
  await judged(page, "solve it");
  await paste(page, PUZZLE);
  await judged(page, "exactly one solution");
  assert.equal(await gridOf(page), PUZZLE.replaceAll(".", "0"));
});

test("a pasted game outlasts a change of tab and a reload", async (t) => {
  const page = await openDesk(t);
  await paste(page, BEGUN);
  await judged(page, "unfinished");
  await type(page, 1, 3, "3");
  assert.doesNotMatch(await panel(page, "details"), /unfinished/);
  await openTab(page, "Killer");
  await openTab(page, "Paste");
  assert.equal(await cell(page, 1, 3).textContent(), "3");
  await page.reload();
  await judged(page, "exactly one solution");
  assert.match(await gridOf(page), /^623/);
});

for (const [kind, text] of Object.entries({
  request: BEGUN,
  link: linkOf(THERMO.givens, THERMO.keys, `.2${THERMO.givens.slice(2)}`),
})) {
  test(`a ${kind} with a player's digits keeps its marks over a reload, and its game when it is judged again`, async (t) => {
    const page = await openDesk(t);
    await paste(page, text);
    await judged(page, "unfinished");
    await type(page, 3, 1, "n27n");
    const noted = await nameOf(page, 3, 1);
    assert.match(noted, /notes 2/);
    await page.reload();
    await judged(page, "unfinished");
    assert.equal(await nameOf(page, 3, 1), noted);
    await type(page, 1, 2, "1");
    await paste(page, text);
    await judged(page, "Back to the pasted digits");
    assert.deepEqual([await cell(page, 1, 2).textContent(), await nameOf(page, 3, 1)], ["1", noted]);
    await press(page, "Undo");
    await says(page, "unfinished");
  });
}

test("the pasted digits can be had back after a reload, and that can be undone", async (t) => {
  const page = await openDesk(t);
  await paste(page, "2234 3412 2143 4321", FOUR);
  await judged(page, "The pasted grid breaks a rule");
  await type(page, 1, 1, "1");
  await says(page, "Solved");
  await page.reload();
  await judged(page, "The board has your moves since the paste");
  await press(page, "Back to the pasted digits");
  await says(page, "The pasted grid breaks a rule");
  assert.equal((await marked(page, "violation")).length, 3);
  await page.reload();
  await judged(page, "The pasted grid breaks a rule");
  await press(page, "Undo");
  assert.equal(await gridOf(page), THERMO.solution);
});

test("pasting the Classic sample, with digits or without, overwrites nothing of the Classic tab's game", async (t) => {
  const { puzzle } = SAMPLES.classic;
  const page = await open(t, api);
  await type(page, 1, 1, "8");
  await openTab(page, "Paste");
  await paste(page, JSON.stringify({ puzzle, grid: `6${puzzle.slice(1)}` }));
  await judged(page, "unfinished");
  await type(page, 1, 3, "4");
  await paste(page, puzzle);
  await judged(page, "exactly one solution");
  await type(page, 1, 4, "1");
  await openTab(page, "Classic");
  assert.match(await gridOf(page), /^8301/);
  assert.deepEqual(JSON.parse(await panel(page, "request")).grid[0].slice(0, 4), [8, 3, 0, 1]);
  await page.reload();
  assert.match(await gridOf(page), /^8301/);
});

test("a reload that is interrupted, or that meets an outage, drops no board", async (t) => {
  const page = await openDesk(t);
  await paste(page, BEGUN);
  await judged(page, "unfinished");
  await type(page, 1, 3, "3");
  await page.route("**/v1/read", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest("**/v1/read"), page.reload()]);
  await page.route("**/v1/read", (route) => route.fulfill({ status: 403 }), { times: 1 });
  await page.reload();
  await page.getByText("Try again later").waitFor();
  await page.reload();
  await judged(page, "exactly one solution");
  assert.match(await gridOf(page), /^623/);
});

/** Opens a page in a browser that already has these items in its localStorage and sessionStorage. */
function openWithStorage(t, url, storages) {
  function fill(storages) {
    if (localStorage.length > 0) return;
    for (const [name, items] of Object.entries(storages)) Object.assign(window[name], items);
  }
  return open(t, url, { before: (page) => page.addInitScript(fill, storages) });
}

for (const release of ["1.1", "1.2", "1.3"]) {
  /** Each game has the first digit in r1c1, and the second and third as notes in one cell. */
  const stored = JSON.parse(readFileSync(new URL(`playground-stored-by-${release}.json`, import.meta.url), "utf8"));
  for (const [name, { tab, ...storages }] of Object.entries(stored)) {
    test(`what release ${release} stored for ${name} opens whole, time after time`, async (t) => {
      const page = await openWithStorage(t, `${api}/#${tab}`, storages);
      const { digits } = Object.values(storages.localStorage)
        .map((text) => JSON.parse(text))
        .find((game) => game.digits);
      const again = tab === "paste" ? [() => press(page, "Judge it")] : [];
      for (const step of [() => {}, ...again, () => page.reload()]) {
        await step();
        await page.getByRole("gridcell", { name: /notes (2 3|B C)/ }).waitFor();
        await loaded(page);
        assert.equal(await gridOf(page), digits.join(""));
      }
    });
  }
}
