/** How sheets, items and spells read on cards. */
import { EFFECTS } from '../../../games/cavern/data/effects.ts';
import { type Item, itemOf } from '../../../games/cavern/data/items.ts';
import type { Spell } from '../../../games/cavern/data/spells.ts';
import type { Stat } from '../../../games/cavern/data/traits.ts';
import { numbersOf } from '../../../games/cavern/sheet.ts';
import type { Model, Sheet } from '../../../games/cavern/state.ts';

export const STAT_NAMES: Readonly<Record<Stat, string>> = {
  spe: 'Speed',
  bra: 'Bravery',
  acc: 'Accuracy',
  mel: 'Melee',
  for: 'Fortitude',
  vit: 'Vitality',
};

export const ITEM_GROUPS: Readonly<Record<Item['kind'], string>> = {
  melee: 'Weapons',
  ranged: 'Ranged',
  body: 'Armour',
  helm: 'Armour',
  shield: 'Armour',
  potion: 'Potions',
  tool: 'Equipment',
  charm: 'Magic',
};

/** FOR is written as in the book: bare, then with armour. */
export function statText(sheet: Sheet, stat: Stat): string {
  const { stats, armour, shield } = numbersOf(sheet);
  return stat === 'for' && armour + shield > 0 ? `${stats.for}/${stats.for + armour + shield}` : String(stats[stat]);
}

export function statLine(sheet: Sheet, stats: readonly Stat[]): string {
  return stats.map((stat) => `${stat.toUpperCase()} ${statText(sheet, stat)}`).join(' · ');
}

export const spellText = ({ range, text }: Spell): string => `Range ${range}. ${text}`;

export const gearLine = (gear: readonly string[]): string => gear.map((id) => itemOf(id).name).join(', ');

export function conditionsOf(model: Model): string[] {
  return [
    model.vit <= 0 && 'Unconscious',
    model.vit > 0 && model.shaken && 'Shaken',
    model.venom > 0 && 'Poisoned',
    model.feeding > 0 && 'Feeding',
    model.hidden && 'Hidden',
    model.aloft && 'Aloft',
    ...model.effects.map(({ id }) => EFFECTS.get(id)?.name),
  ].filter((word) => typeof word === 'string');
}
