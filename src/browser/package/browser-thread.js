/** @import {Listener, Thread} from "./judge.js" */

/** @type {{createScriptURL(url: string): string} | undefined} */
let policy;

/** @type {(listener: Listener) => Thread} */
export function startBrowserThread({ onReport, onError }) {
  // A bundler takes this for an asset, and copies it. That is enough, because the worker imports nothing.
  const url = new URL("./worker.js", import.meta.url);
  const worker = new Worker(trusted(url.origin === location.origin ? url.href : importerOf(url)), { type: "module" });
  worker.onmessage = ({ data }) => onReport(data);
  worker.onerror = onError;
  return worker;
}

/** A page may not start a worker from another origin, but its own worker may import from one. @param {URL} url */
function importerOf(url) {
  return URL.createObjectURL(new Blob([`import ${JSON.stringify(url)};`], { type: "text/javascript" }));
}

/** For a page that requires Trusted Types. Only the URLs above ever come here. @param {string} url */
function trusted(url) {
  const { trustedTypes } = /** @type {any} */ (globalThis);
  policy ??= trustedTypes?.createPolicy("sudoku-validator", { createScriptURL: String });
  return policy?.createScriptURL(url) ?? url;
}
