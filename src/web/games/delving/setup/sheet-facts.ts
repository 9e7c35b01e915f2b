import { seededDice } from '../../../../core/dice/seeded.ts';
import { wordsOf } from '../../../../core/names.ts';
import { capitalized } from '../../../../core/words.ts';
import { neededToHit, rowOf } from '../../../../games/delving/combat/matrix.ts';
import {
  ABILITIES,
  abilityOf,
  amount,
  armorClassOf,
  loadOf,
  saveNeeded,
  SAVES,
  speedOf,
  spellName,
  stackName,
  titleOf,
  xpFor,
} from '../../../../games/delving/index.ts';
import { hitDiceText } from '../../../../games/delving/monsters/statline.ts';
import { creatureFrom, type FigureSpec } from '../../../../games/delving/setup/figure.ts';
import type { Fact, SheetFacts } from '../../sheet-facts.ts';

const ARMOR_CLASSES = [9, 8, 7, 6, 5, 4, 3, 2];

export function sheetFacts(spec: FigureSpec): SheetFacts {
  const dice = seededDice('sheet');
  const creature = creatureFrom(dice, () => dice, spec);
  const { careers, alignment, items, casting, languages } = creature;
  const calling = careers.length > 0 ? titleOf(creature) : wordsOf(creature.kind);
  return {
    kind: `${capitalized(calling)}, ${alignment}`,
    numbers: {
      Abilities: creature.abilities ? ABILITIES.map((ability) => [ability, abilityOf(creature, ability)]) : [],
      'In a fight': [
        ['Hit points', spec.hp ?? ''],
        ['Hit dice', hitDiceText(creature.hitDice)],
        ['Armor class', armorClassOf(creature)],
        ['Move', `${speedOf(creature)}″`],
        ['Load', `${loadOf(creature)} lb`],
      ],
      'To hit, on a d20': ARMOR_CLASSES.map((each) => [`AC ${each}`, neededToHit(rowOf(creature, false), each)]),
      'Saving throws': SAVES.map((save) => [save, saveNeeded(creature, save)]),
    },
    lists: {
      Carried: items.map((item): Fact => [capitalized(stackName(item)), item.inUse ? 'in use' : '']),
      Spells: (casting?.memorized ?? []).map((id): Fact => [spellName(id), '']),
      Experience: careers.map(({ class: id, level, xp }): Fact => [
        `${amount(xp)} as a ${id}`,
        `level ${level + 1} needs ${amount(xpFor(id, level + 1))}`,
      ]),
      Languages: languages.map((tongue): Fact => [capitalized(tongue), '']),
    },
    tallies: { 'Hit points lost': spec.hp ?? 0 },
  };
}
