import { type Hex, neighbors } from '../../../hex/index.ts';

/**
 * The hexes entered on the cheapest way to the first that `isEnd`, on a map with no edges. `cost` is Infinity where
 * there is no step, and must bound the search. `leastLeft` quickens it, and must never overestimate.
 */
export function cheapestWay(
  from: Hex,
  isEnd: (hex: Hex) => boolean,
  cost: (from: Hex, to: Hex) => number,
  leastLeft: (hex: Hex) => number = () => 0,
): Hex[] | undefined {
  const best = new Map([[from, { spent: 0, before: from }]]);
  /** The most promising last. */
  const open = [{ hex: from, spent: 0, promise: 0 }];
  for (let step = open.pop(); step; step = open.pop()) {
    const { hex, spent } = step;
    if (spent > (best.get(hex)?.spent ?? 0)) continue;
    if (isEnd(hex)) {
      const way: Hex[] = [];
      for (let at = hex; at !== from; at = best.get(at)?.before ?? from) way.push(at);
      return way.reverse();
    }
    for (const next of neighbors(hex)) {
      const known = best.get(next)?.spent ?? Infinity;
      const total = known <= spent ? Infinity : spent + cost(hex, next);
      if (total >= known) continue;
      best.set(next, { spent: total, before: hex });
      const promise = total + leastLeft(next);
      open.splice(open.findLastIndex((other) => other.promise >= promise) + 1, 0, { hex: next, spent: total, promise });
    }
  }
  return undefined;
}
