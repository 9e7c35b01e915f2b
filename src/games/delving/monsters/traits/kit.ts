/** What the traits have in common. */
import { tellDeed } from '../../combat/deeds.ts';
import { harm, isImmune, slay } from '../../combat/harm.ts';
import type { Blow, Element } from '../../combat/hooks.ts';
import { present, when } from '../../combat/modifiers.ts';
import { rollThrow, throwFor } from '../../combat/range.ts';
import { savingThrow } from '../../combat/saves.ts';
import { type Creature, isAlive, type Save, statureOf } from '../../model/creature.ts';
import type { Bearing, Hooks } from '../../model/effect.ts';
import type { Game } from '../../state.ts';

export type Traits = Readonly<Record<string, Hooks>>;

export function numberOf({ effect }: Pick<Bearing, 'effect'>, key: string, otherwise = 0): number {
  return Number(effect.data?.[key] ?? otherwise);
}

export function textOf({ effect }: Pick<Bearing, 'effect'>, key: string, otherwise = ''): string {
  return String(effect.data?.[key] ?? otherwise);
}

/** Special attacks are for heroic combat. */
export function isHeroicHit({ target, missile, subdue }: Blow): boolean {
  return !missile && !subdue && isAlive(target) && target.hp > 0 && statureOf(target) !== 'normal';
}

/** An `onHit` that acts only in heroic combat. */
export function heroicHit(effect: (game: Game, bearing: Bearing, blow: Blow) => void): Hooks['onHit'] {
  return (game, bearing, blow) => {
    if (isHeroicHit(blow)) effect(game, bearing, blow);
  };
}

export function saves(game: Game, bearing: Bearing, target: Creature, save: Save, element?: Element): boolean {
  const modifiers = present(when(true, bearing.self.name, numberOf(bearing, 'save')));
  return savingThrow(game, target, { save, by: bearing.self, element, modifiers });
}

/** Save or die. */
export function poison(game: Game, bearing: Bearing, target: Creature): void {
  if (!isAlive(target) || isImmune(target, 'poison') || saves(game, bearing, target, 'poison')) return;
  tellDeed(game, 'envenoms', target);
  slay(game, target, { cause: `the poison of ${bearing.self.name}`, by: bearing.self });
}

/** Throws a range of damage, and deals it. */
export function hurt(game: Game, by: Creature, target: Creature, range: string, element?: Element): number {
  const dice = throwFor(range);
  const { total, faces } = rollThrow(game.play.dice, dice, { why: 'for damage', by: by.side, wants: 'high' });
  return harm(game, target, total, { cause: by.name, by, element, faces, dice: dice.dice });
}

export function causeOf({ state }: Game, { effect }: Bearing): Creature | undefined {
  return state.creatures[effect.by ?? ''];
}

export function lift(creature: Creature, id: string): void {
  creature.conditions = creature.conditions.filter((condition) => condition.id !== id);
}

export function conditionOf({ conditions }: Creature, id: string): Creature['conditions'][number] | undefined {
  return conditions.find((condition) => condition.id === id);
}
