/**
 * All that the playground stores, and all that it knows of what earlier releases stored.
 * The draft keeps the Paste tab over a reload. The games themselves are the board's to keep.
 */
/** @import {ReadRequest, Reading} from "sudoku-validator" */
/** @import {Fields} from "./paste.js" */
import { SudokuBoard } from "sudoku-validator";
import { NO_FIELDS } from "./paste.js";
import { spellingOf } from "./spelling.js";

/**
 * @typedef {object} Draft
 * @property {Fields} fields
 * @property {boolean} isJudged
 * @property {boolean} [isOld] Whether release 1.1 or 1.2 judged it. Those applied the fields to a link or a JSON request
 *   too, so only that leads back to its saved game.
 * @property {boolean} [areDigitsOutdated] Whether the game is in the puzzle's ordinary save, and newer than the paste.
 */

const KEY = "sudoku-desk";

/** @param {Draft} draft */
export function remember({ fields, isJudged, isOld, areDigitsOutdated }) {
  const stage = areDigitsOutdated ? "played" : isJudged ? "judged" : "typed";
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: isOld ? undefined : 2, fields, stage }));
  } catch {
    // Without storage, a reload clears the form.
  }
}

/** Releases 1.1 and 1.2 wrote no version, and only 1.1 made the stage "played". @returns {Draft} */
export function recall() {
  const { version, fields, stage = "typed" } = load();
  const isJudged = stage !== "typed";
  return {
    fields: { ...NO_FIELDS, ...fields },
    isJudged,
    isOld: isJudged && !version,
    areDigitsOutdated: stage === "played",
  };
}

function load() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** The name of the save of a game that began from pasted digits. Saves are found by it, so it must not change. @param {number[][]} digits */
export const saveNameOf = (digits) => `paste ${digits}`;

/**
 * Release 1.1 kept no drawings, so it may have saved a link's game under a shorter spelling. Opening that save is what
 * moves it to where every spelling of its puzzle finds it.
 * @type {(source: ReadRequest, reading: Reading) => void}
 */
export function moveOldSave(source, reading) {
  const former = spellingOf(source, { ...reading, drawings: [] });
  if (former.puzzle !== spellingOf(source, reading).puzzle) Object.assign(new SudokuBoard(), former, { save: true });
}
