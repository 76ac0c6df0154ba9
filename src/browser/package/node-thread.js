// The "browser" member of package.json hides this file from the bundlers of pages.
/** @import {Listener, Thread} from "./judge.js" */
import { URL } from "node:url";
import { Worker } from "node:worker_threads";

/** @type {(listener: Listener) => Thread} */
export function startNodeThread({ onReport, onError }) {
  // The program's own flags are not for this thread, and some, such as --input-type, would stop it.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  return worker.on("message", onReport).on("error", onError).on("exit", onError);
}
