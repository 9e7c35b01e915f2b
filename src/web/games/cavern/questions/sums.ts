/** The sum before a roll, from the engine's own modifiers. */
import type { ComponentProps } from 'react';
import { percent, signed } from '../../../../core/words.ts';
import type { Check } from '../../../../games/cavern/checks.ts';
import type { Odds, Strike } from '../../../../games/cavern/combat/strikes.ts';
import { SPELLS } from '../../../../games/cavern/data/spells.ts';
import { treasureModifiers } from '../../../../games/cavern/exploration/searching.ts';
import { preview } from '../../../../games/cavern/offers.ts';
import type { CavernView } from '../../../../games/cavern/state.ts';
import { modifierRows, type SumCard } from '../../../widgets/SumCard.tsx';
import { spellText } from '../words.ts';
import { labelOf } from './labels.ts';
import type { Plan } from './plans.ts';

export type Sum = ComponentProps<typeof SumCard>;

/** How likely a plan's rolls are to succeed, if it has any; for an attack, to shake or wound. */
export function chanceOfPlan(view: CavernView, { action }: Plan): number | undefined {
  const { tests, strike, chance } = preview(view, action);
  return tests.length > 0 || strike ? chance : undefined;
}

function diceText({ dice, halved }: Check): string {
  if (dice === 0) return 'no roll';
  const die = halved ? 'd5' : 'd10';
  return dice === 1 ? `1${die}` : `best of ${dice}${die}`;
}

function strikeSum(strike: Strike & Odds, first: readonly string[]): Omit<Sum, 'title'> {
  const { hit, wound } = strike;
  const margin = strike.margin.map(({ label, value }) => ` ${label}: margin ${signed(value)}.`).join('');
  const harm = `Damage rating ${strike.rating}: ${percent(wound)} to wound.${margin}`;
  return {
    rows: [
      { label: strike.weapon, value: diceText(strike.attack) },
      ...modifierRows(strike.attack.modifiers),
      { label: 'Against fortitude', value: diceText(strike.defence) },
      ...modifierRows(strike.defence.modifiers),
    ],
    total: { label: 'To shake or wound', value: percent(hit) },
    notes: [strike.futile ? 'This weapon cannot harm it.' : harm, ...first],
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
    const rows = [{ label: 'Treasure table', value: '2d10' }, ...modifierRows(treasureModifiers(walker))];
    return { title, rows, total: { label: 'Treasure on', value: '16+' }, notes: ['5 or less is a trap or a monster.'] };
  }
  const { tests, strike } = preview(view, action);
  const [test, hurdles] = strike && action.type !== 'cast' ? [undefined, tests] : [tests.at(-1), tests.slice(0, -1)];
  const first = hurdles.map(({ label, chance }) => `${label} first: ${percent(chance)}.`);
  if (!test) return strike && { title, ...strikeSum(strike, first) };
  const spell = action.type === 'cast' ? SPELLS.get(action.spell) : undefined;
  const notes = [
    spell && spellText(spell),
    strike && `If cast, ${percent(strike.wound)} to wound.`,
    RISKS[action.type],
    ...first,
  ];
  return {
    title,
    rows: [
      { label: action.type === 'move' ? test.label : 'Roll', value: diceText(test) },
      ...modifierRows(test.modifiers),
    ],
    total: { label: `${test.needed} or more`, value: percent(test.chance) },
    notes: notes.filter((note) => note !== undefined),
  };
}
