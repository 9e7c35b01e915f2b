import type { CatalogEntry } from '../../../core/module.ts';
import { toId } from '../../../core/names.ts';

export const TERMS: readonly CatalogEntry[] = Object.entries({
  Doors:
    'Most are stuck. Two heave together, each needing 5 or 6 (a weakling or halfling, 6). A failure spoils any surprise, and may draw wanderers.',
  Experience:
    'A point for each gold piece brought home, and 100 for each hit die overcome, less on levels shallower than the party’s own. One level at most is gained per expedition.',
  Light:
    'A torch lights 30 feet for 6 turns, and a lantern for 24 on a flask of oil. Nobody is surprised by a party with a light, unless it comes through a door.',
  Load: 'Strength sets how much can be carried at 12", 9", 6" and 3". Twenty coins weigh a pound, and need sacks. The party goes at its slowest member’s pace.',
  Loyalty:
    'A secret score of 3-18 for each follower, helped by the employer’s charisma and by gifts. It adjusts morale.',
  Oracle:
    'A six-sided die that answers yes or no to any plan, needing from 2 (near certain) to 6 (remote). A human referee may answer instead.',
  Reaction:
    'Two dice, from hostile at 2 to enthusiastic at 12. Alignment, charisma, a shared tongue and gifts adjust it.',
  Searching:
    'A turn spent on a room. A searcher finds each secret door, trap or hidden treasure on 5 or 6; an elf or a thief on 3 to 6.',
  Surprise:
    'Each side that is unaware of the other is surprised on 5 or 6, and loses a turn. A thief in the lead surprises on 3 to 6.',
  Traps:
    'One that has not been found springs on 5 or 6 for each who passes. Once found, it is marked and stepped round. A room’s description often gives a clue.',
  'Wandering monsters': 'They appear on a 6 at the end of each ten-minute turn.',
}).map(([name, summary]) => ({ id: toId(name), name, summary }));
