import type { CatalogEntry } from '../../core/module.ts';
import { toId } from '../../core/names.ts';
import { capitalized, listed } from '../../core/words.ts';
import { amountText, type Column, WEAPONS } from './charts.ts';
import { STAND_INS } from './data/stand-ins.ts';
import { weaponName } from './figures.ts';

const { chances, training } = STAND_INS;

function columnText(column: Column): string {
  const rows = STAND_INS.combatResults[column].filter(({ cell }) => cell > 0);
  return `Wounds by modified roll: ${listed(rows.map(({ from, cell }) => `${cell} from ${from}`))}.`;
}

const TERMS: Readonly<Record<string, string>> = {
  'Stand-ins':
    'Only Deathmaze’s combat rules survive, without their charts. Every table here stands in for the original, and a scenario file can replace it.',
  'Marching order':
    'Rows of up to three. The front row fights; the second row can shoot bows and throw daggers; the rest wait.',
  Orders:
    'All of the party’s targets are chosen before any die is rolled. An adventurer in front attacks the nearest monster, and may choose between two that are as near.',
  'Wound points': 'The wounds that it takes to kill a figure.',
  'Changing weapons':
    'It is free before the first blow, or after throwing a dagger. Otherwise it takes the round’s attack.',
  Reorganization:
    'After each round one adventurer may move a row forward or back, and one monster fills a gap in front. A lone adventurer in front must be joined, and neither of two may leave.',
  Experience: `The dead monsters’ wound points times six, shared among the survivors. ${training.cost} buy a wound point or a point of weapon skill.`,
  'Wandering monsters': `They come on ${chances.monstersElsewhere} in 6 wherever the party walks, and carry nothing. A new room has its own on ${chances.monstersInRoom} in 6, with treasure.`,
  Traps: `A new room’s door is trapped on ${chances.trap} in 6. A thief disarms it on ${chances.disarm} in 6.`,
};

export const catalog: Readonly<Record<string, readonly CatalogEntry[]>> = {
  weapons: WEAPONS.map((id) => ({ id, name: capitalized(weaponName(id)), summary: columnText(id), standIn: true })),
  monsters: STAND_INS.monsters.map(({ name, bonus, weapons, skilled, woundPoints }) => {
    const arms = `${capitalized(listed(weapons))}${skilled ? ', with 1D6 skill' : ''}`;
    const summary = `${weapons.length > 0 ? arms : `Combat bonus ${bonus}`}; ${amountText(woundPoints)} wound points.`;
    return { id: toId(name), name, summary, bonus, weapons, woundPoints: amountText(woundPoints), standIn: true };
  }),
  terms: [
    ...Object.entries(TERMS).map(([name, summary]) => ({ id: toId(name), name, summary })),
    { id: 'monster-column', name: 'Monster column', summary: columnText('monster') },
  ],
};
