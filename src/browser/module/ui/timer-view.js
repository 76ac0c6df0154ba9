/** @import {Texts} from "sudoku-validator" */
/** @import {Session} from "../play/session.js" */
import { html, set, write } from "../dom.js";

/** The time that a game has taken. It ticks by itself, so that the rest of the board need not be drawn each second. */
export class TimerView {
  element = html("div", { role: "timer", part: "timer" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #tick;

  /** @type {(session: Session, texts: Texts) => void} */
  paint(session, texts) {
    const { millis, isRunning } = session.stopwatch;
    set(this.element, { hidden: session.settings.timer ? null : "", "aria-label": texts.timer });
    write(this.element, clockOf(millis));
    clearTimeout(this.#tick);
    if (isRunning) this.#tick = setTimeout(() => this.paint(session, texts), 1000 - (millis % 1000));
  }
}

/** As in 4:05 or 1:04:05. @param {number} millis */
function clockOf(millis) {
  const seconds = Math.floor(millis / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const sixtieths = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  return `${hours ? `${hours}:${sixtieths(minutes)}` : minutes}:${sixtieths(seconds)}`;
}
