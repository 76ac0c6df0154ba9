/** Says what a key means, on any keyboard layout. */

/**
 * @typedef {Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey" | "timeStamp" | "getModifierState">} Key
 *
 * @typedef {object} Typed
 * @property {"digit"} action
 * @property {number} digit
 * @property {boolean} [isNote]
 * @property {boolean} [continues] It replaces the key before, as 12 does 1.
 * @property {boolean} [mayContinue] A further key may yet replace it.
 *
 * @typedef {{action: "move", rows: number, cols: number, extendsSelection?: boolean}} Move
 * @typedef {"erase" | "check" | "notes" | "undo" | "redo" | "restart" | "selectAll" | "selectOne"} Action
 * @typedef {Typed | Move | {action: Action}} Command
 */

/** How long the next key of a label such as 12 may take. */
export const TYPING_MILLIS = 1000;

/** @type {(rows: number, cols: number) => Command} */
const move = (rows, cols) => ({ action: "move", rows, cols });

/** @type {Map<string, Command>} */
const COMMANDS = new Map([
  ["arrowup", move(-1, 0)],
  ["arrowdown", move(1, 0)],
  ["arrowleft", move(0, -1)],
  ["arrowright", move(0, 1)],
  ["home", move(0, -Infinity)],
  ["end", move(0, Infinity)],
  ["enter", { action: "check" }],
  ["escape", { action: "selectOne" }],
  ["n", { action: "notes" }],
  ...["backspace", "delete", " ", "0", "."].map((key) => /** @type {const} */ ([key, { action: "erase" }])),
]);

const fold = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase();

export class Keyboard {
  #typed = { text: "", at: 0 };

  /** Makes the next key start a label of its own. */
  reset() {
    this.#typed.text = "";
  }

  /** @type {(key: Key, labels: string[]) => Command | undefined} */
  read(key, labels) {
    if (key.altKey) return undefined;
    const meanings = meaningsOf(key);
    if (key.ctrlKey || key.metaKey) {
      if (meanings.includes("z")) return { action: key.shiftKey ? "redo" : "undo" };
      if (meanings.includes("a")) return { action: "selectAll" };
      return meanings.includes("y") ? { action: "redo" } : undefined;
    }
    for (const meaning of meanings.filter((each) => [...each].length === 1)) {
      const typed = this.#type(meaning, key.timeStamp, labels.map(fold));
      // Shift makes a note, unless the layout needs it to type the digit at all, as AZERTY does.
      const isShiftedDigit = key.shiftKey && key.code === `Digit${meaning}` && key.key !== meaning;
      if (typed) return { ...typed, isNote: isShiftedDigit || isShiftedNumpad(key) };
    }
    const command = meanings.map((meaning) => COMMANDS.get(meaning)).find(Boolean);
    if (command) this.reset();
    return command?.action === "move" ? { ...command, extendsSelection: key.shiftKey } : command;
  }

  /** @type {(character: string, at: number, labels: string[]) => Typed | undefined} */
  #type(character, at, labels) {
    const earlier = at - this.#typed.at < TYPING_MILLIS ? this.#typed.text : "";
    for (const text of [earlier + character, character]) {
      const digit = labels.indexOf(text) + 1 || labels.findIndex((label) => label.startsWith(text)) + 1;
      if (!digit) continue;
      this.#typed = { text, at };
      const mayContinue = labels.some((label) => label !== text && label.startsWith(text));
      return { action: "digit", digit, continues: text !== character, mayContinue };
    }
    return undefined;
  }
}

/** What a key may stand for, likeliest first: its character, that as a number, and its place on the keyboard. @param {Key} event */
function meaningsOf(event) {
  const { key, code } = event;
  if (isShiftedNumpad(event)) return [code.slice(-1)];
  const meanings = [fold(key)];
  if (/^\p{Nd}$/u.test(key)) meanings.push(String(digitValue(key)));
  // Latin letters move between layouts, so one of them is never taken for another.
  else if (/^Digit\d$/.test(code) || (/^Key[A-Z]$/.test(code) && /^[^\0-~]$|^Process$/u.test(key)))
    meanings.push(fold(code.slice(-1)));
  return meanings;
}

/** Windows hides the Shift, and reports the key's other meaning, such as ArrowLeft, although Num Lock is on. @param {Key} event */
const isShiftedNumpad = (event) =>
  /^Numpad\d$/.test(event.code) && (event.shiftKey || (event.key.length > 1 && event.getModifierState("NumLock")));

/** Unicode lists each script's digits in a run from 0 to 9. @param {string} digit */
function digitValue(digit) {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return before % 10;
}
