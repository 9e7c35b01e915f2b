import { HUMAN, type Player } from '../../protocol/api.ts';

export const COMPUTER: Player = 'tactician';
/** While a game is set up: friends play the side, without the host or with. */
export const FRIENDS = 'friends';
export const TOGETHER = 'together';

const LABELS = new Map([
  [HUMAN, 'A person'],
  [FRIENDS, 'Friends, by link'],
  [TOGETHER, 'You and friends'],
  ['novice', 'Computer: easy'],
  [COMPUTER, 'Computer: normal'],
  ['search', 'Computer: hard'],
  ['hold', 'Computer: holds its ground'],
  ['random', 'Computer: at random'],
]);

export function playerLabel(player: Player): string {
  return LABELS.get(player) ?? `Computer: ${player}`;
}

/** A person on the first side, and the computer on the rest. */
export function againstComputer(sideCount: number): Player[] {
  return Array.from({ length: sideCount }, (_, side) => (side === 0 ? HUMAN : COMPUTER));
}

/** What kind of game these players make. */
export function modeOf(players: readonly Player[]): string {
  const people = players.filter((player) => player === HUMAN).length;
  if (people === 0) return 'Watching the computer';
  return people === 1 ? 'Against the computer' : 'Hot-seat';
}
