/** What each socket message does at a table. */
import type { Edict } from '../../core/edict.ts';
import { must } from '../../core/errors.ts';
import type { Viewer } from '../../core/game.ts';
import { ticketOf } from '../../core/record/witness.ts';
import { counted } from '../../core/words.ts';
import { PATIENCE_SECONDS, type SeatCommand } from '../../protocol/company.ts';
import type { ClientMessage } from '../../protocol/socket.ts';
import { seatsDue } from '../company/asking.ts';
import { regrouped } from '../company/commands.ts';
import type { Seat } from '../company/company.ts';
import { heroesOf, hostAlone } from '../company/founding.ts';
import { act, delegate, hint, pass, passOn, ready, refuse, sideOf, STALE, typeFaces, undo } from './answers.ts';
import { castOf } from './computer.ts';
import { propose, vote } from './consent.ts';
import type { Hall } from './hall.ts';
import { canHalt } from './standing.ts';
import type { Deed, Table } from './table.ts';
import type { Watcher } from './watcher.ts';

async function playOneTurn(table: Table, watcher: Watcher): Promise<void> {
  if (!table.paced) refuse('This game goes at its players’ pace.');
  const { position, listing } = table.saved;
  const { inputs } = await table.think({ position, ...castOf(listing), until: 'end-of-turn' });
  // If another watcher's turn came first, this one has seen it, and it serves for both.
  await table.play((now) => (now === position && table.paced ? inputs : []), watcher);
}

function isReferee({ saved }: Table, { access: { seat } }: Watcher): boolean {
  return seat ? seat.role === 'referee' && !seat.bot : saved.position.edited === true;
}

function overrule(table: Table, watcher: Watcher, ticket: number, edict: Edict): Deed {
  const { position } = table.saved;
  if (!isReferee(table, watcher)) refuse('Only the referee can overrule the game.');
  if (ticket !== ticketOf(position, 'referee')) refuse(STALE);
  if (edict.type === 'add' && edict.side >= position.tickets.length) refuse('There is no such side.');
  return { inputs: [{ kind: 'edict', edict }] };
}

function openTools({ saved }: Table, { access }: Watcher): Deed {
  if (access.seat) refuse('At a shared table, the tools are the referee’s.');
  return { inputs: saved.position.edited ? [] : [{ kind: 'open-tools' }] };
}

function eyesOf(table: Table, { access }: Watcher, viewer: Viewer): Viewer {
  const exists = typeof viewer !== 'number' || viewer < table.saved.summary.sides.length;
  const allowed = access.sides.some((side) => side === viewer) || (access.seesAll && exists);
  return allowed ? viewer : refuse('That side is not yours to play.');
}

/** Why the party may not yet go on without this seat, if it may not. */
function patienceWith(table: Table, seat: Seat): string | undefined {
  const { company, ask, summary } = table.saved.listing;
  if (!table.isPresent(seat)) return undefined;
  if (!company || !ask || !seatsDue(company, ask).includes(seat)) return `The party is not waiting for ${seat.name}.`;
  const seconds = Math.ceil(PATIENCE_SECONDS - (Date.now() - new Date(summary.updatedAt).getTime()) / 1000);
  return seconds > 0 ? `${seat.name} is here. Give them another ${counted(seconds, 'second')}.` : undefined;
}

/** A solo table becomes a shared one with its first invitation. */
function changeSeats(table: Table, { access }: Watcher, command: SeatCommand): Deed {
  const { game, position, summary, listing } = table.saved;
  if (!listing.company && command.type !== 'invite') refuse('Nobody else is at this table.');
  const company = listing.company ?? hostAlone(summary.sides, listing.owner);
  const by = access.seat ?? must(company.seats[0]);
  const heroesOn = (side: number): ReturnType<typeof heroesOf> => heroesOf(game.rules, position.state, side);
  const scene = { game, sides: summary.sides, company, by, manages: access.manages, heroesOn };
  return regrouped({ ...scene, patienceWith: (seat) => patienceWith(table, seat) }, command);
}

function carryOn({ access: { seat } }: Watcher): Deed {
  if (seat?.role === 'spectator' && !seat.host) refuse('You are only watching this game.');
  return { inputs: [{ kind: 'carry-on' }] };
}

function halt({ saved }: Table, { access: { seat } }: Watcher): Deed {
  if (!canHalt(saved, seat)) refuse('Your party is not walking.');
  return { inputs: [{ kind: 'halt' }] };
}

/** Throws a `Refusal`, having changed nothing, if the message is not allowed. */
export async function handle(hall: Hall, table: Table, watcher: Watcher, message: ClientMessage): Promise<void> {
  const perform = (decide: () => Deed | Promise<Deed>): Promise<void> => table.perform(decide, watcher);
  switch (message.type) {
    case 'act': {
      const action = table.saved.game.actionSchema.safeParse(message.action);
      if (!action.success) refuse(`That is not an action in ${table.saved.game.title}.`);
      return perform(() => act(table, watcher, message.ticket, action.data));
    }
    case 'faces':
      return perform(() => typeFaces(table, watcher, message.ticket, message.faces));
    case 'undo':
      return perform(() => undo(table, watcher, message.ticket));
    case 'pass':
      return perform(() =>
        message.find === undefined ? pass(table, watcher, message.ticket) : passOn(table, watcher, message.find),
      );
    case 'ready':
      return perform(() => ready(table, watcher, message.round));
    case 'typed-dice':
      return perform(() => {
        const side = sideOf(watcher);
        if (!watcher.access.sides.includes(side)) refuse('That side is not yours to play.');
        return { inputs: [{ kind: 'typed-dice', side, on: message.on }] };
      });
    case 'carry-on':
      return perform(() => carryOn(watcher));
    case 'halt':
      return perform(() => halt(table, watcher));
    case 'open-tools':
      return perform(() => openTools(table, watcher));
    case 'edict':
      return perform(() => overrule(table, watcher, message.ticket, message.edict));
    case 'seats':
      return perform(() => changeSeats(table, watcher, message.command));
    case 'propose':
      return perform(() => propose(hall, table, watcher.access, message.motion));
    case 'vote':
      return perform(() => vote(hall, table, watcher.access, message.proposal, message.agree));
    case 'say':
      return table.say({
        name: (watcher.access.seat ?? refuse('Nobody else is at this table.')).name,
        text: message.text,
      });
    case 'delegate':
      return delegate(table, watcher, message.ticket);
    case 'hint':
      return hint(table, watcher, message.ticket);
    case 'sit':
      return table.sit(watcher, () => eyesOf(table, watcher, message.side));
    case 'more':
      return playOneTurn(table, watcher);
  }
}
