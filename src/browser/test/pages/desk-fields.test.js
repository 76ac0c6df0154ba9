/** Size, Symbols and Other rules stay as they are from one paste to the next. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { nameOf } from "../support/harness.js";
import { judged, makerLinkOf, openDesk, panel, paste, refuses } from "../support/playground.js";
import { linkOf, PUZZLE, THERMO } from "../support/puzzles.js";

const DIAGONALS = '{"diagonals": true}';
const LEFTOVERS = [
  [{ size: "16", symbols: "0 to 9, then letters" }, "Size and Symbols"],
  [{ symbols: "Letters from A" }, "Symbols"],
  [{ size: "7", rules: DIAGONALS }, "Size and Other rules"],
  [{ rules: "no JSON" }, "Other rules"],
];

for (const [kind, text] of Object.entries({
  "an f-puzzles link": linkOf(THERMO.givens, THERMO.keys),
  "a Sudoku Maker link": makerLinkOf(THERMO.givens, [{ cells: [0], value: 1 }]),
  "a JSON request": JSON.stringify({ puzzle: `1${THERMO.givens.slice(1)}`, rules: { size: 4 } }),
})) {
  test(`${kind} ignores the fields, and the report says so`, async (t) => {
    const page = await openDesk(t);
    for (const [fields, names] of LEFTOVERS) {
      await paste(page, text, fields);
      await judged(page, `without ${names} above`);
      assert.match(await panel(page, "headline"), /exactly one solution/);
      assert.equal(await nameOf(page, 1, 3), "Row 1, column 3, 3, given");
    }
    await page.reload();
    await judged(page, "without Other rules above");
  });
}

test("a link is refused for its own fault, whatever the fields hold", async (t) => {
  const page = await openDesk(t);
  await paste(page, linkOf(THERMO.givens, { killercage: [{ cells: ["R1C1"], value: "1O" }] }), { rules: "no JSON" });
  await refuses(page, '"1O"');
});

test("a JSON request that lacks its size is not sent to the Size field", async (t) => {
  const page = await openDesk(t);
  await paste(page, JSON.stringify({ puzzle: THERMO.givens }), { size: "4" });
  await refuses(page, '"rules": {"size": N}. A JSON request is read by itself, without Size above.');
});

test("any other report or refusal names the fields that were used", async (t) => {
  const page = await openDesk(t);
  await paste(page, PUZZLE, { rules: DIAGONALS });
  await judged(page, `It was read with Other rules (${DIAGONALS}), as set above.`);
  await paste(page, "ABCD CDAB BADC DCBA", { size: "4", symbols: "Letters from A" });
  await judged(page, "It was read with Size (4×4) and Symbols (from A)");
  await paste(page, PUZZLE, { size: "16" });
  await refuses(page, "It was read with Size (16×16)");
  await paste(page, PUZZLE);
  await judged(page, "exactly one solution");
  assert.equal(await panel(page, "fields"), "");
});
