/** Those under an Avert spell must get away from the wizard. */
import { distance, type Hex } from '../../../../hex/index.ts';
import type { ArenaAction, MoveAction } from '../../actions.ts';
import { knockDown } from '../../combat/injury.ts';
import { keepsFeet } from '../../combat/rolls.ts';
import type { ArenaPlay } from '../../events.ts';
import { isEngaged } from '../../facing.ts';
import { figureOf, findFigure, isFighting } from '../../figure.ts';
import { effectWith, spellOf } from '../../magic/effects.ts';
import { alter } from '../../magic/enchant.ts';
import { moveTo, reach } from '../../movement/reach.ts';
import { actionsOf } from '../../options/choices.ts';
import { disengage } from '../../options/disengage.ts';
import type { ArenaState, Figure, Scene } from '../../state.ts';
import { bestOf } from '../../tactics/best.ts';

const HEXES_TO_GAIN = 2;

/** The hex that a figure must get away from, if there is one. */
export function shunnedBy(view: Scene, figure: Figure): Hex | undefined {
  return effectWith(view, figure, 'repels')?.hex;
}

function gainTo(hex: Hex, figure: Figure, shunned: Hex): number {
  return distance(hex, shunned) - distance(figure.hex, shunned);
}

/** The shortest move that satisfies the spell, or else the one that comes nearest. */
export function avertedMove(view: Scene, figure: Figure, shunned: Hex): MoveAction {
  const best = bestOf(reach(view, figure), ({ hex }) => Math.min(HEXES_TO_GAIN, gainTo(hex, figure, shunned)));
  return best ? moveTo(view, figure, best) : { type: 'move', figure: figure.id, path: [], facing: figure.facing };
}

/** A test of a figure's moves, if it is averted. */
export function satisfiesAvert(view: Scene, figure: Figure): ((move: MoveAction) => boolean) | undefined {
  const shunned = shunnedBy(view, figure);
  if (shunned === undefined) return undefined;
  const gainOf = ({ path }: MoveAction): number => gainTo(path.at(-1) ?? figure.hex, figure, shunned);
  const least = Math.min(HEXES_TO_GAIN, gainOf(avertedMove(view, figure, shunned)));
  return (move) => gainOf(move) >= least && move.push === undefined;
}

/** One that was free to go and could not get far enough may fall. */
export function afterAvertedMove(state: ArenaState, before: Figure, play: ArenaPlay): void {
  const shunned = shunnedBy(state, before);
  const figure = figureOf(state, before.id);
  if (shunned === undefined || gainTo(figure.hex, before, shunned) >= HEXES_TO_GAIN) return;
  const free = isFighting(figure) && figure.posture === 'standing' && !isEngaged(state, figure) && !figure.turn.shifted;
  if (free && !keepsFeet(state, figure, 3, play)) knockDown(figure, play);
}

/** The step that an averted figure must take instead of acting, if it is held in a fight. */
export function forcedDisengagement(view: Scene, figure: Figure): ArenaAction | undefined {
  const shunned = shunnedBy(view, figure);
  if (shunned === undefined) return undefined;
  const gain = (action: ArenaAction): number => (action.type === 'disengage' ? gainTo(action.to, figure, shunned) : 0);
  return bestOf(actionsOf(view, figure, disengage), gain, 0);
}

/** Each turn the victim flees from where the wizard was last known to be. */
export function trackAverters(state: ArenaState): void {
  for (const figure of state.figures) {
    for (const effect of figure.effects.filter(({ spell }) => spellOf(state, spell).repels)) {
      const caster = findFigure(state, effect.caster);
      if (caster && !caster.twinned) alter(figure, effect, { hex: caster.lastSeen ?? effect.hex });
    }
  }
}
