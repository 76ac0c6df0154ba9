import assert from "node:assert/strict";
import { test } from "node:test";
import { afterEdit, endingOf, findingsOf } from "../../module/play/findings.js";

const at = (...positions) => positions.map((i) => ({ row: Math.floor(i / 4), col: i % 4 }));
const rules = { size: 4, cages: [{ sum: 3, cells: at(12, 13) }], clues: [{ type: "arrow", cells: at(4, 5, 6) }] };
const findings = findingsOf({
  valid: false,
  mistakes: at(0, 15),
  violations: [
    { rule: "row", index: 0, cells: at(0, 1) },
    { rule: "cageSum", index: 0, cells: at(12) },
    { rule: "arrow", index: 0, cells: at(4, 5) },
  ],
});

for (const [what, cell, violations, mistakes] of [
  ["a cell that nothing hangs on", 2, ["row", "cageSum", "arrow"], at(0, 15)],
  ["a repeated digit that is a mistake", 0, ["cageSum", "arrow"], at(15)],
  ["another cell of a broken cage", 13, ["row", "arrow"], at(0, 15)],
  ["another cell of a broken clue", 6, ["row", "cageSum"], at(0, 15)],
]) {
  test(`editing ${what} drops only what it may have changed`, () => {
    const left = afterEdit(findings, [cell], rules);
    assert.deepEqual(
      [left.violations.map(({ rule }) => rule), left.mistakes, left.verdict],
      [violations, mistakes, undefined],
    );
  });
}

const WRITTEN = { about: { ruleset: "Digits on a green line are far apart." } };
const DRAWN = { warnings: [{ code: "unread_drawings" }] };

for (const [what, puzzle, matchesSolution, solutions, ending] of [
  [
    "no rule text, though it is not the setter's",
    { about: { title: "Monday", ruleset: " " } },
    false,
    undefined,
    "solved",
  ],
  ["rule text, and the setter's solution", WRITTEN, true, undefined, "solved"],
  ["rule text, and another solution than the setter's", WRITTEN, false, undefined, "differs"],
  ["rule text, before its solutions are counted", WRITTEN, undefined, undefined, undefined],
  ["rule text, and one solution", WRITTEN, undefined, "unique", "solved"],
  ["unread drawings, and several solutions", DRAWN, undefined, "multiple", "unchecked"],
  ["unread drawings, and a search that ran out of time", DRAWN, undefined, "unknown", "unchecked"],
]) {
  test(`a valid grid ends as ${ending} with ${what}`, () => {
    assert.equal(endingOf({ valid: true, matchesSolution }, puzzle, solutions), ending);
  });
}
