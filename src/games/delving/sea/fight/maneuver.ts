/** Closing, fleeing, ramming and grappling, by distance alone. */
import type { Side } from '../../../../core/game.ts';
import { battleOf, feetPerInch, fieldOf, isEngaged, otherSide } from '../../combat/field.ts';
import { harm } from '../../combat/harm.ts';
import type { Setting } from '../../combat/state.ts';
import { actorOf, PARTY, REFEREE } from '../../model/creature.ts';
import type { DelvingState, Game } from '../../state.ts';
import { vesselOf } from '../ship.ts';
import type { HelmOrder } from '../state.ts';
import { isSmallCraft } from '../vessels.ts';
import { swellOf } from './artillery.ts';
import { BURST_TURNS, canBurst, FEET_AN_INCH, fightOf, handlingOf, paceOf, quarryOf, shipOf } from './engagement.ts';
import { shipActor, sink, strikeHull } from './hull.ts';

const DECK_FEET_AN_INCH = 10;
const CUTS_FREE_ON = 4;

/** Nobody can leave a ship until she is grappled. A swimmer reaches into a raft or boat without leaving the water. */
export function setScene(state: DelvingState): void {
  const battle = battleOf(state);
  const { force, enemy, grappled } = fightOf(state);
  const ship = shipOf(state, PARTY);
  const setting: Setting = {
    medium: !enemy && ship && isSmallCraft(vesselOf(ship)) ? 'water' : 'deck',
    feetPerInch: grappled ? DECK_FEET_AN_INCH : FEET_AN_INCH,
    missile: swellOf(force),
    carried: enemy ? [PARTY, REFEREE] : [PARTY],
  };
  Object.assign(battle, { opening: { ...battle.opening, canFlee: false, abreast: 6, setting } });
  battle.feet = grappled ? DECK_FEET_AN_INCH : Math.max(battle.feet, enemy ? 2 * FEET_AN_INCH : FEET_AN_INCH);
}

/** The rammer takes one hull die, and the rammed half the rammer's hull dice. A giant crocodile may capsize her. */
function ram(game: Game, side: Side): void {
  const { state, play } = game;
  const [ship, other] = [shipOf(state, side), shipOf(state, otherSide(side))];
  const monster = other ? undefined : quarryOf(fieldOf(state));
  const target = other ? shipActor(other, otherSide(side)) : monster && actorOf(monster);
  if (!ship || !target) return;
  const dice = Math.floor(vesselOf(ship).hullDice / 2);
  play.tell({ type: 'rammed', ship: shipActor(ship, side), target });
  if (monster) {
    const { total, faces } = play.dice.roll(dice, 6, { why: 'for damage', by: side, wants: 'high' });
    harm(game, monster, total, { cause: 'the ram', faces, dice });
  } else strikeHull(game, otherSide(side), dice, 'the ram');
  strikeHull(game, side, 1, 'the shock of ramming');
  if (monster?.kind !== 'giant-crocodile') return;
  if (play.dice.roll(1, 6, { why: 'to stay upright', by: side, wants: 'high' }).total === 1)
    sink(game, side, monster.name);
}

function cutGrapples({ state, play }: Game, orders: readonly HelmOrder[]): void {
  const side = orders.indexOf('flee');
  const ship = side < 0 ? undefined : shipOf(state, side);
  if (!ship || !shipOf(state, otherSide(side))) return;
  const face = play.dice.roll(1, 6, { why: 'to cut the grapples', by: side, wants: 'high' }).total;
  play.tell({ type: 'cutting-free', ship: shipActor(ship, side), face, free: face >= CUTS_FREE_ON });
  if (face < CUTS_FREE_ON) return;
  delete fightOf(state).grappled;
  setScene(state);
}

/** The inches by which a side's ship narrows the gap this turn. */
function advance({ state, play }: Game, side: Side, order: HelmOrder): number {
  const [ship, handling] = [shipOf(state, side), handlingOf(state, side)];
  if (!ship || order === 'lie-off' || order === 'repair') return 0;
  const waters = fieldOf(state);
  const inches = order === 'flee' ? -paceOf(waters, side, 'away') : paceOf(waters, side, 'toward');
  if (handling.burst && canBurst(waters, side) && ++handling.bursts === BURST_TURNS) {
    delete handling.burst;
    play.tell({ type: 'rowers-spent', ship: shipActor(ship, side) });
  }
  return inches;
}

export function maneuver(game: Game, orders: readonly HelmOrder[]): void {
  const { state, play } = game;
  const [battle, fight] = [battleOf(state), fightOf(state)];
  if (fight.grappled) return cutGrapples(game, orders);
  const closing = orders.reduce((sum, order, side) => sum + advance(game, side, order), 0);
  const before = battle.feet;
  battle.feet = Math.max(feetPerInch(battle), Math.round(before - closing * FEET_AN_INCH));
  if (battle.feet === before) return;
  if (battle.feet < before) battle.lull = 0;
  if (!isEngaged(battle))
    return play.tell({ type: 'range-changed', yards: Math.round(battle.feet / 3), closing: closing > 0 });
  if (orders.includes('ram')) ram(game, orders.indexOf('ram'));
  if (!fight.enemy || fight.enemy.lostTo || !shipOf(state, PARTY)) return;
  fight.grappled = true;
  setScene(state);
  play.tell({ type: 'grappled' });
}
