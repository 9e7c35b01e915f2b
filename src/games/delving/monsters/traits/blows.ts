/** Traits that change a monster's attack rolls or its damage. */
import { attack } from '../../combat/attack.ts';
import { blowAt, isTelling } from '../../combat/blows.ts';
import { tellDeed } from '../../combat/deeds.ts';
import { fieldOf, isEngaged, lineOf } from '../../combat/field.ts';
import { when } from '../../combat/modifiers.ts';
import { throwFor } from '../../combat/range.ts';
import { meleeTargets } from '../../combat/ranks.ts';
import { isAlive, isManType, statureOf } from '../../model/creature.ts';
import { addCondition, has, type Hooks } from '../../model/effect.ts';
import { HIT_POINTS_A_HEAD } from '../create.ts';
import { heroicHit, hurt, numberOf, poison, textOf, type Traits } from './kit.ts';

type Test = (...given: Parameters<NonNullable<Hooks['damageDice']>>) => boolean;

/** The trait's `damage`, for a blow in melee that passes the test. */
function damageWhen(test: Test, otherwise?: string): Hooks['damageDice'] {
  return (bearing, blow) =>
    !blow.missile && test(bearing, blow) ? throwFor(textOf(bearing, 'damage', otherwise)) : undefined;
}

const isAtSea = (medium?: string): boolean => medium === 'water' || medium === 'deck';

