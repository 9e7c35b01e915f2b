/** Casting a spell or using an item. A battle keeps a `Use` as an intention; at leisure, magic's own command makes it. */
import { z } from 'zod';
import { spend } from '../characters/gear.ts';
import { findCreature } from '../engine/game.ts';
import { actorOf, type Creature, isAlive } from '../model/creature.ts';
import { effectsOn } from '../model/effect.ts';
import type { Game } from '../state.ts';
import { itemName, reveal } from '../treasure/nature.ts';
import { lift, marvel } from './casting.ts';
import type { Cast } from './power.ts';
import { type MagicSource, sourceFor, sourceRefusal } from './sources.ts';

export { adviseUse } from './tactics.ts';
export { SPELL_IDS } from './lists.ts';
export { outfitCaster } from './memory.ts';
export { useRefusal, usesOf } from './options.ts';

export interface Use {
  /** A spell's id, or that of an item's power. */
  readonly power: string;
  /** The item that it comes from. Without one it is cast from memory. */
  readonly item?: string;
  /** A creature's id. */
  readonly target?: string;
  /** Whatever else it needs: a form, a question, a wish. */
  readonly choice?: string;
}

const word = z.string().max(80);
export const useShape = {
  power: word,
  item: word.optional(),
  target: word.optional(),
  choice: z.string().max(500).optional(),
};
export const useSchema: z.ZodType<Use> = z.strictObject(useShape);

function removeOne(ids: string[] | undefined, id: string): void {
  const index = ids?.indexOf(id) ?? -1;
  if (index >= 0) ids?.splice(index, 1);
}

function payFor(user: Creature, { power, item, spends }: MagicSource): void {
  if (spends === 'memory' && user.casting) {
    const kept = power.id === 'teleport' && effectsOn(user).some(({ effect }) => effect.id === 'helm-of-teleportation');
    if (!kept) removeOne(user.casting.memorized, power.id);
    delete user.casting.fresh;
  }
  const nature = item?.nature;
  if (!item || !nature) return;
  if (spends === 'writing') removeOne(nature.spells, power.id);
  if (spends === 'charge') nature.charges = (nature.charges ?? 1) - 1;
  if (typeof spends === 'number') nature.used = { ...nature.used, [power.id]: (nature.used?.[power.id] ?? 0) + 1 };
  if (spends === 'itself' || (item.gear === 'scroll' && nature.spells?.length === 0)) spend(user, item);
}

/** Spell Turning: 80%, less 10% for each level of the caster's beyond the 4th. */
function isTurned({ game, power, caster, target, level }: Cast): boolean {
  if (power.area || target.side === caster.side) return false;
  const turning = effectsOn(target).find((active) => active.hooks.turnsSpells?.(active, caster));
  if (!turning || game.play.dice.roll(1, 10, { why: 'to turn the spell' }).total > 8 - Math.max(0, level - 4))
    return false;
  marvel(game, target, 'turns the spell back on its caster!');
  if (turning.item) reveal(game, target, turning.item);
  return true;
}

function announce({ game, power, caster, target, item }: Cast): void {
  const at = target === caster ? {} : { target: actorOf(target) };
  const who = actorOf(caster);
  if (item && power.verb) game.play.tell({ type: 'item-used', who, verb: power.verb, item: itemName(item), ...at });
  else
    game.play.tell({
      type: 'cast',
      who,
      spell: power.id,
      name: power.name,
      ...(item && { from: itemName(item) }),
      ...at,
    });
}

/** If the foe that was aimed at is gone, the next of its side takes its place. */
function targetOf({ state }: Game, user: Creature, { power }: MagicSource, use: Use): Creature | undefined {
  const named = power.aim === 'self' || use.target === undefined ? user : findCreature(state, use.target);
  if (power.aim === 'fallen') return named && !isAlive(named) ? named : undefined;
  const fits = (other?: Creature): boolean =>
    other !== undefined && isAlive(other) && (power.aim !== 'foe' || other.side !== user.side);
  if (fits(named)) return named;
  return power.aim === 'foe' && power.range ? Object.values(state.creatures).find(fits) : undefined;
}

/** Spends the slot or charge and takes effect. With nobody left to cast it on, nothing is spent. */
export function performUse(game: Game, caster: Creature, use: Use): void {
  const from = sourceFor(caster, use);
  const target = from && !sourceRefusal(caster, from) ? targetOf(game, caster, from, use) : undefined;
  if (!from || !target) return;
  const { power, level, clerical, item } = from;
  const cast: Cast = { game, power, caster, level, clerical, target, choice: use.choice ?? '', item };
  announce(cast);
  payFor(caster, from);
  if (target.side !== caster.side) for (const veil of ['invisible', 'veiled']) lift(game, caster, veil);
  if (item?.nature?.seems === power.id) return marvel(game, caster, 'feels sure that it is working.');
  power.cast(isTurned(cast) ? { ...cast, caster: target, target: caster } : cast);
}

/** The user was struck first: a spell from memory is lost. */
export function spoilUse(_game: Game, { casting }: Creature, use: Use): void {
  if (use.item === undefined) removeOne(casting?.memorized, use.power);
}
