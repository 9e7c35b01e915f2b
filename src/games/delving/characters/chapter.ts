import type { CatalogEntry } from '../../../core/module.ts';
import { capitalized, listed } from '../../../core/words.ts';
import { CLASS_TABLES, RACE_TABLES } from '../data/classes.ts';
import { EQUIPMENT, type Gear } from '../data/equipment.ts';
import { CLASSES, type ClassId, RACES } from '../model/creature.ts';
import type { Chapter } from '../engine/chapter.ts';
import { characterNarrators } from './events.ts';

function gearEntry(gear: Gear): CatalogEntry {
  const { cost, weight, lot, armorClass, ranges, holds, users } = gear;
  const facts = [
    `${cost} gp and ${weight} lb${lot > 1 ? ` for ${lot}` : ''}`,
    armorClass && `AC ${armorClass}`,
    ranges && `ranges ${ranges.join('/')}"`,
    holds && `holds ${holds} lb`,
    users && `for a ${listed(['fighter', ...users], 'or')}`,
  ];
  return { ...gear, summary: `${facts.filter(Boolean).join('; ')}.` };
}

function classEntry(id: ClassId): CatalogEntry {
  const { prime, xp } = CLASS_TABLES[id];
  const races = RACES.filter((race) => RACE_TABLES[race].limits[id]);
  return {
    id,
    name: capitalized(id),
    summary: `Prime requisite ${prime}; 2nd level at ${xp[1]} XP; open to any ${listed(races, 'or')}.`,
    prime,
    xp,
  };
}

export const characterChapter: Chapter = {
  narrators: characterNarrators,
  catalog: { equipment: EQUIPMENT.map(gearEntry), classes: CLASSES.map(classEntry) },
  effects: { 'out-cold': { name: 'Out cold', flags: ['helpless'] } },
};
