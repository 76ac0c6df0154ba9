import lz from "lz-string";
import { loaded, open, press, says } from "./harness.js";
import { rowsOf } from "./puzzles.js";
import { api } from "./servers.js";

export const FOUR = { size: "4" };

export const openDesk = (t, options) => open(t, `${api}/#paste`, options);

export const openTab = async (page, name) => {
  await page.getByRole("link", { name }).click();
  await page.locator("[aria-current]").filter({ hasText: name }).waitFor();
};

export const panel = (page, id) => page.locator(`#${id}`).textContent();

/** Fills the Paste tab's fields, and has them judged. */
export async function paste(page, text, { size = "", symbols = "", rules = "" } = {}) {
  await page.getByRole("textbox", { name: "Your puzzle" }).fill(text);
  await page.getByRole("combobox", { name: "Size" }).selectOption(size);
  await page.getByRole("combobox", { name: "Symbols" }).selectOption(symbols);
  await page.getByLabel("Other rules").fill(rules);
  await press(page, "Judge it");
}

/** Waits for a report that says this, and for its board. */
export async function judged(page, text) {
  await says(page, text);
  await loaded(page);
}

export const refuses = (page, text) => page.getByRole("alert").filter({ hasText: text }).waitFor();

/** The cells that a selector finds, each as its row and column: "12" is r1c2. */
export const placesOf = (page, selector) =>
  page
    .locator(`[role=gridcell]${selector}:visible`)
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.match(/\d+/g).slice(0, 2).join("")));

/** A Sudoku Maker link to a 4×4 with these givens and cages, and perhaps the setter's digits. */
export function makerLinkOf(givens, cages, digits = givens) {
  const cells = rowsOf(digits)
    .flat()
    .map((value, cell) => (value ? { value, given: givens[cell] !== "." } : {}));
  const regions = [..."0011001122332233"].map(Number);
  const puzzle = { size: 4, cells, constraints: [{ type: 0 }, { type: 1, regions }, { type: 301, cages }] };
  return `https://sudokumaker.app/?puzzle=${lz.compressToEncodedURIComponent(JSON.stringify({ formatVersion: "1.5.0", puzzle }))}`;
}
