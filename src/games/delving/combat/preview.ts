/** An intention in words and numbers, from a view. */
import type { Modifier } from '../../../core/modifiers.ts';
import { chanceThat } from '../../../core/dice/odds.ts';
import { wordsOf } from '../../../core/names.ts';
import { capitalized } from '../../../core/words.ts';
import { gearOf } from '../data/equipment.ts';
import { findCreature } from '../engine/game.ts';
import { type Creature, levelIn, statureOf } from '../model/creature.ts';
import { hooksOf } from '../model/effect.ts';
import { itemOf } from './arms.ts';
import { attackModifiers, attackRolls, blowAt, chanceToHit, damageFor, meanDamage, neededFor } from './blows.ts';
import { type Field, isEngaged } from './field.ts';
import type { Blow } from './hooks.ts';
import { pickTarget, weaponFor } from './melee.ts';
import { meanOf, rangeText, throwFor } from './range.ts';
import { meleeTargets, missileTargets } from './ranks.ts';
import type { Intent, Stance } from './state.ts';
import { turnable, turningNeeded } from './turning.ts';

export interface AttackPreview {
  readonly target: string;
  /** On the matrix, before the modifiers. */
  readonly needed: number;
  readonly modifiers: readonly Modifier[];
  /** That one roll hits. */
  readonly chance: number;
  /** Ranges, such as "4" and "1-6". */
  readonly rolls: string;
  readonly damage: string;
  /** Mean damage for the turn: 0 if the weapon cannot harm the target. */
  readonly expected: number;
}

function previewBlow(field: Field, blow: Blow, rolls: string): AttackPreview {
  const chance = chanceToHit(field, blow);
  return {
    target: blow.target.id,
    needed: neededFor(blow),
    modifiers: attackModifiers(field, blow),
    chance,
    rolls,
    damage: rangeText(damageFor(blow)),
    expected: chance * meanDamage(blow) * meanOf(throwFor(rolls)),
  };
}

export function previewStrike(
  field: Field,
  attacker: Creature,
  target: Creature,
  more: Partial<Blow> = {},
): AttackPreview {
  const rolls = attackRolls(attacker, target);
  const multiple = rolls !== '1' && statureOf(target) === 'normal';
  const weapon = weaponFor(field, attacker);
  return previewBlow(field, blowAt(field, attacker, target, { weapon, multiple, ...more }), rolls);
}

/** For an intention to strike, shoot or set a spear. */
export function previewOf(field: Field, attacker: Creature, intent: Intent): AttackPreview | undefined {
  if (intent.do !== 'strike' && intent.do !== 'shoot' && intent.do !== 'brace') return undefined;
  const named = 'target' in intent ? findCreature(field, intent.target ?? '') : undefined;
  const weapon = weaponFor(field, attacker, 'weapon' in intent ? intent.weapon : undefined);
  if (intent.do === 'shoot') {
    const means = { weapon, missile: true };
    const target = named ?? (weapon && pickTarget(field, means, attacker, missileTargets(field, attacker, weapon)));
    const declared = { ...field, battle: { ...field.battle, intents: { [attacker.id]: intent } } };
    return target && previewBlow(declared, blowAt(field, attacker, target, means), '1');
  }
  const target = named ?? pickTarget(field, { weapon }, attacker, meleeTargets(field, attacker, weapon));
  const braced = intent.do === 'brace';
  return (
    target && previewStrike(field, attacker, target, { weapon, braced, charging: !braced && !isEngaged(field.battle) })
  );
}

/** The chance of turning this target's kind, or without one the weakest undead. */
export function turningChance(field: Field, cleric: Creature, targetId?: string): number {
  const target = turnable(field, cleric).find(({ id }) => targetId === undefined || id === targetId);
  const needed = target && turningNeeded(levelIn(cleric, 'cleric'), target.hitDice.dice);
  if (typeof needed === 'number') return chanceThat(2, 6, (total) => total >= needed);
  return needed ? 1 : 0;
}

export const STANCE_TEXT: Readonly<Record<Stance, { readonly name: string; readonly summary: string }>> = {
  fight: { name: 'Fight', summary: 'Takes the front rank, closes and strikes.' },
  skirmish: { name: 'Shoot, then fight', summary: 'Shoots until melee is joined, then strikes.' },
  shoot: { name: 'Shoot', summary: 'Keeps to the rear, and shoots whenever there is a clear shot.' },
  guard: { name: 'Guard', summary: 'Takes the front rank, sets a spear against a charge, and parries.' },
  'stay-back': { name: 'Stay back', summary: 'Keeps to the rear, and strikes only when caught.' },
};

const PLAIN = {
  parry: 'Parry',
  brace: 'Set the spear',
  'fall-back': 'Fall back',
  recover: 'Pick up the weapon',
  wait: 'Wait',
  flee: 'Run',
};

/** "Strike Orc 2 with the mace". */
export function intentText(field: Field, creature: Creature, intent: Intent): string {
  const nameOf = (id: string | undefined, lead = ''): string => {
    const name = findCreature(field, id ?? '')?.name;
    return name ? `${lead} ${name}` : '';
  };
  const thing = (id: string | undefined): string => itemOf(creature, id)?.name.toLowerCase() ?? 'weapon';
  switch (intent.do) {
    case 'strike': {
      const approach = field.battle.opening.setting?.carried?.includes(creature.side) ? 'Stand ready' : 'Charge';
      const verb = isEngaged(field.battle) ? 'Strike' : approach;
      const means = intent.weapon === undefined ? '' : ` with the ${thing(intent.weapon)}`;
      return `${intent.subdue ? 'Subdue' : verb}${nameOf(intent.target)}${means}`;
    }
    case 'shoot': {
      const verb = gearOf(itemOf(creature, intent.weapon)?.gear ?? '')?.ranges ? 'Shoot' : 'Throw';
      return `${verb} the ${thing(intent.weapon)}${nameOf(intent.target, ' at')}${intent.retiring ? ', giving ground' : ''}`;
    }
    case 'overbear':
      return `Overbear${nameOf(intent.target)}`;
    case 'turn-undead':
      return `Turn${nameOf(intent.target) || ' the undead'}`;
    case 'use':
      return `${capitalized(wordsOf(intent.use.power))}${nameOf(intent.use.target, ' on')}`;
    case 'power': {
      const hooks = hooksOf({ id: intent.power });
      return `${hooks?.power?.name ?? hooks?.name ?? 'Power'}${intent.target === creature.id ? '' : nameOf(intent.target, ' at')}`;
    }
    case 'present':
      return `Hold up the ${thing(intent.item)}`;
    default:
      return PLAIN[intent.do];
  }
}
