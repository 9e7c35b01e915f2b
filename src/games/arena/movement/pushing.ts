/** A giant or a dragon may end its move by pushing small figures back one hex. */
import { type Direction, type Hex, neighbor, turned } from '../../../hex/index.ts';
import { knockDown } from '../combat/injury.ts';
import { keepsFeet } from '../combat/rolls.ts';
import { editionOf } from '../edition.ts';
import type { ArenaPlay } from '../events.ts';
import { bodyOf, covers, fits, isFloor, NEAREST_TURNS, type Pose } from '../facing.ts';
import { isFighting } from '../figure.ts';
import { touch } from '../magic/harm.ts';
import type { ArenaState, Figure, Scene } from '../state.ts';
import { stepTo } from './step.ts';

interface Shove {
  readonly victim: Figure;
  readonly to: Hex;
}

/** Who is pushed where when a figure goes on from this pose, or why it cannot. Each goes as straight back as it can. */
export function shovesOf(view: Scene, figure: Figure, from: Pose, heading: Direction): Shove[] | string {
  const { wholeBodyMoves, largeFiguresStayEngaged } = editionOf(view).customs ?? {};
  if (figure.sheet.size === 1 || !wholeBodyMoves || largeFiguresStayEngaged) return 'It cannot push anyone back.';
  const pose = { ...from, hex: neighbor(from.hex, heading) };
  if (!bodyOf(pose).every((hex) => isFloor(view, hex))) return 'There is a wall in the way.';
  const victims = view.figures.filter(
    (other) => other.id !== figure.id && isFighting(other) && bodyOf(other).some((hex) => covers(pose, hex)),
  );
  if (victims.length === 0) return 'There is nobody there to push.';
  if (victims.some(({ sheet, brawl }) => sheet.size > 1 || brawl !== null)) return 'That cannot be pushed back.';
  // What anyone can see of their ST, so that the attempt gives nothing away.
  const resistance = victims.reduce((sum, { st, fatigue = 0 }) => sum + st + fatigue, 0);
  if (resistance >= figure.st) return 'They are too strong to be pushed back.';
  const shoves: Shove[] = [];
  for (const victim of victims) {
    const to = NEAREST_TURNS.map((sixths) => neighbor(victim.hex, turned(heading, sixths))).find(
      (hex) =>
        !covers(pose, hex) &&
        !shoves.some((shove) => shove.to === hex) &&
        fits(view, victim, hex, victim.facing, ({ id }) => id === figure.id),
    );
    if (to === undefined) return `${victim.sheet.name} has nowhere to be pushed to.`;
    shoves.push({ victim, to });
  }
  return shoves;
}

export function pushBack(state: ArenaState, figure: Figure, heading: Direction, play: ArenaPlay): void {
  const shoves = shovesOf(state, figure, figure, heading);
  if (typeof shoves === 'string' || touch(state, figure, play)) return;
  for (const { victim, to } of shoves) {
    if (touch(state, victim, play)) continue;
    stepTo(victim, { hex: to, facing: victim.facing }, 'forced', play, figure);
    if (victim.posture !== 'prone' && !keepsFeet(state, victim, 3, play)) knockDown(victim, play);
  }
  stepTo(figure, { hex: neighbor(figure.hex, heading), facing: figure.facing }, 'follow', play);
}
