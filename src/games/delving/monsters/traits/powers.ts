/** What a monster may do in place of its blows: breaths, rays, missiles and the like. */
import { attack } from '../../combat/attack.ts';
import { blowAt } from '../../combat/blows.ts';
import { oneAction, stun } from '../../combat/conditions.ts';
import { tellDeed } from '../../combat/deeds.ts';
import {
  around,
  fieldOf,
  inchesBetween,
  inFront,
  isEngaged,
  isStanding,
  lineOf,
  otherSide,
  standingOf,
} from '../../combat/field.ts';
import { harm, markStruck, petrify, slay } from '../../combat/harm.ts';
import type { Element } from '../../combat/hooks.ts';
import { when } from '../../combat/modifiers.ts';
import { leaveField } from '../../combat/morale.ts';
import { rollRange, throwFor } from '../../combat/range.ts';
import { type Creature, isAlive, isNormal } from '../../model/creature.ts';
import { addCondition, has } from '../../model/effect.ts';
import { isShielded } from '../../spells/casting.ts';
import type { Game } from '../../state.ts';
import { conditionOf, hurt, numberOf, poison, saves, textOf, type Traits } from './kit.ts';
import { anyone, gaze, speaksFor } from './aiming.ts';

/** A cone catches two foes for each inch of its length, and a line one from each rank and one more. */
function caughtBy({ state }: Game, self: Creature, target: Creature, inches: number, shape = 'cone'): Creature[] {
  const field = fieldOf(state);
  const near = around(field, target, { friendly: false }).filter((each) => inchesBetween(field, self, each) <= inches);
  if (shape === 'cone') return near.slice(0, Math.max(1, Math.floor(2 * inches)));
  return [target, ...near.filter((each) => inFront(field, each) !== inFront(field, target)).slice(0, 2)];
}

/** A missile that has its own damage, and none of the thrower's touches. */
export function hurl(game: Game, self: Creature, target: Creature, name: string, damage: string): void {
  const traits = [...self.traits.filter(({ id }) => id === 'one-eyed'), { id: 'missile-damage', data: { damage } }];
  const weapon = { id: '', gear: 'missile', name, count: 1, weight: 0 };
  attack(game, blowAt(fieldOf(game.state), { ...self, traits }, target, { missile: true, weapon }));
}

const BREATHS: Readonly<Record<string, string>> = { poison: 'chlorine', sound: 'a blast of sound' };

