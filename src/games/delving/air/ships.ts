/**
 * Air ships. The book gives them only artillery, and treats ships "much as monsters", so each is a creature whose hit
 * dice are hull dice. Those, her battery and her rate are a small galley's.
 */
import type { Random } from '../../../core/dice/dice.ts';
import { plusOf } from '../combat/arms.ts';
import { isStanding, standingOf } from '../combat/field.ts';
import { discharge, foesOf } from '../engine/game.ts';
import { actorOf, type Creature, isAlive, newCreature } from '../model/creature.ts';
import { addCondition, type Hooks } from '../model/effect.ts';
import { conditionOf } from '../monsters/traits/kit.ts';
import { hurl } from '../monsters/traits/powers.ts';
import { ARTILLERY_INCHES } from '../sea/fight/artillery.ts';
import { prizeMoney } from '../sea/fight/rules.ts';
import { shipName } from '../sea/names.ts';
import { VESSELS } from '../sea/vessels.ts';
import type { Game } from '../state.ts';
import { AIR_SHIP, isAirShip } from './fliers.ts';

const { hullDice, inches } = VESSELS['small-galley'];
export const AIR_SHIP_HULL_DICE = hullDice;
export const AIR_SHIP_GOLD = 30_000;

export function launchAirShip(random: Random, hostile: boolean): Creature {
  return newCreature({
    name: shipName(random, hostile),
    kind: AIR_SHIP,
    types: ['large', 'flier', 'mindless'],
    hitDice: { dice: hullDice, plus: 0 },
    maxHp: random.roll(hullDice, 6).total,
    move: inches,
    traits: [{ id: 'hull' }, { id: 'serves-catapult' }],
  });
}

/** With nobody left to fight her she strikes, unless some of her crew have fled, and take her with them. */
export function strikeIfUnmanned({ state }: Game): void {
  const foes = foesOf(state);
  const ship = foes.find((foe) => isAirShip(foe) && isStanding(foe));
  if (!ship || foes.some((foe) => foe !== ship && (isStanding(foe) || (isAlive(foe) && conditionOf(foe, 'stunned')))))
    return;
  if (foes.some(({ status, hp }) => status === 'gone' && hp > 0)) ship.status = 'gone';
  else addCondition(ship, { id: 'surrendered' });
}

/** A ship is neither a captive nor a kill, but she may be a prize. */
export function disposeOfAirShip(game: Game): void {
  const { state, play } = game;
  const ship = foesOf(state).find(isAirShip);
  if (!ship) return;
  if (isAlive(ship))
    play.tell({
      type: 'prize-taken',
      ship: actorOf(ship),
      gold: prizeMoney(state, AIR_SHIP_GOLD, ship.hp / ship.maxHp),
    });
  discharge(state, ship.id);
}

export const AIR_SHIP_EFFECTS: Readonly<Record<string, Hooks>> = {
  hull: {
    name: 'Hull',
    summary: 'Its hit points are hull points, and normal missiles do nothing to it. All aboard fall with it.',
    flags: ['non-combatant', 'fearless', 'unsubduable'],
    holds: 2000,
    immunities: ['sleep', 'poison', 'disease', 'drain', 'charm', 'fear', 'paralysis', 'gaze', 'petrification'],
    wards: (_, blow) => blow.missile && blow.weapon?.gear !== 'missile' && plusOf(blow) === 0,
    cheatsDeath({ state, play }, { self }, { cause }) {
      Object.assign(self, { hp: 0, status: 'dead', death: { cause, minute: state.record.minute } });
      play.tell({ type: 'sunk', ship: actorOf(self), cause });
      return true;
    },
  },
  'serves-catapult': {
    name: 'Shoot the catapult',
    summary: 'In the air, every other turn, up to 30", for 2-12.',
    flags: ['battle-only'],
    power: {
      missile: true,
      reach: () => ARTILLERY_INCHES,
      affects: isStanding,
      ready: (field, { self }) =>
        field.battle.opening.setting?.medium === 'air' &&
        !conditionOf(self, 'reloading') &&
        standingOf(field, self.side).some(({ types }) => types.includes('man-type')),
      wanted: (field, _, target) => isAirShip(target) || !standingOf(field, target.side).some(isAirShip),
      perform(game, { self }, target) {
        hurl(game, self, target, 'Catapult shot', '2-12');
        addCondition(self, { id: 'reloading', minutes: 2 });
      },
    },
  },
  reloading: { name: 'Reloading', flags: ['battle-only'] },
};
