/** @type {<T>(id: string, kind: new () => T) => T} */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(`The page has no #${id}.`);
  return found;
}

/** Text that is already there is left alone, so that it stays selected and is not read out again. @type {(id: string, text: string) => void} */
export function write(id, text) {
  const element = find(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

/** Makes a board the only child of an element, or leaves it with none. @type {(id: string, board: Element | undefined) => void} */
export function place(id, board) {
  const holder = find(id, HTMLElement);
  if (!board) holder.replaceChildren();
  else if (holder.firstChild !== board) holder.replaceChildren(board);
}
