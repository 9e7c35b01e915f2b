import type { Tables } from '../../../edition.ts';
import { ARMOR, SHIELDS, WEAPONS } from './arms.ts';
import { CREATURES, RACES } from './creatures.ts';
import { MAPS } from './maps.ts';

export const UNDEREARTH_TABLES: Tables = {
  weapons: WEAPONS,
  shields: SHIELDS,
  armor: ARMOR,
  races: RACES,
  monsters: CREATURES,
  maps: MAPS,
};
