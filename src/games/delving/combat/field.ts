/** Who stands where. Everything here reads a state or a view alike. */
import { must } from '../../../core/errors.ts';
import type { Side } from '../../../core/game.ts';
import { type Company, foesOf, membersOf } from '../engine/game.ts';
import { type Creature, isAlive, PARTY } from '../model/creature.ts';
import { canAct, has } from '../model/effect.ts';
import type { Battle, Layout, Ranks, Turn } from './state.ts';

export interface Field extends Company {
  readonly battle: Readonly<Layout>;
}

/** A state or a view in which a battle is going on. */
export function fieldOf(company: Company & { readonly battle?: Readonly<Layout> }): Field {
  must(company.battle, 'a battle');
  return company as Field;
}

export function battleOf(state: { readonly battle?: Battle }): Battle {
  return must(state.battle, 'a battle');
}

export function turnOf(state: { readonly battle?: Battle }): Turn {
  return must(state.battle?.turn, 'a turn of battle');
}

export function otherSide(side: Side): Side {
  return 1 - side;
}

/** Front to back, the fallen included. */
export function lineOf(company: Company, side: Side): Creature[] {
  return side === PARTY ? membersOf(company) : foesOf(company);
}

/** On its feet and in the fight. */
export function isStanding(creature: Creature): boolean {
  return canAct(creature) && !has(creature, 'out-of-reach');
}

export function standingOf(company: Company, side: Side): Creature[] {
  return lineOf(company, side).filter(isStanding);
}

export function feetPerInch({ opening }: Pick<Layout, 'opening'>): number {
  return opening.setting?.feetPerInch ?? 10;
}

export function isEngaged(battle: Pick<Layout, 'opening' | 'feet'>): boolean {
  return battle.feet <= feetPerInch(battle);
}

export function inFront({ battle }: Field, { id }: Creature): boolean {
  return battle.front.includes(id);
}

export function inMelee(field: Field, creature: Creature): boolean {
  return isEngaged(field.battle) && inFront(field, creature);
}

/** A passage or a doorway, rather than a room or open ground. */
export function isCramped({ opening }: Pick<Layout, 'opening'>): boolean {
  return opening.abreast <= 3;
}

/** In inches. The rear stands 1" behind the front, and friends are within touch. */
export function inchesBetween(field: Field, from: Creature, to: Creature): number {
  if (from.side === to.side) return 0;
  const behind = [from, to].filter((creature) => !inFront(field, creature)).length;
  return field.battle.feet / feetPerInch(field.battle) + behind;
}

export function ranksOf(field: Field, side: Side): Ranks {
  const ranks = { front: [] as string[], rear: [] as string[], out: [] as string[] };
  for (const creature of lineOf(field, side).filter(isAlive)) {
    if (!isStanding(creature)) ranks.out.push(creature.id);
    else ranks[inFront(field, creature) ? 'front' : 'rear'].push(creature.id);
  }
  return ranks;
}

/**
 * The living, from a target outwards, for an effect that fills an area: its own rank, then any enemies in melee with
 * that rank, then the rest of its side. `friendly: false` keeps to the target's side, as a cone or a line does.
 */
export function around(field: Field, target: Creature, { friendly = true } = {}): Creature[] {
  const reachable = (creature: Creature): boolean => isAlive(creature) && !has(creature, 'out-of-reach');
  const mates = lineOf(field, target.side).filter((other) => other !== target && reachable(other));
  const sameRank = (other: Creature): boolean => inFront(field, other) === inFront(field, target);
  const opposite = friendly && inMelee(field, target) ? standingOf(field, otherSide(target.side)) : [];
  return [
    target,
    ...mates.filter(sameRank),
    ...opposite.filter((other) => inFront(field, other)),
    ...mates.filter((other) => !sameRank(other)),
  ];
}
