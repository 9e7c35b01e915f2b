import { seededDice } from '../../../src/core/dice/seeded.ts';
import { groundWithOpen, reach, regions } from '../../../src/dungeon/index.ts';
import { DIFFICULTIES } from '../../../src/games/cavern/crawls/crawl.ts';
import { generateCrawl } from '../../../src/games/cavern/crawls/stock.ts';
import { heroSheet, newHero } from '../../../src/games/cavern/heroes/hero.ts';

const party = (['knight', 'barbarian', 'ranger', 'mage'] as const).map((each) => heroSheet(newHero(each)));

/** The goal must be within reach with no secret door found, no lock opened, and every pit and block in the way. */
export function faultsOfCrawl(seed: number): string[] {
  const campaign = { difficulty: DIFFICULTIES[seed % 3], crawls: 0, wins: 0, chapters: seed % 7 };
  const { map, start, goal, traps, groups, chests, people } = generateCrawl(
    (key) => seededDice(`${seed} ${key}`),
    campaign,
    party,
  );
  const ground = groundWithOpen(map, ({ kind }) => kind === 'door' || kind === 'stuck');
  const within = reach(ground, start, {
    blocked: (cell) => traps.some(({ at, kind }) => at === cell && kind !== 'dart'),
  });
  const target =
    goal.reach ??
    (goal.slay && groups.flatMap(({ members }) => members).find(({ name }) => name === goal.slay)?.at) ??
    (goal.rescue && people.find(({ name }) => name === goal.rescue)?.at) ??
    chests.find(({ prize }) => prize === goal.recover)?.at;
  return [
    ...(regions(map).length === 1 ? [] : [`${seed}: not connected`]),
    ...(within.has(target as number) ? [] : [`${seed}: goal out of reach`]),
  ];
}
