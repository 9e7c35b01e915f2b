/** The sums of one attack roll: from the state for the roll itself, and from a view for a preview. */
import { sumOf } from '../../../core/modifiers.ts';
import { clamp } from '../../../core/numbers.ts';
import { abilityOf, missileBonus, strengthDamage } from '../characters/abilities.ts';
import { armorClassOf } from '../characters/gear.ts';
import { type Creature, levelIn, PARTY, statureOf } from '../model/creature.ts';
import { effectsOn, has } from '../model/effect.ts';
import type { Item } from '../model/item.ts';
import { ammunitionFor, plusOf, rangesOf } from './arms.ts';
import { type Field, isEngaged } from './field.ts';
import { damageAfterDefenses } from './harm.ts';
import type { Blow, Element, Source } from './hooks.ts';
import { neededToHit, rollsAgainstNormals, rowOf } from './matrix.ts';
import { type Adjustment, fromEffects, present, when } from './modifiers.ts';
import { meanOf, type Throw } from './range.ts';
import { rangeBand } from './ranks.ts';

export const PARRY = 4;
const ONE_DIE: Throw = { dice: 1, plus: 0 };
const TWO_DICE: Throw = { dice: 2, plus: 0 };
const ELEMENTS: Readonly<Record<string, Element>> = { torch: 'fire', oil: 'fire', 'holy-water': 'holy' };

export function blowAt(field: Field, attacker: Creature, target: Creature, more: Partial<Blow> = {}): Blow {
  const { opening, surprised, intents } = field.battle;
  const running = intents[target.id]?.do === 'flee' && isEngaged(field.battle) && !more.missile;
  return {
    attacker,
    target,
    missile: false,
    multiple: false,
    opening,
    surprise: surprised.includes(target.side),
    ...more,
    ...(more.missile && more.weapon && { ammunition: ammunitionFor(attacker, more.weapon, target) }),
    ...(running && { from: 'rear' }),
  };
}

/** How many attack rolls it throws in melee against this target, as a range. */
export function attackRolls(attacker: Creature, target: Creature): string {
  for (const active of effectsOn(attacker)) {
    const rolls = active.hooks.attackRolls?.(active, target);
    if (rolls) return rolls;
  }
  return statureOf(target) === 'normal' ? String(rollsAgainstNormals(attacker)) : '1';
}

/** It beat the number needed by 4 or more, or showed a 20. */
export function isTelling({ roll }: Blow): boolean {
  return roll !== undefined && (roll.margin >= 4 || roll.face === 20);
}

export function isSplash(weapon: Item | undefined): boolean {
  return weapon?.gear === 'oil' || weapon?.gear === 'holy-water';
}

function cannotSee(field: Field, watcher: Creature, target: Creature): boolean {
  const inTheDark = field.battle.opening.dark && watcher.side === PARTY && watcher.types.includes('man-type');
  if (has(watcher, 'blind') || (inTheDark && watcher.kind !== 'dwarf' && !has(watcher, 'darkvision'))) return true;
  if (!has(target, 'invisible') || levelIn(watcher, 'fighter') >= 8) return false;
  return !has(watcher, 'sees-invisible') || has(target, 'undetectable');
}

/** A thief's blow from behind with surprise. */
function isBackstab({ attacker, missile, surprise }: Blow): boolean {
  return !missile && levelIn(attacker, 'thief') > 0 && (surprise === true || has(attacker, 'invisible'));
}

export function isParrying({ battle }: Field, { target, missile }: Blow): boolean {
  return !missile && battle.intents[target.id]?.do === 'parry' && !has(target, 'helpless');
}

function missileModifiers(field: Field, { attacker, target, weapon }: Blow): Adjustment[] {
  const { setting } = field.battle.opening;
  const aloft = setting?.medium === 'air';
  const band = weapon && rangesOf(weapon).length > 0 ? rangeBand(field, attacker, target, weapon) : 1;
  const intent = field.battle.intents[attacker.id];
  const elfBow = attacker.kind === 'elf' && /^(long|short)bow$/.test(weapon?.gear ?? '') && !has(attacker, 'mounted');
  return present(
    when(band === 0 && !aloft, 'Short range', 2),
    when(band === 1 && !aloft, 'Medium range', 1),
    when(aloft && !has(target, 'earthbound'), 'Aerial target', -4),
    when(true, 'Dexterity', missileBonus(abilityOf(attacker, 'dexterity'))),
    when(attacker.kind === 'halfling', 'Halfling', 1),
    when(intent?.do === 'shoot' && intent.retiring && !elfBow, 'On the move', -2),
    ...(setting?.missile ?? []),
  );
}

export function attackModifiers(field: Field, blow: Blow): Adjustment[] {
  const { attacker, target } = blow;
  const backstab = isBackstab(blow);
  return [
    ...present(
      when(backstab, 'From behind, with surprise', 4),
      when(blow.surprise && !backstab, 'Surprise', 2),
      when(blow.from === 'rear' && !backstab, 'From the rear', 2),
      when(has(target, 'helpless'), 'Helpless target', 4),
      when(cannotSee(field, attacker, target), 'Unseen target', -4),
      when(isParrying(field, blow), 'Parried', -PARRY),
    ),
    ...(blow.missile ? missileModifiers(field, blow) : (field.battle.opening.setting?.melee ?? [])),
    ...fromEffects(attacker, (active) => active.hooks.toHit?.(active, blow)),
    ...fromEffects(target, (active) => active.hooks.toBeHit?.(active, blow)),
  ];
}

export function neededFor({ attacker, target, multiple }: Blow): number {
  return neededToHit(rowOf(attacker, multiple), armorClassOf(target));
}

export function chanceToHit(field: Field, blow: Blow): number {
  const face = neededFor(blow) - sumOf(attackModifiers(field, blow));
  return clamp((21 - face) / 20, 0, 1);
}

/** The dice of damage, with every adjustment added in. One of several rolls does exactly one die. */
export function damageFor(blow: Blow): Throw {
  const { attacker, weapon } = blow;
  if (blow.multiple) return ONE_DIE;
  if (isSplash(weapon)) return TWO_DICE;
  const choices = effectsOn(attacker)
    .map((active) => active.hooks.damageDice?.(active, blow))
    .filter((dice) => dice !== undefined);
  if (blow.braced) choices.push(TWO_DICE);
  if (isBackstab(blow)) choices.push({ dice: 2 * Math.ceil(levelIn(attacker, 'thief') / 4), plus: 0 });
  const best = choices.sort((a, b) => meanOf(b) - meanOf(a))[0] ?? ONE_DIE;
  const strength = blow.missile ? 0 : strengthDamage(abilityOf(attacker, 'strength'));
  const elven = attacker.kind === 'elf' && plusOf(blow) > 0 ? 1 : 0;
  const magic = sumOf(fromEffects(attacker, (active) => active.hooks.damageBonus?.(active, blow)));
  return { ...best, plus: best.plus + strength + elven + magic };
}

export function sourceOf(blow: Blow): Source {
  const { attacker, weapon } = blow;
  return { cause: attacker.name, by: attacker, blow, element: ELEMENTS[weapon?.gear ?? ''], magical: plusOf(blow) > 0 };
}

/** The mean damage that a hit would get through. */
export function meanDamage(blow: Blow): number {
  if (blow.weapon?.gear === 'holy-water' && !blow.target.types.includes('undead')) return 0;
  return damageAfterDefenses(blow.target, Math.max(1, meanOf(damageFor(blow))), sourceOf(blow));
}
