import { type Generator, writtenUp } from '../../../../core/generator.ts';
import { capitalized } from '../../../../core/words.ts';
import { saveNeeded, titleOf } from '../../characters/classes.ts';
import { armorClassOf, speedOf } from '../../characters/gear.ts';
import { outfit, rollCharacter } from '../../characters/roll.ts';
import { HIGHEST_LEVEL } from '../../data/classes.ts';
import { ABILITIES, CLASSES, SAVES } from '../../model/creature.ts';
import { stackName } from '../../party/haul.ts';
import { documentOf } from '../../setup/fates.ts';
import { spellName } from '../../spells/lists.ts';
import { statLine } from './troops.ts';

export const character: Generator = {
  levels: [1, HIGHEST_LEVEL],
  types: CLASSES,
  generate(random, { level, type }) {
    const hero = rollCharacter(random, { level, among: CLASSES.filter((id) => id === (type ?? id)) });
    const gold = outfit(hero, 10 * random.roll(3, 6).total * (level ?? 1));
    const saves = Object.fromEntries(SAVES.map((save) => [save, saveNeeded(hero, save)]));
    const { abilities, languages } = hero;
    const spells = hero.casting?.memorized ?? [];
    const figure = documentOf(hero);
    const numbers = { abilities, armorClass: armorClassOf(hero), move: speedOf(hero), saves };
    const scores = ABILITIES.map((ability) => `${capitalized(ability.slice(0, 3))} ${abilities?.[ability]}`);
    return writtenUp({ ...figure, ...numbers, languages, spells, gold, figure }, () => ({
      title: `${hero.name}, ${hero.alignment} ${titleOf(hero)}`,
      lines: [
        `Abilities: ${scores.join(', ')}`,
        `Combat: ${statLine(hero)}; hp ${hero.maxHp}`,
        `Saves: ${SAVES.map((save) => `${save} ${saves[save]}`).join(', ')}`,
        `Languages: ${languages.join(', ')}`,
        ...(spells.length > 0 ? [`Spells: ${spells.map(spellName).join(', ')}`] : []),
        `Carries: ${[...hero.items.map(stackName), `${gold} gp`].join(', ')}`,
      ],
    }));
  },
};