export const BLOW_TRAITS: Traits = {
  'natural-damage': {
    name: 'Natural weapons',
    flags: ['natural-attack'],
    damageDice: damageWhen(({ self }, blow) => {
      const weakened =
        (has(self, 'needs-ground') &&
          (isAtSea(blow.opening?.setting?.medium) || blow.opening?.setting?.medium === 'air')) ||
        (has(self, 'fire-against-fire') && blow.target.types.includes('fire'));
      return !weakened;
    }),
  },
  'telling-blow': {
    name: 'Telling blow',
    summary: 'Does more damage to a heroic foe on a 20, or a hit by 4 or more.',
    damageDice: damageWhen((_, blow) => isTelling(blow) && statureOf(blow.target) !== 'normal'),
  },
  charges: {
    name: 'Charge',
    summary: 'Strikes harder in the turn that it closes.',
    toHit: (bearing, { charging }) => when(charging, 'Charge', numberOf(bearing, 'hit')),
    damageDice: damageWhen((_, { charging }) => charging === true),
  },
  'spiked-tail': {
    name: 'Spiked tail',
    summary: 'Does 2-12 once it is beset on the flanks.',
    damageDice: damageWhen(({ self }) => has(self, 'beset'), '2-12'),
    onStruck: (_, { self }, { from }) => from && addCondition(self, { id: 'beset' }),
  },
  beset: { name: 'Beset on the flanks', flags: ['beset', 'battle-only'] },
  'out-of-its-element': {
    name: 'Strength of the earth',
    summary: 'Does only 2-12 to foes who are not on solid ground.',
    flags: ['needs-ground'],
    damageDice: damageWhen(() => true),
  },
  'in-its-element': {
    name: 'Strength of the waters',
    summary: 'Does 2-12 in the water.',
    damageDice: damageWhen((_, { opening }) => isAtSea(opening?.setting?.medium)),
  },
  'fire-against-fire': {
    name: 'Living flame',
    summary: 'Does only 2-7 to creatures of fire.',
    flags: ['fire-against-fire'],
    damageDice: damageWhen(() => true, '2-7'),
  },
  'lord-of-the-air': {
    name: 'Lord of the air',
    summary: '+2 to hit foes in the air.',
    toHit: (_, { opening, target }) =>
      when(opening?.setting?.medium === 'air' || has(target, 'flying'), 'Aerial foe', 2),
  },
  'several-attacks': {
    name: 'Several attacks',
    summary: 'Throws more than one attack roll against heroic foes.',
    attackRolls: (bearing, target) => (statureOf(target) === 'normal' ? undefined : textOf(bearing, 'rolls')),
  },
  'one-attack': {
    name: 'One attack',
    summary: 'Has a single attack roll, even against normal-types.',
    attackRolls: () => '1',
  },
  'many-headed': {
    name: 'Many heads',
    summary: 'Each head attacks as a fighter, and is lost to 6 points of damage.',
    flags: ['attacks-as-fighter', 'deadly'],
    attackRolls: ({ self }) =>
      String(Math.max(1, self.hitDice.dice - Math.floor((self.maxHp - self.hp) / HIT_POINTS_A_HEAD))),
  },
  'battle-lust': {
    name: 'Battle lust',
    summary: '+2 to hit man-types.',
    toHit: (_, { target }) => when(isManType(target), 'Battle lust', 2),
  },
  'one-eyed': { name: 'One eye', summary: '−2 on all attack rolls.', toHit: () => when(true, 'One eye', -2) },
  'burning-touch': {
    name: 'Burning touch',
    summary: 'Each hit on a heroic foe also burns for 1-6.',
    onHit: heroicHit(
      (game, { self }, { target }) => void (target.types.includes('fire') || hurt(game, self, target, '1-6', 'fire')),
    ),
  },
  'stinging-tail': {
    name: 'Stinging tail',
    summary: 'May sting a heroic foe for 1-6 and deadly poison, in place of its bite.',
    flags: ['deadly'],
    power: {
      reach: () => 1,
      ready: ({ battle }) => isEngaged(battle),
      perform(game, bearing, target) {
        const attacker = { ...bearing.self, traits: [] };
        if (attack(game, blowAt(fieldOf(game.state), attacker, target))) poison(game, bearing, target);
      },
    },
  },
  'sword-and-whip': {
    name: 'Whip',
    summary: 'Strikes two heroic foes for 2-12 each, or whips one at +2 and drags it into flames of 2-12.',
    flags: ['deadly'],
    attackRolls: (_, target) => (statureOf(target) === 'normal' ? undefined : '2'),
    power: {
      reach: () => 1,
      wanted: (field, { self }) => meleeTargets(field, self).length > 2,
      perform(game, { self }, target) {
        const field = fieldOf(game.state);
        if (!attack(game, blowAt(field, { ...self, traits: [{ id: 'single-weapon' }] }, target))) return;
        tellDeed(game, 'immolates', self, { other: target });
        for (const victim of meleeTargets(field, self)) hurt(game, self, victim, '2-12', 'fire');
      },
    },
  },
  'flaming-sword': {
    name: 'Flaming sword',
    summary: 'May strike one heroic foe at +2 for 3-18.',
    power: {
      reach: () => 1,
      wanted: (field, { self }) => meleeTargets(field, self).length === 1,
      perform(game, { self }, target) {
        const traits = [{ id: 'single-weapon' }, { id: 'natural-damage', data: { damage: '3-18' } }];
        attack(game, blowAt(fieldOf(game.state), { ...self, traits }, target));
      },
    },
  },
  'single-weapon': { name: 'One weapon', toHit: () => when(true, 'One weapon', 2) },
  'last-blow': {
    name: 'Last blow',
    summary: 'Throws one more attack roll when it is slain.',
    onSlain(game, { self }, { blow }) {
      if (!game.state.battle?.turn || !blow || blow.missile || !isAlive(blow.attacker)) return;
      tellDeed(game, 'last-blow', self);
      attack(game, blowAt(fieldOf(game.state), self, blow.attacker));
    },
  },
  vengeful: {
    name: 'Vengeful',
    summary: 'When one of a pair is struck, its mate has +4 to hit for a turn, or for good if it is slain.',
    onStruck(game, { self }) {
      const [mate, ...more] = lineOf(game.state, self.side).filter(
        (other) => other !== self && other.kind === self.kind,
      );
      if (!mate || more.length > 0 || !isAlive(mate)) return;
      if (!has(mate, 'enraged')) tellDeed(game, 'enraged', mate);
      addCondition(mate, isAlive(self) ? { id: 'enraged', minutes: 2 } : { id: 'enraged' });
    },
  },
  enraged: { name: 'Enraged', flags: ['enraged', 'battle-only'], toHit: () => when(true, 'Enraged', 4) },
};
