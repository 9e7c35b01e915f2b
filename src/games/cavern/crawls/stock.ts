/** Turns a map into a crawl: monsters, a villain, a goal, traps and treasure. */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import {
  type Cell,
  distance,
  type Dungeon,
  generateDungeon,
  groundWithOpen,
  neighbours,
  roomAt,
} from '../../../dungeon/index.ts';
import { EQUIPMENT } from '../data/items.ts';
import { pointsOf } from '../sheet.ts';
import type { Sheet } from '../state.ts';
import {
  type Area,
  type Campaign,
  type Chest,
  type Crawl,
  type Difficulty,
  type Goal,
  type Group,
  LOCKS,
  type Monster,
  type Person,
  RANDOM_MAGIC,
  type Trap,
} from './crawl.ts';
import { type Plot, questFor, type World } from './quests.ts';
import { type Site, sitesOf } from './sites.ts';
import { PLAIN_ROOMS } from './themes.ts';
import { type Might, mightOf, sellsword, villainFor, warband } from './warbands.ts';

interface Measure {
  readonly rooms: number;
  readonly bands: number;
  /** Shares of the party's points: the book advises about half for a band, and more for a personality's room. */
  readonly band: number;
  readonly lair: number;
  readonly traps: number;
  /** The chance that a band is alert, and that a room holds a chest with a potion in it. */
  readonly alert: number;
  readonly chests: number;
}

const MEASURES: Readonly<Record<Difficulty, Measure>> = {
  gentle: { rooms: 8, bands: 5, band: 0.5, lair: 1.05, traps: 2, alert: 0.5, chests: 0.35 },
  'by-the-book': { rooms: 10, bands: 6, band: 0.5, lair: 1.35, traps: 5, alert: 0.8, chests: 0.2 },
  grim: { rooms: 12, bands: 7, band: 0.7, lair: 1.5, traps: 6, alert: 0.9, chests: 0.2 },
};

/** What four advancements and 300 gs are worth. */
const SEASONING = 24;
const SELLSWORDS = ['Hob', 'Gytha', 'Wat', 'Sigrun'];
const POTIONS = EQUIPMENT.filter(({ kind }) => kind === 'potion').map(({ id }) => id);

/** Takes a square from the far half of a room. */
function take(random: Random, { cells }: Site): Cell | undefined {
  return cells.splice(random.below(Math.ceil(cells.length / 2)), 1)[0];
}

function posted(random: Random, site: Site, band: readonly Monster[], stance: Group['stance']): Group {
  const members = band.flatMap((monster) => {
    const at = take(random, site);
    return at === undefined ? [] : { ...monster, at };
  });
  return { members, stance };
}

/** Pits and blocks go only where there is room to walk round them, so that neither can close the way. */
function trapsFor(random: Random, map: Dungeon, sites: readonly Site[], count: number, bonus: number): Trap[] {
  const ground = groundWithOpen(map);
  const traps: Trap[] = [];
  const doors = random.shuffled(map.doors.filter(({ state }) => state === 'shut'));
  for (const site of random.shuffled(sites).slice(0, count)) {
    const kind = random.pick(['dart', 'dart', 'pit', 'block'] as const);
    const clear = (cell: Cell): boolean =>
      neighbours(ground, cell).length === 8 && traps.every(({ at }) => distance(at, cell) > 2);
    const at = kind === 'dart' ? doors.pop()?.at : site.cells.findLast(clear);
    if (at === undefined || traps.some((trap) => trap.at === at)) continue;
    if (kind !== 'dart') site.cells.splice(site.cells.indexOf(at), 1);
    traps.push({
      at,
      kind,
      ...(kind === 'dart'
        ? { bonus: 2 * bonus, poisoned: random.chance(0.3) }
        : { dodge: true, bonus: Math.floor(bonus / 2) }),
    });
  }
  return traps;
}

/** Someone hiding in an empty room, with a gift or a sword to offer. */
function strangerAt(random: Random, at: Cell, villain: string, might: Might): Person {
  if (random.chance(0.5)) {
    const says = `${villain} lairs at the far end, and is never off guard. Take this: you will need it.`;
    return { name: 'A lost pedlar', at, says, wary: true, gives: { items: ['healing-potion'] } };
  }
  const says = `${villain} killed the rest of my company. Let me come with you.`;
  return { name: `${random.pick(SELLSWORDS)} the sellsword`, at, says, wary: true, joins: sellsword(random, might) };
}

