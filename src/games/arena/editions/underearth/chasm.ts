/** Falling into a pit. */
import type { Modifier } from '../../../../core/modifiers.ts';
import { neighbors } from '../../../../hex/index.ts';
import { tallyOf } from '../../combat/injury.ts';
import { adjDx } from '../../combat/rolls.ts';
import type { ArenaPlay } from '../../events.ts';
import { bodyOf, isPit, type Pose } from '../../facing.ts';
import { actorOf } from '../../figure.ts';
import type { ArenaState, Figure, Scene } from '../../state.ts';
import { tellRound } from './events.ts';

export function isAtBrink(view: Scene, pose: Pose): boolean {
  return view.map.pits !== undefined && bodyOf(pose).some((hex) => neighbors(hex).some((next) => isPit(view, next)));
}

/** It is destroyed, and all that it carries goes with it. */
export function plunge(state: ArenaState, figure: Figure, by: Figure | undefined, play: ArenaPlay): void {
  Object.assign(figure, { status: 'dead', posture: 'prone', st: 0, ready: [], slung: [] });
  tallyOf(state, figure).felledBy = by?.sheet.name ?? 'the chasm';
  tellRound(play, figure, 'plunge');
}

/** A figure knocked down at the brink must roll under its adjDX, not just equal to it, on four dice. */
export function teeter(state: ArenaState, figure: Figure, by: Figure | undefined, play: ArenaPlay): void {
  const modifiers: Modifier[] = [];
  const needed = adjDx(state, figure, modifiers) - 1;
  modifiers.push({ label: 'Must roll under', value: -1 });
  const { total, faces } = play.dice.roll(4, 6, { why: 'to keep out of the chasm', by: figure.side, wants: 'low' });
  const passed = total <= needed;
  if (play.listening) {
    play.tell({
      type: 'check',
      figure: actorOf(figure),
      what: 'keep-back',
      check: { faces, needed, modifiers },
      passed,
    });
  }
  if (!passed) plunge(state, figure, by, play);
}
