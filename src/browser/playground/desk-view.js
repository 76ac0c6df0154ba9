/** Draws the Paste tab from its desk, and passes on what the visitor does. */
/** @import {Tip} from "./advice.js" */
/** @import {Desk} from "./desk.js" */
/** @import {Fields} from "./paste.js" */
/** @import {Result} from "./result.js" */
import { html } from "../module/dom.js";
import { same } from "../module/json.js";
import { fallsShort, holdsDigits } from "./advice.js";
import { find, place, write } from "./page.js";
import { mayBeSolution } from "./secrets.js";
import { explain } from "./trouble.js";

const SIZES = Array.from({ length: 22 }, (_, i) => String(i + 4));
const PROGRESS = { idle: "", working: "Working…", slow: "The service is slow to answer. Still trying…" };

/** What the page showed at the last update, so that only what is new is read out or scrolled to. @type {{result?: Result, failure?: unknown, tips?: Tip[]}} */
let drawn = {};

/** @param {Desk} desk */
export function wireForm(desk) {
  const form = find("form", HTMLFormElement);
  find("size", HTMLSelectElement).append(...SIZES.map((size) => new Option(`${size}×${size}`, size)));
  for (const [name, value] of Object.entries(desk.draft.fields)) form[name].value = value;
  const takeFields = () => desk.type(/** @type {Fields} */ (Object.fromEntries(new FormData(form))));
  form.addEventListener("input", takeFields);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    takeFields();
    desk.submit();
  });
  find("reveal", HTMLElement).onclick = () => desk.toggleSolution();
  find("advise", HTMLElement).onclick = () => desk.toggleAdvice();
  find("tell", HTMLElement).onclick = () => desk.toggleDigits();
  find("entered", HTMLElement).onclick = () => desk.toggleEntered();
  find("restore", HTMLElement).onclick = () => desk.restorePaste();
}

/** @param {Desk} desk */
export function drawDesk({ submission, result, table, calls, isEdited }) {
  const { failure, progress } = calls;
  const { report, tips = [] } = result ?? {};
  write("progress", PROGRESS[progress]);
  write("problem", failure ? explain(failure, submission) : "");
  find("report", HTMLElement).className = report ? (isEdited ? "plain" : report.tone) : "";
  write("edited", isEdited ? "You have edited the paste. What follows is about the earlier one." : "");
  write("headline", report?.headline ?? "");
  write("details", report?.details.join("\n") ?? "");
  write("fields", (result && submission?.note) ?? "");
  drawButtons(result ? labelsOf(result) : {});
  place("solution", result?.solution?.board);
  if (table.board) table.board.annotations = tips.flatMap((tip) => tip.annotations ?? []);

  if (!same(tips, drawn.tips))
    find("advice", HTMLElement).replaceChildren(...tips.map(({ look, words }) => html("li", { class: look }, words)));
  if (result && result !== drawn.result) bringIntoView("report");
  if (failure && failure !== drawn.failure) bringIntoView("problem");
  drawn = { result, failure, tips };
}

/** The buttons stay in place, so that the focus stays on them. @param {Record<string, string | false>} labels */
function drawButtons(labels) {
  for (const button of find("report", HTMLElement).querySelectorAll("button")) {
    button.hidden = !labels[button.id];
    write(button.id, labels[button.id] || "");
  }
}

/** The label of each button that has a use, by its id. @type {(result: Result) => Record<string, string | false>} */
function labelsOf({ judgement, solution, showsAdvice, tellsDigits, hidesEntered, hasPlayedOn }) {
  const { analysis, puzzle } = judgement;
  const restore = hasPlayedOn && "Back to the pasted digits";
  const entered = mayBeSolution(judgement) && showOrHide(!hidesEntered, "the entered digits");
  if (!analysis) return { entered, restore };
  const isUnique = analysis.solutions === "unique";
  const hasAdvice = fallsShort(analysis) || (isUnique && analysis.givens > 0);
  return {
    reveal: isUnique && showOrHide(solution !== undefined, "the solution"),
    advise: hasAdvice && showOrHide(showsAdvice, fallsShort(analysis) ? "the advice" : "the spare givens"),
    tell: showsAdvice && holdsDigits(analysis, puzzle) && showOrHide(tellsDigits, "the digits"),
    entered,
    restore,
  };
}

/** @type {(isShown: boolean, what: string) => string} */
const showOrHide = (isShown, what) => `${isShown ? "Hide" : "Show"} ${what}`;

/** @param {string} id */
const bringIntoView = (id) => find(id, HTMLElement).scrollIntoView({ block: "nearest" });
