/** Rolls a recipe, and applies the referee's changes to it. */
import { diceFor } from '../../core/generator.ts';
import type { Part, Passage } from '../../core/write-up.ts';
import { type Changes, generatorOf, HEADING, kindOf, type Prep, type Recipe, type Sheet } from './recipe.ts';

function rolled({ kind, seed, level, type, count = 1 }: Recipe, rerolls: Changes['rerolls']): Sheet {
  const generator = generatorOf(kind);
  const { plural } = kindOf(kind);
  if (!plural) {
    const result = generator.generate(diceFor(seed, 1), { level, type, rerolls });
    return { writeUp: result.writeUp(), chart: result.chart };
  }
  const parts = Array.from({ length: count }, (_, index): Part => {
    const id = String(index + 1);
    const dice = diceFor(rerolls[id] ? `${seed} again ${rerolls[id]}` : seed, index + 1);
    const { title, prose, lines } = generator.generate(dice, { level, type }).writeUp();
    return { id, title, prose, lines };
  });
  return { writeUp: { title: plural, prose: '', lines: [], parts } };
}

export function sheetOf({ recipe, changes: { rerolls, written, frozen } }: Prep): Sheet {
  const { writeUp, chart } = frozen ?? rolled(recipe, rerolls);
  const parts = writeUp.parts.map((part) => ({ ...part, ...written[part.id] }));
  return { writeUp: { ...writeUp, ...written[HEADING], parts }, chart };
}

/** Rewriting also locks, so that no reroll takes the referee's words away unasked. */
export function locking(changes: Changes, id: string, { title, prose, lines }: Passage): Changes {
  const locked = [...new Set([...changes.locked, id])];
  return { ...changes, locked, written: { ...changes.written, [id]: { title, prose, lines } } };
}

/** Its words stay until it is rolled again. */
export function unlocking(changes: Changes, id: string): Changes {
  return { ...changes, locked: changes.locked.filter((other) => other !== id) };
}

/** Those that are locked are passed over. */
export function rerolling(changes: Changes, ids: readonly string[]): Changes {
  const free = ids.filter((id) => !changes.locked.includes(id));
  const rerolls = { ...changes.rerolls, ...Object.fromEntries(free.map((id) => [id, (changes.rerolls[id] ?? 0) + 1])) };
  const written = Object.fromEntries(Object.entries(changes.written).filter(([id]) => !free.includes(id)));
  return { ...changes, rerolls, written };
}
