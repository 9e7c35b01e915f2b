/** The messages by which a seat plays. */
import { DEFAULT_BOT } from '../../bots/index.ts';
import type { TypedFaces } from '../../core/dice/typed.ts';
import { must, Refusal } from '../../core/errors.ts';
import type { Action, ClaimFind, Side } from '../../core/game.ts';
import { awaiting } from '../../core/record/advance.ts';
import type { Position } from '../../core/record/position.ts';
import type { FindOnOffer } from '../../protocol/company.ts';
import { passedOn, readyFor, seatActing, seatRefusal, seatsAwaited, stillOffered } from '../company/asking.ts';
import { findOnOffer, withPass } from '../company/finds.ts';
import { type Cast, type Errand, firstAction, type Plan } from '../thinking/plan.ts';
import { standingFor } from './standing.ts';
import type { Deed, Table } from './table.ts';
import type { Watcher } from './watcher.ts';

export const STALE = 'The game has moved on since that was asked.';

export function refuse(message: string): never {
  throw new Refusal(message);
}

/** A referee answers for whichever side a matter of judgement falls to. */
export function sideOf({ viewer, access: { sides, seat } }: Watcher): Side {
  if (seat?.bot) refuse('The computer is playing your seat.');
  if (typeof viewer === 'number' && (sides.includes(viewer) || seat?.role === 'referee')) return viewer;
  return refuse(sides.length > 0 ? 'It is not your turn.' : 'You are only watching this game.');
}

function ticketed({ saved, asides }: Table, watcher: Watcher, ticket: number): Side {
  const side = sideOf(watcher);
  return asides.accepts(saved.position, side, watcher.access.seat?.id, ticket) ? side : refuse(STALE);
}

function standingOf({ saved, asides }: Table, { access, viewer }: Watcher): ReturnType<typeof standingFor> {
  return standingFor(saved, asides, access, viewer);
}

export function pass(table: Table, watcher: Watcher, ticket: number): Deed {
  ticketed(table, watcher, ticket);
  const { company, ask } = table.saved.listing;
  const { seat } = watcher.access;
  if (!company || !seat || ask?.find === undefined || stillOffered(company, ask)[0] !== seat) {
    refuse('Nothing is on offer to you.');
  }
  const offer = { ticket: ask.find, passed: [...passedOn(company, ask), seat.id] };
  return { company: { ...company, offer }, notice: `${seat.name} passes on the find.` };
}

function offeredTo({ saved: { game, position, listing } }: Table, { access }: Watcher, find: string): FindOnOffer {
  const offer = listing.company && findOnOffer(game.rules, position.state, listing.company, listing.ask);
  return offer?.id === find && offer.seat === access.seat?.id ? offer : refuse('That find is not on offer to you.');
}

/** The find's id does a ticket's work. */
export function passOn(table: Table, watcher: Watcher, find: string): Deed {
  const offer = offeredTo(table, watcher, find);
  const { game, position, listing } = table.saved;
  const standing = must(game.rules.party?.finds?.(game.rules.view(position.state, must(listing.ask).side)));
  const company = withPass(
    must(listing.company),
    offer,
    standing.map(({ id }) => id),
  );
  return { company, notice: `${watcher.access.seat?.name} passes on the find: ${offer.name}.` };
}

/** The round's key does a ticket's work. */
export function ready({ saved }: Table, { access: { seat } }: Watcher, round: string): Deed {
  const { company, ask } = saved.listing;
  if (!company || !seat || ask?.round?.key !== round) refuse(STALE);
  if (!seatsAwaited(company, ask).includes(seat)) refuse('The party is not waiting for you.');
  if (seatActing(company, ask) === seat) refuse('Finish the move that you have begun.');
  return { company: { ...company, ready: { round, seats: [...readyFor(company, ask.round), seat.id] } } };
}

