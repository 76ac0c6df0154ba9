/** What differs between browsers, in both of them. Puppeteer drives these, since it leaves the back/forward cache on. */
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import puppeteer from "puppeteer-core";
import { publishApp, STATE_APPS } from "../support/apps.js";
import { BROWSERS } from "../support/browsers.js";
import { linkOf, PUZZLE, THERMO } from "../support/puzzles.js";
import { api, publish, SCRIPT, stopServers } from "../support/servers.js";

after(stopServers);

// Asking for visibility makes Puppeteer poll. Otherwise it waits for a mutation, and sees none in a shadow root.
const find = (page, selector) => page.waitForSelector(`sudoku-board >>> ${selector}`, { visible: true });
const cell = (page, row, col, words = "") => find(page, `[aria-label^="Row ${row}, column ${col}, ${words}"]`);
const click = async (found) => (await found).click();
const saving = (name) => publish(`${SCRIPT}<sudoku-board save save-as="${name}" puzzle="${PUZZLE}"></sudoku-board>`);

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

async function type(page, row, col, ...names) {
  await page.bringToFront();
  await click(cell(page, row, col));
  await keys(page, ...names);
}

for (const [name, options] of Object.entries(BROWSERS)) {
  describe(`in ${name}`, () => {
    let browser;
    before(async () => (browser = await puppeteer.launch({ ...options, timeout: 120_000 })));
    after(() => browser.close());

    async function open(t, url) {
      const page = await browser.newPage();
      page.setDefaultTimeout(60_000);
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      t.after(async () => {
        await page.close();
        assert.deepEqual(errors, []);
      });
      await page.goto(url);
      return page;
    }

    test("a link is drawn, played with notes and undo, reloaded, solved, and solved after a reload", async (t) => {
      const link = linkOf(THERMO.givens, THERMO.keys);
      const page = await open(
        t,
        publish(`${SCRIPT}<body style="display: flex"><sudoku-board save puzzle="${link}"></sudoku-board>`),
      );
      const { width, height } = await (await cell(page, 1, 1, "empty, thermometer")).boundingBox();
      assert.ok(width > 80 && Math.abs(width - height) < 1, `a cell is ${width} by ${height}`);
      await type(page, 1, 1, "2", "ArrowRight", "1", "Enter");
      await find(page, ".violation");
      for (const button of ["undo", "undo", "notes"]) await click(find(page, `.${button}`));
      await keys(page, "1", "2");

      await page.reload();
      await click(cell(page, 1, 1, "empty, notes 1 2"));
      // Notes are still on after the reload.
      await keys(page, "n", "1", "ArrowRight", "2", "ArrowDown", "ArrowDown", "1", "ArrowLeft", "2");
      await find(page, ".solved");
      await page.reload();
      await find(page, ".solved:not(.draft)");
      assert.equal(
        await (await find(page, "[role=status]")).evaluate((status) => status.textContent),
        "Solved. Well done!",
      );
    });

    test("the playground judges a paste, shows its solution, and keeps its game over a reload", async (t) => {
      const page = await open(t, `${api}/#paste`);
      const reports = (words) =>
        page.waitForFunction((words) => document.querySelector("#report").textContent.includes(words), {}, words);
      await page.focus("textarea");
      await page.evaluate(
        (link) => document.execCommand("insertText", false, link),
        linkOf(THERMO.givens, THERMO.keys),
      );
      await page.click("form button");
      await reports("exactly one solution");
      await click(cell(page, 1, 1, "empty, thermometer"));
      await keys(page, "2");

      await page.reload();
      await cell(page, 1, 1, "2, thermometer");
      await page.click("#reveal");
      await reports("Hide the solution");
      assert.equal(await page.$eval("#solution sudoku-board", (board) => board.grid.flat().join("")), THERMO.solution);
      await page.click("a[href='#killer']");
      await cell(page, 1, 1, "empty, cage 1 with sum 10");
    });

    test("two tabs follow each other, and share their undo", async (t) => {
      const url = saving("tabs");
      const [first, second] = [await open(t, url), await open(t, url)];
      await type(first, 1, 2, "2");
      await second.bringToFront();
      await cell(second, 1, 2, "2");
      await type(second, 1, 3, "Delete", "3");
      await first.bringToFront();
      await cell(first, 1, 3, "3");
      await click(find(first, ".undo"));
      await second.bringToFront();
      await cell(second, 1, 3, "empty");
      await cell(second, 1, 2, "2");
    });

    test("a page out of the back/forward cache has the moves that were made meanwhile", async (t) => {
      const page = await open(t, saving("back"));
      await page.evaluate(() =>
        addEventListener("pageshow", ({ persisted }) => (document.title = `cached: ${persisted}`)),
      );
      await type(page, 1, 2, "2");
      await page.goto(saving("back"));
      await type(page, 1, 3, "3");
      await page.evaluate(() => void setTimeout(() => history.back()));
      await page.waitForFunction(
        () =>
          document.title === "cached: true" &&
          document.querySelector("sudoku-board").grid[0].join("").startsWith("623"),
      );
    });

    test("a drag selects several cells, which a digit marks", async (t) => {
      const page = await open(t, saving("drag"));
      const [from, to] = [
        await (await cell(page, 1, 2)).clickablePoint(),
        await (await cell(page, 1, 4)).clickablePoint(),
      ];
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 6 });
      await page.mouse.up();
      await keys(page, "9");
      for (const col of [2, 3, 4]) await cell(page, 1, col, "empty, notes 9");
    });

    test("beside a paragraph in a table, it keeps a playable size", async (t) => {
      const page = await open(
        t,
        publish(`${SCRIPT}<table><tr><td><sudoku-board></sudoku-board><td>${"Some words. ".repeat(400)}</table>`),
      );
      assert.ok((await (await cell(page, 1, 1)).boundingBox()).width > 30);
    });

    for (const [framework, app] of Object.entries(STATE_APPS)) {
      test(`${framework} keeps the whole state, and false switches nothing on`, async (t) => {
        const script = `<script type="module" src="${await publishApp(app)}"></script>`;
        const pageWith = (state) =>
          open(t, publish(`<main></main><script>saved = ${state}; puzzle = "${PUZZLE}"</script>${SCRIPT}${script}`));
        const page = await pageWith(null);
        await type(page, 1, 2, "9", "ArrowRight", "n", "3", "Enter");
        await find(page, ".mistake");

        const later = await pageWith(await page.evaluate(() => JSON.stringify(window.saved)));
        await cell(later, 1, 3, "empty, notes 3");
        await click(find(later, ".undo"));
        await later.waitForFunction(() => window.saved.notes[2].length === 0 && window.saved.digits[1] === 9);
        await cell(await pageWith(null), 1, 2, "empty");
      });
    }
  });
}
