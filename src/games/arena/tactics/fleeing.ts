/** Getting out of a fight. */
import { sumBy } from '../../../core/lists.ts';
import type { Hex } from '../../../hex/index.ts';
import type { ActionOf } from '../actions.ts';
import { editionOf } from '../edition.ts';
import { isEngaged } from '../facing.ts';
import { foesOf, isFighting } from '../figure.ts';
import { isWeapon } from '../gear.ts';
import { reach } from '../movement/reach.ts';
import { routeOf } from '../movement/route.ts';
import type { Figure, Scene } from '../state.ts';
import { handWeaponOf, nearestFoe, steadyHarm } from './appraisal.ts';
import { bestOf } from './best.ts';
import type { ActionScorer, Errand } from './doctrine.ts';
import { moveFacingFoes } from './turning.ts';
import { stepsTo } from './walking.ts';

const HOPELESS_ODDS = 6;

/** In arena combat, a figure at the end of its strength runs once its side is far outmatched. */
export function wantsToFlee(view: Scene, figure: Figure): boolean {
  if (view.stakes !== 'arena' || figure.st > editionOf(view).thresholds.weak) return false;
  const foe = nearestFoe(view, figure);
  if (!foe || !view.sides[figure.side]?.door.length) return false;
  const might = (side: Figure[], against: Figure): number =>
    sumBy(side, ({ st }) => st) * sumBy(side, (each) => steadyHarm(view, each, { ...against, st: 12 }));
  const friends = view.figures.filter((other) => other.side === figure.side && isFighting(other));
  return might(foesOf(view, figure), figure) > HOPELESS_ODDS * might(friends, foe);
}

function stepsToDoor(view: Scene, figure: Figure): (hex: Hex) => number {
  const ways = (view.sides[figure.side]?.door ?? []).map((hex) => stepsTo(view, hex));
  return (hex) => Math.min(...ways.map((steps) => steps(hex)));
}

export const flee: Errand = (view, figure) => {
  if (!wantsToFlee(view, figure)) return undefined;
  const steps = stepsToDoor(view, figure);
  const destination = bestOf(reach(view, figure), ({ hex, halts }) => -steps(hex) - (halts ? 3 : 0));
  if (!destination) return undefined;
  const move = moveFacingFoes(view, figure, destination);
  const escape = { ...move, escape: true };
  return typeof routeOf(view, figure, escape) === 'string' ? move : escape;
};

const ESCAPE = 20;
const ROOM_TO_REARM = 0.05;

export const disengageScorer: ActionScorer<ActionOf<'disengage'>> = {
  tempts: (view, figure) => (!handWeaponOf(figure) && !figure.slung.some(isWeapon)) || wantsToFlee(view, figure),
  score(view, figure, { to }) {
    if (isEngaged(view, figure, { ...figure, hex: to })) return 0;
    return wantsToFlee(view, figure) ? ESCAPE + 1 / (1 + stepsToDoor(view, figure)(to)) : ROOM_TO_REARM;
  },
};
