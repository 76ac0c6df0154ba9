/** Which cells see each other. */
/** @import {CanonicalRules, Cell} from "sudoku-validator" */

/** The clues that never hold a digit twice. */
const ALL_DIFFERENT = ["thermometer", "renban", "nabner"];

/** @type {(size: number, cell: number) => Cell} */
export const placeOf = (size, cell) => ({ row: Math.floor(cell / size), col: cell % size });

/** Whether two cells share a row, a column, or a box or region. @type {(rules: CanonicalRules, a: Cell, b: Cell) => boolean} */
export const shareHouse = (rules, a, b) => a.row === b.row || a.col === b.col || shareArea(rules, a, b);

/** The other cells that cannot hold the same digit as this one. @type {(rules: CanonicalRules, cell: number) => number[]} */
export function peersOf(rules, cell) {
  const { size, diagonals, extraRegions = [], cages = [], clues = [] } = rules;
  const places = Array.from({ length: size * size }, (_, each) => placeOf(size, each));
  const here = places[cell];
  const has = (/** @type {Cell[]} */ group, /** @type {Cell} */ place) =>
    group.some(({ row, col }) => row === place.row && col === place.col);
  const rankInArea = (/** @type {Cell} */ place) =>
    places.filter((other) => shareArea(rules, place, other)).indexOf(place);
  const groups = [
    ...extraRegions,
    ...cages.map((cage) => cage.cells),
    ...clues.filter((clue) => ALL_DIFFERENT.includes(clue.type)).map((clue) => clue.cells),
    diagonals && diagonals !== "rising" ? places.filter(({ row, col }) => row === col) : [],
    diagonals && diagonals !== "falling" ? places.filter(({ row, col }) => row + col === size - 1) : [],
  ].filter((group) => has(group, here));
  const isPeer = (/** @type {Cell} */ place) => {
    const rowsTimesColumns = Math.abs((place.row - here.row) * (place.col - here.col));
    return (
      shareHouse(rules, here, place) ||
      groups.some((group) => has(group, place)) ||
      (rules.antiKing && rowsTimesColumns === 1) ||
      (rules.antiKnight && rowsTimesColumns === 2) ||
      (rules.disjointGroups && rankInArea(place) === rankInArea(here))
    );
  };
  return places.flatMap((place, each) => (each !== cell && isPeer(place) ? [each] : []));
}

/** @type {(rules: CanonicalRules, a: Cell, b: Cell) => boolean} */
function shareArea({ box, regions }, a, b) {
  if (regions) return regions[a.row][a.col] === regions[b.row][b.col];
  if (!box) return false;
  return (
    Math.floor(a.row / box.rows) === Math.floor(b.row / box.rows) &&
    Math.floor(a.col / box.cols) === Math.floor(b.col / box.cols)
  );
}
