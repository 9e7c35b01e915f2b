/** What `tenfoot gen` makes for Cavern Crawl. */
import { seededDice } from '../../core/dice/seeded.ts';
import { type Generator, type Reader, writtenUp } from '../../core/generator.ts';
import { sumBy } from '../../core/lists.ts';
import type { Part, WriteUp } from '../../core/write-up.ts';
import { dungeonSvg, type MapMark, playersMap } from '../../dungeon/drawing/svg.ts';
import { type Cell, mapText, pointOf, roomAt, toDocument } from '../../dungeon/index.ts';
import { statLine } from './catalog.ts';
import { type Crawl, DIFFICULTIES, type Difficulty, type Monster, type Treasure } from './crawls/crawl.ts';
import { generateCrawl } from './crawls/stock.ts';
import { ITEMS } from './data/items.ts';
import { advanceName, type Hero, heroSheet, newHero } from './heroes/hero.ts';
import { randomHero } from './heroes/recruits.ts';
import { pointsOf } from './sheet.ts';

const PARTY = [newHero('knight'), newHero('barbarian', 'dwarf'), newHero('ranger', 'elf'), newHero('mage')];
const GROWTH = ['mel', 'vit', 'bra', 'for', 'acc', 'vit'];

/** A stand-in for a party that has been through some crawls: three advancements for each level past the first. */
function atLevel(hero: Hero, level: number): Hero {
  return {
    ...hero,
    advances: Array.from({ length: 3 * (level - 1) }, (_, index) => GROWTH[index % GROWTH.length] ?? 'vit'),
  };
}

const goldText = ([dice, times]: readonly [number, number]): string =>
  dice > 0 ? `${dice}d10x${times}` : String(times);
const written = ({ gold, items, prize }: Treasure): object => ({ gold: gold && goldText(gold), items, prize });
const figureOf = ({ sheet, name }: Monster): object => ({ monster: sheet.kind, name, gear: sheet.gear });

/** A scenario that plays this very crawl. */
export function scenarioOf({
  quest,
  map,
  goal,
  ending,
  areas,
  groups,
  traps,
  chests,
  people,
  wandering,
  locks,
}: Crawl): object {
  const key = [
    ...Object.entries(areas).map(([room, { text }]) => ({ room, text })),
    ...groups.map(({ members, stance }) => ({
      stance,
      monsters: members.map((each) => ({ ...figureOf(each), at: pointOf(each.at) })),
    })),
    ...chests.map((chest) => ({ chest: { at: pointOf(chest.at), lock: chest.lock, ...written(chest) } })),
    ...traps.map((trap) => ({ trap: { ...trap, at: pointOf(trap.at) } })),
    ...people.map((person) => ({
      person: {
        ...person,
        at: pointOf(person.at),
        gives: person.gives && written(person.gives),
        joins: person.joins && figureOf({ sheet: person.joins }),
      },
    })),
  ];
  return {
    format: 1,
    game: 'cavern',
    title: quest.title,
    sides: [{ name: 'Heroes', figures: PARTY }, { name: 'Games Master' }],
    goal: { ...goal, reach: goal.reach === undefined ? undefined : pointOf(goal.reach) },
    place: {
      map: toDocument(map),
      hook: quest.hook,
      ending,
      reward: quest.reward,
      locks,
      wandering: wandering.map(figureOf),
      key,
    },
  };
}

const itemNames = (items: readonly string[]): string[] =>
  items.map((id) => ITEMS.get(id)?.name ?? 'a random magic item');

function monsterText({ sheet, name }: Monster): string {
  const gear = itemNames(sheet.gear).join(', ');
  return `${name ? `${name}, ` : ''}${sheet.title}${gear && ` (${gear})`}`;
}

function bandText(band: readonly Monster[]): string {
  const all = band.map(monsterText);
  const kinds = [...new Set(all)].map((kind) => `${all.filter((each) => each === kind).length} × ${kind}`);
  return `${kinds.join('; ')}. ${sumBy(band, ({ sheet }) => pointsOf(sheet))} points.`;
}

