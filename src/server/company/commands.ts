/** Changes of seating. Each is recorded in the chat, so that none can be made unseen. */
import { botNamed, DEFAULT_BOT } from '../../bots/index.ts';
import { must, Refusal } from '../../core/errors.ts';
import type { Side } from '../../core/game.ts';
import type { GameModule } from '../../core/module.ts';
import { looseKey } from '../../core/names.ts';
import type { TableSummary } from '../../protocol/api.ts';
import { type Hero, nameToRun, type SeatCommand } from '../../protocol/company.ts';
import { Forbidden } from '../errors.ts';
import { randomToken } from '../ids.ts';
import type { Company, Regrouping, Seat } from './company.ts';
import { emptySeat, freeName, holderOf, leaderOf, seatsOn, withLeader, withSeat } from './company.ts';
import { checkSeat, hostsSeat } from './founding.ts';

export interface Scene {
  readonly game: GameModule;
  readonly sides: TableSummary['sides'];
  readonly company: Company;
  /** Who gives the command. */
  readonly by: Seat;
  readonly manages: boolean;
  heroesOn(side: Side): Hero[];
  /** Why the party may not yet go on without a seat, if it may not. Absent in a lobby. */
  patienceWith?(seat: Seat): string | undefined;
}

type Command<Type> = Extract<SeatCommand, { type: Type }>;

function seatIn({ company }: Scene, id: string): Seat {
  const seat = company.seats.find((each) => each.id === id);
  if (!seat) throw new Refusal('There is no such seat.');
  return seat;
}

/** The new seat takes a side from someone who plays several, or else half of the leader's figures. */
function invite({ company, sides, heroesOn }: Scene, { role, side }: Command<'invite'>): Regrouping {
  checkSeat(company.seats, sides, { role, side });
  if (role === 'spectator') return { company };
  const seated = (rest: Company, seat: Seat): Regrouping => ({
    company: { ...rest, seats: [...rest.seats, seat] },
    notice: `A seat is opened for ${role === 'referee' ? 'a referee' : `a player of ${sides[side ?? 0]?.name}`}.`,
  });
  if (role === 'referee' || side === undefined) return seated(company, emptySeat(company.seats, role));
  const leader = leaderOf(company, side);
  if (!leader || leader.role === 'referee' || leader.sides.length > 1) {
    const rest = leader ? withSeat(company, leader.id, { sides: leader.sides.filter((it) => it !== side) }) : company;
    return seated(rest, emptySeat(rest.seats, role, side));
  }
  const held = heroesOn(side).filter(({ id }) => holderOf(company, side, id) === leader);
  if (held.length < 2) throw new Refusal(`${leader.name} has no figure to spare.`);
  const half = Math.ceil(held.length / 2);
  const rest = withSeat(company, leader.id, { heroes: held.slice(0, half) });
  return seated(rest, { ...emptySeat(rest.seats, role, side), heroes: held.slice(half) });
}

/** A party is led by a person while it has one. */
function ledByPerson(company: Company, { sides: [side] }: Seat): Company {
  const seats = side === undefined ? [] : seatsOn(company, side);
  const leader = seats.find(({ leads, bot }) => leads && !bot) ?? seats.find(({ bot }) => !bot) ?? seats[0];
  return leader ? withLeader(company, leader) : company;
}

/** A player may step away and come back, and a party need not wait for ever for one of its own. */
function checkStandIn({ by, patienceWith }: Scene, seat: Seat, to: string): void {
  const isOwn = seat === by && to === 'back';
  const isFriends = to === DEFAULT_BOT && !by.bot && seat.sides.some((side) => by.sides.includes(side));
  if (!patienceWith || !(isOwn || isFriends)) throw new Forbidden('Only the host can do that.');
  const why = seat === by ? undefined : patienceWith(seat);
  if (why) throw new Refusal(why);
}

