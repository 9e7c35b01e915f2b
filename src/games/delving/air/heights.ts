/** "Climbing is slow and diving is fast", and "larger creatures are clumsier fliers". One side may be above the other. */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import type { Side } from '../../../core/game.ts';
import { speedOf } from '../characters/gear.ts';
import { sideAsked } from '../combat/commands.ts';
import { battleOf, type Field, feetPerInch, fieldOf, isEngaged, otherSide, standingOf } from '../combat/field.ts';
import type { Setting } from '../combat/state.ts';
import { command } from '../engine/define.ts';
import { type Creature, PARTY, REFEREE } from '../model/creature.ts';
import { has } from '../model/effect.ts';
import type { DelvingState, Game } from '../state.ts';
import { isAirElemental, isAirShip } from './fliers.ts';
import { type Sky, WING_ORDERS } from './state.ts';

interface Skies extends Field {
  readonly sky?: Sky;
}

const SIDES = [PARTY, REFEREE];
/** A side is the nimbler if the other's largest flier has half as many hit dice again as its own. */
const CLUMSIER_BY = 1.5;

export const sideAbove = ({ battle }: Field): Side | undefined => battle.opening.setting?.above;

function bulkOf(creature: Creature): number {
  if (isAirShip(creature)) return Infinity;
  if (isAirElemental(creature)) return 0;
  return creature.types.includes('flier') ? creature.hitDice.dice : 1;
}

function nimblerSide(field: Field): Side | undefined {
  const bulk = (side: Side): number => Math.max(0, ...standingOf(field, side).map(bulkOf));
  return SIDES.find((side) => bulk(side) < bulk(otherSide(side)) && CLUMSIER_BY * bulk(side) <= bulk(otherSide(side)));
}

const levelRate = (field: Field, side: Side): number =>
  Math.min(...standingOf(field, side).map((each) => speedOf(each)));

/** Left to itself, a side climbs only while neither could make a pass. */
function isClimbing(skies: Skies, side: Side): boolean {
  const { battle, sky } = skies;
  if (isEngaged(battle)) return false;
  const order = sky?.fight?.orders?.[side];
  if (order) return order === 'climb';
  const gap = battle.feet / feetPerInch(battle) - 1;
  return sideAbove(skies) === undefined && SIDES.every((each) => levelRate(skies, each) < gap);
}

function reset(state: DelvingState, change: Partial<Setting>): void {
  const battle = battleOf(state);
  Object.assign(battle, { opening: { ...battle.opening, setting: { ...battle.opening.setting, ...change } } });
}

/** Sets the coming turn's heights. The side below must climb, and one that climbs cannot make a pass. */
export function takeStations(state: DelvingState, above: Side | undefined): void {
  if (state.sky?.fight?.foes !== 'wing') return;
  const skies = fieldOf(state);
  reset(state, { above, nimbler: nimblerSide(skies) });
  reset(state, { carried: SIDES.filter((side) => above === otherSide(side) || isClimbing(skies, side)) });
}

/** A diver makes twice its rate, and a climber half. */
export function airSpeedOf(field: Field, creature: Creature): number {
  if (!has(creature, 'aloft')) return speedOf(creature);
  if (field.battle.opening.setting?.carried?.includes(creature.side)) return speedOf(creature) / 2;
  return speedOf(creature) * (sideAbove(field) === creature.side ? 2 : 1);
}

/** Of two sides that climb, the higher die gains, with +1 for the faster and +1 for the nimbler. */
function outclimber({ state, play }: Game): Side | undefined {
  const field = fieldOf(state);
  const { carried = [], nimbler } = must(field.battle.opening.setting);
  const climbers = carried.filter((side) => !field.battle.surprised.includes(side));
  if (climbers.length < 2) return climbers[0];
  const isFaster = (side: Side): boolean => levelRate(field, side) > levelRate(field, otherSide(side));
  const entrants = SIDES.map((by) => ({ by, bonus: Number(isFaster(by)) + Number(nimbler === by) }));
  return play.dice.rollOff(entrants, 'to climb').order[0];
}

/** Who is above once the turn is over. A dive spends its height, and a climb gains one step: from below to level to above. */
export function settleHeights(game: Game): Side | undefined {
  const { state, play } = game;
  const field = fieldOf(state);
  const above = sideAbove(field);
  if (state.sky?.fight?.foes !== 'wing' || (above !== undefined && isEngaged(field.battle))) return undefined;
  const side = outclimber(game);
  if (side === undefined) return above;
  const isLevel = above === otherSide(side);
  play.tell({ type: 'outclimbed', party: side === PARTY, level: isLevel, kept: above === side });
  return isLevel ? undefined : side;
}

export const wingOrder = command(
  'wings',
  { order: z.enum(WING_ORDERS).optional() },
  {
    during: ['battle'],
    undoable: true,
    offers: (view) =>
      view.sky?.fight && !view.sky.fight.orders?.[sideAsked(view)]
        ? WING_ORDERS.map((order) => ({ type: 'wings', order }))
        : [],
    refusal(view, { order }) {
      if (view.sky?.fight?.foes !== 'wing') return 'There is nobody in the air to climb above.';
      const isBelow = sideAbove(fieldOf(view)) === otherSide(sideAsked(view));
      return order === 'attack' && isBelow ? 'They are above, and out of reach of a pass.' : undefined;
    },
    apply({ state }, { order }) {
      const fight = must(state.sky?.fight);
      const side = state.battle?.turn?.asking[0] ?? PARTY;
      fight.orders = SIDES.map((each) => (each === side ? order : fight.orders?.[each]) ?? null);
      takeStations(state, sideAbove(fieldOf(state)));
    },
  },
);
