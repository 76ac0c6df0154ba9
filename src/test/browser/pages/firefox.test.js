import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { linkOf, THERMO } from "../support/puzzles.js";
import { publish, SCRIPT, stopServers } from "../support/servers.js";

/** Firefox looks up no name, so only loopback's address is left to it, and its own services are off. */
const NO_OUTSIDE_CALLS = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "browser.region.network.url": "",
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

test("in Firefox, a link is drawn, played with notes and undo, reloaded and solved", async (t) => {
  t.after(stopServers);
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
    extraPrefsFirefox: NO_OUTSIDE_CALLS,
    timeout: 120_000,
  });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  page.setDefaultTimeout(60_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  // Asking for visibility makes Puppeteer poll. Otherwise it waits for a mutation, and sees none in a shadow root.
  const find = (selector) => page.waitForSelector(`sudoku-board >>> ${selector}`, { visible: true });
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };

  await page.goto(publish(`${SCRIPT}<body style="display: flex"><sudoku-board save puzzle="${linkOf(THERMO.givens, THERMO.keys)}"></sudoku-board>`));
  const first = await find('[aria-label^="Row 1, column 1, empty, thermometer"]');
  const { width, height } = await first.boundingBox();
  assert.ok(width > 80 && Math.abs(width - height) < 1, `a cell is ${width} by ${height}`);
  await first.click();
  await keys("2", "ArrowRight", "1", "Enter");
  await find(".violation");
  for (const name of ["undo", "undo", "notes"]) await (await find(`.${name}`)).click();
  await keys("1", "2");

  await page.reload();
  await (await find('[aria-label^="Row 1, column 1, empty, notes 1 2"]')).click();
  await keys("1", "ArrowRight", "2", "ArrowDown", "ArrowDown", "1", "ArrowLeft", "2");
  await find(".solved");
  assert.equal(await (await find("[role=status]")).evaluate((status) => status.textContent), "Solved. Well done!");
  assert.deepEqual(errors, []);
});
