/** What stands in the way of a missile, a thrown weapon or a missile spell: combat 10.2 and 18.5. */
import { distance, type Hex, hexesBetween } from '../../../../hex/index.ts';
import { isClear } from '../../combat/flight.ts';
import { bodyOf, gapBetween, hasAhead, nearestHex } from '../../facing.ts';
import { isFighting } from '../../figure.ts';
import { crossesShadow } from '../../magic/terrain.ts';
import { foeNamed, NOT_A_FOE } from '../../options/common.ts';
import type { Figure, Scene } from '../../state.ts';

const LONGEST_REMEMBERED = 40;
const lines = new Map<Hex, readonly Hex[]>();

/** The hexes on the way to an offset from (0, 0). A crowd of archers asks for the same few again and again. */
function lineTo(offset: Hex): readonly Hex[] {
  const line = lines.get(offset) ?? hexesBetween(0, offset);
  if (distance(0, offset) <= LONGEST_REMEMBERED) lines.set(offset, line);
  return line;
}

/** The figure that blocks a shot. It can go over one friend that is next to the shooter. */
function screenOf(view: Scene, figure: Figure, target: Figure, aim: Hex): Figure | undefined {
  const line = lineTo(aim - figure.hex);
  let overFriend = false;
  for (const other of view.figures) {
    if (!isFighting(other) || other.id === figure.id || other.id === target.id) continue;
    const inLine =
      other.sheet.size === 1
        ? line.includes(other.hex - figure.hex)
        : bodyOf(other).some((hex) => line.includes(hex - figure.hex));
    if (!inLine) continue;
    if (overFriend || other.side !== figure.side || gapBetween(figure, other) > 1) return other;
    overFriend = true;
  }
  return undefined;
}

/** Why nothing can be sent from one figure to another, whichever way the first faces. */
export function obstruction(view: Scene, figure: Figure, target: Figure): string | undefined {
  const aim = nearestHex(target, figure.hex);
  if (screenOf(view, figure, target, aim)) return 'Another figure is in the way.';
  if (crossesShadow(view, figure.hex, aim)) return 'There is shadow in the way.';
  return isClear(view, figure.hex, aim) ? undefined : 'There is a wall in the way.';
}

export function aimRefusal(view: Scene, figure: Figure, targetId: string): string | undefined {
  const target = foeNamed(view, figure, targetId);
  if (!target) return NOT_A_FOE;
  if (!hasAhead(figure, nearestHex(target, figure.hex))) return 'The target is not in front of it.';
  return obstruction(view, figure, target);
}
