/** A small example of every rule, for the tests and for the picture in the docs. */

/** Cells from their row and column: "11 12" is r1c1 and r1c2. */
const cells = (text) => text.split(" ").map(([row, col]) => `r${row}c${col}`);

/** Rules with clues of one type, each given as its cells, or as its cells and its other members. */
const clues = (type, ...each) => [
  type,
  { clues: each.map((clue) => [clue].flat()).map(([text, more]) => ({ type, cells: cells(text), ...more })) },
];

const EXAMPLES = [
  ["region", { regions: ["aaab", "abbb", "cccd", "cddd"] }],
  ["extraRegion", { extraRegions: [cells("22 23 32 33")] }],
  ["diagonal", { diagonals: true }],
  [
    "cage",
    {
      cages: [
        { sum: 7, cells: cells("11 21 22") },
        { sum: 10, cells: cells("14 24 34 33") },
        { cells: cells("41 42") },
      ],
    },
  ],
  clues("thermometer", "31 21 12 13", "43 34"),
  clues("slowThermometer", "41 31 22 23 14"),
  clues("arrow", "11 12 23", ["41 42 43 34 33 32 31", { bulb: 2 }]),
  clues("whisper", "11 22 23 14", ["42 43", { value: 3 }]),
  clues("renban", "21 12 13", "42 33 34"),
  clues("palindrome", "31 21 12 13 24"),
  clues("between", "11 12 23 24", "41 42 43"),
  clues("regionSum", "21 22 23 33 34"),
  ["entropic", { size: 6, ...clues("entropic", "51 41 32 23 24 35 45 56")[1] }],
  clues("difference", "12 22", "23 24", ["42 43", { value: 3 }]),
  clues("ratio", "11 12", "23 33", ["41 42", { value: 3 }]),
  ["xv", { size: 6, ...clues("xv", ["22 23", { value: 10 }], ["35 45", { value: 5 }], ["52 53", { value: 5 }])[1] }],
  clues("greater", "11 12", "33 23", "43 42"),
  clues("littleKiller", ["12 23 34", { value: 8 }], ["31 42", { value: 5 }], ["14 23 32 41", { value: 12 }]),
  clues("sandwich", ["12 22 32 42", { value: 5 }], ["31 32 33 34", { value: 0 }]),
  clues("xSum", ["13 23 33 43", { value: 10 }], ["21 22 23 24", { value: 5 }]),
  clues("quadruple", ["12 13 22 23", { digits: [1, 2, 3, 4] }], ["31 32 41 42", { digits: [2, 3] }]),
  clues("clone", "11 21 22 33 43 44"),
  clues("odd", "12 23 41"),
  clues("even", "13 22 44"),
  clues("oneOf", ["12 33", { digits: [1, 4] }], ["41", { digits: [1, 2, 3] }]),
  clues("minimum", "22 44"),
  clues("maximum", "22 23 41"),
  clues("modular", "31 21 12 13 24", ["42 43 44", { value: 2 }]),
  ["nabner", { size: 6, ...clues("nabner", "31 22 23", "54 45 35")[1] }],
  clues("zipper", "31 21 12 13 24", "42 43 34"),
  clues("doubleArrow", "11 12 23 24", "41 42 43"),
  clues("lockout", "11 12 23 24", "41 42 43"),
  clues("skyscraper", ["12 22 32 42", { value: 2 }], ["31 32 33 34", { value: 4 }]),
  clues("numberedRoom", ["13 23 33 43", { value: 4 }], ["21 22 23 24", { value: 2 }]),
  clues("rowIndexer", "11 12 13 14"),
  clues("columnIndexer", "11 21 31 41"),
  ...["disjointGroups", "antiKnight", "antiKing", "nonConsecutive", "nonDouble", "nonXV"].map((flag) => [
    flag,
    { [flag]: true },
  ]),
];

export const EVERY_RULE = Object.fromEntries(EXAMPLES.map(([name, rules]) => [name, { size: 4, ...rules }]));
