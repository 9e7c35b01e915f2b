import { MELEE_ARENA } from '../../data/maps.ts';
import { MONSTERS, RACES } from '../../data/nonhumans.ts';
import { ARMOR, SHIELDS, WEAPONS } from '../../data/weapons.ts';
import type { Tables } from '../../edition.ts';

export const MELEE_TABLES: Tables = {
  weapons: WEAPONS,
  shields: SHIELDS,
  armor: ARMOR,
  races: RACES,
  monsters: MONSTERS,
  maps: { arena: MELEE_ARENA },
};
