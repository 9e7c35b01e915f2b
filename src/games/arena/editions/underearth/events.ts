import { aside, type Line, say, term } from '../../../../core/story.ts';
import { counted } from '../../../../core/words.ts';
import type { ArenaPlay, FigureActor } from '../../events.ts';
import { actorOf } from '../../figure.ts';
import type { Figure } from '../../state.ts';

/** Something that befalls a figure as the round ends. */
export interface RoundEvent {
  readonly type: 'round';
  readonly figure: FigureActor;
  readonly what: 'toll' | 'heal' | 'plunge' | 'thwarted' | 'mended' | 'invoke';
  /** The hits taken or healed, and the ST that this leaves. */
  readonly hits: number;
  readonly st: number;
  /** The ring or gem that it uses. */
  readonly item?: string;
}

export function tellRound(play: ArenaPlay, figure: Figure, what: RoundEvent['what'], hits = 0, item?: string): void {
  if (play.listening)
    play.tell({
      type: 'round',
      figure: actorOf(figure),
      what,
      hits,
      st: Math.max(0, figure.st),
      ...(item && { item }),
    });
}

export function narrateRound({ figure, what, hits, st, item = 'item' }: RoundEvent): Line {
  switch (what) {
    case 'toll':
      return say`${figure} takes ${counted(hits, 'hit')} this round${st > 0 ? `, and has ST ${st} left` : ''}.`;
    case 'heal':
      return aside(say`${figure} heals ${counted(hits, 'hit')}.`);
    case 'plunge':
      return say`${figure} falls into the ${term('chasm', 'chasm')}.`;
    case 'thwarted':
      return say`${figure} is too late: another got there first.`;
    case 'mended':
      return say`${figure}’s weapon is whole again.`;
    case 'invoke':
      return say`${figure} uses the ${item.toLowerCase()}.`;
  }
}
