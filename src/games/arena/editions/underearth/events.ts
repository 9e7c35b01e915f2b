import { type Line, say, term } from '../../../../core/story.ts';
import { counted } from '../../../../core/words.ts';
import { aside } from '../../dice-notes.ts';
import type { ArenaPlay, FigureActor } from '../../events.ts';
import { actorOf } from '../../figure.ts';
import type { Figure } from '../../state.ts';

/** Something that befalls a figure as the round ends. */
export interface RoundEvent {
  readonly type: 'round';
  readonly figure: FigureActor;
  readonly what: 'toll' | 'heal' | 'plunge' | 'thwarted' | 'placed';
  /** The hits taken or healed, and the ST that this leaves. */
  readonly hits: number;
  readonly st: number;
}

export function tellRound(play: ArenaPlay, figure: Figure, what: RoundEvent['what'], hits = 0): void {
  if (play.listening) play.tell({ type: 'round', figure: actorOf(figure), what, hits, st: Math.max(0, figure.st) });
}

export function narrateRound({ figure, what, hits, st }: RoundEvent): Line {
  switch (what) {
    case 'toll':
      return say`${figure} takes ${counted(hits, 'hit')} this round, and has ST ${st} left.`;
    case 'heal':
      return aside(say`${figure} heals ${counted(hits, 'hit')}.`);
    case 'plunge':
      return say`${figure} falls into the ${term('chasm', 'chasm')}.`;
    case 'thwarted':
      return say`${figure} is too late: another got there first.`;
    case 'placed':
      return aside(say`${figure} takes up a position.`);
  }
}
