// A photo may have thousands of keywords, so one list is never searched for each item of another.

export function without<Item>(items: Item[], others: Iterable<Item>): Item[] {
  const set = new Set(others);
  return items.filter((item) => !set.has(item));
}

export function within<Item>(items: Item[], others: Iterable<Item>): Item[] {
  const set = new Set(others);
  return items.filter((item) => set.has(item));
}
