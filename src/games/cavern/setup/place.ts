/** Makes a crawl of a scenario's keyed adventure, and checks it against its map. */
import { toId, unknownName } from '../../../core/names.ts';
import type { ReportFault } from '../../../core/scenario.ts';
import { capitalized, listed } from '../../../core/words.ts';
import {
  type Cell,
  cellAt,
  distance,
  type Dungeon,
  floorOf,
  isFooting,
  middleOf,
  pointOf,
  terrainAt,
} from '../../../dungeon/index.ts';
import {
  type Area,
  type Chest,
  type Crawl,
  type Goal,
  type Group,
  LOCKS,
  type Monster,
  type Person,
  type Trap,
} from '../crawls/crawl.ts';
import { startOf } from '../crawls/sites.ts';
import { BESTIARY } from '../data/bestiary.ts';
import { type Figure, sheetOf } from './figures.ts';
import type { Place } from './place-schema.ts';

export function copiesOf(figure: Figure): Monster[] {
  const monster = { sheet: sheetOf(figure), ...(figure.name && { name: figure.name }) };
  return new Array<Monster>(figure.count ?? 1).fill(monster);
}

function taskOf({ slay, rescue, recover, gold: amount, reach }: Goal): string {
  const parts = [
    slay && `slay ${BESTIARY.has(toId(slay)) ? 'the ' : ''}${slay}`,
    rescue && `rescue ${rescue}`,
    recover && `recover ${recover}`,
    amount && `find ${amount} gs`,
    reach !== undefined && 'find the way out',
  ];
  return `${capitalized(listed(parts.filter((part) => typeof part === 'string')) || 'clear the dungeon of monsters')}.`;
}

type Fault = (path: (string | number)[], message: string) => void;

function checkFloor(map: Dungeon, at: Cell, path: (string | number)[], fault: Fault): void {
  if (!isFooting(terrainAt(map, at))) fault(path, `[${pointOf(at).join(', ')}] is not floor.`);
}

function groupOf(
  map: Dungeon,
  { room: key, monsters = [], stance, within }: NonNullable<Place['key']>[number],
  fault: Fault,
): Group {
  const room = map.rooms.find((each) => each.key === key);
  const middle = room && middleOf(map, room);
  const free =
    room && middle !== undefined ? floorOf(map, room).sort((a, b) => distance(b, middle) - distance(a, middle)) : [];
  const members = monsters.flatMap((figure, index) =>
    copiesOf(figure).map((monster) => {
      const at = figure.at ? cellAt(...figure.at) : free.pop();
      if (at === undefined) fault(['monsters', index], 'A monster needs an "at", or a "room" with space for it.');
      else checkFloor(map, at, ['monsters', index, 'at'], fault);
      return { ...monster, at: at ?? 0 };
    }),
  );
  return { members, stance, ...(within && { within }) };
}

function checkGoal({ goal, groups, people, chests, areas, map }: Crawl, report: ReportFault): void {
  const treasures = [
    ...chests,
    ...people.map(({ gives }) => gives),
    ...Object.values(areas).map((area) => area.treasure),
  ];
  const known = {
    slay: ['monster', groups.flatMap(({ members }) => members.map(({ name, sheet }) => name ?? sheet.title))],
    rescue: ['person', people.map(({ name }) => name)],
    recover: ['prize', treasures.flatMap((each) => each?.prize ?? [])],
  } as const;
  for (const part of ['slay', 'rescue', 'recover'] as const) {
    const [wanted, [kind, names]] = [goal[part], known[part]];
    if (wanted !== undefined && !names.includes(wanted)) report(['goal', part], unknownName(kind, wanted, names));
  }
  if (goal.reach !== undefined) checkFloor(map, goal.reach, ['goal', 'reach'], report);
}

export function keyedCrawl(title: string, given: Place, map: Dungeon, goal: Goal, report: ReportFault): Crawl {
  const areas = new Map<string, Area>();
  const [groups, traps, chests, people]: [Group[], Trap[], Chest[], Person[]] = [[], [], [], []];
  given.key?.forEach((each, index) => {
    const fault: Fault = (path, message) => report(['place', 'key', index, ...path], message);
    const { room, text, stench, treasure: found, chest, trap, person } = each;
    const keys = map.rooms.map(({ key }) => key);
    if (room !== undefined && !keys.includes(room)) return fault(['room'], unknownName('room', room, keys));
    if (room === undefined && (text || stench || found)) fault([], 'A "text", "stench" or "treasure" needs a "room".');
    if (room !== undefined)
      areas.set(room, {
        ...areas.get(room),
        ...(text && { text }),
        ...(stench && { stench }),
        ...(found && { treasure: found }),
      });
    if (each.monsters?.length) groups.push(groupOf(map, each, fault));
    for (const [name, thing] of Object.entries({ chest, trap, person }))
      if (thing) checkFloor(map, thing.at, [name, 'at'], fault);
    if (chest) chests.push(chest);
    if (trap) traps.push(trap);
    if (person) people.push(person);
  });
  const quest = {
    title,
    hook: given.hook ?? '',
    task: taskOf(goal),
    reward: given.reward ?? 0,
    ...(goal.slay && { villain: goal.slay }),
  };
  const crawl = {
    quest,
    map,
    start: startOf(map),
    goal,
    ending: given.ending ?? 'The task is done.',
    areas: Object.fromEntries(areas),
    groups,
    traps,
    chests,
    people,
    wandering: (given.wandering ?? []).flatMap(copiesOf),
    locks: given.locks ?? LOCKS.medium,
  };
  checkGoal(crawl, report);
  return crawl;
}
