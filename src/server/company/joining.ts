/** Taking a seat by its link, and leaving it. A browser has at most one seat at a table. */
import type { CompanyView, SeatView } from '../../protocol/company.ts';
import { NotFound } from '../errors.ts';
import type { Visitor } from '../visitors.ts';
import { type Company, emptySeat, freeName, type Regrouping, type Seat, withSeat } from './company.ts';

const MOST_BROWSERS = 10;

export function deadLink(): NotFound {
  return new NotFound('This link opens no seat. It may have been replaced: ask the host for a new one.');
}

/** The seat that a visitor opened by a link, or else the host's, if the table is theirs. */
export function seatOf(company: Company, owner: string, visitor: Visitor): Seat | undefined {
  const linked = company.seats.find(({ browsers }) => browsers.includes(visitor.browser));
  return linked ?? (visitor.person === owner ? company.seats.find(({ host }) => host) : undefined);
}

export function without(company: Company, { browser }: Visitor): Company {
  const seats = company.seats.map((seat) => ({ ...seat, browsers: seat.browsers.filter((it) => it !== browser) }));
  return { ...company, seats };
}

export function joined(before: Company, token: string, visitor: Visitor, wantedName?: string): Regrouping {
  const held = before.seats.find(({ browsers }) => browsers.includes(visitor.browser));
  if (held && (held.token === token || (held.role === 'spectator' && token === before.watchToken))) {
    return { company: before };
  }
  let company = without(before, visitor);
  const seat =
    token === company.watchToken
      ? emptySeat(company.seats, 'spectator')
      : company.seats.find((it) => it.token === token);
  if (!seat) throw deadLink();
  if (token === company.watchToken) company = { ...company, seats: [...company.seats, seat] };
  const others = company.seats.filter((other) => other !== seat);
  const name = wantedName && !seat.keeper ? freeName(others, wantedName) : seat.name;
  const browsers = [...seat.browsers, visitor.browser].slice(-MOST_BROWSERS);
  return {
    company: withSeat(company, seat.id, { name, browsers, keeper: seat.host ? seat.keeper : visitor.person }),
    notice: seat.keeper ? `${name}’s seat is opened on another device.` : `${name} joins as a ${seat.role}.`,
  };
}

export function companyView(company: Company, you: Seat, isPresent: (seat: Seat) => boolean): CompanyView {
  const manages = you.host;
  const viewOf = (seat: Seat): SeatView => {
    const { id, role, name, sides, leads, host, bot } = seat;
    const taken = seat.keeper !== undefined;
    const allied = you.role === 'referee' || sides.some((side) => you.sides.includes(side));
    return {
      ...{ id, role, name, sides, leads, host, bot, taken },
      heroes: allied ? seat.heroes.map((hero) => ({ id: hero.id, name: hero.name })) : [],
      present: isPresent(seat),
      token: id === you.id || (manages && !taken) ? seat.token : undefined,
    };
  };
  const { seats, watchToken, proposal, rematch } = company;
  return {
    you: you.id,
    manages,
    seats: seats.map(viewOf),
    watchToken: manages ? watchToken : undefined,
    proposal,
    rematch,
  };
}
