/** Makes one request of the Paste tab's fields. Only the API reads the grid itself. */
import { parseJson } from "../module/json.js";

/**
 * @typedef {{text: string, size: string, alphabet: string, symbols: string, rules: string}} Fields
 * @typedef {Record<string, any>} Members
 */

/** @type {Fields} */
export const NO_FIELDS = { text: "", size: "", alphabet: "", symbols: "", rules: "" };

/** Whether a paste is a JSON request, sound or broken. JSON rows are only a grid. @param {string} text */
export const isRequest = (text) => isObject(parseJson(text)) || /^\s*\{\s*"/.test(text);

/** Fields that cannot make a request. */
export class FormError extends Error {}

/**
 * Broken JSON stays text, so that the API says where it breaks.
 * @param {Fields} fields
 * @param {number} [linkSize] If the paste is known to be a link. The Size field does not count then.
 */
export function requestOf({ text, size, alphabet, symbols, rules }, linkSize) {
  const pasted = parseJson(text);
  if (pasted === undefined && isRequest(text)) return text;
  const request = [
    isObject(pasted) ? pasted : Array.isArray(pasted) ? { puzzle: pasted } : puzzleIn(text),
    size && !linkSize ? { rules: { size: Number(size) } } : {},
    rules.trim() ? membersOf(rules) : {},
  ].reduce(merge, {});
  if (alphabet === "other")
    return merge(request, { symbols: Array.isArray(parseJson(symbols)) ? parseJson(symbols) : symbols });
  return alphabet ? merge(request, { symbols: alphabet.slice(0, linkSize ?? request.rules?.size ?? 9) }) : request;
}

/** The API takes a key on the lines below a grid, but not below a link, whose data begins with N4Ig. @type {(text: string) => Members} */
function puzzleIn(text) {
  const [, link, solution] = /^\s*(\S*N4Ig\S+)[ \t]*\n(\W*\d[\d\W]*)$/.exec(text) ?? [];
  return link ? { puzzle: link, solution } : { puzzle: text };
}

/** The Rules field holds rules, or a member as the API's advice spells it: `"rules": {"size": 6}`. @param {string} text */
function membersOf(text) {
  const value = parseJson(text) ?? parseJson(`{${text}}`);
  if (!isObject(value)) throw new FormError("The other rules must be a JSON object, with its names in double quotes.");
  return "rules" in value || "symbols" in value ? value : { rules: value };
}

/** Joins two sets of members, and never lets one override the other. @type {(first: Members, second: Members) => Members} */
function merge(first, second) {
  const merged = new Map(Object.entries(first));
  for (const [written, value] of Object.entries(second)) {
    // The API takes names in any letter case. Those that are looked at here have no capitals.
    const name = /^(grid|puzzle|rules|symbols|size|solution)$/i.test(written) ? written.toLowerCase() : written;
    const earlier = merged.get(name);
    if (isObject(value) && (earlier === undefined || isObject(earlier))) merged.set(name, merge(earlier ?? {}, value));
    else if (earlier === undefined || JSON.stringify(earlier) === JSON.stringify(value)) merged.set(name, value);
    else throw new FormError(`The paste and the fields give "${name}" two different values. Remove one of them.`);
  }
  return Object.fromEntries(merged);
}

/** @type {(value: unknown) => value is Members} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
