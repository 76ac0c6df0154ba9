/**
 * Keeps games in localStorage.
 *
 * A game is stored under its puzzle's key, which is a hash of what the puzzle is. That is known only once the API has
 * read the puzzle, so there is also a spelling's key, a hash of the puzzle as the site wrote it. It holds either
 * {"movedTo": the puzzle's key}, or a game that has yet to move: one that was played before the puzzle had been read,
 * or one that release 1.1 stored. For a classic puzzle in 81 digits and dots, the two keys are the same.
 *
 * If a release reads a puzzle otherwise than the last, the puzzle's key changes. The spelling's key then leads to the game.
 */
/** @import {GameState} from "sudoku-validator" */
/** @import {Identity} from "./formats.js" */
import { parseJson, same } from "../json.js";
import { PREFIX } from "./formats.js";

/** Older games keep their digits and notes, but not their undo and redo. */
const GAMES_WITH_HISTORY = 7;

/** A page hears no storage event for what it stores itself. */
const thisPage = new EventTarget();

/** Calls a function whenever a save may have changed, until the signal aborts. @type {(listener: () => void, signal: AbortSignal) => void} */
export function watchSaves(listener, signal) {
  thisPage.addEventListener("storage", listener, { signal });
  addEventListener("storage", listener, { signal });
  // A page that comes out of the back/forward cache has missed its events.
  addEventListener("pageshow", listener, { signal });
}

/** One game's place in storage. If storage is blocked, full or damaged, the game goes on without it. */
export class Save {
  #identity;
  #isReadonly;
  /** The texts that were last read or written. @type {(string | undefined)[]} */
  #seen = [];
  #hasTidied = false;

  /**
   * @param {Identity} identity
   * @param {() => boolean} [isReadonly]
   */
  constructor(identity, isReadonly) {
    this.#identity = identity;
    this.#isReadonly = isReadonly;
  }

  get isReadonly() {
    return this.#isReadonly?.() ?? false;
  }

  /** Whether a game lies under another key than its puzzle's. The next write moves it. */
  get isMisplaced() {
    return this.#texts()[1] !== undefined;
  }

  /** The stored state and any misplaced one, or none if they are as this save last saw them. @returns {unknown[]} */
  readNews() {
    const texts = this.#texts();
    if (same(texts, this.#seen)) return [];
    this.#seen = texts;
    return texts.map((text) => parseJson(text ?? ""));
  }

  /** Stores a state, and says whether that worked. Histories give way if there is no room. @param {GameState} state */
  write(state) {
    const { spellingKey } = this.#identity;
    const [key, bySpelling] = this.#keys();
    const stored = { ...state, savedAt: Date.now() };
    if (!this.#hasTidied) dropHistories(key, GAMES_WITH_HISTORY - 1);
    this.#hasTidied = true;
    if (!put(key, stored)) {
      dropHistories(key, 0);
      if (!put(key, stored) && !put(key, withoutHistory(stored))) return false;
    }
    if (bySpelling) {
      put(bySpelling, { movedTo: key });
      if (spellingKey !== key) put(spellingKey, { movedTo: key });
    }
    this.#seen = this.#texts();
    queueMicrotask(() => thisPage.dispatchEvent(new Event("storage")));
    return true;
  }

  /** The key where the game belongs. Then the key that the spelling leads to, if it is another. @returns {string[]} */
  #keys() {
    const { spellingKey, puzzleKey } = this.#identity;
    const bySpelling = parseJson(get(spellingKey) ?? "")?.movedTo ?? spellingKey;
    const home = puzzleKey ?? bySpelling;
    return home === bySpelling ? [home] : [home, bySpelling];
  }

  /** A game under the former key is only copied, since that key may also be another puzzle's. */
  #texts() {
    const { formerKey } = this.#identity;
    const texts = this.#keys().map(get);
    return formerKey && !texts.some(Boolean) ? [this.#formerText(formerKey)] : texts;
  }

  /** What has an `updatedAt` is too new to be a former game. @param {string} key */
  #formerText(key) {
    const text = get(key);
    return parseJson(text ?? "")?.updatedAt === undefined ? text : undefined;
  }
}

/** Drops the histories of the other games, except for those that were played last. @type {(ownKey: string, spared: number) => void} */
function dropHistories(ownKey, spared) {
  const others = (inStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX) && key !== ownKey)
    .map((key) => ({ key, stored: parseJson(get(key) ?? "") }))
    .filter(({ stored }) => stored?.version === 1 && stored.undo)
    .sort((a, b) => b.stored.savedAt - a.stored.savedAt);
  for (const { key, stored } of others.slice(spared)) put(key, withoutHistory(stored));
}

/** @param {object} stored */
const withoutHistory = (stored) => ({ ...stored, undo: undefined, redo: undefined });

/** @param {string} key */
const get = (key) => inStorage((storage) => storage.getItem(key)) ?? undefined;

/** Says whether it worked. @type {(key: string, value: object) => boolean} */
const put = (key, value) =>
  inStorage((storage) => {
    storage.setItem(key, JSON.stringify(value));
    return true;
  }) ?? false;

/** The result of some work, or undefined if storage is blocked or full. @type {<T>(work: (storage: Storage) => T) => T | undefined} */
function inStorage(work) {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
