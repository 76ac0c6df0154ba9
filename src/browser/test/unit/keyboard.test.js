import assert from "node:assert/strict";
import { test } from "node:test";
import { Keyboard } from "../../module/ui/keyboard.js";

const NINE = [..."123456789"];
const HEX = [..."123456789ABCDEFG"];
const SIXTEEN = HEX.map((_, i) => String(i + 1));

const read = (key, code, labels = NINE, more = {}) =>
  new Keyboard().read({ key, code, timeStamp: 5000, getModifierState: () => false, ...more }, labels);

for (const [layout, key, code, labels, digit, shiftKey = false] of [
  ["a number pad", "7", "Numpad7", NINE, 7],
  ["Persian", "۴", "Numpad4", NINE, 4],
  ["Arabic", "٩", "", NINE, 9],
  ["Devanagari", "३", "", NINE, 3],
  ["full-width", "５", "", NINE, 5],
  ["an input method", "Process", "Digit5", NINE, 5],
  ["unshifted AZERTY", "é", "Digit2", NINE, 2],
  ["shifted AZERTY", "2", "Digit2", NINE, 2, true],
  ["AZERTY's A", "a", "KeyQ", HEX, 10],
  ["a symbol that needs Shift", "#", "Digit3", [..."#*+="], 1, true],
  ["Czech", "ř", "Digit5", NINE, 5],
  ["Cyrillic", "п", "KeyG", HEX, 16],
  ["capital Cyrillic", "Ф", "KeyA", HEX, 10],
  ["Cyrillic with symbols of its own", "в", "KeyD", [..."АБВD"], 3],
]) {
  test(`${layout} types a digit`, () => {
    const command = read(key, code, labels, { shiftKey });
    assert.deepEqual([command.digit, command.isNote], [digit, false]);
  });
}

test("Shift and a digit make a note", () => {
  assert.equal(read("#", "Digit3", NINE, { shiftKey: true }).isNote, true);
});

test("Shift and a letter make a note, in any script", () => {
  for (const key of ["C", "С", "ؤ"]) {
    const { digit, isNote } = read(key, "KeyC", HEX, { shiftKey: true });
    assert.deepEqual([digit, isNote], [12, true]);
  }
});

for (const [system, key, more] of [
  ["macOS", "4", { shiftKey: true }],
  ["Linux", "ArrowLeft", { shiftKey: true }],
  ["Windows", "ArrowLeft", { shiftKey: false, getModifierState: (name) => name === "NumLock" }],
]) {
  test(`Shift and a numpad digit make a note, as ${system} reports them`, () => {
    const { digit, isNote } = read(key, "Numpad4", NINE, more);
    assert.deepEqual([digit, isNote], [4, true]);
  });
}

test("a key is not taken for the Latin letter or the digit in whose place it lies", () => {
  assert.equal(read("q", "KeyA", HEX), undefined);
  assert.equal(read("ArrowLeft", "Numpad4").action, "move");
});

test("a symbol wins over a command", () => {
  assert.deepEqual(
    [read("n", "KeyN").action, read("т", "KeyN").action, read("à", "Digit0").action],
    ["notes", "notes", "erase"],
  );
  assert.deepEqual([read("n", "KeyN", [..."NEWS"]).digit, read("0", "Digit0", [..."0123"]).digit], [1, 1]);
});

test("undo and redo have their usual keys, and other shortcuts are the browser's", () => {
  const actions = [
    read("z", "KeyW", NINE, { ctrlKey: true }),
    read("я", "KeyZ", NINE, { metaKey: true }),
    read("Z", "KeyZ", NINE, { ctrlKey: true, shiftKey: true }),
    read("y", "KeyZ", NINE, { ctrlKey: true }),
    read("1", "Digit1", NINE, { ctrlKey: true }),
    read("ArrowLeft", "ArrowLeft", NINE, { altKey: true }),
  ].map((command) => command?.action);
  assert.deepEqual(actions, ["undo", "undo", "redo", "redo", undefined, undefined]);
});

test("keys join into one number only within a second", () => {
  const keyboard = new Keyboard();
  const typed = [
    ["1", 0],
    ["2", 900],
    ["1", 1000],
    ["7", 1100],
    ["1", 1200],
    ["2", 2300],
  ].map(([key, timeStamp]) => keyboard.read({ key, code: "", timeStamp }, SIXTEEN));
  assert.deepEqual(
    typed.map(({ digit }) => digit),
    [1, 12, 1, 7, 1, 2],
  );
  assert.deepEqual(
    typed.map(({ continues }) => continues),
    [false, true, false, false, false, false],
  );
});
