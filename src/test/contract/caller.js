// A caller with the types that openapi-typescript makes of the OpenAPI file. It must compile, and then run
// against the server at the given URL.
import assert from "node:assert/strict";
import createClient from "openapi-fetch";

/** @type {import("openapi-fetch").Client<import("./openapi.d.ts").paths>} */
const api = createClient({ baseUrl: process.argv[2] });
const rows = "132546987 465879321 798213654 921435876 354768219 687192543 576981432 243657198 819324765".split(" ");
const text = rows.join("\n");

const diagonal = await api.POST("/v1/validate", { body: { grid: rows, rules: { diagonals: true } } });
assert.equal(diagonal.data?.violations[0].rule, "diagonal");

// This client sends a string as JSON, in quotes and with its line breaks escaped.
const bare = await api.POST("/v1/validate", { body: text });
assert.equal(bare.data?.status, "solved");
const bank = await api.POST("/v1/validate/batch", { body: `${text}\n\n${text}` });
assert.deepEqual(bank.data?.results.map((result) => "valid" in result && result.line), [1, 11]);

const batch = await api.POST("/v1/analyze/batch", {
  body: { rules: { size: 4 }, items: [{ id: "a", puzzle: "1... ..1. .1.3 4...", solution: "1234 3412 2143 4321" }, "12"] },
});
const outcomes = batch.data?.results.map((result) => ("error" in result ? result.error.status : [result.id, result.solutionValid]));
assert.deepEqual(outcomes, [["a", true], 422]);

const { data: reading } = await api.POST("/v1/read", {
  body: { puzzle: text, rules: { clues: [{ type: "thermometer", cells: ["r1c1", { row: 0, col: 1 }] }] } },
});
assert.ok(reading);
const again = await api.POST("/v1/analyze", { body: { puzzle: reading.puzzle, rules: reading.rules } });
assert.equal(again.data?.solutions, "unique");

// @ts-expect-error An item's members are typed.
const misspelt = await api.POST("/v1/validate/batch", { body: { items: [{ gird: text }] } });
assert.ok(misspelt.data && "error" in misspelt.data.results[0]);

// @ts-expect-error So is a clue's type.
const { error } = await api.POST("/v1/validate", { body: { grid: text, rules: { clues: [{ type: "kettle", cells: [] }] } } });
assert.equal(error && ("code" in error ? error.code : error.message), "invalid_rules");
