/** What `gen` and the referee's page can roll. Treasure has its own chapter. */
import { character } from './prep/character.ts';
import { dungeon } from './prep/dungeon.ts';
import { encounter } from './prep/encounter.ts';
import { wilderness } from './prep/region.ts';

export const GENERATORS = { character, encounter, dungeon, wilderness };
