import type { CatalogEntry } from '../../../core/module.ts';
import type { Chapter } from '../engine/chapter.ts';
import { BESTIARY } from './bestiary.ts';
import type { Species } from './species.ts';
import { hitDiceText, speciesLine } from './statline.ts';
import { TRAITS } from './traits/index.ts';

function entryFor(species: Species): CatalogEntry {
  const { id, name, armorClass, moves, damage, appearing, inLair, lairNearby, treasureType, alignments, types } =
    species;
  return {
    ...{ id, name, summary: speciesLine(species), handling: 'automated', armorClass, moves, damage },
    hitDice: species.mostHitDice ? `${species.hitDice.dice}-${species.mostHitDice}` : hitDiceText(species.hitDice),
    ...{ appearing, inLair, lairNearby, treasureType, alignments, types },
    traits: [...species.traits, ...(species.sorts ?? []).flat()].map((trait) => trait.id),
  };
}

const traits = Object.entries(TRAITS).flatMap(([id, { name, summary }]) =>
  summary ? [{ id, name, summary, handling: 'automated' }] : [],
);

export const monstersChapter: Chapter = { effects: TRAITS, catalog: { monsters: BESTIARY.map(entryFor), traits } };
