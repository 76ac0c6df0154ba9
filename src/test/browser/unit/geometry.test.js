import assert from "node:assert/strict";
import { test } from "node:test";
import { areasOf } from "../../../main/browser/module/draw/features.js";
import { outline } from "../../../main/browser/module/draw/geometry.js";

const edgesOf = (path) => [...path.matchAll(/M(\d+),(\d+)L(\d+),(\d+)/g)].map((match) => match.slice(1).map(Number));

test("an outline is closed, and keeps its inset round outer and inner corners", () => {
  const edges = edgesOf(outline([{ row: 0, col: 0 }, { row: 1, col: 0 }, { row: 1, col: 1 }], 10));
  const ends = edges.flatMap(([x1, y1, x2, y2]) => [`${x1},${y1}`, `${x2},${y2}`]).sort();
  const corners = ["10,10", "90,10", "90,110", "190,110", "190,190", "10,190"];
  const joints = ["10,100", "100,190"];
  assert.deepEqual(ends, [...corners, ...joints].flatMap((point) => [point, point]).sort());
  assert.ok(edges.every(([x1, y1, x2, y2]) => x1 === x2 || y1 === y2));
});

test("boxes lie as the rules say", () => {
  const secondBox = (box) => areasOf({ size: 6, box })[1].map(({ row, col }) => `${row}${col}`).join(" ");
  assert.equal(secondBox({ rows: 2, cols: 3 }), "03 04 05 13 14 15");
  assert.equal(secondBox({ rows: 3, cols: 2 }), "02 03 12 13 22 23");
});
