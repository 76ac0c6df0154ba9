/** Decides whether the fields under the paste count. They outlive a paste, so the page always says what became of them. */
/** @import {Ask} from "./calls.js" */
/** @import {Fields, Members} from "./paste.js" */
/** @import {Draft} from "./stored.js" */
import { Refusal } from "./calls.js";
import { isRequest, NO_FIELDS, requestOf } from "./paste.js";
import { isLink } from "./puzzle.js";

/**
 * @typedef {object} Submission
 * @property {Members | string} request
 * @property {boolean} isJson Whether the visitor wrote the request.
 * @property {string} [note] Which fields were used, or which were not.
 */

/** A text that is sent with no rules is refused in these ways only if it is a link. */
const FAULTS_OF_LINKS = ["invalid_link", "unsupported_puzzle", "invalid_rules", "too_large"];
const QUOTED_CHARACTERS = 60;

/** A link or a JSON request stands alone. Any other paste is read with the fields. @type {(draft: Draft, ask: Ask) => Promise<Submission>} */
export async function submissionOf({ fields, isOld }, ask) {
  const isJson = isRequest(fields.text);
  const alone = requestOf({ ...NO_FIELDS, text: fields.text });
  const filled = filledOf(fields);
  if (filled.length === 0 || typeof alone === "string") return { request: alone, isJson };

  const link = isJson && !isOld ? undefined : await linkIn(alone, ask);
  if ((isJson || link) && !isOld) {
    const names = listOf(filled.map(({ name }) => name));
    const note = `${isJson ? "A JSON request" : "A link"} is read by itself, without ${names} above.`;
    return { request: alone, isJson, note };
  }
  const used = filledOf(link ? { ...fields, size: "" } : fields).map(({ name, value }) => `${name} (${value})`);
  const note = used.length > 0 ? `It was read with ${listOf(used)}, as set above.` : undefined;
  return { request: requestOf(fields, link?.size), isJson, note };
}

/** Nothing if the paste is no link. A link that is refused has no size. @type {(request: Members, ask: Ask) => Promise<{size?: number} | undefined>} */
async function linkIn({ grid, puzzle = grid }, ask) {
  try {
    const reading = await ask("read", { puzzle });
    return isLink(reading) ? reading.rules : undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return FAULTS_OF_LINKS.includes(error.problem.code) ? {} : undefined;
  }
}

/** The fields that are not at their defaults, by their labels. @param {Fields} fields */
function filledOf({ size, alphabet, symbols, rules }) {
  return [
    { name: "Size", value: size && `${size}×${size}` },
    { name: "Symbols", value: alphabet === "other" ? cut(symbols) || "none" : alphabet && `from ${alphabet[0]}` },
    { name: "Other rules", value: cut(rules.trim()) },
  ].filter(({ value }) => value);
}

/** @param {string} text */
const cut = (text) => (text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text);

/** @param {string[]} items */
const listOf = (items) => new Intl.ListFormat("en-GB").format(items);
