import { wordsOf } from '../../../core/names.ts';
import { capitalized, signed } from '../../../core/words.ts';
import { adventurerFrom, type DeathmazeFigure } from '../../../games/deathmaze/documents.ts';
import { armName, weaponName } from '../../../games/deathmaze/figures.ts';
import { WEAPONS } from '../../../games/deathmaze/charts.ts';
import type { Fact, SheetFacts } from '../sheet-facts.ts';

export function sheetFacts(figure: DeathmazeFigure): SheetFacts {
  if (figure.monster) {
    const kind = capitalized(wordsOf(figure.monster));
    return { kind, numbers: {}, lists: {}, tallies: { Wounds: figure.woundPoints ?? 0 } };
  }
  const { thief, woundPoints, arms, skills, experience, bezants } = adventurerFrom(figure, '', null);
  const skilled = WEAPONS.filter((weapon) => skills[weapon]);
  return {
    kind: thief ? 'Thief' : 'Hero',
    numbers: {
      Record: [
        ['Wound points', woundPoints],
        ['Experience', experience],
        ['Bezants', bezants],
      ],
    },
    lists: {
      Weapons: arms.map((arm, place): Fact => [capitalized(armName(arm)), place === 0 ? 'in hand' : '']),
      Skills: skilled.map((weapon): Fact => [capitalized(weaponName(weapon)), signed(skills[weapon] ?? 0)]),
    },
    tallies: { Wounds: woundPoints },
  };
}
