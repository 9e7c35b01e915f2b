/** The three ways that a table comes to be: from a scenario, from a save, and as a rematch. */
import type { Side } from '../../core/game.ts';
import { unknownName } from '../../core/names.ts';
import { advance, begin } from '../../core/record/advance.ts';
import { type GameRecord, segmentFrom } from '../../core/record/history.ts';
import type { Scenario, ScenarioDocument } from '../../core/scenario.ts';
import { checked, valueAt } from '../../formats/checking.ts';
import { checkScenario } from '../../formats/scenario.ts';
import { HUMAN, type NewTable } from '../../protocol/api.ts';
import { builtInScenario, type BuiltInScenario, builtInScenarioIds } from '../built-in-scenarios.ts';
import type { Company } from '../company/company.ts';
import { companyOf, dealt, heroesOf, reconvened } from '../company/founding.ts';
import { splitDue } from '../company/purse.ts';
import { NotFound } from '../errors.ts';
import { randomId } from '../ids.ts';
import { saveCompany } from '../storage/companies.ts';
import { checkQuota } from '../storage/quotas.ts';
import { insertLink, requireOwner } from '../storage/roster.ts';
import type { Db } from '../storage/schema.ts';
import { insertTable, insertTableSlowly, readOrigin, rowsOf } from '../storage/tables.ts';
import type { Hall } from './hall.ts';
import { playersFor } from './players.ts';
import { checkLinks, withSurvivors } from './roster-links.ts';
import { progressOf, type SavedGame } from './saved-game.ts';

const SEED_BYTES = 16;

export function scenarioNamed(id: string): BuiltInScenario {
  const found = builtInScenario(id);
  if (!found) throw new NotFound(unknownName('scenario', id, builtInScenarioIds()));
  return found;
}

export function scenarioIn(hall: Hall, document: ScenarioDocument): Scenario {
  const name = valueAt(document, ['game']);
  if (typeof name !== 'string') return checkScenario(document);
  return checked(hall.gameNamed(name).scenarioSchema, { value: document });
}

export function scenarioOf(
  hall: Hall,
  source: NewTable['scenario'],
): { scenario: Scenario; document: ScenarioDocument } {
  return typeof source === 'string' ? scenarioNamed(source) : { scenario: scenarioIn(hall, source), document: source };
}

export interface Start extends Omit<NewTable, 'scenario' | 'seats'> {
  readonly id?: string;
  readonly owner: string;
  readonly scenario: Scenario;
  readonly document?: ScenarioDocument;
  readonly company?: Company;
}

/** Stores a new game as it stands before its first step, and gives its id. Call it in a transaction. */
export async function storeStart(hall: Hall, db: Db, start: Start): Promise<string> {
  const { id = randomId(), seed = randomId(SEED_BYTES), owner, scenario, document, roster = [] } = start;
  const game = hall.gameNamed(scenario.game);
  const sides = playersFor(game, scenario, start.players);
  const typing = sides.flatMap(({ player }, side) => (start.typedDice && player === HUMAN ? [side] : []));
  const begun = begin(game.rules, scenario, seed, typing);
  const { state } = begun.position;
  const company = start.company && dealt(start.company, (side: Side) => heroesOf(game.rules, state, side));
  const split = splitDue(game.rules, begun.position, company, game.rules.party?.purse?.brought(state, scenario.setup));
  const { position, step } = split ? advance(game.rules, begun.position, split) : { ...begun, step: undefined };
  const steps = step ? [begun.step, step] : [begun.step];
  const record: GameRecord = { scenario, seed, position, segments: [segmentFrom(game, state, steps)] };
  await checkQuota(db, 'tables', owner);
  await checkLinks(db, game, document, roster);
  await insertTable(
    db,
    id,
    owner,
    rowsOf(record, document, { title: scenario.title, sides }, progressOf(game, position)),
  );
  for (const link of roster) await insertLink(db, id, link);
  if (company) await saveCompany(db, id, company);
  return id;
}

/** Up to the first question. Bots wait for someone to sit down, who will then see them move. */
export async function playOpening(hall: Hall, id: string): Promise<string> {
  try {
    await (await hall.table(id)).play(() => []);
    return id;
  } catch (error) {
    await hall.delete(id);
    throw error;
  }
}

export async function createTable(hall: Hall, owner: string, { seats, ...table }: NewTable): Promise<string> {
  const { scenario, document } = scenarioOf(hall, table.scenario);
  const company = seats && companyOf(seats, playersFor(hall.gameNamed(scenario.game), scenario, table.players), owner);
  const id = await hall.db.transaction().execute(async (db) => {
    for (const { rosterId } of table.roster ?? []) await requireOwner(db, rosterId, owner);
    return storeStart(hall, db, { ...table, owner, scenario, document, company });
  });
  return playOpening(hall, id);
}

/** An imported game has no ties to this roster, and if it is already over it adds nobody to it. */
export async function importTable(hall: Hall, owner: string, bytes: Uint8Array, name: string): Promise<string> {
  await checkQuota(hall.db, 'tables', owner);
  const id = randomId();
  await insertTableSlowly(hall.db, id, owner, await hall.clerk.onFile('readSave', bytes, name));
  return id;
}

/** Its first steps wait for someone to sit down, since a shared game's rematch is made while that table is held. */
export function rematch(hall: Hall, { summary, position, listing: { owner, company } }: SavedGame): Promise<string> {
  return hall.db.transaction().execute(async (db) => {
    const origin = await readOrigin(db, summary.id);
    const again = origin.document && (await withSurvivors(db, summary.id, origin.document));
    return storeStart(hall, db, {
      owner,
      ...(again ? { ...scenarioOf(hall, again.document), roster: again.links } : { scenario: origin.scenario }),
      players: summary.sides.map(({ player }) => player),
      typedDice: position.typedDice.length > 0,
      company: company && reconvened(company),
    });
  });
}
