const distributions = new Map<number, readonly number[]>();

/** The chance of each total of these dice, indexed by the total. */
export function totalChances(count: number, sides: number): readonly number[] {
  if (count === 0) return [1];
  const key = count * 0x10000 + sides;
  const known = distributions.get(key);
  if (known) return known;
  const chances = new Array<number>(count * sides + 1).fill(0);
  totalChances(count - 1, sides).forEach((chance, total) => {
    for (let face = 1; face <= sides; face++) chances[total + face] = (chances[total + face] ?? 0) + chance / sides;
  });
  distributions.set(key, chances);
  return chances;
}

/** The average of `value` over every total of these dice. */
export function expectation(count: number, sides: number, value: (total: number) => number): number {
  return totalChances(count, sides).reduce((sum, chance, total) => (chance ? sum + chance * value(total) : sum), 0);
}

export function chanceThat(count: number, sides: number, succeeds: (total: number) => boolean): number {
  return expectation(count, sides, (total) => (succeeds(total) ? 1 : 0));
}