function keyOf({ quest, map, areas, groups, traps, chests, people, wandering, goal }: Crawl): WriteUp {
  const things: [Cell, string][] = [
    ...groups.map(({ members, stance }): [Cell, string] => [
      members[0]?.at ?? 0,
      `Monsters, ${stance}: ${bandText(members)}`,
    ]),
    ...chests.map(({ at, gold, items = [], prize, lock }): [Cell, string] => {
      const contents = [gold && `${goldText(gold)} gs`, ...itemNames(items), prize].filter(Boolean).join(', ');
      return [at, `Chest at ${pointOf(at)}${lock ? `, locked (FOR ${lock})` : ''}: ${contents}.`];
    }),
    ...traps.map(({ at, kind, poisoned }): [Cell, string] => [
      at,
      `Trap at ${pointOf(at)}: ${poisoned ? 'poisoned ' : ''}${kind}.`,
    ]),
    ...people.map(({ at, name, says, joins }): [Cell, string] => [
      at,
      `${name}: “${says}”${joins ? ` Joins the party, as ${monsterText({ sheet: joins })}.` : ''}`,
    ]),
    ...(goal.reach === undefined ? [] : [[goal.reach, `The way out is at ${pointOf(goal.reach)}.`] as [Cell, string]]),
  ];
  const within = (key?: string): string[] =>
    things.filter(([at]) => roomAt(map, at)?.key === key).map(([, text]) => text);
  const aside = (id: string, title: string, lines: string[]): Part[] =>
    lines.length > 0 ? [{ id, title, prose: '', lines }] : [];
  return {
    title: quest.title,
    prose: quest.hook,
    lines: [`Task: ${quest.task}`],
    parts: [
      ...map.rooms.map(({ key, name = 'Room' }) => ({
        ...{ id: key, key, title: name },
        prose: areas[key]?.text ?? '',
        lines: within(key),
      })),
      ...aside('passages', 'Doors and passages', within()),
      ...aside('wandering', 'Wandering monsters', [bandText(wandering)]),
    ],
  };
}

function pictureOf({ quest: { title }, map, groups, traps, chests, people }: Crawl, reader: Reader): string {
  if (reader === 'players') return dungeonSvg(playersMap(map), { title });
  const marked = (sign: string, means: string, things: readonly { at: Cell }[]): MapMark[] =>
    things.map(({ at }) => ({ at, sign, means }));
  const monsters = groups.flatMap(({ members }) => members);
  const marks = [
    ...marked('M', 'Monster', monsters),
    ...marked('T', 'Trap', traps),
    ...marked('$', 'Chest', chests),
    ...marked('P', 'Person', people),
  ];
  return dungeonSvg(map, { title, marks });
}

export const generators: Readonly<Record<string, Generator>> = {
  dungeon: {
    levels: [1, 10],
    types: DIFFICULTIES,
    generate(random, { level = 1, type = 'by-the-book' }) {
      const seed = random.below(2 ** 32);
      const campaign = { difficulty: type as Difficulty, crawls: 0, wins: 0, chapters: level - 1 };
      const crawl = generateCrawl(
        (key) => seededDice(`${seed} ${key}`),
        campaign,
        PARTY.map((hero) => heroSheet(atLevel(hero, level))),
      );
      return {
        ...writtenUp(
          scenarioOf(crawl),
          () => keyOf(crawl),
          () => mapText(crawl.map),
        ),
        svg: (reader) => pictureOf(crawl, reader),
      };
    },
  },
  character: {
    generate(random) {
      const hero = randomHero(random);
      const sheet = heroSheet(hero);
      const kit = [...sheet.attributes.map(advanceName), ...itemNames(hero.gear), ...hero.spells.map(advanceName)];
      return writtenUp(hero, () => ({
        title: `${hero.name}, ${sheet.title}, ${pointsOf(sheet)} points`,
        lines: [statLine(sheet.stats), kit.join(', ')],
      }));
    },
  },
};
