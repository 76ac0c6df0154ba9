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
 * @typedef {"erase" | "check" | "notes" | "undo" | "redo" | "restart" | "candidates" | "help" | "select" | "selectAll" | "selectOne"} Action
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
  #typed = { text: "", at: 0, isNote: false };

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
      const typed = this.#type(meaning, isShifted(key, meaning), key.timeStamp, labels.map(fold));
      if (typed) return typed;
    }
    const command = meanings.map((meaning) => COMMANDS.get(meaning)).find(Boolean);
    if (command) this.reset();
    return command?.action === "move" ? { ...command, extendsSelection: key.shiftKey } : command;
  }

  /**
   * A key with Shift is a note of its own if it can be, so that Shift with 1, 2 and 3 does not give 12 and 3.
   * @type {(character: string, hasShift: boolean, at: number, labels: string[]) => Typed | undefined}
   */
  #type(character, hasShift, at, labels) {
    const joined = (at - this.#typed.at < TYPING_MILLIS ? this.#typed.text : "") + character;
    for (const text of hasShift ? [character, joined] : [joined, character]) {
      const digit = labels.indexOf(text) + 1 || labels.findIndex((label) => label.startsWith(text)) + 1;
      if (!digit) continue;
      const continues = text !== character;
      const isNote = continues ? this.#typed.isNote : hasShift;
      this.#typed = { text, at, isNote };
      const mayContinue = labels.some((label) => label !== text && label.startsWith(text));
      return { action: "digit", digit, isNote, continues, mayContinue };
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

/**
 * Whether Shift asks for a note. It does not where the layout needs it to type the symbol at all, as AZERTY does for a digit.
 * @type {(event: Key, meaning: string) => boolean}
 */
function isShifted(event, meaning) {
  const { key, code, shiftKey } = event;
  const isOnItsDigit = code === `Digit${meaning}` && key !== meaning;
  return isShiftedNumpad(event) || (shiftKey && (isOnItsDigit || /\p{LC}/u.test(meaning)));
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
