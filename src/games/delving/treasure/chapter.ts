import type { CatalogEntry } from '../../../core/module.ts';
import type { Chapter } from '../engine/chapter.ts';
import type { Hooks } from '../model/effect.ts';
import { enrolFamilies } from '../spells/power.ts';
import { WORN } from '../spells/sources.ts';
import { MAGIC_ITEMS } from './data/items.ts';
import { ARMS_HOOKS } from './effects/arms.ts';
import { devicePowers } from './effects/devices.ts';
import { potionPowers } from './effects/potions.ts';
import { tellsItself } from './effects/record.ts';
import { SWORD_CONDITIONS } from './effects/swords.ts';
import { WORN_CONDITIONS, WORN_HOOKS } from './effects/worn.ts';
import { writingPowers } from './effects/writings.ts';
import { treasureGenerator } from './generator.ts';
import { suggestTreasure } from './tactics.ts';

const items = [...MAGIC_ITEMS.values()];

/** To wear a thing is to find out what it is. */
const itemEffects = items.map(({ id, name, summary, forms }): [string, Hooks] => {
  const hooks = ARMS_HOOKS[id] ?? WORN_HOOKS[id] ?? {};
  const onEquipped: Hooks['onEquipped'] = (game, bearing) => {
    if (forms.some((form) => WORN.has(form))) tellsItself(game, bearing);
    hooks.onEquipped?.(game, bearing);
  };
  return [id, { name, summary, ...hooks, onEquipped }];
});

const conditions = { powers: [], conditions: { ...SWORD_CONDITIONS, ...WORN_CONDITIONS } };

const catalog = items.map(({ id, name, summary, category, worth, handling = 'automated' }): CatalogEntry => ({
  id,
  name,
  summary,
  category,
  worth,
  magic: true,
  handling,
}));

export const treasureChapter: Chapter = {
  effects: {
    ...Object.fromEntries(itemEffects),
    ...enrolFamilies([potionPowers, devicePowers, writingPowers, conditions]),
  },
  catalog: { items: catalog },
  generators: { treasure: treasureGenerator },
  suggest: suggestTreasure,
};
