import { listed } from '../../core/words.ts';
import type { CompanyView, Motion, SeatView } from '../../protocol/company.ts';

export function seatIn({ seats }: CompanyView, id: string | undefined): SeatView | undefined {
  return seats.find((seat) => seat.id === id);
}

/** The seats that share this one's side, itself included. */
export function partyOf({ seats }: CompanyView, { sides }: SeatView): SeatView[] {
  return seats.filter((seat) => seat.sides.some((side) => sides.includes(side)));
}

/** "Leads The party", "Referee, running Monsters". */
export function partOf(company: CompanyView, seat: SeatView, sideNames: readonly string[]): string {
  const sides = listed(seat.sides.map((side) => sideNames[side] ?? ''));
  if (seat.role === 'spectator') return 'Watching';
  if (seat.role === 'referee') return seat.sides.length > 0 ? `Referee, running ${sides}` : 'Referee';
  return seat.leads && partyOf(company, seat).length > 1 ? `${sides}, leading` : sides;
}

export function motionWords(motion: Motion): string {
  if (motion.kind === 'rewind') return `go back to the start of turn ${motion.turn}`;
  return motion.kind === 'reveal' ? 'lay the whole game open, secrets and future dice included' : 'play again';
}
