/** What a creature may declare, judged from a view. */
import { wieldRefusal } from '../characters/gear.ts';
import { findCreature } from '../engine/game.ts';
import { type Creature, levelIn, PARTY } from '../model/creature.ts';
import { has } from '../model/effect.ts';
import type { Item } from '../model/item.ts';
import { useRefusal, usesOf } from '../spells/use.ts';
import type { DelvingView } from '../view.ts';

import { canLoose, hasNaturalAttack, isDropped, isNonCombatant, isWeapon, itemOf, readyWeapon } from './arms.ts';
import { type Field, fieldOf, inFront, inMelee, isEngaged, isStanding, otherSide, standingOf } from './field.ts';
import { powersOf, powerTargets } from './powers.ts';
import { meleeTargets, missileTargets } from './ranks.ts';
import { canBrace } from './routine.ts';
import type { Intent } from './state.ts';
import { canBeSubdued } from './subdual.ts';
import { hasCross, turnable } from './turning.ts';

type Refusal = string | undefined;
const unless = (allowed: unknown, why: string): Refusal => (allowed ? undefined : why);
const isAmong = (targets: readonly Creature[], id?: string): boolean =>
  targets.some((target) => id === undefined || target.id === id);
const isClub = (item: Item): boolean => isWeapon(item) || item.gear === 'torch';
const isWard = ({ gear }: Item): boolean => /-cross$|mirror$|^garlic$/.test(gear);

function strikeRefusal(field: Field, creature: Creature, intent: Extract<Intent, { do: 'strike' }>): Refusal {
  const { name } = creature;
  const weapon = intent.weapon === undefined ? readyWeapon(creature) : itemOf(creature, intent.weapon);
  const target = findCreature(field, intent.target ?? '');
  if (isNonCombatant(creature)) return `${name} does not fight.`;
  if (intent.weapon !== undefined) {
    if (!weapon || !isClub(weapon) || isDropped(field, weapon)) return `${name} has no such weapon to hand.`;
    const barred = wieldRefusal(creature, weapon.gear);
    if (barred) return barred;
  }
  if (!weapon && !hasNaturalAttack(creature)) return `${name} has no weapon in hand.`;
  if (intent.target === undefined) return undefined;
  if (!isAmong(meleeTargets(field, creature, weapon), intent.target)) return `${name} cannot get at that foe.`;
  return unless(!intent.subdue || (target && canBeSubdued(target)), `${target?.name} cannot be subdued.`);
}

function shootRefusal(field: Field, creature: Creature, intent: Extract<Intent, { do: 'shoot' }>): Refusal {
  const { name } = creature;
  const weapon = itemOf(creature, intent.weapon);
  if (!weapon || !canLoose(creature, weapon) || isDropped(field, weapon))
    return `${name} has nothing like that to loose.`;
  const why = isEngaged(field.battle) ? 'Nobody may shoot from a melee, or into one.' : 'That is out of range.';
  const { setting } = field.battle.opening;
  const canRetire = setting && !setting.carried?.includes(creature.side) && !isEngaged(field.battle);
  return (
    wieldRefusal(creature, weapon.gear) ??
    unless(isAmong(missileTargets(field, creature, weapon), intent.target), why) ??
    unless(!intent.retiring || canRetire, 'There is no room to give ground.')
  );
}

/** Why a creature may not declare this, if it may not. */
export function intentRefusal(view: DelvingView, creature: Creature, intent: Intent): Refusal {
  const field = fieldOf(view);
  const { name } = creature;
  if (!isStanding(creature)) return `${name} is out of the fight.`;
  switch (intent.do) {
    case 'strike':
      return strikeRefusal(field, creature, intent);
    case 'shoot':
      return shootRefusal(field, creature, intent);
    case 'overbear':
      return (
        unless(creature.types.includes('man-type') && !isNonCombatant(creature), `${name} cannot grapple.`) ??
        unless(!has(creature, 'thrown-back'), `${name} was thrown back, and must wait a turn.`) ??
        unless(
          isAmong(meleeTargets(field, creature).filter(isStanding), intent.target),
          `${name} cannot get at that foe.`,
        )
      );
    case 'turn-undead':
      return (
        unless(
          levelIn(creature, 'cleric') > 0 && creature.alignment === 'lawful',
          'Only a lawful cleric can turn the undead.',
        ) ??
        unless(hasCross(creature), `${name} has no cross.`) ??
        unless(isAmong(turnable(field, creature), intent.target), `${name} has no power over any undead here.`)
      );
    case 'use':
      return useRefusal(view, creature, intent.use);
    case 'power': {
      const active = powersOf(creature).find(({ effect }) => effect.id === intent.power);
      return unless(active && isAmong(powerTargets(field, active), intent.target), `${name} cannot do that just now.`);
    }
    case 'present': {
      const item = itemOf(creature, intent.item);
      return unless(item && isWard(item), 'Only a mirror, a cross or garlic is worth holding up.');
    }
    case 'parry':
      return unless(readyWeapon(creature), `${name} has no weapon to parry with.`);
    case 'brace':
      return unless(canBrace(creature) && !isEngaged(field.battle), 'A spear can be set only before melee is joined.');
    case 'fall-back': {
      const relieved = standingOf(field, creature.side).length > 1;
      return unless(inMelee(field, creature) && relieved, `${name} has nobody to fall back behind.`);
    }
    case 'recover':
      return unless(
        creature.items.some((item) => isDropped(field, item)),
        `${name} has dropped nothing.`,
      );
    case 'flee':
      return unless(creature.side !== PARTY || field.battle.opening.canFlee, 'There is nowhere to run.');
    case 'wait':
      return undefined;
  }
}

/** Everything that it may sensibly declare, for a menu. `intentRefusal` also accepts any mix of these parts. */
export function intentsFor(view: DelvingView, creature: Creature): Intent[] {
  const field = fieldOf(view);
  const foes = standingOf(field, otherSide(creature.side));
  const near = meleeTargets(field, creature, readyWeapon(creature));
  const wardsOff = foes.some((foe) => has(foe, 'shuns-wards'));
  const things = creature.items;
  const candidates: Intent[] = [
    ...near.flatMap(({ id: target }): Intent[] => [
      { do: 'strike', target },
      { do: 'strike', target, subdue: true },
      { do: 'overbear', target },
    ]),
    ...things.filter((item) => isClub(item) && !item.inUse).map(({ id }): Intent => ({ do: 'strike', weapon: id })),
    ...things
      .filter((item) => canLoose(creature, item))
      .flatMap(({ id: weapon }): Intent[] => [
        ...foes.slice(0, 12).map(({ id: target }): Intent => ({ do: 'shoot', weapon, target })),
        { do: 'shoot', weapon, retiring: true },
      ]),
    ...turnable(field, creature)
      .filter((foe, index, all) => all.findIndex(({ kind }) => kind === foe.kind) === index)
      .map(({ id }): Intent => ({ do: 'turn-undead', target: id })),
    ...usesOf(view, creature).map((use): Intent => ({ do: 'use', use })),
    ...powersOf(creature).flatMap((active) =>
      powerTargets(field, active).map(({ id }): Intent => ({ do: 'power', power: active.effect.id, target: id })),
    ),
    ...things.filter((item) => wardsOff && isWard(item)).map(({ id }): Intent => ({ do: 'present', item: id })),
    ...(inFront(field, creature) ? [{ do: 'parry' } as const] : []),
    ...(['brace', 'fall-back', 'recover', 'wait', 'flee'] as const).map((deed) => ({ do: deed })),
  ];
  return candidates.filter((intent) => intentRefusal(view, creature, intent) === undefined);
}
