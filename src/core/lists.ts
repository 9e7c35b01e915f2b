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
  if (items.length === 0) throw new RangeError('There is nothing to choose from.');
  let best = items[0] as Item;
  if (items.length === 1) return best;
  let highest = score(best);
  for (let index = 1; index < items.length; index++) {
    const item = items[index] as Item;
    const merit = score(item);
    if (merit > highest) [best, highest] = [item, merit];
  }
  return best;
}

/** The first item with the lowest score. The list must not be empty. */
export function minBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return maxBy(items, (item) => -score(item));
}
