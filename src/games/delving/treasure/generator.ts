/** `tenfoot gen treasure`. It is for referees, so it shows what every item really is. */
import { type Generator, writtenUp } from '../../../core/generator.ts';
import { counted } from '../../../core/words.ts';
import { type Hoard, isEmpty, type Item, worthOf } from '../model/item.ts';
import { TREASURE_TYPES } from './data/hoards.ts';
import { rollHoard } from './hoard.ts';
import { natureText } from './nature.ts';

const figure = (value: number): string => Math.round(value).toLocaleString('en-US');

function itemJson({ nature, name, count }: Item): {
  id?: string;
  name: string;
  looks: string;
  count: number;
  summary: string;
} {
  return { id: nature?.id, name: nature?.name ?? name, looks: name, count, summary: nature ? natureText(nature) : '' };
}

function valuesLine(values: readonly number[], one: string, many?: string): string[] {
  const tallies = [...new Set(values)]
    .sort((a, b) => b - a)
    .map((value) => {
      const count = values.filter((other) => other === value).length;
      return `${count > 1 ? `${count} × ` : ''}${figure(value)}`;
    });
  return values.length > 0 ? [`${counted(values.length, one, many)}: ${tallies.join('; ')} gp`] : [];
}

/** A line for each part of a hoard, with nothing held back. */
export function hoardLines(hoard: Hoard): string[] {
  const coins = (['copper', 'silver', 'gold'] as const).filter((metal) => hoard[metal] > 0);
  return [
    ...coins.map((metal) => `${figure(hoard[metal])} ${metal} pieces`),
    ...valuesLine(hoard.gems, 'gem'),
    ...valuesLine(hoard.jewelry, 'piece of jewelry', 'pieces of jewelry'),
    ...[...hoard.maps, ...hoard.items]
      .map(itemJson)
      .map(
        ({ name, looks, count, summary }) =>
          `${count > 1 ? `${count} × ` : ''}${name} (${looks.toLowerCase()}). ${summary}`,
      ),
  ];
}

const TYPES = Object.keys(TREASURE_TYPES);

export const treasureGenerator: Generator = {
  types: TYPES,
  generate(random, { type = random.pick(TYPES) }) {
    const hoard = rollHoard(random, type);
    const title = `Treasure type ${type}: ${isEmpty(hoard) ? 'nothing' : `worth ${figure(worthOf(hoard))} gp`}`;
    const json = { ...hoard, maps: hoard.maps.map(itemJson), items: hoard.items.map(itemJson) };
    return writtenUp({ ...json, type, worth: worthOf(hoard) }, () => ({ title, lines: hoardLines(hoard) }));
  },
};
