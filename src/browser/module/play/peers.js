/** Which cells see each other. */
/** @import {CanonicalRules, Cell} from "sudoku-validator" */

/** The clues that never hold a digit twice. */
const ALL_DIFFERENT = ["thermometer", "renban", "nabner"];

/** @type {(size: number, cell: number) => Cell} */
export const placeOf = (size, cell) => ({ row: Math.floor(cell / size), col: cell % size });

/** Whether two cells share a row, a column, or a box or region. @type {(rules: CanonicalRules, a: Cell, b: Cell) => boolean} */
export const shareHouse = (rules, a, b) => a.row === b.row || a.col === b.col || areaOf(rules, a) === areaOf(rules, b);

/** The other cells that cannot hold the same digit as this one. @type {(rules: CanonicalRules, cell: number) => number[]} */
export function peersOf(rules, cell) {
  const { size, diagonals, extraRegions = [], cages = [], clues = [] } = rules;
  const places = Array.from({ length: size * size }, (_, each) => placeOf(size, each));
  const here = places[cell];
  const has = (/** @type {Cell[]} */ group, /** @type {Cell} */ place) =>
    group.some(({ row, col }) => row === place.row && col === place.col);
  const ranks = rules.disjointGroups && ranksOf(places.map((place) => areaOf(rules, place)));
  const groups = [
    ...extraRegions,
    ...cages.map((cage) => cage.cells),
    ...clues.filter((clue) => ALL_DIFFERENT.includes(clue.type)).map((clue) => clue.cells),
    diagonals && diagonals !== "rising" ? places.filter(({ row, col }) => row === col) : [],
    diagonals && diagonals !== "falling" ? places.filter(({ row, col }) => row + col === size - 1) : [],
  ].filter((group) => has(group, here));
  const isPeer = (/** @type {Cell} */ place, /** @type {number} */ each) => {
    const rowsTimesColumns = Math.abs((place.row - here.row) * (place.col - here.col));
    return (
      shareHouse(rules, here, place) ||
      groups.some((group) => has(group, place)) ||
      (rules.antiKing && rowsTimesColumns === 1) ||
      (rules.antiKnight && rowsTimesColumns === 2) ||
      (ranks && ranks[each] === ranks[cell])
    );
  };
  return places.flatMap((place, each) => (each !== cell && isPeer(place, each) ? [each] : []));
}

/** For each cell, the digits that none of its peers holds. @type {(rules: CanonicalRules, digits: number[]) => number[][]} */
export function candidatesOf(rules, digits) {
  const all = Array.from({ length: rules.size }, (_, i) => i + 1);
  return digits.map((_, cell) => {
    const seen = peersOf(rules, cell).map((peer) => digits[peer]);
    return all.filter((digit) => !seen.includes(digit));
  });
}

/** Names a cell's box or region. Until those are known, its row stands in. @type {(rules: CanonicalRules, place: Cell) => unknown} */
function areaOf({ size, box, regions }, { row, col }) {
  if (regions) return regions[row][col];
  return box ? Math.floor(row / box.rows) * size + Math.floor(col / box.cols) : row;
}

/** For each cell, its place among the cells of its area. @param {unknown[]} areas */
function ranksOf(areas) {
  const counts = new Map();
  return areas.map((area) => counts.set(area, (counts.get(area) ?? 0) + 1).get(area));
}
