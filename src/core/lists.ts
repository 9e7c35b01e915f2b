export function totalOf(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function sumBy<Item>(items: readonly Item[], value: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}

/** The first item with the highest score. The list must not be empty. */
export function maxBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items.reduce((best, item) => (score(item) > score(best) ? item : best));
}

/** The first item with the lowest score. The list must not be empty. */
export function minBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items.reduce((best, item) => (score(item) < score(best) ? item : best));
}
