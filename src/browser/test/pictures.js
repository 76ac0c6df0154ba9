/** Makes the pictures in docs, from the built jar. */
import { fileURLToPath } from "node:url";
import { browser } from "./support/chromium.js";
import { EVERY_RULE } from "./support/every-rule.js";
import { api, publish, SCRIPT, stopServers } from "./support/servers.js";

const inDocs = (name) => fileURLToPath(new URL(`../../../docs/${name}`, import.meta.url));
const MEMBERS = { region: "regions", extraRegion: "extraRegions", diagonal: "diagonals", cage: "cages" };

const tiles = Object.entries(EVERY_RULE).map(
  ([name, rules]) =>
    `<div><h2>${MEMBERS[name] ?? name}</h2><sudoku-board rules='${JSON.stringify(rules)}'></sudoku-board></div>`,
);
const isDrawn = ([, rules]) => !Object.entries(rules).some(([name, value]) => value === true && name !== "diagonals");
const drawn = Object.entries(EVERY_RULE).filter(isDrawn).length;
const page = await browser.newPage({ viewport: { width: 1400, height: 808 } });
await page.goto(
  publish(`${SCRIPT}
  <style>
    body { display: grid; grid-template-columns: repeat(6, minmax(0, 1fr)); gap: 20px 24px; margin: 20px; color: #1b2029 }
    h2 { margin: 0 0 4px; font: bold 15px monospace }
    sudoku-board { font-family: "Liberation Sans", sans-serif }
    sudoku-board::part(keypad), sudoku-board::part(status), sudoku-board::part(swatch), section sudoku-board::part(grid) { display: none }
    section { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid }
  </style>
  ${tiles.slice(0, drawn).join("")}<section>${tiles.slice(drawn).join("")}</section>`),
);
await page
  .getByRole("listitem")
  .nth(tiles.length - 1)
  .waitFor();
await page.screenshot({ path: inDocs("clues.png"), fullPage: true });

const playground = await browser.newPage({ viewport: { width: 1160, height: 852 } });
await playground.goto(`${api}/#mixed`);
await playground.getByRole("listitem").first().waitFor();
// A row, a column and the keys to type there.
for (const [row, col, ...keys] of "113 212 311 12n45 1356 2268 4723 4823n 978 985 993 417 424\n".split(" ")) {
  await playground.getByRole("gridcell", { name: `Row ${row}, column ${col},` }).click();
  await playground.keyboard.type(keys.join(""));
}
await playground.getByText("circled").waitFor();
await playground.screenshot({ path: inDocs("playground.png") });

await browser.close();
stopServers();
