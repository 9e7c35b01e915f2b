/** Damage to a hull, holing, and sinking. */
import type { Side } from '../../../../core/game.ts';
import type { Actor } from '../../../../core/story.ts';
import { battleOf } from '../../combat/field.ts';
import type { Game } from '../../state.ts';
import type { Ship } from '../ship.ts';
import { shipOf } from './engagement.ts';

const HOLED_BY = 10;
const PLUGS_ON = 4;

export const shipActor = ({ name }: Ship, side: Side): Actor => ({ name, side });

export function sink({ state, play }: Game, side: Side, cause: string): void {
  const ship = shipOf(state, side);
  if (!ship) return;
  Object.assign(ship, { hull: 0, lostTo: cause });
  delete ship.sinksIn;
  play.tell({ type: 'sunk', ship: shipActor(ship, side), cause });
}

export function strikeHull(game: Game, side: Side, dice: number, cause: string): void {
  const { state, play } = game;
  const ship = shipOf(state, side);
  if (!ship) return;
  const { total, faces } = play.dice.roll(dice, 6, { why: 'for hull damage', by: 1 - side, wants: 'high' });
  ship.hull -= total;
  battleOf(state).lull = 0;
  play.tell({ type: 'hull-struck', ship: shipActor(ship, side), damage: total, faces });
  if (ship.hull <= 0) return sink(game, side, cause);
  if (total < HOLED_BY) return;
  const turns = play.dice.roll(3, 6, { why: 'for the leak', by: side, wants: 'high' }).total;
  ship.sinksIn = Math.min(turns, ship.sinksIn ?? turns);
  play.tell({ type: 'holed', ship: shipActor(ship, side), turns: ship.sinksIn });
}

/** A turn passes for a ship that is holed. */
export function takeWater(game: Game, side: Side, repairing: boolean): void {
  const { state, play } = game;
  const ship = shipOf(state, side);
  if (ship?.sinksIn === undefined) return;
  if (repairing) {
    const face = play.dice.roll(1, 6, { why: 'to plug the hole', by: side, wants: 'high' }).total;
    play.tell({ type: 'plugging', ship: shipActor(ship, side), face, plugged: face >= PLUGS_ON });
    if (face >= PLUGS_ON) return void delete ship.sinksIn;
  }
  if (--ship.sinksIn <= 0) sink(game, side, 'the leak');
}
