/** Who sits where at a shared table. Plain data that is never changed: each command gives a new company. */
import { Refusal } from '../../core/errors.ts';
import type { Side } from '../../core/game.ts';
import { type Hero, MOST_SEATS, type Proposal, type Role } from '../../protocol/company.ts';
import { randomId, randomToken } from '../ids.ts';

export interface Seat {
  readonly id: string;
  readonly role: Role;
  readonly name: string;
  readonly sides: readonly Side[];
  /** `entry` is the hero's place in the scenario, where that is known. */
  readonly heroes: readonly (Hero & { readonly entry?: number })[];
  readonly leads: boolean;
  readonly host: boolean;
  readonly bot?: string;
  readonly token: string;
  /** Those that have opened its link. */
  readonly browsers: readonly string[];
  /** Whose roster its survivors join. Absent until the seat is taken. */
  readonly keeper?: string;
}

export interface Company {
  readonly seats: readonly Seat[];
  readonly watchToken: string;
  readonly proposal?: Proposal;
  /** The step at which every seat agreed to lay the game open. */
  readonly revealedAt?: number;
  readonly rematch?: string;
  /** The seats that have passed on the find that was on offer at this ticket. */
  readonly offer?: { readonly ticket: number; readonly passed: readonly string[] };
  /** By find, the seats that have passed on one that goes round while play goes on. */
  readonly passes?: Readonly<Record<string, readonly string[]>>;
  /** The seat that took the last find, and so is offered the next one last. */
  readonly lastTaker?: string;
  /** The seats that have had their say in the round with this key. */
  readonly ready?: { readonly round: string; readonly seats: readonly string[] };
}

/** A company after a change, and the words in which the table records it. */
export interface Regrouping {
  readonly company: Company;
  readonly notice?: string;
}

const ROLE_NAMES: Readonly<Record<Role, string>> = { player: 'Player', referee: 'Referee', spectator: 'Spectator' };

export function freeName(seats: readonly Seat[], wanted: string): string {
  let name = wanted;
  for (let number = 2; seats.some((seat) => seat.name === name); number++) name = `${wanted} ${number}`;
  return name;
}

export function emptySeat(others: readonly Seat[], role: Role, side?: Side): Seat {
  if (others.length >= MOST_SEATS) throw new Refusal(`A table has at most ${MOST_SEATS} seats.`);
  const players = others.filter((seat) => seat.role === 'player').length;
  return {
    id: randomId(4),
    role,
    name: freeName(others, role === 'player' ? `${ROLE_NAMES.player} ${players + 1}` : ROLE_NAMES[role]),
    sides: side === undefined ? [] : [side],
    heroes: [],
    leads: side === undefined || !others.some(({ sides }) => sides.includes(side)),
    host: false,
    token: randomToken(),
    browsers: [],
  };
}

export function seatsOn({ seats }: Company, side: Side): Seat[] {
  return seats.filter(({ sides }) => sides.includes(side));
}

export function leaderOf(company: Company, side: Side): Seat | undefined {
  return seatsOn(company, side).find(({ leads }) => leads);
}

export function holderOf(company: Company, side: Side, figure: string | undefined): Seat | undefined {
  return seatsOn(company, side).find(({ heroes }) => heroes.some(({ id }) => id === figure)) ?? leaderOf(company, side);
}

export function refereeOf({ seats }: Company): Seat | undefined {
  return seats.find(({ role, bot }) => role === 'referee' && !bot);
}

/** Those whose consent counts. An invitation that is still open counts too, or the host could look before they came. */
export function votersOf({ seats }: Company): Seat[] {
  return seats.filter(({ role, bot }) => role !== 'spectator' && !bot);
}

export function withSeat(company: Company, id: string, change: Partial<Seat>): Company {
  return { ...company, seats: company.seats.map((seat) => (seat.id === id ? { ...seat, ...change } : seat)) };
}

export function withLeader(company: Company, leader: Seat): Company {
  const isRival = ({ sides }: Seat): boolean => sides.some((side) => leader.sides.includes(side));
  const seats = company.seats.map((seat) => (isRival(seat) ? { ...seat, leads: seat.id === leader.id } : seat));
  return { ...company, seats };
}
