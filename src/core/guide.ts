import type { Random } from './dice/dice.ts';
import type { GameTypes, Side } from './game.ts';

/** What the `search` and `novice` bots need to know of a game. */
export interface Guide<T extends GameTypes> {
  /** A few legal actions worth trying besides the tactician's. With none, the tactician's is taken at once. */
  alternatives(view: T['view'], usual: T['action'], random: Random): T['action'][];
  /** What `search` tries in their place, where it must be choosier than a novice's slips are. */
  shortlist?(view: T['view'], usual: T['action'], random: Random): T['action'][];
  /** The steps of the game to spend on this decision. They are counted, not timed, so that a seed repeats. */
  budget(view: T['view']): number;
  /** How well an unfinished game stands for a side, from 0 to 1. */
  worth(state: T['state'], side: Side): number;
}

export const MOST_ALTERNATIVES = 8;

/** A few offers, no two of which agree in all of these fields. */
export function variedOffers<Action>(offers: readonly Action[], fields: readonly string[], random: Random): Action[] {
  const byGist = new Map(random.shuffled(offers).map((offer) => [JSON.stringify(offer, [...fields]), offer]));
  return random.shuffled([...byGist.values()]).slice(0, MOST_ALTERNATIVES);
}

/** The stronger side takes fewer losses as well as having more to lose, so an edge counts more than once. */
export function worthOfStrength(own: number, enemy: number): number {
  return own + enemy === 0 ? 0.5 : own ** 3 / (own ** 3 + enemy ** 3);
}
