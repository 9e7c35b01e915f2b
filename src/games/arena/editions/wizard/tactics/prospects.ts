/** How a fight stands between turns. The weights were fitted to the results of 2,900 duels between tacticians. */
import type { Side } from '../../../../../core/game.ts';
import { worthOfStrength } from '../../../../../core/guide.ts';
import { clamp } from '../../../../../core/numbers.ts';
import { gapBetween } from '../../../facing.ts';
import { findFigure, foesOf, isFighting } from '../../../figure.ts';
import { isHelpless, originOf } from '../../../magic/effects.ts';
import type { Effect } from '../../../magic/state.ts';
import type { ArenaState, Figure } from '../../../state.ts';

/** All in points of ST. */
const WORTH_OF_STANDING = 13;
const WORTH_OF_A_BEING = 35;
const SHARE_IF_UNREAL = { illusion: 0.4, image: 0.1 };
/** The spare ST with which a wizard can keep a summoned being for as long as it is needed. */
const AMPLE_ST = 7;
const GAP_THAT_HALVES_A_BEING = 4;

/** A being counts for as much as it is likely to last, and for more the nearer it is to a real enemy. */
function worthOfBeing(state: ArenaState, being: Figure, { unreal, caster }: Effect): number {
  const spare = (findFigure(state, caster)?.st ?? 0) - 2;
  const lasting = unreal ? SHARE_IF_UNREAL[unreal] : clamp(spare / AMPLE_ST, 0, 1);
  const gaps = foesOf(state, being).map((foe) => (originOf(state, foe) ? Infinity : gapBetween(being, foe)));
  return (WORTH_OF_A_BEING * lasting) / (1 + Math.min(...gaps) / GAP_THAT_HALVES_A_BEING);
}

function worthOf(state: ArenaState, figure: Figure): number {
  const origin = originOf(state, figure);
  const worth = origin ? worthOfBeing(state, figure, origin) : figure.st + WORTH_OF_STANDING;
  if (isHelpless(state, figure)) return 0.15 * worth;
  return figure.posture === 'standing' ? worth : 0.55 * worth;
}

export function prospectsOf(state: ArenaState, side: Side): number {
  let [own, enemy] = [0, 0];
  for (const figure of state.figures.filter(isFighting)) {
    if (figure.side === side) own += worthOf(state, figure);
    else enemy += worthOf(state, figure);
  }
  return worthOfStrength(own, enemy);
}
