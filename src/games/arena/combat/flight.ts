/** The line of flight of thrown and missile weapons. */
import { distance, type Hex, traceLine } from '../../../hex/index.ts';
import { type Attack, MISS, type RollResult } from '../attack.ts';
import type { ArenaPlay } from '../events.ts';
import { covers, hasAhead, isFloor, isPit, nearestHex } from '../facing.ts';
import { findFigure, isFighting, isFoe } from '../figure.ts';
import type { ArenaState, Figure, Scene } from '../state.ts';
import { shelterOf } from './adjustments.ts';
import { rollToHit, rollToMiss } from './blow.ts';
import { stopReeling } from './injury.ts';

/** A thrown weapon that misses flies this many hexes farther. */
const OVERSHOOT = 10;

export interface InLine {
  readonly figure: Figure;
  readonly hex: Hex;
}

export interface LineOfFlight {
  /** The standing figures before the target, and those beyond it, nearest first. */
  readonly before: readonly InLine[];
  readonly beyond: readonly InLine[];
  readonly aim: Hex;
  /** Where it comes down if it hits nobody. */
  readonly end: Hex;
}

export function lineOfFlight(view: Scene, { attacker, target, manner }: Attack): LineOfFlight {
  const aim = nearestHex(target, attacker.hex);
  const range = distance(attacker.hex, aim);
  const farthest = manner === 'throw' ? range + OVERSHOOT : Infinity;
  const standing = view.figures.filter(
    (figure) => isFighting(figure) && figure.posture === 'standing' && figure.id !== attacker.id && figure !== target,
  );
  const before: InLine[] = [];
  const beyond: InLine[] = [];
  let passed = before;
  let end = attacker.hex;
  traceLine(attacker.hex, aim, (hex, twin) => {
    if (distance(attacker.hex, hex) > farthest || !(isFloor(view, hex) || isFloor(view, twin))) return false;
    if (hex !== twin) return true;
    end = hex;
    if (hex === aim) passed = beyond;
    const index = standing.findIndex((figure) => covers(figure, hex));
    if (index >= 0) passed.push(...standing.splice(index, 1).map((figure) => ({ figure, hex })));
    return true;
  });
  return { before, beyond, aim, end };
}

/** Whether no wall stands between two hexes. */
export function isClear(view: Scene, from: Hex, to: Hex): boolean {
  let clear = true;
  const isOpen = (hex: Hex): boolean => isFloor(view, hex) || isPit(view, hex);
  traceLine(from, to, (hex, twin) => (clear = isOpen(hex) || isOpen(twin)) && hex !== to);
  return clear;
}

/** Why a figure cannot throw or shoot at another. */
export function aimRefusal(view: Scene, figure: Figure, targetId: string): string | undefined {
  const target = findFigure(view, targetId);
  if (!target || !isFoe(figure, target)) return 'The target must be an enemy that is still fighting.';
  const aim = nearestHex(target, figure.hex);
  if (!hasAhead(figure, aim)) return 'The target is not in front of it.';
  return isClear(view, figure.hex, aim) ? undefined : 'There is a wall in the way.';
}

export interface Landing {
  readonly hex: Hex;
  /** The last roll made, and whether it was also the first. */
  readonly result: RollResult;
  readonly firstRoll: boolean;
}

/** Rolls for each figure in the line in turn, until the missile hits one or comes down. */
export function letFly(state: ArenaState, attack: Attack, play: ArenaPlay): Landing {
  const { attacker, target } = attack;
  const { before, beyond, aim, end } = lineOfFlight(state, attack);
  const at = (figure: Figure): Attack => ({ ...attack, target: figure });
  const spare = ({ figure, hex }: InLine): [Hex, () => RollResult] => [hex, () => rollToMiss(state, at(figure), play)];
  const shelter = shelterOf(state, attack);
  // Only a fight to the death lets the unconscious be slain.
  const atRisk = shelter && (isFighting(shelter) || (shelter.status === 'unconscious' && state.stakes === 'death'));
  const rolls: [Hex, () => RollResult][] = [
    ...before.map(spare),
    [aim, () => rollToHit(state, attack, 'aimed', play)],
    ...(atRisk ? [spare({ figure: shelter, hex: nearestHex(shelter, target.hex) })] : []),
    ...beyond.map((next): [Hex, () => RollResult] =>
      isFoe(attacker, next.figure) ? [next.hex, () => rollToHit(state, at(next.figure), 'stray', play)] : spare(next),
    ),
  ];
  let landing: Landing = { hex: end, result: MISS, firstRoll: false };
  for (const [index, [hex, roll]] of rolls.entries()) {
    const result = roll();
    if (result === MISS) continue;
    landing = { hex, result, firstRoll: index === 0 };
    break;
  }
  stopReeling(state, attacker);
  return landing;
}
