/** Monsters that hold on, coil, drag under or swallow. */
import { isTelling } from '../../combat/blows.ts';
import { tellDeed } from '../../combat/deeds.ts';
import { lineOf, otherSide } from '../../combat/field.ts';
import { harm, slay } from '../../combat/harm.ts';
import type { Blow } from '../../combat/hooks.ts';
import { neededToHit, rowOf } from '../../combat/matrix.ts';
import { rollRange } from '../../combat/range.ts';
import { isWithinReach } from '../../combat/ranks.ts';
import { actorOf, type Creature, isAlive } from '../../model/creature.ts';
import { addCondition, type Bearing, has, type Hooks } from '../../model/effect.ts';
import type { Game } from '../../state.ts';
import { causeOf, heroicHit, hurt, lift, numberOf, type Traits } from './kit.ts';
import { drain, sap } from './touches.ts';

const byFour = ({ roll }: Blow): boolean => (roll?.margin ?? 0) >= 4;

/** The grip's `power` counts the turns for which it has been held, and whatever else `worry` keeps there. */
type Worry = (game: Game, grip: Bearing, victim: Creature, turn: number) => void;

/** A trait that seizes on certain hits, and the condition that then takes the monster's turns. */
function gripping(id: string, name: string, summary: string, seizes: (blow: Blow) => boolean, worry: Worry): Traits {
  const trait: Hooks = {
    name,
    summary,
    flags: ['deadly'],
    onHit: heroicHit((game, { self }, blow) => {
      if (!seizes(blow)) return;
      addCondition(self, { id: `${id}-grip`, by: blow.target.id, power: 0 });
      tellDeed(game, 'seizes', self, { other: blow.target });
    }),
  };
  const grip: Hooks = {
    name: 'Holding on',
    flags: ['held-by', 'battle-only'],
    takesTurn(game, bearing) {
      const victim = causeOf(game, bearing);
      if (!victim || !isWithinReach(victim)) return false;
      tellDeed(game, 'worries', bearing.self, { other: victim });
      bearing.effect.power = (bearing.effect.power ?? 0) + 1;
      worry(game, bearing, victim, bearing.effect.power);
      return true;
    },
  };
  return { [id]: trait, [`${id}-grip`]: grip };
}

const GULLET_HIT_POINTS = 12;
const TURNS_AWAKE = 3;
const TURNS_ALIVE = 6;
const TURNS_TO_DROWN = 3;

function perish(game: Game, bearing: Bearing, cause: string): void {
  lift(bearing.self, bearing.effect.id);
  if (isAlive(bearing.self)) slay(game, bearing.self, { cause, by: causeOf(game, bearing) });
}

/** The gullet is armor class 9, and only a dagger has room to work. */
function hackAtGullet(game: Game, bearing: Bearing): void {
  const { self, effect } = bearing;
  const { play } = game;
  const monster = causeOf(game, bearing);
  const awake = numberOf(bearing, 'turns') <= TURNS_AWAKE;
  if (!monster || !awake || !self.items.some(({ gear }) => gear === 'dagger')) return;
  const needed = neededToHit(rowOf(self, false), 9);
  const face = play.dice.roll(1, 20, { why: 'to hit', by: self.side, wants: 'high' }).total;
  const parties = { who: actorOf(self), target: actorOf(monster), weapon: 'Dagger' };
  play.tell({ type: 'attack', ...parties, missile: false, hit: face >= needed, face, needed, modifiers: [] });
  if (face < needed) return;
  const damage = rollRange(play.dice, '1-6', { why: 'for damage', by: self.side, wants: 'high' });
  effect.power = (effect.power ?? 0) + harm(game, monster, damage, { cause: self.name, by: self });
  if (effect.power < GULLET_HIT_POINTS) return;
  lift(self, effect.id);
  tellDeed(game, 'cuts-free', self);
}

