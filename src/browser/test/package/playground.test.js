import assert from "node:assert/strict";
import { test } from "node:test";
import { PACKAGE, serveFolder } from "../support/folder.js";
import { open } from "../support/harness.js";
import { judged, panel, paste } from "../support/playground.js";
import { PUZZLE } from "../support/puzzles.js";

test("on a static host, the playground grades a puzzle, and points to no API", async (t) => {
  const host = await serveFolder(PACKAGE);
  const page = await open(t, `${host}/#paste`);
  await paste(page, PUZZLE);
  await judged(page, "Difficulty");
  assert.ok((await panel(page, "snippet")).includes(`src="${host}/index.js"`));
  assert.doesNotMatch(await page.locator("body").innerText(), /curl|\/v1|OpenAPI/);
});
