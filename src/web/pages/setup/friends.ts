/** The seats that a draft calls for. */
import type { Side } from '../../../core/game.ts';
import { HUMAN } from '../../../protocol/api.ts';
import type { NewSeat } from '../../../protocol/company.ts';
import { FRIENDS, TOGETHER } from '../players.ts';
import type { Draft, DraftSide } from './draft.ts';

export function friendsOn({ player, friends = 1 }: DraftSide): number {
  return player === FRIENDS || player === TOGETHER ? friends : 0;
}

/** Undefined for a game at one screen. The host has one seat: the referee's, or else on the first side that has room. */
export function seatsOf({ sides, referee }: Draft): NewSeat[] | undefined {
  if (!referee && sides.every((side) => friendsOn(side) === 0)) return undefined;
  const hostsSide = referee === 'you' ? -1 : sides.findIndex(({ player }) => player === HUMAN || player === TOGETHER);
  const players = sides.flatMap((drafted, side: Side): NewSeat[] => [
    ...(side === hostsSide ? [{ role: 'player', side, host: true } as const] : []),
    ...Array.from({ length: friendsOn(drafted) }, () => ({ role: 'player', side }) as const),
  ]);
  return referee ? [...players, { role: 'referee', host: referee === 'you' }] : players;
}
