/** Making a company, and dealing a side's figures among its seats. */
import { Refusal } from '../../core/errors.ts';
import type { Rules, Side } from '../../core/game.ts';
import { HUMAN, type TableSummary } from '../../protocol/api.ts';
import type { Hero, NewSeat } from '../../protocol/company.ts';
import { randomToken } from '../ids.ts';
import { type Company, emptySeat, freeName, holderOf, type Seat, seatsOn, withSeat } from './company.ts';

type Sides = TableSummary['sides'];

export function humanSides(sides: Sides): Side[] {
  return sides.flatMap(({ player }, side) => (player === HUMAN ? [side] : []));
}

export function checkSeat(seats: readonly Seat[], sides: Sides, { role, side }: NewSeat): void {
  if (role === 'player' && !sides[side ?? -1]) throw new Refusal('A player’s seat needs one of the game’s sides.');
  if (role === 'referee' && seats.some((seat) => seat.role === role)) throw new Refusal('A table has one referee.');
}

export function hostsSeat(seat: Seat, owner: string, name = 'Host'): Seat {
  return { ...seat, name, host: true, keeper: owner };
}

/** A human side with no player's seat is the referee's to run, or else gets a seat of its own. */
export function companyOf(wanted: readonly NewSeat[], sides: Sides, owner: string): Company {
  if (wanted.filter(({ host }) => host).length > 1) throw new Refusal('The host has one seat.');
  const seats: Seat[] = [];
  for (const { role, side, host, name } of wanted) {
    checkSeat(seats, sides, { role, side });
    const seat = emptySeat(seats, role, role === 'player' ? side : undefined);
    const named = name && freeName(seats, name);
    seats.push(host ? hostsSeat(seat, owner, named) : { ...seat, name: named ?? seat.name });
  }
  const unseated = humanSides(sides).filter((side) => !seats.some((seat) => seat.sides.includes(side)));
  const referee = seats.find(({ role }) => role === 'referee');
  if (!referee) for (const side of unseated) seats.push(emptySeat(seats, 'player', side));
  if (!seats.some(({ host }) => host)) seats.push(hostsSeat(emptySeat(seats, 'spectator'), owner));
  const company = { seats, watchToken: randomToken() };
  return referee ? withSeat(company, referee.id, { sides: unseated }) : company;
}

/** A solo game as its first friend is invited: the host still plays every human side. */
export function hostAlone(sides: Sides, owner: string): Company {
  const played = humanSides(sides);
  const seat = { ...emptySeat([], played.length > 0 ? 'player' : 'spectator'), sides: played };
  return { seats: [hostsSeat(seat, owner)], watchToken: randomToken() };
}

export function heroesOf(rules: Rules, state: unknown, side: Side): Hero[] {
  const pieces = rules.referee?.pieces(rules.view(state, side)) ?? [];
  return pieces.filter((piece) => piece.side === side).map(({ id, name }) => ({ id, name }));
}

/** Seats that brought figures, which they know by entry and name, get those. Otherwise each gets a fair run. */
export function dealt(company: Company, heroesOn: (side: Side) => Hero[]): Company {
  const handOf = (seat: Seat): Seat['heroes'] => {
    const [side] = seat.sides;
    const sharers = side === undefined ? [] : seatsOn(company, side);
    if (side === undefined || sharers.length < 2) return [];
    const heroes = heroesOn(side);
    if (sharers.every((sharer) => sharer.heroes.length === 0)) {
      return heroes.filter((_, index) => sharers[Math.floor((index * sharers.length) / heroes.length)] === seat);
    }
    return seat.heroes.flatMap(({ id, name, entry }) => {
      const namesakes = heroes.filter((hero) => hero.name === name);
      const hero = namesakes.length === 1 ? namesakes[0] : (heroes.find((it) => it.id === id) ?? heroes[entry ?? -1]);
      return hero ? [{ ...hero, entry }] : [];
    });
  };
  return { ...company, seats: company.seats.map((seat) => ({ ...seat, heroes: handOf(seat) })) };
}

/** While a seat has nobody to play, figures that join its side are dealt to the seats that have fewest. */
export function withNewcomers(company: Company, side: Side, before: () => Hero[], now: readonly Hero[]): Company {
  const handOf = (at: Company, { id }: Seat, among: readonly Hero[]): Hero[] =>
    among.filter((hero) => holderOf(at, side, hero.id)?.id === id);
  if (seatsOn(company, side).every((seat) => handOf(company, seat, now).length > 0)) return company;
  const known = new Set(before().map(({ id }) => id));
  const placed = now.filter(({ id }) => known.has(id));
  let next = company;
  for (const hero of now.filter(({ id }) => !known.has(id))) {
    const [seat] = seatsOn(next, side).toSorted(
      (a, b) => handOf(next, a, placed).length - handOf(next, b, placed).length,
    );
    if (seat) next = withSeat(next, seat.id, { heroes: [...seat.heroes, hero] });
    placed.push(hero);
  }
  return next;
}

/** The same people in the same seats, for a rematch. */
export function reconvened({ seats }: Company): Company {
  return { seats: seats.map((seat) => ({ ...seat, token: randomToken() })), watchToken: randomToken() };
}
