/** @type {<T>(id: string, kind: new () => T) => T} */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(`The page has no #${id}.`);
  return found;
}

/** @type {(id: string, text: string) => void} */
export function write(id, text) {
  find(id, HTMLElement).textContent = text;
}