function hand(scene: Scene, { seat: id, to }: Command<'hand'>): Regrouping {
  const { company, by } = scene;
  const seat = seatIn(scene, id);
  if (!scene.manages) checkStandIn(scene, seat, to);
  if (seat.role === 'spectator') throw new Refusal('A spectator’s seat cannot be handed on.');
  const handed = (change: Partial<Seat>): Company => ledByPerson(withSeat(company, id, change), seat);
  if (to === 'back') return { company: handed({ bot: undefined }), notice: `${seat.name} takes the seat back.` };
  if (to !== 'new') {
    botNamed(to, scene.game);
    return {
      company: handed({ bot: looseKey(to) }),
      notice: `The computer plays for ${seat.name}${seat === by ? '' : `, at ${by.name}’s word`}.`,
    };
  }
  const { name, token } = emptySeat(
    company.seats.filter((other) => other !== seat),
    seat.role,
  );
  const rest = handed({ name, token, browsers: [], keeper: undefined, bot: undefined, host: false });
  const host = seat.host ? [hostsSeat(emptySeat(rest.seats, 'spectator'), must(seat.keeper), seat.name)] : [];
  return {
    company: { ...rest, seats: [...rest.seats, ...host], proposal: undefined },
    notice: `${seat.name}’s seat is opened to a new person.`,
  };
}

function unseat(scene: Scene, { seat: id }: Command<'unseat'>): Regrouping {
  const seat = seatIn(scene, id);
  if (seat.host) throw new Refusal('The host keeps a seat.');
  if (seat.role === 'player' && seat.sides.some((side) => seatsOn(scene.company, side).length === 1)) {
    throw new Refusal('Somebody must play that side. Hand the seat to the computer or to a new person.');
  }
  const company = { ...scene.company, seats: scene.company.seats.filter((other) => other !== seat) };
  return { company: ledByPerson(company, seat), notice: `${seat.name}’s seat is removed.` };
}

function assign(scene: Scene, { figure, seat: id }: Command<'assign'>): Regrouping {
  const { company, by } = scene;
  const taker = seatIn(scene, id);
  const side = taker.sides[0] ?? -1;
  const hero = by.sides.includes(side) ? scene.heroesOn(side).find((it) => it.id === figure) : undefined;
  const giver = holderOf(company, side, figure);
  if (!hero || !giver) throw new Refusal('That figure is not in your party.');
  // A hero's gold goes with it, so the leader takes none from a friend.
  if (!scene.manages && giver !== by && (!by.leads || giver.keeper))
    throw new Forbidden('That figure is not yours to give.');
  const given = giver.heroes.find((it) => it.id === figure) ?? hero;
  const others = (seat: Seat): Seat['heroes'] => seat.heroes.filter((it) => it.id !== figure);
  const rest = withSeat(company, giver.id, { heroes: others(giver) });
  return {
    company: withSeat(rest, id, { heroes: [...others(taker), given] }),
    notice: `${by.name} gives ${taker.name} a figure to play.`,
  };
}

function lead(scene: Scene, { seat: id }: Command<'lead'>): Regrouping {
  const { company, by } = scene;
  const seat = seatIn(scene, id);
  const leader = leaderOf(company, seat.sides[0] ?? -1);
  if (!leader || seat.bot) throw new Refusal('That seat cannot lead a party.');
  if (!scene.manages && by !== leader && by.role !== 'referee') {
    throw new Forbidden('Only the leader, the host or the referee can change the leader.');
  }
  return { company: withLeader(company, seat), notice: `${seat.name} leads the party.` };
}

function run({ game, company, by, sides }: Scene, { side, on }: Command<'run'>): Regrouping {
  if (by.role !== 'referee') throw new Forbidden('Only the referee can do that.');
  const name = sides[side]?.name;
  if (!name || seatsOn(company, side).some((seat) => seat !== by))
    throw new Refusal('That side is not the computer’s.');
  const others = by.sides.filter((each) => each !== side);
  return {
    company: withSeat(company, by.id, { sides: on ? [...others, side] : others }),
    notice: `${on ? by.name : 'The computer'} runs ${nameToRun(game, side, name)}.`,
  };
}

export function regrouped(scene: Scene, command: SeatCommand): Regrouping {
  const { company, by } = scene;
  if (!scene.manages && ['invite', 'unseat', 'new-watch-link'].includes(command.type)) {
    throw new Forbidden('Only the host can do that.');
  }
  switch (command.type) {
    case 'invite':
      return invite(scene, command);
    case 'hand':
      return hand(scene, command);
    case 'unseat':
      return unseat(scene, command);
    case 'new-watch-link':
      return { company: { ...company, watchToken: randomToken() } };
    case 'assign':
      return assign(scene, command);
    case 'lead':
      return lead(scene, command);
    case 'run':
      return run(scene, command);
    case 'rename': {
      const name = freeName(
        company.seats.filter((seat) => seat !== by),
        command.name,
      );
      return { company: withSeat(company, by.id, { name }), notice: `${by.name} is now called ${name}.` };
    }
  }
}
