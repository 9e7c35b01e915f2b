import { must } from '../../core/errors.ts';
import type { Fate } from '../../core/module.ts';
import { evenShare } from '../../core/numbers.ts';
import { heirsOf } from './heroes/purse.ts';
import { mostVit } from './models.ts';
import type { CavernState, Model } from './state.ts';

function conditionOf(model: Model): string {
  if (model.vit === 0) return 'unconscious';
  return model.vit < mostVit(model) ? 'wounded' : 'unhurt';
}

/** Heroes leave with their own shares of the purse, or else with equal ones and the odd coins to the first. */
export function fatesOf(state: CavernState): Fate[] {
  const { models, record, gold, shares, setFight } = state;
  const heirs = heirsOf(state);
  const shareOf = (model: Model): number =>
    shares?.coins[model.id] ?? evenShare(gold, heirs.length, model === heirs[0]);
  const tallied = (id: string): Pick<Fate, 'entry' | 'experience' | 'damageDealt' | 'damageTaken'> => {
    const { entry, earned, dealt, taken } = must(record.tallies[id]);
    return { ...(entry !== undefined && { entry }), experience: earned, damageDealt: dealt, damageTaken: taken };
  };
  const living = models.map((model): Fate => {
    const {
      id,
      name,
      home,
      sheet: { hero },
    } = model;
    const { points, document } = must(record.tallies[id]);
    const purse = heirs.includes(model) && !setFight ? { gold: shareOf(model) } : {};
    const figure = hero
      ? { ...hero, name, experience: points, ...purse }
      : document && { ...document, name, count: undefined };
    return { side: home, name, alive: true, condition: conditionOf(model), ...tallied(id), ...(figure && { figure }) };
  });
  const dead = record.fallen.map(({ id, name, side, by }): Fate => ({
    side,
    name,
    alive: false,
    condition: `slain by ${by}`,
    ...tallied(id),
  }));
  return [...living, ...dead].sort((a, b) => a.side - b.side || (a.entry ?? Infinity) - (b.entry ?? Infinity) || 0);
}
