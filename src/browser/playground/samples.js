/** The puzzles of the tabs. Each has one solution. */
/** @import {ClueType} from "sudoku-validator" */
/** @import {Game} from "./table.js" */

/** Cells from their row and column: "11,21" is r1c1 and r2c1. @param {string} list */
const cells = (list) => list.split(",").map(([row, col]) => `r${row}c${col}`);

/** Cages from their sums and cells: "10:11,21". @param {string} text */
const cages = (text) =>
  [...text.matchAll(/(\d+):(\S+)/g)].map(([, sum, list]) => ({ sum: Number(sum), cells: cells(list) }));

const clue = (/** @type {ClueType} */ type, /** @type {string} */ list, more = {}) => ({
  type,
  cells: cells(list),
  ...more,
});

const KILLER_CAGES = `
  10:11,21 13:12,13 16:14,24,25,34 14:15,16 6:17,18,27 30:19,28,29,39 14:22,32 5:23,33 19:26,35,36,37
  8:31,41 9:38,48 19:42,43,44 8:45,46 26:47,56,57,58 13:49,59,69 26:51,52,53,61 11:54,55,64 8:62,72
  13:63,73,74 18:65,66,75 24:67,77,78,87 2:68 14:71,81,91 7:76,86 21:79,88,89,98 14:82,83,84
  18:85,95,96 14:92,93,94 1:97 4:99`;

/** @type {Record<string, Game>} */
export const SAMPLES = {
  classic: { puzzle: ".3.........5.68.3.7.2439.8..2..5637..7..1..2..6824..9..8.3957.2.5.17.8.........5." },
  six: { puzzle: "32.....6.....3462121634.....6.....13", rules: { size: 6 } },
  // Release 1.1 saved this game under its 81 dots, so they stay.
  killer: { puzzle: ".".repeat(81), rules: { cages: cages(KILLER_CAGES) } },
  jigsaw: {
    puzzle: "..73.....2..7...4..3..6.2......5..97925.3.48617..8......8.1..2..9...2..5.....63..",
    rules: {
      regions: [
        "aabbbcccc",
        "aaaabbbcc",
        "ddabbbccc",
        "daaeeffff",
        "dddeeeeff",
        "dgdeeeffi",
        "dgghhhifi",
        "ggghhhiii",
        "ggghhhiii",
      ],
    },
  },
  mixed: {
    puzzle: ".......2.....5......7.....8.....9.....9...1.....8.....5.....6......9.....2.......",
    rules: {
      cages: cages("13:26,27,36 8:74,83,84"),
      clues: [
        clue("thermometer", "31,21,11,12,13"),
        clue("thermometer", "79,89,99,98,97"),
        clue("arrow", "19,28,37"),
        clue("arrow", "91,82,73"),
        clue("arrow", "55,45,35"),
        clue("whisper", "41,42,43,34,24,14"),
        clue("renban", "69,68,67,76,86"),
        clue("difference", "15,16"),
        clue("difference", "94,95"),
        clue("ratio", "51,52"),
        clue("ratio", "58,59"),
        clue("xv", "47,48", { value: 5 }),
        clue("xv", "77,87", { value: 10 }),
        clue("even", "22"),
        clue("odd", "88"),
      ],
    },
  },
};
