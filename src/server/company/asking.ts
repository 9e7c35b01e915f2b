/** Rules ask a side; this finds the seat that must answer. */
import type { Action, Round, Rules, Side } from '../../core/game.ts';
import { awaiting } from '../../core/record/advance.ts';
import type { Position } from '../../core/record/position.ts';
import { listed } from '../../core/words.ts';
import { BARRED } from '../../protocol/company.ts';
import { type Company, holderOf, leaderOf, refereeOf, type Seat, seatsOn } from './company.ts';

export interface Ask {
  readonly side: Side;
  readonly figure?: string;
  readonly forReferee?: boolean;
  /** The side's ticket, if a find is on offer. */
  readonly find?: number;
  readonly round?: Round;
}

export function askOf(rules: Rules, position: Position): Ask | undefined {
  const next = awaiting(rules, position);
  if (next.kind === 'dice') {
    const move = position.rolling?.move;
    return { side: next.side, figure: move?.kind === 'action' ? move.action.figure : undefined };
  }
  if (next.kind !== 'prompt') return undefined;
  const { side, figure, forReferee } = next;
  return {
    side,
    figure,
    forReferee,
    find: rules.party?.offersFind?.(position.state) ? position.tickets[side] : undefined,
    round: figure === undefined && !forReferee ? rules.party?.round?.(position.state) : undefined,
  };
}

export function passedOn({ offer }: Company, { find }: Ask): readonly string[] {
  return offer && offer.ticket === find ? offer.passed : [];
}

/** A side's people, with whoever took the last find last. */
export function inTurnForFinds(company: Company, side: Side): Seat[] {
  const seats = seatsOn(company, side).filter(({ bot, keeper }) => !bot && keeper);
  const first = seats.findIndex(({ id }) => id === company.lastTaker) + 1;
  return [...seats.slice(first), ...seats.slice(0, first)];
}

/** The seats still to be offered a find, in order. When the leader alone is left, it is an ordinary question. */
export function stillOffered(company: Company, ask: Ask): Seat[] {
  if (ask.find === undefined) return [];
  const passed = passedOn(company, ask);
  const left = inTurnForFinds(company, ask.side).filter(({ id }) => !passed.includes(id));
  return left.every(({ leads }) => leads) ? [] : left;
}

/** Undefined for a side that is the computer's. */
export function seatAsked(company: Company, ask: Ask): Seat | undefined {
  const referee = ask.forReferee ? refereeOf(company) : undefined;
  return referee ?? stillOffered(company, ask)[0] ?? holderOf(company, ask.side, ask.figure);
}

/** A question for a whole party, during which every seat may act for its own heroes. */
export function isOpenToAll(company: Company, ask: Ask): boolean {
  if (ask.figure !== undefined || (ask.forReferee && refereeOf(company))) return false;
  return seatsOn(company, ask.side).length > 1 && stillOffered(company, ask).length === 0;
}

/** A person who follows the leader. */
const isFriend = ({ keeper, leads, bot }: Seat): boolean => keeper !== undefined && !leads && !bot;

export function readyFor({ ready }: Company, { key }: Round): readonly string[] {
  return ready?.round === key ? ready.seats : [];
}

/** The friends who have yet to have their say, before the leader may end the round. */
export function seatsAwaited(company: Company, { side, round }: Ask): Seat[] {
  if (!round) return [];
  const ready = readyFor(company, round);
  return seatsOn(company, side)
    .filter(isFriend)
    .filter(({ id, heroes }) => !ready.includes(id) && heroes.some((hero) => round.figures.includes(hero.id)));
}

export function barredBy(company: Company, { side, round }: Ask): readonly string[] {
  return (seatsOn(company, side).some(isFriend) && round?.barred) || [];
}

/** The person whose figure is part of the way through its move. */
export function seatActing(company: Company, { side, round }: Ask): Seat | undefined {
  const holder = round?.acting === undefined ? undefined : holderOf(company, side, round.acting);
  return holder?.bot ? undefined : holder;
}

/** Those for whom the game is waiting. */
export function seatsDue(company: Company, ask: Ask): Seat[] {
  const acting = seatActing(company, ask);
  if (acting) return [acting];
  const awaited = seatsAwaited(company, ask);
  const asked = seatAsked(company, ask);
  return awaited.length > 0 || !asked ? awaited : [asked];
}

/** Why a seat may not give this answer, if it may not. */
export function seatRefusal(company: Company, ask: Ask, seat: Seat, { type, figure }: Action): string | undefined {
  const asked = seatAsked(company, ask);
  const joinsIn = seat.sides.includes(ask.side) && isOpenToAll(company, ask);
  if (asked?.id !== seat.id && !joinsIn) return 'It is not your turn.';
  if (seat.role === 'referee' || ask.figure !== undefined) return undefined;
  const acting = seatActing(company, ask);
  if (acting && acting.id !== seat.id) return `${acting.name} is in the middle of a move.`;
  if (figure === undefined) {
    if (asked?.id !== seat.id) return `${asked?.name} leads the party, and decides that.`;
    if (barredBy(company, ask).includes(type)) return BARRED;
    const awaited = ask.round?.endedBy.includes(type) ? seatsAwaited(company, ask) : [];
    return awaited.length > 0 ? `Wait for ${listed(awaited.map(({ name }) => name))}.` : undefined;
  }
  const holder = holderOf(company, ask.side, figure);
  const minder = holder?.bot && type !== 'give-gold' ? leaderOf(company, ask.side) : holder;
  return minder?.id === seat.id ? undefined : `That is for ${minder?.name} to decide.`;
}
