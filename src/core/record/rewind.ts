/** Going back to the start of a turn. It is one more step, so the history keeps what was taken back. */
import { Refusal } from '../errors.ts';
import type { GameTypes } from '../game.ts';
import type { Clock } from '../match.ts';
import { diff } from '../patch.ts';
import { note } from './notes.ts';
import type { Change, Position } from './position.ts';

export interface Rewind<T extends GameTypes = GameTypes> {
  readonly kind: 'rewind';
  readonly turn: number;
  /** The state as that turn began. */
  readonly state: T['state'];
}

export function isStartOf(turn: number, { turns, betweenTurns }: Pick<Clock, 'turns' | 'betweenTurns'>): boolean {
  return betweenTurns && turns === turn - 1;
}

export function clockRewound(clock: Clock, turn: number): Clock {
  return { ...clock, steps: clock.steps + 1, turns: turn - 1, betweenTurns: true };
}

export function checkRewind({ clock }: Position, turn: number): void {
  if (turn < 1 || turn > clock.turns) throw new Refusal(`Turn ${turn} has not begun.`);
}

/** The dice are not wound back, so nobody knows what they will show this time. */
export function rewound<T extends GameTypes>(position: Position<T>, { turn, state }: Rewind<T>): Change<T> {
  checkRewind(position, turn);
  const told = [{ event: note(`The game is wound back to the start of turn ${turn}.`) }];
  return {
    position: { ...position, state, clock: clockRewound(position.clock, turn), undo: undefined, rolling: undefined },
    step: { move: { kind: 'rewind', turn }, faces: [], told, patch: diff(position.state, state) },
  };
}
