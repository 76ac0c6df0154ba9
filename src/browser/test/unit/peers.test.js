import assert from "node:assert/strict";
import { test } from "node:test";
import { peersOf, placeOf } from "../../module/play/peers.js";

const at = (...cells) => cells.map((cell) => placeOf(4, cell));
const box = { rows: 2, cols: 2 };
const ROW_AND_COLUMN = [1, 2, 3, 4, 8, 12];

for (const [what, rules, others] of [
  ["rules that are not yet read", {}, []],
  ["a box", { box }, [5]],
  [
    "a region",
    {
      regions: [
        [0, 0, 0, 1],
        [2, 2, 0, 1],
        [2, 2, 1, 1],
        [3, 3, 3, 3],
      ],
    },
    [6],
  ],
  ["the falling diagonal", { diagonals: true }, [5, 10, 15]],
  ["a diagonal that it is not on", { diagonals: "rising" }, []],
  ["its own cage", { cages: [{ cells: at(0, 6) }, { cells: at(7, 9) }] }, [6]],
  ["an extra region", { extraRegions: [at(0, 11)] }, [11]],
  [
    "a renban, but not an arrow",
    {
      clues: [
        { type: "renban", cells: at(0, 7) },
        { type: "arrow", cells: at(0, 9) },
      ],
    },
    [7],
  ],
  ["a king's move", { antiKing: true }, [5]],
  ["a knight's move", { antiKnight: true }, [6, 9]],
  ["disjoint groups", { box, disjointGroups: true }, [5, 10]],
]) {
  test(`the first cell's peers under ${what}`, () => {
    assert.deepEqual(new Set(peersOf({ size: 4, ...rules }, 0)), new Set([...ROW_AND_COLUMN, ...others]));
  });
}
