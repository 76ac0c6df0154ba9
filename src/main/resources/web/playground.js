/** The playground page. Whatever a visitor pastes is read by the API and shown only as text. */
import { SudokuBoard, SudokuError, validate } from "./v1/sudoku-validator.js";

/**
 * @typedef {import("./v1/sudoku-validator.js").ValidateRequest} ValidateRequest
 * @typedef {{puzzle?: string, rules?: unknown, symbols?: unknown}} Game
 */

/** Each is a sum and its cells, as row and column. */
const CAGES = `
  10:11,21 13:12,13 16:14,24,25,34 14:15,16 6:17,18,27 30:19,28,29,39 14:22,32 5:23,33 19:26,35,36,37
  8:31,41 9:38,48 19:42,43,44 8:45,46 26:47,56,57,58 13:49,59,69 26:51,52,53,61 11:54,55,64 8:62,72
  13:63,73,74 18:65,66,75 24:67,77,78,87 2:68 14:71,81,91 7:76,86 21:79,88,89,98 14:82,83,84
  18:85,95,96 14:92,93,94 1:97 4:99`;

/** @type {Record<string, Game>} */
const SAMPLES = {
  classic: { puzzle: ".3.........5.68.3.7.2439.8..2..5637..7..1..2..6824..9..8.3957.2.5.17.8.........5." },
  six: { puzzle: "32.....6.....3462121634.....6.....13", rules: { size: 6 } },
  killer: {
    puzzle: ".".repeat(81),
    rules: {
      cages: [...CAGES.matchAll(/(\d+):(\S+)/g)].map(([, sum, cells]) => ({
        sum: Number(sum),
        cells: cells.split(",").map(([row, col]) => `r${row}c${col}`),
      })),
    },
  },
  jigsaw: {
    puzzle: "..73.....2..7...4..3..6.2......5..97925.3.48617..8......8.1..2..9...2..5.....63..",
    rules: {"regions": ["aabbbcccc", "aaaabbbcc", "ddabbbccc", "daaeeffff", "dddeeeeff", "dgdeeeffi", "dgghhhifi", "ggghhhiii", "ggghhhiii"]},
  },
};

const HOME = new URL(".", location.href).href;
const board = find("board", SudokuBoard);
const pasteForm = find("paste", HTMLFormElement);
let pasteCall = new AbortController();

/** @type {<T>(id: string, kind: new () => T) => T} */
function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(`The page has no #${id}.`);
  return found;
}

/** @type {(id: string, text: string) => void} */
function write(id, text) {
  find(id, HTMLElement).textContent = text;
}

/** JSON with each part on one line if it is short enough. @type {(value: unknown, indent?: string) => string} */
function pretty(value, indent = "") {
  const flat = JSON.stringify(value);
  if (flat.length <= 60 || typeof value !== "object" || value === null) return flat;
  const inner = `${indent}  `;
  const parts = Object.entries(JSON.parse(flat)).map(
    ([name, part]) => inner + (Array.isArray(value) ? "" : `${JSON.stringify(name)}: `) + pretty(part, inner),
  );
  return `${flat[0]}\n${parts.join(",\n")}\n${indent}${flat.at(-1)}`;
}

/** @type {(request: ValidateRequest | string, answer?: unknown) => void} */
function showExchange(request, answer) {
  const body = typeof request === "string" ? request : JSON.stringify(request);
  write("request", typeof request === "string" ? request : pretty(request));
  write("answer", answer ? pretty(answer) : "Nothing yet. Press Check.");
  write("curl", `curl ${HOME}v1/validate -d '${body.replaceAll("'", "'\\''")}'`);
}

/** Puts a game on the board, and the HTML for it in the snippet. @param {Game} game */
function play({ puzzle, rules, symbols }) {
  let attributes = "";
  for (const [name, value] of Object.entries({ puzzle, rules, symbols })) {
    board.removeAttribute(name);
    if (!value) continue;
    const text = typeof value === "string" ? value : JSON.stringify(value);
    board.setAttribute(name, text);
    attributes += ` ${name}='${text.replaceAll("&", "&amp;").replaceAll("'", "&#39;")}'`;
  }
  const script = `<script type="module" src="${HOME}v1/sudoku-validator.js"></script>`;
  write("snippet", `${script}\n<sudoku-board${attributes}></sudoku-board>`);
}

/** A field as JSON if it looks like it and parses, or else as text. @type {(id: string) => any} */
function field(id) {
  const text = String(new FormData(pasteForm).get(id));
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : text || undefined;
  } catch {
    return text;
  }
}

/** Broken JSON goes as it is, so that the API can say where it breaks. @returns {ValidateRequest | string} */
function pastedRequest() {
  const grid = field("grid") ?? "";
  if (typeof grid === "string" && /^\s*(\{|\[(?!puzzle\]))/i.test(grid)) return grid;
  const members = typeof grid === "string" || Array.isArray(grid) ? { grid } : grid;
  return { rules: field("rules"), symbols: field("symbols"), ...members, includeGrid: true };
}

async function judgePaste() {
  const request = pastedRequest();
  pasteCall.abort();
  const { signal } = (pasteCall = new AbortController());
  write("paste-problem", "");
  try {
    const verdict = await validate(request, { signal });
    // The API takes member names in any letter case.
    const members = Object.fromEntries(Object.entries(request).map(([name, value]) => [name.toLowerCase(), value]));
    play(members);
    board.grid = verdict.grid ?? [];
    board.show(verdict);
    showExchange(request, verdict);
  } catch (error) {
    if (!(error instanceof SudokuError)) return; // A newer paste or a sample took its place.
    board.grid = [];
    write("paste-problem", error.problem.detail);
    showExchange(request, error.problem);
  }
}

/** @param {string} name A sample, or "paste". */
function choose(name) {
  pasteCall.abort();
  pasteForm.hidden = name !== "paste";
  play(SAMPLES[name] ?? {});
  showExchange(board.request);
}

const choices = find("choices", HTMLFormElement);
const chosen = () => choose(String(new FormData(choices).get("game")));
choices.addEventListener("change", chosen);
pasteForm.addEventListener("submit", (event) => {
  event.preventDefault();
  judgePaste();
});
for (const type of ["verdict", "problem", "change"]) {
  board.addEventListener(type, (event) => {
    showExchange(board.request, type !== "change" && event instanceof CustomEvent ? event.detail : undefined);
  });
}
for (const button of document.querySelectorAll("button")) {
  const source = button.dataset.copy && find(button.dataset.copy, HTMLElement);
  if (!source) continue;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(source);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 1500);
  });
}
chosen();
