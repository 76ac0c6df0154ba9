import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { analyze, read, validate } from "../../module/client.js";
import { liveCheck } from "../../module/live-check.js";

const verdictOf = (status) => Response.json({ valid: status === "solved", status, violations: [] });

/** Fakes the clock and the service, and gives a function that lets time pass. */
function fake(t, answer) {
  let now = 0;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(globalThis, "fetch", async (_, { body }) => answer({ body, now }));
  return async (millis) => {
    for (const end = now + millis; now < end; await setImmediate()) {
      now += 50;
      t.mock.timers.tick(50);
    }
  };
}

test("even the shortest retries outlast the five seconds in which the search throttle refills", async (t) => {
  t.mock.method(Math, "random", () => 0);
  const pass = fake(t, ({ now }) =>
    now < 5000 ? new Response("", { status: 429 }) : Response.json({ solutions: "unique", violations: [] }),
  );
  const [analysis] = await Promise.all([analyze("1"), pass(7000)]);
  assert.equal(analysis.solutions, "unique");
});

for (const body of ["<html>Sign in</html>", "{}", "[]", "true", '{"code": "ok", "detail": "Saved."}']) {
  test(`a 200 with ${body} is a problem`, async (t) => {
    fake(t, () => new Response(body));
    for (const call of [validate, analyze, read]) {
      await assert.rejects(call("1"), ({ problem }) => problem.code === "unavailable" && problem.status === 200);
    }
  });
}

test("a live check never shows a verdict on a grid that has moved on", async (t) => {
  const late = {};
  const pass = fake(t, ({ body }) => {
    if (body === "slow") return new Promise((resolve) => (late.resolve = resolve));
    return body === "refused"
      ? Response.json({ code: "invalid_shape", detail: "No." }, { status: 422 })
      : verdictOf(body);
  });
  const shown = [];
  const check = liveCheck(({ verdict, problem }) => shown.push(verdict?.status ?? problem?.code ?? "nothing"));
  for (const grid of ["solved", "refused", "slow", "broken"]) {
    check(grid);
    await pass(1000);
  }
  late.resolve(verdictOf("solved"));
  check("solved");
  check();
  await pass(1000);
  assert.equal(shown.join(" "), "nothing solved nothing invalid_shape nothing nothing broken nothing nothing");
});
