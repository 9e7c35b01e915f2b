import { wordsOf } from '../../../../core/names.ts';
import { capitalized } from '../../../../core/words.ts';
import type { Edition } from '../../../../games/arena/edition.ts';
import { damageText, type Gear, isWeapon } from '../../../../games/arena/gear.ts';
import { costText } from '../../../../games/arena/magic/catalog.ts';
import type { ArenaFigureDocument } from '../../../../games/arena/setup/figure-document.ts';
import { monsterOf, raceOf } from '../../../../games/arena/setup/sheet.ts';
import type { Fact, SheetFacts } from '../../sheet-facts.ts';
import { protection } from './words.ts';

function effectOf(gear: Gear): string {
  if (!isWeapon(gear)) return protection(gear);
  return [damageText(gear.damage), gear.bothHands && `${damageText(gear.bothHands)} in both hands`]
    .filter(Boolean)
    .join(', ');
}

export function sheetFacts({ creation, tables, magic }: Edition, figure: ArenaFigureDocument): SheetFacts {
  const { sheet, ready, slung, adjDx, ma, stops } = creation.appraise(figure);
  const { spells = [], experience = 0 } = figure;
  const iq: Fact[] = magic ? [['IQ', sheet.iq]] : [];
  const spellFact = (id: string): Fact => {
    const spell = magic?.spells.get(id);
    return spell ? [spell.name, `${costText(spell)}. ${spell.summary}`] : [capitalized(wordsOf(id)), ''];
  };
  return {
    kind: `${(monsterOf(tables, figure) ?? raceOf(tables, figure)).name}${spells.length > 0 ? ' wizard' : ''}`,
    numbers: {
      Attributes: [
        ['ST', sheet.st],
        ['DX', sheet.dx],
        ...iq,
        ['adjDX', adjDx],
        ['MA', ma],
        ['Stops', stops],
        ['XP', experience],
      ],
    },
    lists: {
      'Arms and armor': [
        ...[sheet.natural ?? [], ...ready].flat().map((gear): Fact => [gear.name, effectOf(gear)]),
        ...slung.map((gear): Fact => [gear.name, `${effectOf(gear)}; slung`]),
        ...[sheet.armor ?? []].flat().map((armor): Fact => [armor.name, protection(armor)]),
      ],
      Spells: spells.map(spellFact),
    },
    tallies: { Hits: sheet.st, 'ST spent on spells': spells.length > 0 ? sheet.st : 0 },
  };
}
