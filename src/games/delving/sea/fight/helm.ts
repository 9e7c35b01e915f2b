/** A ship's orders: what may be ordered, and what its captain does when nothing is. */
import { z } from 'zod';
import type { Side } from '../../../../core/game.ts';
import { sideAsked } from '../../combat/commands.ts';
import { fieldOf, isEngaged, otherSide, standingOf } from '../../combat/field.ts';
import { mightOf } from '../../encounter/meeting.ts';
import { command } from '../../engine/define.ts';
import { PARTY, REFEREE } from '../../model/creature.ts';
import { type Ship, vesselOf } from '../ship.ts';
import { HELM_ORDERS, type HelmOrder } from '../state.ts';
import { isSmallCraft } from '../vessels.ts';
import { fightingMen } from './crews.ts';
import { canBurst, fightOf, handlingOf, paceOf, quarryOf, shipOf, type Waters } from './engagement.ts';
import { wreckerFor } from './wreckers.ts';

function ramRefusal(waters: Waters, side: Side, ship: Ship): string | undefined {
  if (isSmallCraft(vesselOf(ship))) return `A ${vesselOf(ship).name} is too light to ram.`;
  if (isEngaged(waters.battle)) return 'There is no room to gather way.';
  if (!fightOf(waters).enemy)
    return quarryOf(waters)?.types.includes('swimmer') ? undefined : 'There is nothing here to ram.';
  const slower = paceOf(waters, side, 'toward') <= paceOf(waters, otherSide(side), 'away');
  return slower ? 'Only the faster ship can ram.' : undefined;
}

export function orderRefusal(waters: Waters, side: Side, order: HelmOrder): string | undefined {
  const ship = shipOf(waters, side);
  if (!ship) return 'There is no ship to steer.';
  if (order === 'repair' && ship.sinksIn === undefined) return 'She is not holed.';
  return order === 'ram' ? ramRefusal(waters, side, ship) : undefined;
}

const strengthOf = (waters: Waters, side: Side): number =>
  3 * mightOf(standingOf(waters, side)) + fightingMen(waters, side);

function captainsOrder(waters: Waters, side: Side, ship: Ship): HelmOrder {
  const { grappled, enemy } = fightOf(waters);
  const outmatched = 1.5 * strengthOf(waters, side) < strengthOf(waters, otherSide(side));
  if (ship.sinksIn !== undefined) return 'repair';
  if (grappled) return 'close';
  if (!enemy) {
    const perilous = standingOf(waters, REFEREE).some((foe) => wreckerFor(foe, ship));
    return perilous || outmatched ? 'flee' : 'lie-off';
  }
  return 3 * ship.hull < ship.maxHull || (side === PARTY && outmatched) ? 'flee' : 'close';
}

/** What the ship will do this turn. */
export function orderOf(waters: Waters, side: Side): HelmOrder {
  const ship = shipOf(waters, side);
  const { order } = handlingOf(waters, side);
  if (!ship) return 'lie-off';
  return order && !orderRefusal(waters, side, order) ? order : captainsOrder(waters, side, ship);
}

const NOT_AFLOAT = 'This is no sea fight.';

export const helmCommands = {
  helm: command(
    'helm',
    { order: z.enum(HELM_ORDERS).optional() },
    {
      during: ['battle'],
      undoable: true,
      offers: (view) =>
        view.sea?.fight && !handlingOf(view, sideAsked(view)).order
          ? HELM_ORDERS.map((order) => ({ type: 'helm', order }))
          : [],
      refusal: (view, { order = 'lie-off' }) =>
        view.sea?.fight ? orderRefusal(fieldOf(view), sideAsked(view), order) : NOT_AFLOAT,
      apply({ state }, { order }) {
        const handling = handlingOf(state, state.battle?.turn?.asking[0] ?? PARTY);
        if (order) handling.order = order;
        else delete handling.order;
      },
    },
  ),
  burst: command(
    'burst',
    { on: z.boolean() },
    {
      during: ['battle'],
      undoable: true,
      offers: (view) =>
        view.sea?.fight && !handlingOf(view, sideAsked(view)).burst ? [{ type: 'burst', on: true }] : [],
      refusal(view) {
        if (!view.sea?.fight) return NOT_AFLOAT;
        if (canBurst(fieldOf(view), sideAsked(view))) return undefined;
        const tried = handlingOf(view, sideAsked(view)).bursts > 0;
        return tried ? 'The rowers are exhausted.' : 'Only a galley or a longship can give a burst of speed.';
      },
      apply: ({ state }, { on }) => void (handlingOf(state, state.battle?.turn?.asking[0] ?? PARTY).burst = on),
    },
  ),
};
