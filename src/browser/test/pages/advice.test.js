import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, board, cell, nameOf, press, says, type } from "../support/harness.js";
import { FOUR, judged, makerLinkOf, openDesk, panel, paste, placesOf, refuses } from "../support/playground.js";
import { linkOf, THERMO } from "../support/puzzles.js";

const CORNERS = ["11", "12", "31", "32"];

/** All that the page says or holds, but for the names of cells and what was pasted. */
async function wordsOf(page) {
  const hidden = await board(page)
    .locator(".annotated")
    .evaluateAll((cells) => cells.flatMap((each) => [each.title, each.dataset.text, each.ariaLabel, each.textContent]));
  return [await panel(page, "advice"), ...hidden]
    .join(" ")
    .replace(/r\dc\d|Row \d, column \d|the \d+ (tinted )?cells/g, "");
}

test("the givens that may be typing slips are marked", async (t) => {
  const page = await openDesk(t);
  await paste(page, "1..1 .... .... ....", FOUR);
  await judged(page, "without any one of the 2 givens with a dotted outline");
  assert.deepEqual(await placesOf(page, "[data-tone=doubt]"), ["11", "14"]);
  await assertAccessible(page);
});

test("the cells that would settle a puzzle are marked, and their digits are told only on request", async (t) => {
  const page = await openDesk(t);
  await paste(page, "..CDCDAB..DCDCBA,BACDCDABABDCDCBA", {
    ...FOUR,
    symbols: "Letters from A",
  });
  await judged(page, "One more given makes it unique");
  assert.deepEqual(await placesOf(page, "[data-tone=good]"), CORNERS);
  const before = await wordsOf(page);
  assert.doesNotMatch(before, /\b[AB\d]\b/);
  assert.doesNotMatch(await panel(page, "answer"), /digit/);
  await press(page, "Show the digits");
  assert.equal(await cell(page, 1, 1).getAttribute("data-text"), "B");
  assert.match(await panel(page, "advice"), /B at r1c1, A at r1c2/);
  assert.deepEqual(JSON.parse(await panel(page, "answer")).settlingGivens[0], { row: 0, col: 0, digit: 2 });
  await press(page, "Hide the digits");
  assert.equal(await wordsOf(page), before);
  assert.doesNotMatch(await panel(page, "answer"), /digit/);
  assert.deepEqual(
    page.posts.filter((path) => path === "/v1/analyze"),
    ["/v1/analyze"],
  );
});

test("the marks stay through Check while the report speaks of them, and go with its words", async (t) => {
  const page = await openDesk(t);
  await paste(page, THERMO.givens, FOUR);
  await judged(page, "4 tinted cells");
  await type(page, 1, 1, "1");
  await press(page, "Check");
  await says(page, "Right so far");
  assert.deepEqual(await placesOf(page, ".ambiguous.annotated"), CORNERS);
  await press(page, "Hide the advice");
  assert.deepEqual([await panel(page, "advice"), await placesOf(page, ":is(.ambiguous, .annotated)")], ["", []]);
  await press(page, "Show the advice");
  assert.deepEqual(await placesOf(page, ".ambiguous.annotated"), CORNERS);
});

test("a sound puzzle shows its spare givens only on request", async (t) => {
  const page = await openDesk(t);
  await paste(page, `.${THERMO.solution.slice(1)}`, FOUR);
  await judged(page, "exactly one solution");
  assert.deepEqual(await placesOf(page, ".annotated"), []);
  await press(page, "Show the spare givens");
  await says(page, "stays unique without any one of the 15 givens");
  assert.match(await nameOf(page, 1, 2), /2, given, spare/);
});

test("a cage that the answer key does not fit is marked, in a link of either format", async (t) => {
  const page = await openDesk(t);
  const blank = ".".repeat(16);
  const fPuzzles = linkOf(blank, {
    killercage: [{ cells: ["R1C1", "R1C2", "R1C3"], value: "7" }],
    solution: [...THERMO.solution].map(Number),
  });
  for (const link of [fPuzzles, makerLinkOf(blank, [{ cells: [0, 1, 2], value: 7 }], THERMO.solution)]) {
    await paste(page, link);
    await judged(page, "must total 7 but totals 6");
    assert.deepEqual(await placesOf(page, "[data-tone=bad]"), ["11", "12", "13"]);
    assert.equal(await page.getByRole("button", { name: "Show the digits" }).count(), 0);
  }
});

test("what is wrong with an answer key names none of its digits until the setter asks", async (t) => {
  const page = await openDesk(t);
  const cages = { killercage: [{ cells: ["R3C2", "R3C3"], value: "6" }] };
  await paste(
    page,
    linkOf(THERMO.givens, {
      ...cages,
      thermometer: [{ lines: [["R1C2", "R1C1"]] }],
      solution: [...THERMO.solution].map(Number),
    }),
  );
  await judged(page, "A rule is broken at r1c1, r1c2");
  assert.doesNotMatch((await wordsOf(page)).replace(/(thermometer|cage|cell|of|sum) \d|4,? (given|$)/g, ""), /[125]/);
  assert.doesNotMatch(await panel(page, "answer"), /totals|actual|digit|r1c2/);
  await press(page, "Show the digits");
  assert.match(await panel(page, "advice"), /totals 5.*2 at r1c2/);
});

test("advice that is empty says so", async (t) => {
  const page = await openDesk(t);
  await paste(page, "11.. .... .... ..22", FOUR);
  await judged(page, "No single given is to blame");
  await paste(page, "1... .... .... ....", FOUR);
  await judged(page, "No single digit of the solution that we tried makes it unique");
  await paste(page, `1...............,${THERMO.solution}`, FOUR);
  await judged(page, "No single digit of the answer key makes it unique");
  assert.equal(await page.getByRole("button", { name: "Show the digits" }).count(), 0);
});

test("advice that is cut short says so, and claims nothing of what it did not try", async (t) => {
  const page = await openDesk(t);
  const json = { solutions: "none", givens: 4, violations: [], suspectGivens: [], adviceComplete: false };
  await page.route("**/v1/analyze", (route) => route.fulfill({ json }));
  await paste(page, "12.. ..3. .... ...3", FOUR);
  await judged(page, "has no solution");
  assert.equal(await panel(page, "advice"), "The search for advice ran out of time, so the advice is incomplete.");
});

test("advice and refusals stay while the setter edits the paste, and are called outdated", async (t) => {
  const page = await openDesk(t);
  const box = page.getByRole("textbox", { name: "Your puzzle" });
  await paste(page, "1..1 .... .... ....", FOUR);
  await judged(page, "typing slip");
  await box.press("Backspace");
  await says(page, "You have edited the paste");
  assert.match(await panel(page, "advice"), /r1c1, r1c4/);
  assert.deepEqual(await placesOf(page, "[data-tone=doubt]"), ["11", "14"]);
  assert.equal(await page.locator("#report").getAttribute("class"), "plain");
  await box.press(".");
  assert.deepEqual([await panel(page, "edited"), await page.locator("#report").getAttribute("class")], ["", "bad"]);

  await paste(page, "1 2 3");
  await refuses(page, "3 cells");
  assert.equal(await panel(page, "edited"), "");
  await box.press("4");
  assert.match(await panel(page, "problem"), /3 cells/);
});
