/** The first item with the highest score, if any beats `floor`. */
export function bestOf<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
  floor = -Infinity,
): Item | undefined {
  let best: Item | undefined;
  for (const item of items) {
    const value = score(item);
    if (value <= floor) continue;
    best = item;
    floor = value;
  }
  return best;
}

/** The highest scorers, best first. Those that score `-Infinity` are left out. */
export function bestFew<Item>(items: readonly Item[], count: number, score: (item: Item) => number): Item[] {
  const best: Item[] = [];
  const scores: number[] = [];
  for (const item of items) {
    const value = score(item);
    if (value <= (scores[count - 1] ?? -Infinity)) continue;
    let place = Math.min(best.length, count - 1);
    for (; place > 0 && (scores[place - 1] as number) < value; place--) {
      best[place] = best[place - 1] as Item;
      scores[place] = scores[place - 1] as number;
    }
    best[place] = item;
    scores[place] = value;
  }
  return best;
}
