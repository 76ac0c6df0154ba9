/** Draws a table: its board, the HTML for that board, and the last call to the judge. */
/** @import {Exchange} from "./calls.js" */
/** @import {Game, Table} from "./table.js" */
import { API, MODULE } from "./host.js";
import { find, place, write } from "./page.js";

/** @param {Table} table */
export function drawTable(table) {
  const { board, game, exchange, showsKey } = table;
  place("board", board);
  find("table", HTMLElement).classList.toggle("bare", !board);
  find("whole", HTMLElement).onclick = () => table.toggleKey();
  drawExchange(exchange, showsKey);
  drawSnippet(game);
}

/** @type {(exchange: Exchange | undefined, showsKey: boolean) => void} */
function drawExchange(exchange, showsKey) {
  find("exchange", HTMLElement).hidden = !exchange;
  if (!exchange) return;
  const { route, discreet, answer, remark = "" } = exchange;
  const request = discreet && !showsKey ? discreet : exchange.request;
  find("abridged", HTMLElement).hidden = find("whole", HTMLElement).hidden = !discreet;
  write("abridged", showsKey ? "This is all that was sent." : "What may hold an answer key is left out.");
  write("whole", showsKey ? "Hide" : "Show all");
  const body = typeof request === "string" ? request : JSON.stringify(request);
  write("route", API ? `POST /v1/${route}` : `${route}(request)`);
  write("request", typeof request === "string" ? request : pretty(request));
  write("remark", remark);
  // A problem's hint speaks of members and routes, and whoever pasted a grid has only the form.
  write("answer", answer ? pretty({ ...answer, hint: undefined }) : "This request has not been sent.");
  if (API) write("curl", `curl ${API}v1/${route} -d '${body.replaceAll("'", "'\\''")}'`);
}

/** @param {Game | undefined} game */
function drawSnippet(game) {
  find("embedding", HTMLElement).hidden = !game;
  if (!game) return;
  find("keyed", HTMLElement).hidden = !game.holdsKey;
  // A puzzle is embedded for others to play from its start. A full grid has only its digits, and nothing to save.
  const { puzzle, rules, symbols, grid } = game;
  const attributes = Object.entries({ puzzle, rules, symbols, grid: puzzle ? undefined : grid }).flatMap(
    ([name, value]) => {
      const text = typeof value === "string" ? value : JSON.stringify(value);
      return text ? [` ${name}='${text.replaceAll("&", "&amp;").replaceAll("'", "&#39;")}'`] : [];
    },
  );
  const save = puzzle ? " save" : "";
  const script = `<script type="module" src="${MODULE}"></script>`;
  const fallback = "The Sudoku has not loaded. Try reloading the page.";
  write("snippet", `${script}\n<sudoku-board${save}${attributes.join("")}>\n  ${fallback}\n</sudoku-board>`);
}

export function enableCopying() {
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
