/**
 * The web package's entry: the browser module, with a judge of its own in place of the API.
 *
 * `judge.js` passes calls to a thread, which `browser-thread.js` or `node-thread.js` starts. That runs `worker.js`.
 */
// This comes first, because the boards on the page start to call as soon as the module defines their element.
import "./judge.js";

export * from "../module/index.js";
