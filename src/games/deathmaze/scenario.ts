import { z } from 'zod';
import { type ReportFault, scenarioSchema } from '../../core/scenario.ts';
import { fields, givenName, oneOf, wholeNumber } from '../../core/schema.ts';
import { type Charts, monsterKind, replacementsSchema, unknownMonster } from './charts.ts';
import { STAND_INS } from './data/stand-ins.ts';
import { adventurerFrom, type DeathmazeFigure, figureSchema, monsterEntry } from './documents.ts';
import { inThrees } from './rows.ts';
import { type Adventurer, type DeathmazeSetup, type MonsterEntry, MONSTERS, PARTY } from './state.ts';

const PARTY_SIZE = { least: 4, most: 6 };
const CRAWL_TURN_LIMIT = 1000;

function withCopies<Made>(
  figures: readonly DeathmazeFigure[],
  make: (figure: DeathmazeFigure, entry: number) => Made,
): Made[] {
  return figures.flatMap((figure, entry) => Array.from({ length: figure.count ?? 1 }, () => make(figure, entry)));
}

function partyOf(figures: readonly DeathmazeFigure[], report: ReportFault): Adventurer[] {
  figures.forEach(({ monster }, entry) => {
    if (monster) report(['sides', PARTY, 'figures', entry], 'The first side is the party: monsters go on the second.');
  });
  const party = withCopies(figures, (figure, entry) => adventurerFrom(figure, '', entry));
  return party.map((adventurer, index) => {
    const namesakes = party.filter(({ name }) => name === adventurer.name);
    const name = namesakes.length > 1 ? `${adventurer.name} ${namesakes.indexOf(adventurer) + 1}` : adventurer.name;
    return { ...adventurer, id: `a${index + 1}`, name };
  });
}

function monstersOf(figures: readonly DeathmazeFigure[], charts: Charts, report: ReportFault): MonsterEntry[] {
  figures.forEach(({ monster }, entry) => {
    const path = ['sides', MONSTERS, 'figures', entry];
    if (!monster) report(path, 'The second side is the monsters: adventurers go on the first.');
    else if (!monsterKind(charts, monster)) report([...path, 'monster'], unknownMonster(charts, monster));
  });
  return withCopies(figures, monsterEntry);
}

function checkEncounters(charts: Charts, report: ReportFault): void {
  for (const table of ['roomMonsters', 'wanderingMonsters'] as const) {
    for (const { from, cell } of charts[table]) {
      if (monsterKind(charts, cell.monster)) continue;
      report(['charts', table], `In ${table}, for a roll of ${from}: ${unknownMonster(charts, cell.monster)}`);
    }
  }
}

const goalSchema = fields({
  experience: wholeNumber(0, 100_000).default(100),
  bezants: wholeNumber(0, 100_000).default(100),
});

export const deathmazeScenario = scenarioSchema({
  game: 'deathmaze',
  side: fields({ name: givenName, figures: z.array(figureSchema).default([]) }),
  fields: {
    place: oneOf('place', ['maze']).optional(),
    goal: goalSchema.optional(),
    charts: replacementsSchema.optional(),
    options: fields({}).optional(),
  },
  turnLimit: ({ place }) => (place ? CRAWL_TURN_LIMIT : undefined),
  setup(file, report): DeathmazeSetup {
    const charts = { ...STAND_INS, ...file.charts } as Charts;
    const party = partyOf(file.sides[PARTY]?.figures ?? [], report);
    const monsters = monstersOf(file.sides[MONSTERS]?.figures ?? [], charts, report);
    const { least, most } = PARTY_SIZE;
    if (file.sides.length > 2) report(['sides'], 'Deathmaze has two sides: the party, then the monsters.');
    if (file.place) checkEncounters(charts, report);
    if (file.place && (party.length < least || party.length > most)) {
      report(['sides', PARTY], `A party in the maze has ${least} to ${most} adventurers, not ${party.length}.`);
    } else if (party.length === 0) report(['sides', PARTY], 'The party needs an adventurer.');
    if (!file.place && monsters.length === 0)
      report(['sides', MONSTERS], 'A fight needs a monster. A crawl needs "place: maze".');
    if (!file.place && file.goal) report(['goal'], 'Only a crawl has a goal: add "place: maze".');
    const goal = file.place ? (file.goal ?? goalSchema.parse({})) : null;
    return { charts, party, rows: inThrees(party.map(({ id }) => id)), monsters, goal };
  },
});
