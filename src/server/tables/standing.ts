/** How the game stands for one seat. */
import type { Side, Viewer } from '../../core/game.ts';
import { standingOf } from '../../core/record/witness.ts';
import type { SeatStanding } from '../../protocol/socket.ts';
import {
  type Ask,
  barredBy,
  isOpenToAll,
  seatActing,
  seatAsked,
  seatsAwaited,
  stillOffered,
} from '../company/asking.ts';
import { type Company, type Seat, seatsOn } from '../company/company.ts';
import { findOnOffer } from '../company/finds.ts';
import type { Access } from './access.ts';
import type { Asides } from './asides.ts';
import type { SavedGame } from './saved-game.ts';

/** Several people have a say in where this side walks, so its walk is taken a stride at a time. */
export function sharedSides(company: Company | undefined): Side[] {
  const sides = company?.seats.flatMap((seat) => (seat.bot ? [] : seat.sides)) ?? [];
  return [...new Set(sides.filter((side, index) => sides.indexOf(side) < index))];
}

export function canHalt({ game, position, listing }: SavedGame, seat: Seat | undefined): boolean {
  const walker = position.rolling ? undefined : game.rules.party?.walker?.(position.state);
  if (!seat || walker === undefined || !sharedSides(listing.company).includes(walker)) return false;
  return seat.role === 'referee' || seat.sides.includes(walker);
}

function joinsIn({ game: { rules }, position }: SavedGame, company: Company, ask: Ask, seat: Seat): boolean {
  if (position.rolling || !seat.sides.includes(ask.side) || !isOpenToAll(company, ask)) return false;
  return rules.offers(rules.view(position.state, ask.side)).some(({ figure }) => figure !== undefined);
}

function roundFor(company: Company, ask: Ask): Pick<SeatStanding, 'round'> {
  if (!ask.round || !isOpenToAll(company, ask)) return {};
  const { key, purpose, endedBy } = ask.round;
  const awaited = seatsAwaited(company, ask).map(({ id }) => id);
  return {
    round: { key, purpose, endedBy, barred: barredBy(company, ask), awaited, acting: seatActing(company, ask)?.id },
  };
}

export function standingFor(saved: SavedGame, asides: Asides, { seat, exports }: Access, viewer: Viewer): SeatStanding {
  const { game, position } = saved;
  const { company, ask } = saved.listing;
  const standing = standingOf(game, position, viewer);
  if (!company || !seat) return standing;

  const sharers = typeof viewer === 'number' ? seatsOn(company, viewer) : [];
  const ownsUndo = sharers.length === 1 ? sharers[0] === seat : asides.actedLast(seat.id, position);
  const common = {
    ...standing,
    canUndo: standing.canUndo && ownsUndo,
    canHalt: canHalt(saved, seat),
    revealed: exports,
  };
  const asked = ask && seatAsked(company, ask);
  if (!ask) return common;

  const answers = !seat.bot && (asked === seat || (viewer === ask.side && joinsIn(saved, company, ask, seat)));
  const knows = seat.role === 'referee' || asked?.role === 'referee' || seat.sides.includes(ask.side);
  return {
    ...common,
    ...(knows && !position.rolling && roundFor(company, ask)),
    status: answers ? standing.status : { kind: 'waiting', side: ask.side },
    seatAsked: knows && !asked?.bot ? asked?.id : undefined,
    goingRound: knows && !position.rolling ? findOnOffer(game.rules, position.state, company, ask) : undefined,
    findOnOffer: knows && stillOffered(company, ask).length > 0,
  };
}
