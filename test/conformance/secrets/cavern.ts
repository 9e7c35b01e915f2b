import { cellAt, groundOf, isSeen, makeDoor, wallsAround } from '../../../src/dungeon/index.ts';
import { creatureSheet } from '../../../src/games/cavern/sheet.ts';
import type { Disguise } from '../secrets.ts';

/** Rewrites all that the party has not found: monsters, traps, treasure, room notes, and the map in the dark. */
export const disguise: Disguise = (state, viewer, random) => {
  if (state.setFight || viewer === 1) return;
  const { crawl, exploration, findings } = state;
  const { map } = crawl;
  const nearSeen = (x, y) =>
    [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => isSeen(exploration, cellAt(x + dx, y + dy))));
  const ground = groundOf(map, exploration);
  const anywhere = () => cellAt(random.below(map.width), random.below(map.height));
  map.rows = map.rows.map((row, y) =>
    [...row].map((mark, x) => (nearSeen(x, y) ? mark : random.pick(['#', '.']))).join(''),
  );
  // An unfound secret door that fills its square becomes plain rock.
  const hidden = map.doors.filter(
    (door) => !door.side && wallsAround(ground, door.at) === 15 && !isSeen(exploration, door.at),
  );
  for (const { at } of hidden) map.rows[at >> 9] = [...map.rows[at >> 9]].with(at & 511, '#').join('');
  const dark = anywhere();
  const extra = nearSeen(dark & 511, dark >> 9) ? [] : [makeDoor('locked', dark)];
  const doors = [...map.doors.filter((door) => !hidden.includes(door)), ...extra];
  state.lurking = [{ members: [{ sheet: creatureSheet('fire-drake'), at: anywhere() }], stance: 'ambush' }];
  state.crawl = {
    ...crawl,
    map: { ...map, doors, rooms: [], notes: [{ at: anywhere(), text: 'A note' }], goal: anywhere() },
    groups: state.lurking,
    areas: {},
    wandering: [],
    ending: 'Another ending',
    traps: [
      ...crawl.traps.filter(({ at }) => findings.traps.some((known) => known.at === at)),
      { at: anywhere(), kind: 'pit' },
    ],
    chests: crawl.chests.map(({ at }) => ({ at, gold: [9, 9], lock: 12 })),
    people: crawl.people.map((person) => ({ ...person, says: 'Something else' })),
  };
};
