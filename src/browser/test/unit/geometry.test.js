import assert from "node:assert/strict";
import { test } from "node:test";
import { areasOf } from "../../module/draw/features.js";
import { outline } from "../../module/draw/geometry.js";
import { groupsOf } from "../../module/draw/groups.js";
import { lanesOf } from "../../module/draw/weave.js";

const edgesOf = (path) => [...path.matchAll(/M(\d+),(\d+)L(\d+),(\d+)/g)].map((match) => match.slice(1).map(Number));

test("an outline is closed, and keeps its inset round outer and inner corners", () => {
  const edges = edgesOf(
    outline(
      [
        { row: 0, col: 0 },
        { row: 1, col: 0 },
        { row: 1, col: 1 },
      ],
      10,
    ),
  );
  const ends = edges.flatMap(([x1, y1, x2, y2]) => [`${x1},${y1}`, `${x2},${y2}`]).sort();
  const corners = ["10,10", "90,10", "90,110", "190,110", "190,190", "10,190"];
  const joints = ["10,100", "100,190"];
  assert.deepEqual(ends, [...corners, ...joints].flatMap((point) => [point, point]).sort());
  assert.ok(edges.every(([x1, y1, x2, y2]) => x1 === x2 || y1 === y2));
});

test("a notch opens the top left corner of an outline, and no other", () => {
  const ends = edgesOf(outline([{ row: 0, col: 0 }], 10, [30, 20])).flatMap(([x1, y1, x2, y2]) => [
    `${x1},${y1}`,
    `${x2},${y2}`,
  ]);
  assert.deepEqual(new Set(ends), new Set(["40,10", "90,10", "90,90", "10,90", "10,30"]));
});

const line = (names) => names.split(" ").map(([row, col]) => ({ row: Number(row), col: Number(col) }));

test("a line that meets no other runs through the middles of its cells", () => {
  assert.deepEqual(lanesOf([line("00 01 12"), line("20 21")])[0].points, [
    [50, 50],
    [150, 50],
    [250, 150],
  ]);
});

test("lines on one step run side by side, whichever way they go", () => {
  const [first, second] = lanesOf([line("00 01"), line("01 00")]);
  assert.ok(Math.abs(first.points[0][1] - second.points[0][1]) > first.room);
});

test("lines that end in one cell stop short of each other, but within it", () => {
  const [left, right] = lanesOf([line("00 01"), line("01 02")]);
  assert.deepEqual(
    [left.points[1], right.points[0]],
    [
      [130, 50],
      [170, 50],
    ],
  );
});

test("items are grouped through the keys of others, in their order", () => {
  assert.deepEqual(
    groupsOf(["ab", "xy", "cd", "", "bc"], (item) => [...item]),
    [["ab", "cd", "bc"], ["xy"], [""]],
  );
});

test("boxes lie as the rules say", () => {
  const secondBox = (box) =>
    areasOf({ size: 6, box })[1]
      .map(({ row, col }) => `${row}${col}`)
      .join(" ");
  assert.equal(secondBox({ rows: 2, cols: 3 }), "03 04 05 13 14 15");
  assert.equal(secondBox({ rows: 3, cols: 2 }), "02 03 12 13 22 23");
});
