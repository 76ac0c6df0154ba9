import assert from "node:assert/strict";
import { test } from "node:test";
import { afterEdit, findingsOf } from "../../module/play/findings.js";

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

test("any edit drops the finding that a grid is not the setter's solution", () => {
  const differs = findingsOf({ valid: false, violations: [{ rule: "solution", cells: [] }] });
  assert.deepEqual(afterEdit(differs, [2], rules).violations, []);
});
