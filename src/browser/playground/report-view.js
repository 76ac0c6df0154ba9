/** Writes a report into the page. Its buttons stay in place, so that the focus stays on them. */
/** @import {Tip} from "./advice.js" */
/** @import {Report} from "./report.js" */
import { html } from "../module/dom.js";
import { find, write } from "./page.js";

/** @typedef {[label: string, act: () => void]} Action */

/**
 * @param {Report} [report] With none, the page shows none.
 * @param {Tip[]} [tips]
 * @param {Record<string, Action | false | undefined>} [actions] By the id of their buttons. The others are hidden.
 */
export function showReport(report, tips = [], actions = {}) {
  const place = find("report", HTMLElement);
  place.className = report?.tone ?? "";
  write("headline", report?.headline ?? "");
  write("details", report?.details.join(" ") ?? "");
  find("advice", HTMLElement).replaceChildren(...tips.map(({ look, words }) => html("li", { class: look }, words)));
  for (const button of place.querySelectorAll("button")) {
    const [label = "", act = null] = actions[button.id] || [];
    Object.assign(button, { hidden: !act, textContent: label, onclick: act });
  }
}
