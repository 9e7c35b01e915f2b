/** The sum before a roll, from the engine's own modifiers. */
import type { ComponentProps } from 'react';
import type { Modifier } from '../../../../core/modifiers.ts';
import { signed } from '../../../../core/words.ts';
import { castingTest, chanceOf, type Check, observationTest, type Test } from '../../../../games/cavern/checks.ts';
import { rangedWeapon } from '../../../../games/cavern/combat/attacks.ts';
import { jumpTest } from '../../../../games/cavern/combat/routes.ts';
import { blastStrike, meleeStrike, oddsOf, shotStrike, type Strike } from '../../../../games/cavern/combat/strikes.ts';
import { SPELLS } from '../../../../games/cavern/data/spells.ts';
import { forceTest, lockOn } from '../../../../games/cavern/exploration/locks.ts';
import { treasureModifiers } from '../../../../games/cavern/exploration/searching.ts';
import { activationOf, frightens, isLurking, modelWithId } from '../../../../games/cavern/models.ts';
import type { CavernView } from '../../../../games/cavern/state.ts';
import type { SumCard } from '../../../widgets/SumCard.tsx';
import { spellText } from '../words.ts';
import { labelOf, targetOf } from './labels.ts';
import type { Plan } from './plans.ts';

export type Sum = ComponentProps<typeof SumCard>;

function testOf(view: CavernView, { action }: Plan): Test | undefined {
  const model = modelWithId(view, action.figure);
  if (!model) return undefined;
  switch (action.type) {
    case 'search':
    case 'listen':
    case 'pick':
    case 'disarm':
      return observationTest(view, model, action.type);
    case 'force': {
      const lock = lockOn(view, action);
      return lock && forceTest(model, lock);
    }
    case 'cast':
      return castingTest(model, action.spell);
    case 'jump':
      return jumpTest(model, action.to);
    default:
      return undefined;
  }
}

function strikeOf(view: CavernView, { action, path }: Plan): Strike | undefined {
  const [model, target] = [modelWithId(view, action.figure), targetOf(view, action)];
  if (!model || !target) return undefined;
  if (action.type === 'attack') {
    const charged = path.length > 0 || activationOf(view, model).charged.includes(target.id);
    return meleeStrike(view, { ...model, at: path.at(-1) ?? model.at }, target, charged);
  }
  const weapon = action.type === 'shoot' && rangedWeapon(model, action.weapon);
  if (weapon) return shotStrike(view, model, target, weapon);
  const spell = action.type === 'cast' ? SPELLS.get(action.spell) : undefined;
  return spell?.blast && blastStrike(spell.name, spell.blast[0], target);
}

/** How likely a plan's roll is to succeed; for an attack, to shake or wound. */
export function chanceOfPlan(view: CavernView, plan: Plan): number | undefined {
  const [test, strike] = [testOf(view, plan), strikeOf(view, plan)];
  return (test ?? strike) && (test ? chanceOf(test) : 1) * (strike ? oddsOf(strike).hit : 1);
}

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

function diceText({ dice, halved }: Check): string {
  if (dice === 0) return 'no roll';
  const die = halved ? 'd5' : 'd10';
  return dice === 1 ? `1${die}` : `best of ${dice}${die}`;
}

const rowsOf = (modifiers: readonly Modifier[]): Sum['rows'] =>
  modifiers.map(({ label, value }) => ({ label, value: signed(value) }));

function strikeSum(view: CavernView, plan: Plan, strike: Strike): Omit<Sum, 'title'> {
  const [model, target] = [modelWithId(view, plan.action.figure), targetOf(view, plan.action)];
  const { hit, wound } = oddsOf(strike);
  const margin = strike.margin.map(({ label, value }) => ` ${label}: margin ${signed(value)}.`).join('');
  const notes = [
    strike.futile
      ? 'This weapon cannot harm it.'
      : `Damage rating ${strike.rating}: ${percent(wound)} to wound.${margin}`,
    target && isLurking(view, target) && 'It is hidden, and must be spotted first.',
    model &&
      target &&
      plan.path.length > 0 &&
      frightens(target, model) &&
      'It is Fearsome: the charge takes a bravery roll.',
  ];
  return {
    rows: [
      { label: strike.weapon, value: diceText(strike.attack) },
      ...rowsOf(strike.attack.modifiers),
      { label: `Against ${target?.name}’s`, value: diceText(strike.defence) },
      ...rowsOf(strike.defence.modifiers),
    ],
    total: { label: 'To shake or wound', value: percent(hit) },
    notes: notes.filter((note) => typeof note === 'string'),
  };
}

const RISKS: Readonly<Record<string, string>> = {
  search: 'Finds traps and secret doors. The roll is secret, and a 1 brings a wandering monster.',
  listen: 'One try. The roll is secret.',
  force: 'A failure alerts whatever is behind a door.',
  disarm: 'A failure springs it.',
  jump: 'A 1 is a fall.',
};

export function sumOfPlan(view: CavernView, plan: Plan): Sum | undefined {
  const { action, refusal, walker } = plan;
  if (refusal || !walker) return undefined;
  const title = `${walker.name}: ${labelOf(view, action)}`;
  if (action.type === 'loot') {
    const rows = [{ label: 'Treasure table', value: '2d10' }, ...rowsOf(treasureModifiers(walker))];
    return { title, rows, total: { label: 'Treasure on', value: '16+' }, notes: ['5 or less is a trap or a monster.'] };
  }
  const [test, strike] = [testOf(view, plan), strikeOf(view, plan)];
  if (!test) return strike && { title, ...strikeSum(view, plan, strike) };
  const spell = action.type === 'cast' ? SPELLS.get(action.spell) : undefined;
  const notes = [
    spell && spellText(spell),
    strike && `If cast, ${percent(oddsOf(strike).wound)} to wound.`,
    RISKS[action.type],
  ];
  return {
    title,
    rows: [{ label: 'Roll', value: diceText(test) }, ...rowsOf(test.modifiers)],
    total: { label: `${test.needed} or more`, value: percent(chanceOf(test)) },
    notes: notes.filter((note) => note !== undefined),
  };
}
