/** Has the compiled judge answer the client's calls, in a thread that the first call starts. */
/** @import {Judge, Outcome} from "../module/client.js" */
import { useLocalJudge } from "../module/client.js";
import { startBrowserThread } from "./browser-thread.js";

/**
 * @typedef {{id: number, route?: string, body?: string}} Order A call, or with no route the end of one.
 * @typedef {"loaded" | {id: number, reply: string}} Report The reply is an Outcome as JSON.
 * @typedef {{onReport(report: Report): void, onError(): void}} Listener
 * @typedef {{postMessage(order: Order): void, terminate(): void, ref?(): void, unref?(): void}} Thread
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
    const timer = setTimeout(() => this.#state === "loaded" || cancel(), timeout);
    signal?.addEventListener("abort", cancel);
    this.#send({ id, route, body });
    try {
      return await outcome;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      this.#calls.delete(id);
      this.#thread.then((thread) => this.#calls.size || thread?.unref?.());
    }
  }

  stop() {
    this.#state = "failed";
    for (const settle of this.#calls.values()) settle(NO_ANSWER);
    this.#thread.then((thread) => thread?.terminate());
  }

  /** @param {Order} order */
  async #send(order) {
    const thread = await this.#thread;
    if (this.#calls.size) thread?.ref?.();
    thread?.postMessage(order);
  }

  /** @param {Report} report */
  #hear(report) {
    if (report === "loaded") this.#state = "loaded";
    else this.#calls.get(report.id)?.(JSON.parse(report.reply));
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
