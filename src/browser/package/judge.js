/** Has the compiled judge answer the client's calls, in a thread that the first call starts. */
/** @import {Judge, Outcome} from "../module/client.js" */
import { useLocalJudge } from "../module/client.js";
import { startBrowserThread } from "./browser-thread.js";

/**
 * @typedef {{id: number, route?: string, body?: string}} Order A call, or with no route the end of one.
 * @typedef {"loaded" | {id: number, outcome: string}[]} Report Each outcome is JSON.
 * @typedef {{onReport(report: Report): void, onError(): void}} Listener
 * @typedef {{postMessage(orders: Order[]): void, terminate(): void, ref?(): void, unref?(): void}} Thread
 */

/** On a slow network, loading goes on after the call that began it has timed out. But not for ever. */
const LONGEST_LOAD_MILLIS = 60_000;

/** @type {Outcome} */
const NO_ANSWER = { status: 0 };

/** @type {(listener: Listener) => Promise<Thread>} */
async function startThread(listener) {
  if ("Worker" in globalThis) return startBrowserThread(listener);
  return (await import("./node-thread.js")).startNodeThread(listener);
}

/** One thread, and the calls that it has not answered. */
class Connection {
  /** @type {"loading" | "loaded" | "failed"} */
  #state = "loading";
  #started = Date.now();
  /** @type {Map<number, (outcome: Outcome) => void>} */
  #calls = new Map();
  #lastId = 0;
  /** @type {Order[]} */
  #unsent = [];
  #thread = startThread({ onReport: (report) => this.#hear(report), onError: () => this.stop() }).catch(() =>
    this.stop(),
  );

  get isLost() {
    const isStuck = this.#state === "loading" && Date.now() - this.#started > LONGEST_LOAD_MILLIS;
    return isStuck || this.#state === "failed";
  }

  /**
   * The timeout is for loading alone, since a judge that has loaded always answers.
   * @type {Judge["attempt"]}
   */
  async attempt(route, body, timeout, signal) {
    if (signal?.aborted) return NO_ANSWER;
    const id = ++this.#lastId;
    /** @type {Promise<Outcome>} */
    const outcome = new Promise((resolve) => this.#calls.set(id, resolve));
    const cancel = () => {
      this.#calls.get(id)?.(NO_ANSWER);
      this.#send({ id });
    };
    const timer = this.#state === "loaded" ? 0 : setTimeout(() => this.#state === "loaded" || cancel(), timeout);
    signal?.addEventListener("abort", cancel);
    this.#send({ id, route, body });
    try {
      return await outcome;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      this.#calls.delete(id);
      if (this.#calls.size === 0) this.#thread.then((thread) => this.#holdProcess(thread));
    }
  }

  stop() {
    this.#state = "failed";
    for (const settle of this.#calls.values()) settle(NO_ANSWER);
    this.#thread.then((thread) => thread?.terminate());
  }

  /** Orders that come at once share a message, which costs more than a classic puzzle. @param {Order} order */
  #send(order) {
    if (this.#unsent.push(order) > 1) return;
    this.#thread.then((thread) => {
      this.#holdProcess(thread);
      thread?.postMessage(this.#unsent.splice(0));
    });
  }

  /** In Node.js, the thread keeps the process alive only while a call is open. @param {Thread | void} thread */
  #holdProcess(thread) {
    if (this.#calls.size > 0) thread?.ref?.();
    else thread?.unref?.();
  }

  /** @param {Report} report */
  #hear(report) {
    if (report === "loaded") this.#state = "loaded";
    else for (const { id, outcome } of report) this.#calls.get(id)?.(JSON.parse(outcome));
  }
}

/** @type {Connection | undefined} */
let connection;

useLocalJudge({
  attempt(...call) {
    if (!connection || connection.isLost) {
      connection?.stop();
      connection = new Connection();
    }
    return connection.attempt(...call);
  },
  excuse: () => "The judge did not load. Its file, worker.js, could not be fetched or was not allowed to run.",
});
