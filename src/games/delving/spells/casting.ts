/** The small things that spells do. */
import { armorClassOf } from '../characters/gear.ts';
import { tellDeed } from '../combat/deeds.ts';
import { around, fieldOf } from '../combat/field.ts';
import { harm, isImmune, markStruck } from '../combat/harm.ts';
import type { Element, Source } from '../combat/hooks.ts';
import { neededToHit, rowOf } from '../combat/matrix.ts';
import { when } from '../combat/modifiers.ts';
import { leaveField } from '../combat/morale.ts';
import { rollRange } from '../combat/range.ts';
import { savingThrow } from '../combat/saves.ts';
import { type Wonder, workWonder } from '../explore/services.ts';
import { TURN } from '../model/calendar.ts';
import { actorOf, type Creature, isAlive, PARTY, type Save } from '../model/creature.ts';
import { addCondition, type Condition, type Effect, endConditions, has, hooksOf } from '../model/effect.ts';
import type { Game } from '../state.ts';
import { type Cast, conditionId } from './power.ts';

export function marvel({ play }: Game, who: Creature | undefined, text: string): void {
  play.tell({ type: 'marvel', text, ...(who && { who: actorOf(who) }) });
}

export function roll({ game, caster }: Cast, range: string, why: string): number {
  return rollRange(game.play.dice, range, { why, by: caster.side, wants: 'high' });
}

/** Minutes, for so many turns of exploring. */
export const turns = (count: number): number => count * TURN;

/** Minutes, for so many turns of whatever is going on: a battle's are short. */
export function rounds({ game }: Cast, count: number): number {
  return game.state.battle ? count : turns(count);
}

export function conditionOn(creature: Creature, name: string): Condition | undefined {
  return creature.conditions.find(({ id }) => id === conditionId(name));
}

export function lift(game: Game, creature: Creature, name: string): boolean {
  return endConditions(game, creature, ({ id }) => id === conditionId(name)).length > 0;
}

/** Lays a condition and tells of it. Without `minutes` it lasts until it is lifted. */
export function enchant(
  { game, caster, level }: Pick<Cast, 'game' | 'caster' | 'level'>,
  target: Creature,
  name: string,
  minutes?: number,
  data?: Effect['data'],
): void {
  const condition = {
    id: conditionId(name),
    power: level,
    by: caster.id,
    ...(minutes && { minutes }),
    ...(data && { data }),
  };
  addCondition(target, condition);
  game.play.tell({ type: 'enchanted', who: actorOf(target), effect: hooksOf(condition)?.name ?? name });
}

/** Whether hostile magic gets through to a creature at all. `sort` names a further immunity that would stop it. */
export function reaches({ game, caster }: Cast, target: Creature, sort?: string): boolean {
  if (!isAlive(target)) return false;
  const resists = (): boolean =>
    has(target, 'resists-spells') && game.play.dice.roll(1, 4, { why: 'to resist magic' }).total > 1;
  if (isImmune(target, 'magic') || (sort && isImmune(target, sort)) || resists()) {
    tellDeed(game, 'resists-spell', target);
    return false;
  }
  if (target !== caster) markStruck(game, target);
  return true;
}

export function saves(
  { game, caster, power }: Cast,
  target: Creature,
  save: Save,
  penalty = 0,
  element?: Element,
): boolean {
  const modifier = when(true, power.name, -penalty);
  return savingThrow(game, target, { save, by: caster, element, modifiers: modifier ? [modifier] : [] });
}

/** The living from the target outwards. An `indiscriminate` spell also catches the caster's friends in melee there. */
export function nearest({ game, target }: Cast, indiscriminate = false): Creature[] {
  return game.state.battle ? around(fieldOf(game.state), target, { friendly: indiscriminate }) : [target];
}

/** The caster and its living side, nearest first. */
export function companions({ game, caster }: Pick<Cast, 'game' | 'caster'>): Creature[] {
  const others = Object.values(game.state.creatures).filter((other) => other.side === caster.side && other !== caster);
  return [caster, ...others.filter(isAlive)];
}

export function sourceOf({ caster, power }: Cast, element?: Element): Source {
  return { cause: `${caster.name}’s ${power.name.toLowerCase()}`, by: caster, magical: true, element };
}

/** One throw of damage for all the victims, halved for each that saves. */
export function blast(cast: Cast, victims: readonly Creature[], dice: number, element: Element, save?: Save): void {
  const { game, caster } = cast;
  const { total, faces } = game.play.dice.roll(dice, 6, { why: 'for damage', by: caster.side, wants: 'high' });
  for (const victim of victims) {
    // A golem shrugs off spells, but the elements may still slow or mend it.
    if (!isAlive(victim) || (!victim.types.includes('golem') && !reaches(cast, victim))) continue;
    const halved = save && saves(cast, victim, save, 0, element);
    harm(game, victim, halved ? Math.floor(total / 2) : total, { ...sourceOf(cast, element), dice, faces });
  }
}

/** Asks something of the place where the party is. */
export function wonder({ game, caster }: Cast, asked: Wonder): void {
  if (caster.side !== PARTY || !workWonder(game, asked)) marvel(game, undefined, 'Nothing comes of it.');
}

/** A scarab of protection spends itself against a curse, a death ray or the like. */
export function isShielded(game: Game, self: Creature): boolean {
  const scarab = self.items.find(({ inUse, nature }) => inUse && nature?.id === 'scarab-of-protection');
  if (!scarab?.nature) return false;
  marvel(game, self, `is saved by the ${scarab.name.toLowerCase()}.`);
  scarab.nature.charges = (scarab.nature.charges ?? 1) - 1;
  if (scarab.nature.charges > 0) return true;
  self.items = self.items.filter((item) => item !== scarab);
  marvel(game, undefined, 'It crumbles to dust.');
  return true;
}

/** Puts a creature out of the battle, unhurt. */
export function rout(game: Game, creature: Creature, how = 'turns and runs.'): void {
  leaveField(creature);
  marvel(game, creature, how);
}

/** One attack roll, to lay a hand on the unwilling. */
export function touches({ play }: Game, attacker: Creature, target: Creature): boolean {
  if (target.side === attacker.side && !has(attacker, 'confused')) return true;
  const needed = neededToHit(rowOf(attacker, false), armorClassOf(target));
  const face = play.dice.roll(1, 20, { why: 'to hit', by: attacker.side, wants: 'high' }).total;
  const hit = face >= needed || has(target, 'helpless');
  play.tell({
    type: 'attack',
    who: actorOf(attacker),
    target: actorOf(target),
    missile: false,
    hit,
    face,
    needed,
    modifiers: [],
  });
  return hit;
}

/** How many turns these latest minutes have completed, at the scale of whatever is going on. */
export function turnsPassed({ state }: Game, minutes: number): number {
  const now = state.record.minute;
  return state.battle ? minutes : Math.floor(now / TURN) - Math.floor((now - minutes) / TURN);
}
