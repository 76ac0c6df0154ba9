import assert from "node:assert/strict";
import { test } from "node:test";
import { GRID_APPS, publishApp } from "../support/apps.js";
import { board, cell, embed, gridOf, loaded, marked, open, press, says, statusOf, type } from "../support/harness.js";
import { isOnPackage } from "../support/judge.js";
import { CLASSIC, PUZZLE, rowsOf, SOLUTION } from "../support/puzzles.js";
import { MODULE, publish } from "../support/servers.js";

const STATE = { puzzle: "A... .... .... ...D", rules: { size: 4 }, symbols: "ABCD", grid: rowsOf("1200003000000004") };

const ordersOf = (items) =>
  items.length > 0
    ? items.flatMap((item) => ordersOf(items.filter((other) => other !== item)).map((rest) => [item, ...rest]))
    : [[]];

for (const timing of ["before the module loads", "all at once", "one by one"]) {
  test(`properties work in any order, set ${timing}`, async (t) => {
    const page = await open(t, publish(""));
    await page.evaluate(
      async ([orders, state, timing, url]) => {
        if (timing !== "before the module loads") await import(url);
        await Promise.all(
          orders.map(async (order) => {
            const element = document.body.appendChild(document.createElement("sudoku-board"));
            for (const name of order) {
              element[name] = state[name];
              if (timing === "one by one") await new Promise((resolve) => setTimeout(resolve, 20));
            }
          }),
        );
        await import(url);
      },
      [ordersOf(Object.keys(STATE)), STATE, timing, MODULE],
    );
    await loaded(page);
    assert.deepEqual(await page.getByRole("grid").allTextContents(), Array(24).fill("ABCD"));
    if (timing !== "one by one") assert.equal(page.posts.length, isOnPackage ? 0 : 24, "each board asks once");
  });
}

test("a script's grid replaces the attribute's, also if it is set before the module loads", async (t) => {
  const early = `<script>document.querySelector("sudoku-board").grid = [[0, 2]]</script>`;
  const page = await embed(t, `<sudoku-board grid="1,0,0,0"></sudoku-board>${early}`);
  assert.match(await gridOf(page), /^020/);
});

test("setting a property to what it is does nothing", async (t) => {
  const page = await embed(t, `<sudoku-board rules='{ "size": 4 }' puzzle="1..............."></sudoku-board>`);
  await type(page, 1, 2, "1\n");
  await says(page, "circled");
  await board(page).evaluate((element) => {
    for (const name of ["puzzle", "rules", "symbols", "grid"]) element[name] = structuredClone(element[name]);
    element.texts = { ...element.texts };
  });
  assert.match(await statusOf(page), /circled/);
  await page.keyboard.press("Control+z");
  assert.equal(await gridOf(page), "1000000000000000");
  assert.deepEqual(page.posts, isOnPackage ? [] : ["/v1/read", "/v1/validate"]);
});

test("another puzzle starts a new game, and the grid that comes with it spoils no other save", async (t) => {
  const page = await embed(t, `<sudoku-board save puzzle="${PUZZLE}"></sudoku-board>`);
  await type(page, 1, 2, "2");
  await board(page).evaluate((element) => Object.assign(element, { grid: [[0, 0, 7]], puzzle: "5".padEnd(81, ".") }));
  assert.match(await gridOf(page), /^507/);
  await board(page).evaluate((element, puzzle) => (element.puzzle = puzzle), PUZZLE);
  assert.match(await gridOf(page), /^620/);
});

test("texts add up, keep the focus, and reword what is on show", async (t) => {
  const page = await embed(t, CLASSIC);
  await type(page, 1, 2, "2\n");
  await says(page, "Right so far");
  await board(page).evaluate((element) => {
    element.texts = { check: "Prüfen" };
    element.texts = { onTrack: (left) => `Noch ${left}`, erase: undefined };
  });
  assert.deepEqual(
    [await page.locator(".actions").textContent(), await statusOf(page)],
    ["SelectNotesErasePrüfen", "Noch 56"],
  );
  assert.deepEqual(await marked(page, "selected:focus"), ["Row 1, column 2, 2"]);
  await board(page).evaluate((element) => (element.texts = null));
  assert.match(await statusOf(page), /Right so far/);
});

test("-1 is an empty cell, null starts over, and what is not rows of numbers is refused", async (t) => {
  const page = await embed(t, CLASSIC);
  const setGrid = (grid) => board(page).evaluate((element, grid) => void (element.grid = grid), grid);
  await setGrid([[-1, -1, 3]]);
  assert.match(await gridOf(page), /^603/);
  assert.equal(await cell(page, 1, 2).textContent(), "");
  await setGrid(null);
  assert.equal(await gridOf(page), PUZZLE.replaceAll(".", "0"));
  await assert.rejects(setGrid(SOLUTION), /rows of numbers/);
});

for (const [framework, contents] of Object.entries(GRID_APPS)) {
  for (const isModuleFirst of [true, false]) {
    test(`in ${framework}, a saved game comes back and is solved, with the module ${isModuleFirst ? "first" : "last"}`, async (t) => {
      const app = await publishApp(contents);
      const saved = rowsOf(`6..${SOLUTION.slice(3)}`);
      const page = await open(
        t,
        publish(`<main></main><script>saved = ${JSON.stringify(saved)}; puzzle = "${PUZZLE}"</script>`),
      );
      for (const url of isModuleFirst ? [MODULE, app] : [app, MODULE]) {
        await page.addScriptTag({ url, type: "module" });
        if (url === app) await page.locator("sudoku-board").waitFor({ state: "attached" });
      }
      await type(page, 1, 2, "2");
      for (const key of ["ArrowRight", "3"]) await page.keyboard.press(key);
      // A framework cannot hand an object to an element that is not yet defined, but its next render does.
      await says(page, "Bravo");
      assert.deepEqual(await page.evaluate(() => window.saved), rowsOf(SOLUTION));
    });
  }
}

test("a string does for a text that is a function, and the other way round", async (t) => {
  const page = await embed(t, CLASSIC);
  await board(page).evaluate((element) => {
    const strings = Object.keys(element.texts).map((name) => [name, `${name} {0}`]);
    element.texts = { ...Object.fromEntries(strings), cell: "Row {0}, column {1}", check: () => "Prüfen" };
  });
  await type(page, 1, 2, "2\n");
  await says(page, "onTrack 56");
  await type(page, 1, 2, "6");
  await press(page, "Prüfen");
  await says(page, "violation Row 1 has 6");
});

test("a text that throws is reported, and stops no check", async (t) => {
  const page = await embed(t, `${CLASSIC}<script>reportError = (error) => (window.reported = error.name)</script>`);
  await board(page).evaluate((element) => (element.texts = { onTrack: (left) => left.toUpperCase() }));
  await type(page, 1, 2, "2\n");
  await says(page, "Right so far");
  assert.equal(await page.evaluate(() => window.reported), "TypeError");
});
