/** Space: who is in the front rank, and whom a creature can get at. */
import type { Side } from '../../../core/game.ts';
import { sumBy } from '../../../core/lists.ts';
import { gearOf } from '../data/equipment.ts';
import { type Creature, isAlive, levelIn, PARTY, statureOf } from '../model/creature.ts';
import { effectsOn, has } from '../model/effect.ts';
import type { Item } from '../model/item.ts';
import type { DelvingState } from '../state.ts';
import { isNonCombatant, launcherOf, rangesOf, readyWeapon } from './arms.ts';
import {
  battleOf,
  type Field,
  feetPerInch,
  fieldOf,
  inchesBetween,
  inFront,
  inMelee,
  isCramped,
  isEngaged,
  isStanding,
  lineOf,
  otherSide,
  standingOf,
} from './field.ts';
import type { Blow } from './hooks.ts';
import type { Stance } from './state.ts';

/** Its standing orders, or what suits its calling. */
export function stanceOf(creature: Creature): Stance {
  if (isNonCombatant(creature)) return 'stay-back';
  if (has(creature, 'impetuous')) return 'fight';
  if (creature.orders) return creature.orders.stance;
  const fighter = levelIn(creature, 'fighter') > 0;
  if (!fighter && levelIn(creature, 'magic-user') > 0) return 'stay-back';
  return launcherOf(creature) ? 'skirmish' : 'fight';
}

function isWilling(creature: Creature): boolean {
  const stance = stanceOf(creature);
  return stance !== 'shoot' && stance !== 'stay-back' && !has(creature, 'fallen-back');
}

const THRUSTING = ['spear', 'lance', 'pole-arm', 'dagger', 'short-sword'];

/** In places of the rank. In a passage three spears stand abreast, but only two swords, or one ogre. */
function spaceFor(field: Field, creature: Creature): number {
  const { types } = creature;
  if (!isCramped(field.battle)) return 1;
  if (types.includes('large')) return 3;
  const swings = types.includes('man-type') && !THRUSTING.includes(readyWeapon(creature)?.gear ?? '');
  return swings && !types.includes('small') ? 1.5 : 1;
}

function frontOf(field: Field, side: Side): Creature[] {
  return field.battle.front.map((id) => field.creatures[id]).filter((each): each is Creature => each?.side === side);
}

export function hasRoomFor(field: Field, creature: Creature): boolean {
  const front = frontOf(field, creature.side);
  const used = sumBy(front, (other) => spaceFor(field, other));
  const { abreast } = field.battle.opening;
  const giant = abreast === 6 && frontOf(field, otherSide(creature.side)).some(({ types }) => types.includes('large'));
  return front.length === 0 || used + spaceFor(field, creature) <= (giant ? 8 : abreast);
}

/** Drops the fallen from the front. One must stand there for every three foes, willing or not; if encircled, for each. */
export function closeRanks(state: DelvingState): void {
  const field = fieldOf(state);
  const battle = battleOf(state);
  battle.front = battle.front.filter((id) => state.creatures[id] && isStanding(state.creatures[id]));
  for (const side of [0, 1]) {
    const foes = isCramped(battle) ? 1 : frontOf(field, otherSide(side)).length;
    const isEncircled = side === PARTY && battle.opening.encircles && battle.surprised.includes(PARTY);
    const short = Math.max(1, isEncircled ? foes : Math.ceil(foes / 3)) - frontOf(field, side).length;
    if (short <= 0) continue;
    const reluctance = (creature: Creature): number => Number(!isWilling(creature)) + Number(isNonCombatant(creature));
    const rear = standingOf(field, side).filter((creature) => !inFront(field, creature));
    rear.sort((a, b) => reluctance(a) - reluctance(b));
    battle.front.push(...rear.slice(0, short).map(({ id }) => id));
  }
}

/** Between turns, those who want to fight fill the front rank in marching order. */
export function formRanks(state: DelvingState): void {
  const field = fieldOf(state);
  const battle = battleOf(state);
  const standing = [...standingOf(field, 0), ...standingOf(field, 1)];
  battle.front = isEngaged(battle) ? standing.filter((creature) => inFront(field, creature)).map(({ id }) => id) : [];
  for (const creature of standing) {
    if (!inFront(field, creature) && isWilling(creature) && hasRoomFor(field, creature)) battle.front.push(creature.id);
  }
  closeRanks(state);
}

export function isWarded(field: Field, blow: Blow): boolean {
  return (
    effectsOn(blow.target).some((active) => active.hooks.wards?.(active, blow)) ||
    effectsOn(blow.attacker).some((active) => active.hooks.balks?.(active, blow, field))
  );
}

/** Alive and on the field, though perhaps helpless. */
export function isWithinReach(creature: Creature): boolean {
  return isAlive(creature) && !has(creature, 'out-of-reach');
}

/** Normal-types leave a fighter of the 4th level alone while they have normal targets. */
function dared(attacker: Creature, targets: Creature[]): Creature[] {
  const isHero = (target: Creature): boolean => levelIn(target, 'fighter') >= 4;
  if (!targets.some(isHero) || statureOf(attacker) !== 'normal') return targets;
  const anyNormal = targets.some((target) => statureOf(target) === 'normal' && isStanding(target));
  return anyNormal ? targets.filter((target) => !isHero(target)) : targets;
}

/** Whom it could strike once in melee: the other front rank, and the helpless. */
export function meleeTargets(field: Field, attacker: Creature, weapon?: Item): Creature[] {
  const targets = lineOf(field, otherSide(attacker.side)).filter(
    (target) =>
      (inFront(field, target) || (isWithinReach(target) && !isStanding(target))) &&
      !isWarded(field, { attacker, target, weapon, missile: false, multiple: false }),
  );
  return dared(attacker, targets);
}

/** Nobody shoots from a melee or into one. Where there is room, the rear may shoot at the other rear. */
export function hasClearShot(field: Field, attacker: Creature, target: Creature): boolean {
  if (!isEngaged(field.battle)) return true;
  return !isCramped(field.battle) && !inMelee(field, attacker) && !inMelee(field, target);
}

/** 0 for short range, 1 for medium and 2 for long, which is possible only out of doors; −1 beyond them. */
export function rangeBand(field: Field, attacker: Creature, target: Creature, weapon: Item): number {
  const { battle } = field;
  const ranges = rangesOf(weapon).slice(0, battle.opening.setting ? 3 : 2);
  // A hurled thing is carried forward to the line, and aimed at the nearest.
  const inches = gearOf(weapon.gear)?.ranges
    ? inchesBetween(field, attacker, target)
    : battle.feet / feetPerInch(battle);
  return ranges.findIndex((range) => inches <= range);
}

export function missileTargets(field: Field, attacker: Creature, weapon: Item): Creature[] {
  const targets = standingOf(field, otherSide(attacker.side)).filter(
    (target) =>
      hasClearShot(field, attacker, target) &&
      rangeBand(field, attacker, target, weapon) >= 0 &&
      !isWarded(field, { attacker, target, weapon, missile: true, multiple: false }),
  );
  return dared(attacker, targets);
}
