import { press } from "./harness.js";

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
