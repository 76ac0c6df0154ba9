// Maven puts the compiled judge above this line, so that the worker is one file. It declares `inquire` and `failure`.
/* global inquire, failure */
/** @import {Order, Report} from "./judge.js" */

/** A long search holds up a cancellation, or another call, for no longer than this. */
const TURN_MILLIS = 20;

const utf8 = new TextEncoder();

/**
 * Answers the orders that come through a port.
 * @param {{onmessage: ((event: MessageEvent<Order>) => void) | null, postMessage(report: Report): void}} port
 */
export function serve(port) {
  /** @type {Map<number, Inquiry>} */
  const open = new Map();

  port.onmessage = ({ data: { id, route, body = "" } }) => {
    if (!route) return open.delete(id);
    // The API too gets its text by way of UTF-8, which has no lone surrogates.
    open.set(id, inquire(route, body.toWellFormed(), utf8.encode(body).length));
    giveTurn(id);
  };
  port.postMessage("loaded");

  /** @param {number} id */
  function giveTurn(id) {
    const inquiry = open.get(id);
    if (!inquiry) return;
    const reply = replyAfterTurn(inquiry);
    if (reply) {
      open.delete(id);
      port.postMessage({ id, reply });
    } else {
      setTimeout(giveTurn, 0, id);
    }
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
