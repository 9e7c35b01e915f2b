/** What the `search` bot is told of the hex games. */
import type { Random } from '../../../core/dice/dice.ts';
import type { Rules } from '../../../core/game.ts';
import type { Guide } from '../../../core/module.ts';
import type { ArenaAction, MoveAction } from '../actions.ts';
import { gapBetween } from '../facing.ts';
import { figureOf, isFighting, isFoe, weaponOf } from '../figure.ts';
import { type Destination, reach } from '../movement/reach.ts';
import type { ArenaState, ArenaTypes, ArenaView } from '../state.ts';
import { shortlist } from './moving.ts';
import { MELEE_DOCTRINE } from './tactician.ts';
import { moveFacingFoes } from './turning.ts';

const MOST_ALTERNATIVES = 8;

/** The places that the tactician weighed, and one at each of a few distances from the enemy. */
function otherMoves(view: ArenaView, usual: MoveAction, random: Random): MoveAction[] {
  const figure = figureOf(view, usual.figure);
  if (figure.posture !== 'standing') return [];
  const foes = view.figures.filter((other) => isFoe(figure, other));
  const gapAt = ({ hex }: Destination): number => Math.min(...foes.map((foe) => gapBetween({ ...figure, hex }, foe)));
  const byGap = new Map(random.shuffled(reach(view, figure)).map((place) => [gapAt(place), place]));
  const weighed = shortlist(view, figure, MELEE_DOCTRINE).slice(0, MOST_ALTERNATIVES - 2);
  const places = [...weighed, ...random.shuffled([...byGap.values()])];
  return places.slice(0, MOST_ALTERNATIVES).map((place) => moveFacingFoes(view, figure, place));
}

/** One offer for each thing that might be done to each target. */
function otherOffers(offers: readonly ArenaAction[], random: Random): ArenaAction[] {
  const gist = (action: ArenaAction): string =>
    JSON.stringify(action, ['type', 'spell', 'target', 'moveFirst', 'follow']);
  return [...new Map(random.shuffled(offers).map((offer) => [gist(offer), offer])).values()].slice(
    0,
    MOST_ALTERNATIVES,
  );
}

/** A figure is worth this much ST just for being able to strike. */
const WORTH_OF_STANDING = 8;

function strength({ figures, record }: ArenaState, counts: (side: number) => boolean): number {
  return figures.reduce((sum, figure, index) => {
    if (!counts(figure.side) || !isFighting(figure)) return sum;
    const summoned = record.tallies[index]?.origin === null;
    const share = (weaponOf(figure) ? 1 : 0.7) * (figure.downed ? 0.8 : 1) * (summoned ? 0.3 : 1);
    return sum + (figure.st + WORTH_OF_STANDING) * share;
  }, 0);
}

export function guideFor(rules: Rules<ArenaTypes>): Guide<ArenaTypes> {
  return {
    alternatives(view, usual, random) {
      if (usual.type === 'end-movement') return [];
      const actions = usual.type === 'move' ? otherMoves(view, usual, random) : otherOffers(rules.offers(view), random);
      return actions.filter((action) => rules.refusal(view, action) === undefined);
    },
    worth(state, side) {
      // The stronger side takes fewer losses as well as having more to lose, so an edge counts more than once.
      const own = strength(state, (other) => other === side) ** 3;
      const enemy = strength(state, (other) => other !== side) ** 3;
      return own + enemy === 0 ? 0.5 : own / (own + enemy);
    },
  };
}
