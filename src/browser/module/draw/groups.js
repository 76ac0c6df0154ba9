/**
 * Puts items in one group if they share a key, directly or through other items. The order is kept.
 * @type {<T>(items: T[], keysOf: (item: T) => string[]) => T[][]}
 */
export function groupsOf(items, keysOf) {
  // Union-find: following `parent` from any item of a group ends at the same one.
  const parent = items.map((_, i) => i);
  /** @type {(i: number) => number} */
  const root = (i) => (parent[i] === i ? i : (parent[i] = root(parent[i])));
  /** @type {Map<string, number>} */
  const lastWith = new Map();
  items.forEach((item, i) => {
    for (const key of keysOf(item)) {
      parent[root(i)] = root(lastWith.get(key) ?? i);
      lastWith.set(key, i);
    }
  });
  /** @type {Map<number, typeof items>} */
  const groups = new Map();
  items.forEach((item, i) => append(groups, root(i), item));
  return [...groups.values()];
}

/** Adds an item to the list under a key. @type {<K, T>(lists: Map<K, T[]>, key: K, item: T) => void} */
export function append(lists, key, item) {
  const list = lists.get(key) ?? [];
  list.push(item);
  lists.set(key, list);
}
