/** 8.5: reorganization. */
import { must } from '../../../core/errors.ts';
import type { PlaceAction } from '../actions.ts';
import type { DeathmazePlay } from '../events.ts';
import { actorOf, adventurerOf, livingAdventurer, monsterOf } from '../figures.ts';
import {
  boxed,
  BOXES,
  centered,
  closedUp,
  closestTo,
  isBox,
  membersOf,
  squeezedIn,
  whereIs,
  without,
} from '../rows.ts';
import type { DeathmazeState, Scene } from '../state.ts';
import { chooseByDie } from './attacks.ts';
import { fightOf } from './opponents.ts';

/** 8.52: a lone adventurer in front must be joined from the second row. */
export function mustStepUp({ rows }: Scene): boolean {
  return membersOf(rows[0]).length === 1 && rows.length > 1;
}

/** 8.52. Shifts within a row are free, so others shift as far as they must to let a move happen. */
export function placeRefusal(scene: Scene, { figure, row, box }: PlaceAction): string | undefined {
  const { rows } = scene;
  if (!livingAdventurer(scene, figure)) return 'That adventurer is not in the party.';
  if (!isBox(rows, row, box)) return 'There is no such box.';
  const from = whereIs(rows, figure);
  const companions = membersOf(rows[from.row]);
  const firstBox = companions.indexOf(figure);
  const lastBox = firstBox + BOXES - companions.length;
  if (row === from.row) {
    if (box === from.box) return 'The adventurer is in that box already.';
    return box >= firstBox && box <= lastBox ? undefined : 'Nobody can pass another in the same row.';
  }
  if (Math.abs(row - from.row) > 1) return 'An adventurer moves one row at a time.';
  if (mustStepUp(scene) && row !== 0) return 'Someone from the second row must join the front row.';
  if (from.row === 0 && companions.length < BOXES) return 'Nobody may leave a front row of fewer than three.';
  if (membersOf(rows[row]).length === BOXES) return 'A row holds three at most.';
  if (row === rows.length && companions.length === 1) return 'That is the last row already.';
  return box >= firstBox - 1 && box <= lastBox + 1 ? undefined : 'A move goes straight or diagonally.';
}

export function placeCandidates({ rows }: Scene): PlaceAction[] {
  return rows.flatMap((boxes, from) =>
    membersOf(boxes).flatMap((figure) =>
      [from - 1, from, from + 1].flatMap((row) =>
        [0, 1, 2].map((box) => ({ type: 'place', figure, row, box }) as const),
      ),
    ),
  );
}

/** Two or fewer, all in front, have nowhere to go. */
export function canReorganize({ rows }: Scene): boolean {
  return rows.length > 1 || membersOf(rows[0]).length === BOXES;
}

/** Returns whether this was the phase's one move between rows. */
export function reorganizeParty(
  state: DeathmazeState,
  { figure, row, box }: PlaceAction,
  play: DeathmazePlay,
): boolean {
  const from = whereIs(state.rows, figure).row;
  const rows = [...without(state.rows, figure), boxed([])];
  state.rows = closedUp(rows.with(row, squeezedIn(must(rows[row]), box, figure)));
  if (row !== from) play.tell({ type: 'moved', figure: actorOf(adventurerOf(state, figure)), forward: row < from });
  return row !== from;
}

/** 8.51 */
export function reorganizeMonsters(state: DeathmazeState, play: DeathmazePlay): void {
  const fight = fightOf(state);
  const [front, behind] = [must(fight.rows[0]), membersOf(fight.rows[1])];
  const gaps = [0, 1, 2].filter((box) => front[box] === null);
  if (gaps.length === 0 || behind.length === 0) return;
  const places = centered(behind);
  const moves = gaps.flatMap((box) => closestTo(2 * (box - 1), behind, places).map((id) => ({ id, box })));
  const outermost = moves.filter((_, index) => index === 0 || index === moves.length - 1);
  const [{ id, box }, choice] = chooseByDie(outermost, 'for who steps up', play);
  fight.rows = [front.with(box, id), behind.filter((other) => other !== id)];
  play.tell({ type: 'moved', figure: actorOf(monsterOf(state, id)), forward: true, choice });
}
