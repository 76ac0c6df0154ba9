/**
 * All that the playground stores, and all that it knows of what earlier releases stored.
 * The draft keeps the Paste tab over a reload. The games themselves are the board's to keep.
 */
/** @import {ReadRequest, Reading} from "sudoku-validator" */
/** @import {Judgement} from "./judge.js" */
/** @import {Fields} from "./paste.js" */
/** @import {Spelling} from "./table.js" */
import { SudokuBoard } from "sudoku-validator";
import { NO_FIELDS } from "./paste.js";
import { spellingOf } from "./spelling.js";

/**
 * @typedef {object} Draft
 * @property {Fields} fields
 * @property {boolean} isJudged
 * @property {boolean} [showsEntered] Whether the visitor wants to see entered digits that may be the solution.
 * @property {boolean} [isOld] Whether release 1.1 or 1.2 judged it. Those applied the fields to a link or a JSON request
 *   too, so only that leads back to its saved game.
 * @property {boolean} [areDigitsOutdated] Whether the game is in the puzzle's ordinary save, and newer than the paste.
 */

const KEY = "sudoku-desk";

/** @param {Draft} draft */
export function remember({ fields, isJudged, showsEntered, isOld, areDigitsOutdated }) {
  const stage = areDigitsOutdated ? "played" : isJudged ? "judged" : "typed";
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: isOld ? undefined : 2, fields, stage, showsEntered }));
  } catch {
    // Without storage, a reload clears the form.
  }
}

/** Releases 1.1 and 1.2 wrote no version, and only 1.1 made the stage "played". @returns {Draft} */
export function recall() {
  const { version, fields, stage = "typed", showsEntered } = load();
  const isJudged = stage !== "typed";
  return {
    fields: { ...NO_FIELDS, ...fields },
    isJudged,
    showsEntered,
    isOld: isJudged && !version,
    areDigitsOutdated: stage === "played",
  };
}

/** Releases 1.1 and 1.2 began the game from a link's digits, unless they seemed to solve it. @type {(draft: Draft, judgement: Judgement) => boolean} */
export function showedEntered({ isOld }, { verdict }) {
  const seemedSolved =
    verdict && ["solved", "unconfirmed"].includes(verdict.status) && verdict.matchesSolution !== false;
  return Boolean(isOld) && !seemedSolved;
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
 * Release 1.1 saved a game under its spelling, in which it kept any key and no drawings. Opening that save is what moves
 * it to where every spelling of its puzzle finds it.
 * @type {(source: ReadRequest, reading: Reading, spelling: Spelling) => void}
 */
export function moveOldSave(source, reading, spelling) {
  const former = spellingOf(source, { ...reading, drawings: [] });
  if (former.puzzle !== spelling.puzzle) Object.assign(new SudokuBoard(), former, { save: true });
}
