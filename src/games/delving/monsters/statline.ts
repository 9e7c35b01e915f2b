/** A monster in a line, as a dungeon's key prints it. */
import { signed } from '../../../core/words.ts';
import { armorClassOf } from '../characters/gear.ts';
import type { Creature, HitDice } from '../model/creature.ts';
import type { Effect } from '../model/effect.ts';
import { findSpecies } from './bestiary.ts';
import type { Species } from './species.ts';
import { TRAITS } from './traits/index.ts';

export function hitDiceText({ dice, plus }: HitDice): string {
  return dice < 1 ? '½' : `${dice}${plus === 0 ? '' : signed(plus)}`;
}

function traitText(effect: Effect): string {
  const { bonus, rolls, damage, element, levels, plus, points } = effect.data ?? {};
  const adjustment = bonus ?? plus;
  const detail =
    adjustment === undefined ? (element ?? rolls ?? damage ?? levels ?? points) : signed(Number(adjustment));
  return `${TRAITS[effect.id]?.name.toLowerCase() ?? effect.id}${detail === undefined ? '' : ` (${detail})`}`;
}

const UNREMARKABLE = ['natural-damage', 'unliving'];

export function powersText(traits: readonly Effect[]): string[] {
  return traits.filter(({ id }) => !UNREMARKABLE.includes(id)).map(traitText);
}

function withPowers(numbers: string, powers: readonly string[]): string {
  return powers.length > 0 ? `${numbers}; ${powers.join(', ')}` : numbers;
}

export const movesText = (moves: readonly number[]): string =>
  moves.map((inches) => (inches > 0 ? `${inches}"` : '–')).join('/');

/** `AC 6, MV 9", HD 4+1, damage 3-8`, and its powers. */
export function speciesLine({ armorClass, moves, hitDice, mostHitDice, damage, traits, sorts = [] }: Species): string {
  const size = mostHitDice ? `${hitDice.dice}-${mostHitDice}` : hitDiceText(hitDice);
  const some = powersText(sorts.flat()).map((power) => `some have ${power}`);
  return withPowers(`AC ${armorClass}, MV ${movesText(moves)}, HD ${size}, damage ${damage}`, [
    ...powersText(traits),
    ...some,
  ]);
}

/** One creature, with its own hit points. */
export function statLine(creature: Creature): string {
  const species = creature.careers.length === 0 ? findSpecies(creature.kind) : undefined;
  const moves = species?.moves.includes(creature.move) ? species.moves : [creature.move];
  const damage = creature.traits.find(({ id }) => id === 'natural-damage')?.data?.damage ?? '1-6';
  const body = `AC ${armorClassOf(creature)}, MV ${movesText(moves)}`;
  const numbers = `${body}, HD ${hitDiceText(creature.hitDice)}, hp ${creature.guessed ? 'about ' : ''}${creature.hp}, damage ${damage}`;
  return withPowers(numbers, powersText(creature.traits));
}
