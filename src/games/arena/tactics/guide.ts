/** What the `search` bot is told of the hex games. */
import type { Random } from '../../../core/dice/dice.ts';
import type { Rules } from '../../../core/game.ts';
import { type Guide, MOST_ALTERNATIVES, variedOffers, worthOfStrength } from '../../../core/guide.ts';
import type { MoveAction } from '../actions.ts';
import { gapBetween } from '../facing.ts';
import { figureOf, isFighting, isFoe, weaponOf } from '../figure.ts';
import { type Destination, reach } from '../movement/reach.ts';
import type { ArenaState, ArenaTypes, ArenaView, Figure } from '../state.ts';
import { shortlist } from './moving.ts';
import { MELEE_DOCTRINE } from './tactician.ts';
import { moveFacingFoes } from './turning.ts';

const GIST = ['type', 'spell', 'target', 'moveFirst', 'follow'];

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

type Advice = Omit<Guide<ArenaTypes>, 'budget'>;

/** Moves and blows, with no thought of magic. */
export function physicalGuide(rules: Rules<ArenaTypes>): Advice {
  return {
    alternatives(view, usual, random) {
      if (usual.type === 'end-movement') return [];
      const actions =
        usual.type === 'move' ? otherMoves(view, usual, random) : variedOffers(rules.offers(view), GIST, random);
      return actions.filter((action) => rules.refusal(view, action) === undefined);
    },
    worth: (state, side) =>
      worthOfStrength(
        strength(state, (other) => other === side),
        strength(state, (other) => other !== side),
      ),
  };
}

/** A search that can tell actions apart takes at least this many steps for each figure in the fight. */
const LEAST_STEPS_FOR_A_FIGURE = 130;

interface Rationing {
  /** The budget for one decision of each of a side's figures. The slower an edition's steps, the fewer. */
  readonly steps: number;
  /** Whether a figure's decisions are worth a share of it. */
  readonly matters?: (view: ArenaView, figure: Figure) => boolean;
}

/** A crowd would spread the budget too thin to learn anything, so there its figures take turns at being thought for. */
export function rationed(guide: Advice, { steps, matters = () => true }: Rationing): Guide<ArenaTypes> {
  function thoughtFor(view: ArenaView): Figure[] {
    const fighting = view.figures.filter(isFighting);
    const own = fighting.filter((figure) => figure.side === view.viewer && matters(view, figure));
    const most = Math.floor(steps / (LEAST_STEPS_FOR_A_FIGURE * fighting.length));
    return own.filter((_, index) => (index + view.turn * most) % own.length < most);
  }
  return {
    ...guide,
    shortlist(view, usual, random) {
      const chosen = thoughtFor(view);
      const isChosen = 'figure' in usual ? chosen.some(({ id }) => id === usual.figure) : chosen.length > 0;
      if (!isChosen) return [];
      return guide.shortlist?.(view, usual, random) ?? guide.alternatives(view, usual, random);
    },
    budget: (view) => steps / Math.max(2, thoughtFor(view).length),
  };
}

export function guideFor(rules: Rules<ArenaTypes>, rationing: Rationing): Guide<ArenaTypes> {
  return rationed(physicalGuide(rules), rationing);
}
