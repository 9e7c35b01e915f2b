import type { CatalogEntry } from '../../../core/module.ts';
import { toId } from '../../../core/names.ts';

export const WILDS_TERMS: readonly CatalogEntry[] = Object.entries({
  'Becoming lost':
    'Each day off a trail, a secret die loses the party on 1 in the open, 1-2 in woods, and 1-3 in swamp or desert. Its map then shows where it believes it is, until a trail or a landmark puts it right.',
  Encirclement:
    'A party that is surprised in the wilds has no safe rear: for each foe in the front rank, one of its own must stand there too, even a magic-user. After that turn they may fall back.',
  Evasion:
    'Out of doors, a party gets away on 5 or 6: on 4 if it is half as many as its pursuers, and on 3 if a quarter. Surprising them, poor visibility and twice their speed each add 1. They keep up the chase on 4-6.',
  Fords: 'A river can be crossed only at a ford or a bridge, which brings one more check for encounters.',
  Wildfire:
    'On a hot morning in Highsun or Reaping, grassland or woods away from water catch fire on a 6. The party spends the day in flight. If it is slower than 12", each member also saves against breath or takes 1-6 damage.',
  'Wilderness travel':
    'An inch of the slowest member’s move is a mile a day, and a hex is six miles. Woods, swamp and desert halve that, except along a trail. Mountains are crossed only by trails, on foot and at half rate. Every seventh day is for rest.',
  Weather: 'It is thrown for each morning. Heat and hard rain halve the day’s march, and rain hides the next hex.',
}).map(([name, summary]) => ({ id: toId(name), name, summary }));