export function act(table: Table, watcher: Watcher, ticket: number, action: Action): Deed {
  const side = ticketed(table, watcher, ticket);
  const inputs = [{ kind: 'action', side, action } as const];
  const { company, ask } = table.saved.listing;
  const { seat } = watcher.access;
  if (!company || !seat || !ask) return { inputs };
  const refusal = seatRefusal(company, ask, seat, action);
  if (refusal) refuse(refusal);
  if (action.type === 'claim-find') {
    const { name } = offeredTo(table, watcher, (action as ClaimFind).find);
    return { inputs, company: { ...company, lastTaker: seat.id }, notice: `${seat.name} takes the find: ${name}.` };
  }
  if (ask.find === undefined) return { inputs };
  if (action.figure !== undefined) return { inputs, company: { ...company, lastTaker: seat.id } };
  return stillOffered(company, ask).length > 0 ? pass(table, watcher, ticket) : { inputs };
}

export function typeFaces(table: Table, watcher: Watcher, ticket: number, faces: TypedFaces): Deed {
  const side = ticketed(table, watcher, ticket);
  if (standingOf(table, watcher).status.kind !== 'rolling') refuse('No roll of yours is awaited.');
  return { inputs: [{ kind: 'faces', side, faces }] };
}

export function undo(table: Table, watcher: Watcher, ticket: number): Deed {
  const side = ticketed(table, watcher, ticket);
  if (watcher.access.seat && !standingOf(table, watcher).canUndo)
    refuse('There is nothing of yours that can be undone.');
  return { inputs: [{ kind: 'undo', side }] };
}

/** The tactician in one seat's place, and nobody in the others'. */
function standIn({ saved: { listing } }: Table, { access: { seat } }: Watcher, side: Side): Cast {
  const { company, summary, ask } = listing;
  const leads = !seat || (seat.leads && seat.sides.includes(side));
  const bots = summary.sides.map((_, index) => (index === side && leads ? DEFAULT_BOT : undefined));
  if (!company || !seat) return { bots };
  const heroes = company.seats.flatMap((holder) => {
    const bot = holder === seat || (leads && holder.bot && holder.sides.includes(side)) ? DEFAULT_BOT : undefined;
    return holder.heroes.map(({ id }) => ({ id, side: holder.sides[0], bot }));
  });
  const refereed = company.seats.some((other) => other !== seat && other.role === 'referee' && !other.bot);
  const shares = company.seats.some((other) => other !== seat && !other.bot && other.sides.includes(side));
  const mayEnd = ask && seatsAwaited(company, ask).length === 0 ? ask.round?.key : undefined;
  return { bots, heroes, refereed, striding: shares ? [side] : [], mindsFriends: shares, mayEnd };
}

async function advice(
  table: Table,
  watcher: Watcher,
  ticket: number,
  until: Errand['until'],
): Promise<{ plan: Plan; position: Position }> {
  const { game, position } = table.saved;
  const side = ticketed(table, watcher, ticket);
  const asked = awaiting(game.rules, position).kind === 'prompt' && standingOf(table, watcher).status.kind === 'asked';
  if (!asked) refuse('You have nothing to decide just now.');
  const wholeSide = { bots: position.tickets.map((_, index) => (index === side ? DEFAULT_BOT : undefined)) };
  const own = standIn(table, watcher, side);
  const think = (cast: Cast): Promise<Plan> => table.think({ position, ...cast, until });
  if (until !== 'one-action') return { plan: await think(own), position };
  // A hint is for the seat's own figures, or failing that, shows what the party is waiting for.
  const plan = own.mindsFriends ? await think(own) : undefined;
  return { plan: plan?.inputs.length ? plan : await think(wholeSide), position };
}

export async function hint(table: Table, watcher: Watcher, ticket: number): Promise<void> {
  const { plan } = await advice(table, watcher, ticket, 'one-action');
  watcher.line.send({ type: 'hint', ticket, action: must(firstAction(plan), 'a hint') });
}

export async function delegate(table: Table, watcher: Watcher, ticket: number): Promise<void> {
  const { company } = table.saved.listing;
  const { plan, position } = await advice(table, watcher, ticket, 'end-of-turn');
  if (plan.inputs.length === 0) refuse('The tactician leaves this one to you and your friends.');
  await table.play(
    (now) => (now === position && table.saved.listing.company === company ? plan.inputs : refuse(STALE)),
    watcher,
  );
}
