import { signed } from '../../../../core/words.ts';
import { itemSummary } from '../../../../games/cavern/catalog.ts';
import { ATTRIBUTES } from '../../../../games/cavern/data/attributes.ts';
import { itemOf } from '../../../../games/cavern/data/items.ts';
import { SPELLS } from '../../../../games/cavern/data/spells.ts';
import { STATS } from '../../../../games/cavern/data/traits.ts';
import { type Figure, sheetOf } from '../../../../games/cavern/setup/figures.ts';
import { pointsOf } from '../../../../games/cavern/sheet.ts';
import type { Fact, SheetFacts } from '../../sheet-facts.ts';
import { spellText, statText } from '../words.ts';

export function sheetFacts(figure: Figure): SheetFacts {
  const sheet = sheetOf(figure);
  const spells = Object.entries(sheet.spells).flatMap(([id, bonus]): Fact[] => {
    const spell = SPELLS.get(id);
    return spell ? [[`${spell.name} ${signed(bonus)}`, spellText(spell)]] : [];
  });
  return {
    kind: `${sheet.title}, worth ${pointsOf(sheet)} points`,
    numbers: {
      Profile: [
        ...STATS.map((stat): Fact => [stat.toUpperCase(), statText(sheet, stat)]),
        ['Experience', figure.experience ?? 0],
        ['Gold', figure.gold ?? 0],
      ],
    },
    lists: {
      Attributes: sheet.attributes.map((id) => [ATTRIBUTES.get(id)?.name ?? id, ATTRIBUTES.get(id)?.text ?? '']),
      'Spells and prayers': spells,
      Carried: sheet.gear.map(itemOf).map((item) => [item.name, itemSummary(item)]),
    },
    tallies: { 'VIT lost': sheet.stats.vit },
  };
}
