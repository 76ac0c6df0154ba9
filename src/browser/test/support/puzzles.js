import lz from "lz-string";

export const PUZZLE = "6....5...4......2..81.3.....7......65.8.9.....3...7.9....5..9.....4.97..85...2.4.";
export const SOLUTION = "623945178495871623781236459974328516518694237236157894147583962362419785859762341";
export const CLASSIC = `<sudoku-board puzzle="${PUZZLE}"></sudoku-board>`;
export const SAVING = `<sudoku-board save puzzle="${PUZZLE}"></sudoku-board>`;

/** The solution, but for the 2 in row 1, column 2. */
export const ONE_TO_GO = rowsOf(`60${SOLUTION.slice(2)}`);

/** One line of cells as rows of numbers. */
export function rowsOf(line) {
  const size = Math.sqrt(line.length);
  return Array.from({ length: size }, (_, row) =>
    [...line.slice(row * size, (row + 1) * size)].map((mark) => Number(mark) || 0),
  );
}

/** An f-puzzles link with these givens and keys, and perhaps a player's digits. */
export function linkOf(givens, keys, played = givens) {
  const grid = rowsOf(played).map((row, r) =>
    row.map((value, c) => (value ? { value, given: rowsOf(givens)[r][c] > 0 } : {})),
  );
  return `https://www.f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify({ size: grid.length, grid, ...keys }))}`;
}

/** What an f-puzzles link holds. */
export const dataOf = (link) => JSON.parse(lz.decompressFromBase64(decodeURIComponent(link.split("load=")[1])));

/** A 4×4 whose one solution needs its thermometer. */
export const THERMO = {
  givens: "..343412..434321",
  keys: {
    title: "Warm <b>up</b>",
    author: "A & B",
    ruleset: "Digits rise.\n<img src=x>",
    thermometer: [{ lines: [["R1C1", "R1C2"]] }],
  },
  solution: "1234341221434321",
};

/** A request to analyze that no search settles in a second. */
export const ENDLESS = {
  puzzle: rowsOf(".".repeat(625)),
  rules: { size: 25, diagonals: true, antiKnight: true, antiKing: true, disjointGroups: true, nonConsecutive: true },
};
