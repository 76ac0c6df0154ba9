/** How the judge shares its thread and its time. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PACKAGE } from "../support/folder.js";
import { ENDLESS, SOLUTION } from "../support/puzzles.js";

const load = (name) => import(pathToFileURL(join(PACKAGE, name)));
const { analyze, validate } = await load("index.js");

test("a search that does not end in its second answers unknown", async () => {
  assert.equal((await analyze(ENDLESS)).solutions, "unknown");
});

test("a quick call does not wait for a long search", async () => {
  const calls = [analyze(ENDLESS), validate(SOLUTION)];
  assert.equal((await Promise.race(calls)).status, "solved");
  await Promise.all(calls);
});

test("a signal rejects its call with its reason, and no other", async () => {
  const controller = new AbortController();
  const [search, other] = [analyze(ENDLESS, { signal: controller.signal }), validate(SOLUTION)];
  await setImmediate();
  controller.abort(new Error("Enough."));
  await assert.rejects(search, /Enough/);
  assert.equal((await other).status, "solved");
});

test("the worker drops a search that is cancelled", async () => {
  const { serve } = await load("worker.js");
  const replies = await new Promise((resolve) => {
    const port = { postMessage: (report) => report === "loaded" || resolve(report) };
    serve(port);
    const call = { route: "analyze", body: JSON.stringify(ENDLESS) };
    // The first has had more turns, so it would have been the first to run out of time.
    port.onmessage({ data: [{ id: 1, ...call }] });
    setTimeout(() => port.onmessage({ data: [{ id: 1 }, { id: 2, ...call }] }), 100);
  });
  assert.deepEqual(
    replies.map(({ id }) => id),
    [2],
  );
});
