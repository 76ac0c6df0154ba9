/** Clones come in pairs. Five equal shapes arrive as a chain of pairs, and are drawn once each, with one letter. */
/** @import {Cell} from "sudoku-validator" */
/** @import {Shape} from "./shapes.js" */
import { centre } from "./geometry.js";
import { groupsOf } from "./groups.js";
import { border, shade, tag } from "./shapes.js";

/** @typedef {{parts: Cell[][], letter: string}} Clone The parts are those that no earlier pair has drawn. */

/** @type {(part: Cell[]) => string} */
const nameOf = (part) => `${part.map(centre).sort()}`;

/** @type {(clues: Cell[][]) => Clone[]} */
export function clonesOf(clues) {
  const pairs = clues.map((cells) => [cells.slice(0, cells.length / 2), cells.slice(cells.length / 2)]);
  const families = groupsOf(pairs, (pair) => pair.map(nameOf));
  const drawn = new Set();
  return pairs.map((pair) => {
    const parts = pair.filter((part) => !drawn.has(nameOf(part)));
    for (const part of parts) drawn.add(nameOf(part));
    return { parts, letter: String.fromCharCode(65 + (families.findIndex((family) => family.includes(pair)) % 26)) };
  });
}

/** @type {(clone: Clone, size: number) => Shape[]} */
export const drawClone = ({ parts, letter }, size) =>
  parts.flatMap((part) => [shade(part, "cloned"), border(part, "cloned-border", 5), tag(part, letter, size)]);
