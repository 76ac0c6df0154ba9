import assert from "node:assert/strict";
import { test } from "node:test";
import { requestOf } from "../../playground/paste.js";

const request = (fields) => requestOf({ text: "1...", size: "", alphabet: "", symbols: "", rules: "", ...fields });

test("the size, the symbols and the other rules join what a request has of its own", () => {
  assert.deepEqual(
    request({
      text: '{"Puzzle": "A...", "RULES": {"diagonals": true}}',
      size: "4",
      alphabet: "ABCDEFG",
      rules: '{"antiKing": true}',
    }),
    {
      puzzle: "A...",
      rules: { diagonals: true, size: 4, antiKing: true },
      symbols: "ABCD",
    },
  );
});

test("rules may be typed as the API's advice spells them", () => {
  for (const rules of ['{"size": 6}', '"size": 6', '"rules": {"size": 6}', '{"rules": {"size": 6}}']) {
    assert.deepEqual(request({ rules }), { puzzle: "1...", rules: { size: 6 } });
  }
});

test("no field is overridden or dropped in silence", () => {
  assert.throws(
    () => request({ text: '{"grid": "", "rules": {"Size": 4}}', size: "6" }),
    /"size" two different values/,
  );
  assert.throws(
    () => request({ text: '{"grid": "", "rules": null}', rules: '{"nonXV": true}' }),
    /"rules" two different values/,
  );
  assert.throws(() => request({ rules: "{size: 6}" }), /must be a JSON object/);
});

test("a line of digits stays text, and so does a broken request", () => {
  assert.deepEqual(request({ text: "1".repeat(81) }), { puzzle: "1".repeat(81) });
  assert.equal(request({ text: '{"grid": [' }), '{"grid": [');
});
