/** Puts an empty localStorage in place. It holds as many characters as `quota.characters` says, and counts its writes. */
export function fakeStorage(items = {}) {
  const quota = { characters: Infinity, writes: 0 };
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem(key, text) {
      if (Object.values({ ...storage, [key]: text }).join("").length > quota.characters)
        throw new Error("The quota is exceeded.");
      quota.writes++;
      storage[key] = text;
    },
  });
  globalThis.localStorage = Object.assign(storage, items);
  return quota;
}
