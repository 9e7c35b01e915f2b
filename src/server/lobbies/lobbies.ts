/** What can be done in a lobby. None is kept in memory: each request is one transaction. */
import { Refusal } from '../../core/errors.ts';
import { respelled } from '../../formats/json-schema.ts';
import type { NewLobby } from '../../protocol/api.ts';
import type { Entrant, LobbyReply, LobbySummary, LobbyView, SeatCommand } from '../../protocol/company.ts';
import { regrouped } from '../company/commands.ts';
import type { Seat } from '../company/company.ts';
import { companyOf } from '../company/founding.ts';
import { companyView, seatOf } from '../company/joining.ts';
import { Conflict, Forbidden, NotFound } from '../errors.ts';
import { randomId } from '../ids.ts';
import { deleteCompany } from '../storage/companies.ts';
import { closeLobby, readLobbies, saveLobby, type StoredLobby } from '../storage/lobbies.ts';
import { checkQuota } from '../storage/quotas.ts';
import { readFreeEntry, requireOwner } from '../storage/roster.ts';
import type { Db } from '../storage/schema.ts';
import type { Hall } from '../tables/hall.ts';
import { playOpening, scenarioIn, scenarioOf, storeStart } from '../tables/new-tables.ts';
import { playersFor } from '../tables/players.ts';
import { checkLinks } from '../tables/roster-links.ts';
import type { Visitor } from '../visitors.ts';
import { checkEntrants, entrantsOf, isReady, mustered, rulesOf } from './lobby.ts';

function viewOf({ id, lobby, company }: StoredLobby, seat: Seat): LobbyView {
  const { game, title, description, sides, terms, rules } = lobby;
  return {
    ...{ id, game, title, description, terms, rules },
    sideNames: sides.map(({ name }) => name),
    company: companyView(company, company.seats.find((it) => it.id === seat.id) ?? seat, () => false),
    ready: company.seats.filter((each) => isReady(lobby, each)).map((each) => each.id),
    entrants: entrantsOf(lobby, seat),
  };
}

function inLobby<Result>(
  hall: Hall,
  id: string,
  visitor: Visitor,
  task: (db: Db, stored: StoredLobby, seat: Seat) => Promise<Result>,
): Promise<Result> {
  return hall.db.transaction().execute(async (db) => {
    const [stored] = await readLobbies(db, id);
    const seat = stored && seatOf(stored.company, stored.owner, visitor);
    if (!stored || !seat) throw new NotFound('There is no such lobby. Its game may have begun, or been called off.');
    return task(db, stored, seat);
  });
}

function requireHost({ host }: Seat): void {
  if (!host) throw new Forbidden('Only the host can do that.');
}

export async function listLobbies(hall: Hall, visitor: Visitor): Promise<LobbySummary[]> {
  return (await readLobbies(hall.db, visitor)).flatMap(({ id, owner, lobby, company }) => {
    const seat = seatOf(company, owner, visitor);
    const { game, title } = lobby;
    return seat ? [{ id, game, title, yourTurn: seat.role === 'player' && !isReady(lobby, seat) }] : [];
  });
}

export async function createLobby(hall: Hall, visitor: Visitor, wanted: NewLobby): Promise<LobbyReply> {
  const { seats, terms, typedDice, seed, roster = [] } = wanted;
  const owner = visitor.person;
  const { scenario, document } = scenarioOf(hall, wanted.scenario);
  const game = hall.gameNamed(scenario.game);
  const { title, description } = scenario;
  const sides = playersFor(game, scenario, wanted.players);
  const tidy = respelled(document, game.scenarioSchema);
  const lobby = {
    game: game.id,
    title,
    description,
    sides,
    document: tidy,
    terms,
    rules: rulesOf(tidy, scenario),
    typedDice,
    seed,
    roster,
    hands: {},
  };
  const id = randomId();
  await hall.db.transaction().execute(async (db) => {
    await checkQuota(db, 'lobbies', owner);
    for (const { rosterId } of roster) await requireOwner(db, rosterId, owner);
    await saveLobby(db, { id, owner, lobby, company: companyOf(seats, sides, owner) });
  });
  return readLobby(hall, id, visitor);
}

export async function readLobby(hall: Hall, id: string, visitor: Visitor): Promise<LobbyReply> {
  if (await hall.accessTo(id, visitor).catch(() => undefined)) return { started: true };
  return inLobby(hall, id, visitor, async (_, stored, seat) => viewOf(stored, seat));
}

export function bring(
  hall: Hall,
  id: string,
  visitor: Visitor,
  entrants: readonly Entrant[],
  ready: boolean,
): Promise<LobbyView> {
  return inLobby(hall, id, visitor, async (db, stored, seat) => {
    const { lobby, company } = stored;
    const game = hall.gameNamed(lobby.game);
    if (seat.role !== 'player') throw new Refusal('Only a player brings figures.');
    if (ready && entrants.length === 0) throw new Refusal('Bring a figure first.');
    const known = entrantsOf(lobby, seat).map(({ rosterId }) => rosterId);
    const current: Entrant[] = [];
    for (const { figure, rosterId } of entrants) {
      if (rosterId && !known.includes(rosterId)) await requireOwner(db, rosterId, visitor.person);
      current.push({ figure: rosterId ? (await readFreeEntry(db, rosterId)).figure : figure, rosterId });
    }
    checkEntrants(game, lobby.terms, current);
    // Tried in the scenario without anyone else's figures, so that no fault can tell of those.
    const hand = { [seat.token]: { entrants: current, ready } };
    const trial = mustered(game, { ...lobby, roster: [], hands: hand }, company);
    scenarioIn(hall, trial.document);
    await checkLinks(db, game, trial.document, trial.roster);
    const changed = { ...stored, lobby: { ...lobby, hands: { ...lobby.hands, ...hand } } };
    await saveLobby(db, changed);
    return viewOf(changed, seat);
  });
}

export function changeLobbySeats(hall: Hall, id: string, visitor: Visitor, command: SeatCommand): Promise<LobbyView> {
  return inLobby(hall, id, visitor, async (db, stored, by) => {
    const { lobby, company } = stored;
    if (command.type === 'invite' || command.type === 'assign')
      throw new Refusal('That must wait until the game begins.');
    const scene = {
      game: hall.gameNamed(lobby.game),
      sides: lobby.sides,
      company,
      by,
      manages: by.host,
      heroesOn: () => [],
    };
    const changed = { ...stored, company: regrouped(scene, command).company };
    await saveLobby(db, changed);
    return viewOf(changed, seatOf(changed.company, stored.owner, visitor) ?? by);
  });
}

export async function startFromLobby(hall: Hall, id: string, visitor: Visitor): Promise<string> {
  await inLobby(hall, id, visitor, async (db, { owner, lobby, company }, seat) => {
    requireHost(seat);
    const late = company.seats.find((each) => each.role === 'player' && !each.bot && !isReady(lobby, each));
    if (late) throw new Conflict(`${late.name} is not ready.`);
    const { typedDice, seed } = lobby;
    const muster = mustered(hall.gameNamed(lobby.game), lobby, company);
    const players = lobby.sides.map(({ player }) => player);
    await storeStart(hall, db, {
      id,
      owner,
      players,
      typedDice,
      seed,
      scenario: scenarioIn(hall, muster.document),
      ...muster,
    });
    await closeLobby(db, id);
  });
  return playOpening(hall, id);
}

export function deleteLobby(hall: Hall, id: string, visitor: Visitor): Promise<void> {
  return inLobby(hall, id, visitor, async (db, _, seat) => {
    requireHost(seat);
    await deleteCompany(db, id);
  });
}
