/** The tactician in a fight. The orders that the rules suggest already pick good targets. */
import { sumBy } from '../../../core/lists.ts';
import type { DeathmazeAction } from '../actions.ts';
import { adventurerBlow, expectedWounds } from '../combat/attacks.ts';
import { IN_DANGER } from '../combat/casualties.ts';
import { fightOf } from '../combat/opponents.ts';
import { mustStepUp, placeRefusal } from '../combat/reorganization.ts';
import { adventurerOf, inHand, isMissile, spareArm, woundsLeft } from '../figures.ts';
import { BOXES, membersOf, whereIs } from '../rows.ts';
import type { Adventurer, Arm, Scene } from '../state.ts';

/** The wounds that a weapon should deal each round from a row. A thrown dagger flies only once. */
export function worthOf(scene: Scene, adventurer: Adventurer, arm: Arm, row: number): number {
  if (row > 0 && !isMissile(arm.weapon)) return 0;
  const wounds = expectedWounds(scene.charts, adventurerBlow(adventurer, arm));
  return row > 0 && arm.weapon === 'throwing-dagger' ? wounds / 3 : wounds;
}

function roundsLeft(scene: Scene): number {
  return sumBy(fightOf(scene).monsters, woundsLeft) / 2;
}

function wantsOtherWeapon(scene: Scene, adventurer: Adventurer): boolean {
  const [held, spare] = [inHand(adventurer), spareArm(adventurer)];
  if (!held || !spare) return false;
  const { row } = whereIs(scene.rows, adventurer.id);
  const [now, then] = [worthOf(scene, adventurer, held, row), worthOf(scene, adventurer, spare, row)];
  const rounds = roundsLeft(scene);
  return fightOf(scene).opening ? then > now : then * Math.max(0, rounds - 1) > now * rounds;
}

function rowOf(scene: Scene, row: number): Adventurer[] {
  return membersOf(scene.rows[row]).map((id) => adventurerOf(scene, id));
}

export function giveOrders(scene: Scene): DeathmazeAction {
  const { orders } = fightOf(scene);
  const changer = scene.rows
    .flatMap((_, row) => rowOf(scene, row))
    .find((adventurer) => orders[adventurer.id]?.type !== 'change' && wantsOtherWeapon(scene, adventurer));
  return changer ? { type: 'change', figure: changer.id } : { type: 'fight' };
}

function moveTo(scene: Scene, adventurer: Adventurer | undefined, row: number): DeathmazeAction | undefined {
  if (!adventurer) return undefined;
  const moves = [1, 0, 2].map((box) => ({ type: 'place', figure: adventurer.id, row, box }) as const);
  return moves.find((move) => !placeRefusal(scene, move));
}

/** Keeps the front row full of the healthiest, and pulls out whoever is about to die. */
export function reorganize(scene: Scene): DeathmazeAction {
  const healthiestFirst = (row: number): Adventurer[] =>
    rowOf(scene, row).sort((a, b) => woundsLeft(b) - woundsLeft(a));
  const [front, second] = [healthiestFirst(0), healthiestFirst(1)];
  const [weakest, relief] = [front.at(-1), second[0]];
  let move: DeathmazeAction | undefined;
  if (weakest && relief && front.length < BOXES) {
    const fit = woundsLeft(relief) > IN_DANGER || woundsLeft(relief) >= woundsLeft(weakest);
    if (fit || mustStepUp(scene)) move = moveTo(scene, relief, 0);
  } else if (weakest && relief && woundsLeft(weakest) <= IN_DANGER && woundsLeft(relief) > woundsLeft(weakest) + 1) {
    return moveTo(scene, weakest, 1) ?? moveTo(scene, second.at(-1), 2) ?? { type: 'pass' };
  }
  return move ?? moveTo(scene, healthiestFirst(2)[0], 1) ?? { type: 'pass' };
}