/** Counts the turns of a victim's ordeal, which kills it if it outlasts them or the victim is abandoned. */
function ordeal(turns: number, cause: string): Pick<Hooks, 'onTime' | 'afterBattle'> {
  return {
    onTime(game, bearing) {
      bearing.effect.data = { turns: numberOf(bearing, 'turns') + 1 };
      if (numberOf(bearing, 'turns') > turns) perish(game, bearing, cause);
    },
    afterBattle(game, bearing, won) {
      if (!won || causeOf(game, bearing)?.status === 'gone') perish(game, bearing, cause);
    },
  };
}

export const GRIP_TRAITS: Traits = {
  ...gripping(
    'leeches',
    'Leech',
    'Fastens on a heroic foe, and drains a level the next turn and every other turn after.',
    () => true,
    (game, { self }, victim, turn) => void (turn % 2 === 1 && drain(game, self, victim, 1)),
  ),
  ...gripping(
    'clamps',
    'Clamping bite',
    'On a 20 against a heroic foe, holds on for 1-6 every turn.',
    ({ roll }) => roll?.face === 20,
    (game, { self }, victim) => void hurt(game, self, victim, '1-6'),
  ),
  ...gripping(
    'constricts',
    'Constriction',
    'With surprise or a hit by 4 or more, coils round a heroic foe for 2-12 every turn.',
    (blow) => blow.surprise === true || byFour(blow),
    (game, { self }, victim) => void hurt(game, self, victim, '2-12'),
  ),
  ...gripping(
    'drinks-blood',
    'Blood drinker',
    'With a hit by 4 or more, holds a heroic foe and drains 1-4 strength a turn, up to its own hit points.',
    byFour,
    (game, grip, victim) => {
      const { self, effect } = grip;
      const drunk = numberOf(grip, 'drunk');
      const points = Math.min(self.maxHp - drunk, rollRange(game.play.dice, '1-4', { why: 'for the drain' }));
      effect.data = { drunk: drunk + points };
      if (drunk + points >= self.maxHp) lift(self, effect.id);
      sap(game, self, victim, points);
    },
  ),
  swallows: {
    name: 'Swallows whole',
    summary: 'On a 20, or a hit by 4 or more. The victim has 3 turns to cut a way out with a dagger, and dies in 6.',
    flags: ['deadly'],
    onHit: heroicHit((game, { self, effect }, blow) => {
      const { target } = blow;
      const small = target.kind === 'halfling' || target.types.includes('small');
      const fits = effect.data?.small ? small : !target.types.includes('large');
      if (!fits || !(effect.data?.marginOnly ? byFour(blow) : isTelling(blow))) return;
      addCondition(target, { id: 'swallowed', by: self.id });
      tellDeed(game, 'swallows', self, { other: target });
    }),
  },
  swallowed: {
    name: 'Swallowed',
    flags: ['out-of-reach', 'brief', 'held-by', 'battle-only'],
    takesTurn(game, bearing) {
      hackAtGullet(game, bearing);
      return true;
    },
    ...ordeal(TURNS_ALIVE, 'being swallowed whole'),
  },
  'drags-under': {
    name: 'Drags under',
    summary: 'With a hit by 4 or more, drags a heroic foe under. It drowns in 3 turns unless the beast is slain.',
    flags: ['deadly'],
    onHit: heroicHit((game, { self }, blow) => {
      if (!byFour(blow) || blow.target.types.includes('large') || has(blow.target, 'breathes-water')) return;
      addCondition(blow.target, { id: 'drowning', by: self.id });
      tellDeed(game, 'drags-under', self, { other: blow.target });
    }),
    takesTurn: ({ state }, { self }) =>
      lineOf(state, otherSide(self.side)).some(({ conditions }) =>
        conditions.some(({ id, by }) => id === 'drowning' && by === self.id),
      ),
  },
  drowning: {
    name: 'Dragged under',
    flags: ['helpless', 'out-of-reach', 'brief', 'held-by', 'battle-only'],
    ...ordeal(TURNS_TO_DROWN, 'drowning'),
  },
};