export const POWER_TRAITS: Traits = {
  'breath-weapon': {
    name: 'Breath weapon',
    summary: 'Three times a day, for its present hit points (a chimera’s does 3-18). A save halves it.',
    flags: ['deadly'],
    power: {
      daily: 3,
      reach: (bearing) => numberOf(bearing, 'inches'),
      perform(game, bearing, target) {
        const { self, effect } = bearing;
        const element = textOf(bearing, 'element') as Element;
        tellDeed(game, 'breathes', self, {
          detail: self.kind === 'dragon-turtle' ? 'scalding steam' : (BREATHS[element] ?? element),
        });
        const range = effect.data?.damage ? textOf(bearing, 'damage') : String(self.hp);
        const damage = rollRange(game.play.dice, range, { why: 'for damage', by: self.side });
        for (const victim of caughtBy(game, self, target, numberOf(bearing, 'inches'), textOf(bearing, 'shape'))) {
          if (!isAlive(victim)) continue;
          const taken = saves(game, bearing, victim, 'breath', element) ? Math.floor(damage / 2) : damage;
          harm(game, victim, taken, {
            cause: `the breath of ${self.name}`,
            by: self,
            element,
            magical: true,
            dice: self.hitDice.dice,
          });
        }
      },
    },
  },
  'petrifying-breath': {
    name: 'Petrifying breath',
    summary: 'Three times a day, all in a 6" cone must save or turn to stone.',
    flags: ['deadly'],
    power: {
      daily: 3,
      reach: () => 6,
      perform(game, bearing, target) {
        tellDeed(game, 'breathes', bearing.self, { detail: 'a gray vapor' });
        for (const victim of caughtBy(game, bearing.self, target, 6)) {
          if (!saves(game, bearing, victim, 'paralysis')) petrify(game, victim);
        }
      },
    },
  },
  'poison-cloud': {
    name: 'Poison cloud',
    summary: 'All in melee with it must save versus poison or die.',
    flags: ['deadly'],
    power: {
      reach: () => 1,
      wanted: (field, { self }) =>
        standingOf(field, otherSide(self.side)).filter((foe) => inFront(field, foe)).length > 2,
      perform(game, bearing, target) {
        tellDeed(game, 'breathes', bearing.self, { detail: 'a cloud of poison' });
        const field = fieldOf(game.state);
        for (const victim of around(field, target, { friendly: false }))
          if (inFront(field, victim)) poison(game, bearing, victim);
      },
    },
  },
  'petrifying-gaze': {
    name: 'Petrifying gaze',
    summary: 'One heroic foe within 6" must save or turn to stone. A mirror turns the gaze back.',
    flags: ['deadly', 'shuns-wards'],
    power: {
      reach: () => 6,
      perform(game, bearing, target) {
        const stone = (victim: Creature): void =>
          void (saves(game, bearing, victim, 'paralysis') || petrify(game, victim));
        if (gaze(game, bearing, target, () => stone(bearing.self))) stone(target);
      },
    },
  },
  disintegrates: {
    name: 'Disintegration ray',
    summary: 'Three times a day, one heroic foe within 6" must save versus wands or be destroyed.',
    flags: ['deadly'],
    power: {
      daily: 3,
      reach: () => 6,
      perform(game, bearing, target) {
        const { self } = bearing;
        tellDeed(game, 'unleashes', self, { detail: 'a beam of darkness', other: target });
        if (saves(game, bearing, target, 'wands') || isShielded(game, target)) return;
        slay(game, target, { cause: `the ray of ${self.name}`, by: self });
        if (target.death) target.death.final = true;
      },
    },
  },
  'calls-lightning': {
    name: 'Lightning',
    summary: 'Under an open sky, calls down a bolt for 8-48. A save versus wands halves it.',
    flags: ['deadly'],
    power: {
      reach: () => 24,
      ready: ({ battle }) => battle.opening.setting !== undefined,
      perform(game, bearing, target) {
        const { self } = bearing;
        tellDeed(game, 'unleashes', self, { detail: 'the lightning', other: target });
        const { total, faces } = game.play.dice.roll(8, 6, { why: 'for damage', by: self.side });
        const damage = saves(game, bearing, target, 'wands', 'lightning') ? Math.floor(total / 2) : total;
        harm(game, target, damage, { cause: self.name, by: self, element: 'lightning', faces });
      },
    },
  },
  'missile-damage': { name: 'Missile', damageDice: (bearing) => throwFor(textOf(bearing, 'damage')) },
  'hurls-rocks': {
    name: 'Hurl a rock',
    summary: 'Up to 20", for 2-12 (a stone giant’s do 3-18), until melee is joined.',
    power: {
      reach: () => 20,
      missile: true,
      affects: anyone,
      wanted: ({ battle }, _, target) => !isEngaged(battle) && isStanding(target),
      perform: (game, bearing, target) => hurl(game, bearing.self, target, 'Rock', textOf(bearing, 'damage')),
    },
  },
  'tail-spikes': {
    name: 'Tail spikes',
    summary: 'Four volleys of six spikes, up to 18", for 1-6 each.',
    flags: ['deadly'],
    power: {
      daily: 4,
      reach: () => 18,
      missile: true,
      affects: anyone,
      perform(game, { self }, target) {
        for (let spike = 0; spike < 6 && target.hp > 0; spike++) hurl(game, self, target, 'Spike', '1-6');
      },
    },
  },
  whirlwind: {
    name: 'Whirlwind',
    summary: 'Takes a turn to form, sweeps away all normal-types the next, and takes a turn to still.',
    power: {
      wanted: (field, { self }) => standingOf(field, otherSide(self.side)).filter(isNormal).length > 2,
      perform(game, { self }) {
        addCondition(self, { id: 'whirling', power: 2 });
        tellDeed(game, 'whirlwind', self);
      },
    },
  },
  whirling: {
    name: 'Whirlwind',
    flags: ['battle-only'],
    takesTurn(game, { self, effect }) {
      effect.power = (effect.power ?? 1) - 1;
      if (effect.power <= 0) self.conditions = self.conditions.filter((condition) => condition !== effect);
      for (const victim of effect.power > 0 ? standingOf(game.state, otherSide(self.side)).filter(isNormal) : []) {
        leaveField(victim);
        tellDeed(game, 'swept-away', victim);
      }
      return true;
    },
  },
  shrieks: {
    name: 'Shriek',
    summary: 'Once it is hurt, normal-types lose a turn to its shriek.',
    power: {
      daily: 1,
      reach: () => 3,
      affects: isNormal,
      wanted: (_, { self }) => self.hp < self.maxHp,
      perform(game, { self }) {
        tellDeed(game, 'shrieks', self);
        for (const victim of standingOf(game.state, otherSide(self.side)).filter(isNormal))
          stun(victim, oneAction(game, victim));
      },
    },
  },
  swarms: {
    name: 'Swarm',
    summary: 'Does no harm, but every ten blind one foe (−2 to hit) and foil its spell. After 3 turns they scatter.',
    flags: ['non-combatant'],
    power: {
      daily: 3,
      reach: () => 12,
      affects: anyone,
      ready: (field, { self }) => speaksFor(field, self, 10),
      wanted: (_, __, target) => isStanding(target) && !conditionOf(target, 'bat-blinded'),
      perform(game, { self }, aimed) {
        const foes = standingOf(game.state, aimed.side);
        const target = [aimed, ...foes].find((foe) => !conditionOf(foe, 'bat-blinded')) ?? aimed;
        addCondition(target, { id: 'bat-blinded', minutes: oneAction(game, target) });
        markStruck(game, target);
        tellDeed(game, 'swarms', self, { other: target });
      },
    },
  },
  'bat-blinded': { name: 'Beset by bats', flags: ['battle-only'], toHit: () => when(true, 'Bats', -2) },
  'spins-webs': {
    name: 'Web',
    summary: 'Once a day, the first heroic foe to come near must save versus breath or be held for 4 turns.',
    power: {
      daily: 1,
      reach: () => 3,
      perform(game, bearing, target) {
        if (saves(game, bearing, target, 'breath')) return;
        stun(target, has(target, 'mighty') || target.types.includes('large') ? 2 : 4);
        tellDeed(game, 'webbed', target);
      },
    },
  },
  engulfs: {
    name: 'Engulf',
    summary: 'Swallows a ship, for 4-24 to everyone aboard.',
    power: {
      daily: 1,
      reach: () => 18,
      affects: anyone,
      ready: ({ battle }) => battle.opening.setting?.medium === 'deck',
      perform(game, { self }, target) {
        tellDeed(game, 'swallows', self, { other: target });
        for (const victim of lineOf(game.state, target.side).filter(isAlive)) hurt(game, self, victim, '4-24');
      },
    },
  },
};
