// Maven puts the compiled judge above this line, so that the worker is one file. It declares `inquire` and `failure`.
/* global inquire, failure */
/** @import {Order, Report} from "./judge.js" */

/** A long search holds up a cancellation, or another call, for about this long. */
const TURN_MILLIS = 20;

const utf8 = new TextEncoder();

/**
 * Answers the orders that come through a port.
 * @param {{onmessage: ((event: MessageEvent<Order[]>) => void) | null, postMessage(report: Report): void}} port
 */
export function serve(port) {
  /** The calls that wait for a turn, in order. @type {Map<number, Inquiry>} */
  const waiting = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  port.onmessage = ({ data }) => {
    for (const { id, route, body = "" } of data) {
      // The API too gets its text by way of UTF-8, which has no lone surrogates.
      if (route) waiting.set(id, inquire(route, body.toWellFormed(), utf8.encode(body).length));
      else waiting.delete(id);
    }
    work();
  };
  port.postMessage("loaded");

  /** Gives turns for a while, and then makes way for new orders. */
  function work() {
    const end = performance.now() + TURN_MILLIS;
    const replies = [];
    for (const [id, inquiry] of waiting) {
      waiting.delete(id);
      const outcome = replyAfterTurn(inquiry);
      if (outcome) replies.push({ id, outcome });
      else waiting.set(id, inquiry);
      if (performance.now() >= end) break;
    }
    if (replies.length > 0) port.postMessage(replies);
    clearTimeout(timer);
    if (waiting.size > 0) timer = setTimeout(work);
  }
}

/** @param {Inquiry} inquiry */
function replyAfterTurn(inquiry) {
  try {
    return inquiry.takeTurn(TURN_MILLIS);
  } catch (bug) {
    console.error(bug);
    return failure();
  }
}

if ("WorkerGlobalScope" in globalThis) serve(/** @type {any} */ (self));
