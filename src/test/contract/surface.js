// Prints what a page can use of the browser module at the given URL, one fact to a line.
import { Window } from "happy-dom";

const window = new Window();
for (const name of Object.getOwnPropertyNames(window)) {
  if (!(name in globalThis)) globalThis[name] = window[name];
}

const source = await (await fetch(process.argv[2])).text();
// A data: URL has no origin, from which the module would take its endpoint.
const located = source.replaceAll("import.meta.url", JSON.stringify(process.argv[2]));
const exported = await import(`data:text/javascript,${encodeURIComponent(located)}`);
const board = window.document.body.appendChild(window.document.createElement("sudoku-board"));

function* facts() {
  for (const [name, value] of Object.entries(exported)) yield `export ${name}: ${typeof value}`;
  if (board instanceof exported.SudokuBoard) yield "element sudoku-board";
  for (const name of exported.SudokuBoard.observedAttributes) yield `observed attribute ${name}`;
  for (let type = exported.SudokuBoard; type !== window.HTMLElement; type = Object.getPrototypeOf(type)) {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(type.prototype))) {
      if (name.endsWith("Callback")) continue;
      for (const kind of ["get", "set", "value"]) if (member[kind]) yield `member ${name}: ${kind}`;
    }
  }
  for (const [name, text] of Object.entries(board.texts)) yield `text ${name}: ${typeof text}`;
  for (const element of board.shadowRoot.querySelectorAll("[part]")) {
    for (const name of element.getAttribute("part").split(" ")) yield `part ${name}`;
  }
  for (const [name] of source.matchAll(/--sudoku-[a-z-]+/g)) yield `colour ${name}`;
}

console.log([...new Set(facts())].join("\n"));
await window.happyDOM.close();
