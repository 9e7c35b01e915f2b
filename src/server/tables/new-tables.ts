/** The three ways that a table comes to be: from a scenario, from a save, and as a rematch. */
import { botNamed } from '../../bots/index.ts';
import { Refusal } from '../../core/errors.ts';
import type { GameModule } from '../../core/module.ts';
import { looseKey, unknownName } from '../../core/names.ts';
import { begin } from '../../core/record/advance.ts';
import { type GameRecord, migratedState, segmentFrom } from '../../core/record/history.ts';
import type { Scenario, ScenarioDocument } from '../../core/scenario.ts';
import { checked, valueAt } from '../../formats/checking.ts';
import type { Save } from '../../formats/save.ts';
import { checkScenario } from '../../formats/scenario.ts';
import { HUMAN, type NewTable, type Player, type RosterLink, type TableSummary } from '../../protocol/api.ts';
import { builtInScenario, type BuiltInScenario, builtInScenarioIds } from '../built-in-scenarios.ts';
import { NotFound } from '../errors.ts';
import { randomId } from '../ids.ts';
import { insertLink } from '../storage/roster.ts';
import { insertTable, readOrigin } from '../storage/tables.ts';
import type { Hall } from './hall.ts';
import { checkLinks, withSurvivors } from './roster-links.ts';
import { progressOf } from './saved-game.ts';

const SEED_BYTES = 16;

export function scenarioNamed(id: string): BuiltInScenario {
  const found = builtInScenario(id);
  if (!found) throw new NotFound(unknownName('scenario', id, builtInScenarioIds()));
  return found;
}

function scenarioIn(hall: Hall, document: ScenarioDocument): Scenario {
  const name = valueAt(document, ['game']);
  if (typeof name !== 'string') return checkScenario(document);
  return checked(hall.gameNamed(name).scenarioSchema, { value: document });
}

function seating(game: GameModule, { sideNames }: Scenario, players: readonly Player[]): TableSummary['sides'] {
  if (players.length !== sideNames.length) {
    throw new Refusal(`This scenario needs ${sideNames.length} players, one for each side.`);
  }
  return sideNames.map((name, side) => {
    const player = players[side] ?? '';
    if (looseKey(player) !== HUMAN) botNamed(player, game);
    return { name, player: looseKey(player) };
  });
}

async function store(hall: Hall, save: Save, links: readonly RosterLink[] = []): Promise<string> {
  const { record, document, players } = save;
  const { scenario, position, segments } = record;
  const game = hall.gameNamed(scenario.game);
  const id = randomId();
  const heading = { title: scenario.title, sides: seating(game, scenario, players) };
  const state = migratedState(game, position.state, segments.at(-1)?.version ?? 1);
  const progress = progressOf(game, { ...position, state });
  await hall.db.transaction().execute(async (db) => {
    await checkLinks(db, game, document, links);
    await insertTable(db, { id, record, document, heading, progress });
    for (const link of links) await insertLink(db, id, link);
  });
  return id;
}

interface Start extends Omit<NewTable, 'scenario'> {
  readonly scenario: Scenario;
  readonly document?: ScenarioDocument;
}

async function start(hall: Hall, { scenario, document, players, ...options }: Start): Promise<TableSummary> {
  const game = hall.gameNamed(scenario.game);
  const seed = options.seed ?? randomId(SEED_BYTES);
  const sides = seating(game, scenario, players);
  const typing = sides.flatMap(({ player }, side) => (options.typedDice && player === HUMAN ? [side] : []));
  const { position, step } = begin(game.rules, scenario, seed, typing);
  const record: GameRecord = { scenario, seed, position, segments: [segmentFrom(game, position.state, [step])] };
  const id = await store(hall, { record, document, players: [...players] }, options.roster);
  try {
    // Up to the first question. Bots wait for someone to sit down, who will then see them move.
    const table = await hall.table(id);
    await table.play(() => []);
    return table.saved.summary;
  } catch (error) {
    await hall.delete(id);
    throw error;
  }
}

export function createTable(hall: Hall, { scenario, ...options }: NewTable): Promise<TableSummary> {
  if (typeof scenario === 'string') return start(hall, { ...options, ...scenarioNamed(scenario) });
  return start(hall, { ...options, scenario: scenarioIn(hall, scenario), document: scenario });
}

/** An imported game has no ties to this roster, and if it is already over it adds nobody to it. */
export async function importTable(hall: Hall, save: Save): Promise<TableSummary> {
  return (await hall.table(await store(hall, save))).saved.summary;
}

export async function rematch(hall: Hall, id: string): Promise<TableSummary> {
  const { summary, position } = (await hall.table(id)).saved;
  const options = { players: summary.sides.map(({ player }) => player), typedDice: position.typedDice.length > 0 };
  const origin = await readOrigin(hall.db, id);
  if (!origin.document) return start(hall, { ...options, scenario: origin.scenario });
  const { document, links } = await withSurvivors(hall.db, id, origin.document);
  return createTable(hall, { ...options, scenario: document, roster: links });
}
