/** A dragon's breath and tail. Its claw is an ordinary attack, which may follow the breath. */
import { must } from '../../../core/errors.ts';
import type { BreatheAction } from '../actions.ts';
import { type Attack, attackOn } from '../attack.ts';
import { rollToHit } from '../combat/blow.ts';
import { isClear } from '../combat/flight.ts';
import { knockDown } from '../combat/injury.ts';
import { keepsFeet } from '../combat/rolls.ts';
import { editionOf, type Option } from '../edition.ts';
import type { ArenaPlay } from '../events.ts';
import { nearestHex, shapeOf } from '../facing.ts';
import { figureOf, foesOf, isFighting, isFoe } from '../figure.ts';
import { dice, naturalWeapon } from '../gear.ts';
import { isHelpless } from '../magic/effects.ts';
import { drain } from '../magic/enchant.ts';
import type { ArenaState, Figure, Scene } from '../state.ts';
import { blowAt, blowsOf } from './attack.ts';
import { foeNamed, idField, NOT_A_FOE, unlessStanding, unlessWithinHalf } from './common.ts';

function breathFor(view: Scene, figure: Figure, action: BreatheAction): Attack {
  const { damage } = must(figure.sheet.breath, 'a dragon');
  return attackOn(figureOf(view, action.target), figure, 'breath', naturalWeapon('fire', 'Fiery breath', damage));
}

export const breathe: Option<BreatheAction> = {
  type: 'breathe',
  name: 'Breathe fire',
  rare: true,
  fields: { target: idField, claw: idField.optional() },
  barred(view, figure) {
    const { breath } = figure.sheet;
    if (!breath) return 'It is no dragon.';
    if (figure.st - breath.cost <= editionOf(view).thresholds.unconscious)
      return `A breath costs it ${breath.cost} ST.`;
    return unlessStanding(figure) ?? unlessWithinHalf(view, figure);
  },
  candidates(view, figure) {
    const claws = blowsOf(view, figure).map(({ target }) => ({ claw: target.id }));
    return foesOf(view, figure).flatMap(({ id }) =>
      [...claws, {}].map((claw): BreatheAction => ({ type: 'breathe', figure: figure.id, target: id, ...claw })),
    );
  },
  refusal(view, figure, action) {
    const target = foeNamed(view, figure, action.target);
    const clawed = foeNamed(view, figure, action.claw ?? action.target);
    if (!target || !clawed) return NOT_A_FOE;
    if (action.claw !== undefined && !blowAt(view, figure, clawed)) return 'That enemy is out of reach of its claws.';
    return isClear(view, figure.hex, nearestHex(target, figure.hex)) ? undefined : 'There is a wall in the way.';
  },
  label(view, _figure, { target, claw }) {
    const then = claw === undefined ? '' : ` and claw ${figureOf(view, claw).sheet.name}`;
    return `Breathe on ${figureOf(view, target).sheet.name}${then}`;
  },
  attack: breathFor,
  apply(state, figure, action, play) {
    drain(figure, figure.sheet.breath?.cost ?? 0);
    rollToHit(state, breathFor(state, figure, action), 'aimed', play);
    const clawed = foeNamed(state, figure, action.claw ?? '');
    if (clawed && isFighting(figure) && blowAt(state, figure, clawed)) {
      state.followUp = { type: 'attack', figure: figure.id, target: clawed.id };
    }
  },
};

const TAIL = naturalWeapon('tail', 'Tail', dice(0));

/** The enemies that a dragon's tail has yet to sweep this turn. */
export function behindTail(view: Scene, figure: Figure): Figure[] {
  if (figure.sheet.nature !== 'dragon' || figure.turn.lashed || figure.aloft || !isFighting(figure)) return [];
  if (figure.turn.option === 'appear' || figure.posture !== 'standing' || isHelpless(view, figure)) return [];
  const { rear } = shapeOf(figure);
  return view.figures.filter(
    (other) =>
      isFoe(figure, other) &&
      other.sheet.size === 1 &&
      other.posture !== 'prone' &&
      !other.aloft &&
      rear.includes(other.hex - figure.hex),
  );
}

/** Whatever else it does, a dragon on the ground sweeps its rear hexes. Those that it hits roll or fall. */
export function lashTail(state: ArenaState, figure: Figure, play: ArenaPlay, fell = knockDown): void {
  const victims = behindTail(state, figure);
  figure.turn.lashed = true;
  for (const victim of victims) {
    const hit =
      isFighting(figure) && rollToHit(state, attackOn(victim, figure, 'tail', TAIL), 'aimed', play).multiplier > 0;
    if (hit && isFighting(figure) && isFighting(victim) && !keepsFeet(state, victim, 3, play)) fell(victim, play);
  }
}
