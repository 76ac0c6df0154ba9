/** The Paste tab's form. A board and a report exist only while its fields say what was judged. */
/** @import {Ask} from "./calls.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Fields} from "./paste.js" */
import { cancelCalls, Refusal, withProgress } from "./calls.js";
import { recall, remember } from "./draft.js";
import { judge } from "./judge.js";
import { find, write } from "./page.js";
import { clearResult, Result } from "./result.js";
import { Table } from "./table.js";
import { explain } from "./trouble.js";

export const desk = new Table();
const form = find("form", HTMLFormElement);
/** @type {Draft["stage"]} */
let stage = "typed";

/** Wires the form, and brings back what it held before a reload. */
export function openDesk() {
  const sizes = Array.from({ length: 22 }, (_, i) => String(i + 4));
  find("size", HTMLSelectElement).append(...sizes.map((size) => new Option(`${size}×${size}`, size)));
  form.addEventListener("input", () => enter("typed"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    enter(stage === "typed" ? "judged" : stage);
  });
  const draft = recall();
  for (const [name, value] of Object.entries(draft.fields)) form[name].value = value;
  enter(draft.stage);
}

/**
 * Takes back all that was said of the fields, and has them judged unless they are only typed. The stage is stored
 * before any call, so a reload that is cut short loses nothing.
 * @param {Draft["stage"]} next
 */
function enter(next) {
  stage = next;
  remember({ fields: fieldsOf(form), stage });
  cancelCalls();
  desk.clear();
  clearResult();
  write("problem", "");
  if (stage !== "typed") attempt(judgeFields);
}

/** @param {Ask} ask */
async function judgeFields(ask) {
  const judgement = await judge(fieldsOf(form), ask);
  // The puzzle's ordinary save has the game, so the digits in the paste are out of date.
  if (stage === "played") judgement.game.grid = judgement.verdict = judgement.exchange = undefined;
  new Result(judgement, desk, attempt).show();
  if (judgement.outage) throw judgement.outage;
}

/** Runs some calls, and says why if they fail. @param {(ask: Ask) => Promise<void>} work */
async function attempt(work) {
  write("problem", "");
  try {
    await withProgress(work);
  } catch (error) {
    write("problem", explain(error, fieldsOf(form)));
    if (error instanceof Refusal) desk.pin(error.exchange);
    find("problem", HTMLElement).scrollIntoView({ block: "nearest" });
  }
}

/** @type {(form: HTMLFormElement) => Fields} */
const fieldsOf = (form) => /** @type {Fields} */ (Object.fromEntries(new FormData(form)));