function goalOf({ errand, object, quest }: Plot, exit: Cell): Goal {
  return {
    rescue: { rescue: object },
    recover: { recover: object },
    escape: { reach: exit },
    slay: { slay: quest.villain },
  }[errand];
}

export function generateCrawl(
  world: World,
  campaign: Campaign,
  party: readonly Sheet[],
  given?: Dungeon,
  seasoned = false,
): Crawl {
  const plot = questFor(world, campaign);
  const { theme, quest, errand, object, finale } = plot;
  const random = world(`crawl ${campaign.crawls}`);
  const measure = MEASURES[campaign.difficulty];
  const dug =
    given ??
    generateDungeon(random, { rooms: measure.rooms, style: theme.style, stairsDown: Number(errand === 'escape') });
  const { map, start, sites, plain } = sitesOf(dug);
  const might = mightOf(party, seasoned ? SEASONING : 0);
  const veteran = Math.max(0, Math.floor((might.each - 35) / 15));

  // A map with no room to speak of has its lair at the far end of its floor.
  const far = [...plain.keys()].reverse().slice(0, 12);
  const open = sites.filter((site) => site.open);
  const lair = open.find(({ room }) => room === roomAt(map, map.goal ?? -1)) ??
    open.at(-1) ?? { room: { key: '', area: [] }, cells: far, open: true, depth: 0 };
  const others = sites.filter((site) => site !== lair && site.room !== roomAt(map, start));
  const exit = map.stairs.find(({ leads, at }) => leads === 'down' && plain.has(at))?.at ?? must(lair.cells[0]);
  const [hoard = exit, throne = exit] = [take(random, lair), take(random, lair)];
  const chief = villainFor(random, theme, might, might.each * (measure.lair + (finale ? 0.45 : 0.25)));
  const guard = might.points * measure.lair * (finale ? 1.15 : 1) - pointsOf(chief);
  const people: Person[] =
    errand === 'rescue'
      ? [{ name: object, at: take(random, lair) ?? hoard, says: 'I had given up hope. Get me out of here!' }]
      : [];
  const guards = posted(random, lair, guard >= 12 ? warband(random, theme, might, guard) : [], 'alert');
  const groups: Group[] = [
    { ...guards, members: [{ sheet: chief, name: quest.villain, at: throne }, ...guards.members] },
  ];
  const prize = errand === 'recover' ? { prize: object } : {};
  const chests: Chest[] = [{ at: hoard, gold: [4, 2 + veteran], items: finale ? [RANDOM_MAGIC] : [], ...prize }];

  const peopled = random
    .shuffled(others.filter((site) => site.open))
    .slice(0, given ? Math.ceil(others.length / 2) : measure.bands);
  for (const site of peopled) {
    const band = warband(random, theme, might, might.points * measure.band * (0.8 + 0.3 * random.fraction()));
    groups.push(posted(random, site, band, random.chance(measure.alert) ? 'alert' : 'relaxed'));
  }
  const locks = LOCKS.medium + veteran;
  for (const site of others) {
    const at = !site.open || random.chance(measure.chests) ? take(random, site) : undefined;
    const items = [random.chance(0.6) ? 'healing-potion' : random.pick(POTIONS)];
    if (at !== undefined)
      chests.push({ at, gold: [site.open ? 2 : 4, 2 + veteran], items, ...(random.chance(0.4) && { lock: locks }) });
  }
  const refuge = others.find((site) => !peopled.includes(site));
  const corner = refuge && random.chance(0.5) ? take(random, refuge) : undefined;
  if (corner !== undefined) people.push(strangerAt(random, corner, quest.villain, might));

  const dressing = [...random.shuffled(theme.rooms), ...random.shuffled(PLAIN_ROOMS)];
  const areas: Record<string, Area> = {};
  const rooms = map.rooms.map((room, index) => {
    const isLair = room === lair.room;
    const [name, text] = isLair
      ? ['Lair', `This is the den of ${quest.villain}.`]
      : must(dressing[index % dressing.length]);
    if (isLair || !room.name) areas[room.key] = { text };
    return { ...room, name: room.name ?? name };
  });
  const traps = trapsFor(random, map, others, given ? Math.ceil(others.length / 4) : measure.traps, veteran);
  const wandering = warband(random, theme, might, might.points * 0.2);
  return {
    quest,
    map: { ...map, rooms },
    start,
    goal: goalOf(plot, exit),
    ending: plot.ending,
    areas,
    groups,
    traps,
    chests,
    people,
    wandering,
    locks,
  };
}
