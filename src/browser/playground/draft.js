/** Keeps the Paste tab's fields over a reload. The game itself is the board's to keep. */
/** @import {Fields} from "./paste.js" */

/**
 * @typedef {object} Draft
 * @property {Partial<Fields>} fields
 * @property {"typed" | "judged" | "played"} stage Only release 1.1 sets "played". It means that the game is in the
 *   puzzle's ordinary save, and is newer than any digits in the paste.
 */

const KEY = "sudoku-desk";

/** @param {Draft} draft */
export function remember(draft) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // Without storage, a reload clears the form.
  }
}

/** @returns {Draft} */
export function recall() {
  try {
    return { fields: {}, stage: "typed", ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
  } catch {
    return { fields: {}, stage: "typed" };
  }
}
