/** Courage, cowardice and temper. */
import { attack } from '../../combat/attack.ts';
import { blowAt } from '../../combat/blows.ts';
import { tellDeed } from '../../combat/deeds.ts';
import { type Field, fieldOf, inFront, isStanding, otherSide, standingOf } from '../../combat/field.ts';
import { when } from '../../combat/modifiers.ts';
import { leaveField } from '../../combat/morale.ts';
import { type Creature, isManType, REFEREE } from '../../model/creature.ts';
import { addCondition } from '../../model/effect.ts';
import { conditionOf, numberOf, textOf, type Traits } from './kit.ts';

function defendsLair(field: Field, { side }: Creature, odds: number): boolean {
  const atHome = field.battle.opening.lair && side === REFEREE;
  return atHome && standingOf(field, side).length >= odds * standingOf(field, otherSide(side)).length;
}

const facesMen = (field: Field, { side }: Creature): boolean => standingOf(field, otherSide(side)).every(isManType);

export const NATURE_TRAITS: Traits = {
  fearless: { name: 'Fearless', summary: 'Never checks morale.', flags: ['fearless'] },
  fearsome: {
    name: 'Fearsome',
    summary: 'Normal-types, even players’ characters, check morale when it attacks.',
    flags: ['fearsome'],
  },
  unsubduable: { name: 'Indomitable', summary: 'Cannot be subdued.', flags: ['unsubduable'] },
  'non-combatant': { name: 'Does not fight', summary: 'Strikes no blows.', flags: ['non-combatant'] },
  'rallies-evil': { name: 'Rallies evil', summary: 'Chaotic allies have +1 morale.', flags: ['rallies-evil'] },
  morale: {
    name: 'Morale',
    summary: 'An adjustment to its morale checks.',
    moraleBonus: (bearing) => when(true, 'Its nature', numberOf(bearing, 'bonus')),
  },
  'scorns-men': {
    name: 'Scorns men',
    summary: 'Never checks morale against man-types.',
    moraleBonus: ({ self }, field) => when(facesMen(field, self), 'Against men', Infinity),
  },
  'defends-lair': {
    name: 'Defends its lair',
    summary: 'Never checks morale at home; orcs need odds of three to one.',
    moraleBonus: (bearing, field) =>
      when(defendsLair(field, bearing.self, numberOf(bearing, 'odds')), 'At home', Infinity),
  },
  cowardly: {
    name: 'Cowardly',
    summary: '−1 morale, unless at home with odds of three to one.',
    moraleBonus: ({ self }, field) => when(!defendsLair(field, self, 3), 'Cowardly', -1),
  },
  'hates-daylight': {
    name: 'Hates daylight',
    summary: 'Its attacks and morale suffer by day.',
    toHit: (bearing, { opening }) => when(opening?.daylight, 'Daylight', numberOf(bearing, 'hit')),
    moraleBonus: (bearing, { battle }) => when(battle.opening.daylight, 'Daylight', numberOf(bearing, 'nerve')),
  },
  'sea-warrior': {
    name: 'Sea warrior',
    summary: 'In the sea, +2 to hit man-types and fearless. Out of it, −2 to hit and to morale.',
    toHit: (_, { opening, target }) =>
      opening?.setting?.medium === 'water'
        ? when(isManType(target), 'In the sea', 2)
        : when(true, 'Out of the water', -2),
    moraleBonus: (_, { battle }) =>
      battle.opening.setting?.medium === 'water'
        ? when(true, 'In the sea', Infinity)
        : when(true, 'Out of the water', -2),
  },
  'fears-fire': {
    name: 'Fears fire',
    summary: 'Flees when it is burnt.',
    onHurt(game, { self }, _, { element }) {
      if (element !== 'fire' || !game.state.battle) return;
      leaveField(self);
      tellDeed(game, 'flees', self);
    },
  },
  'slips-away': {
    name: 'Escape',
    summary: 'Gets clean away once it is down to a third of its hit points.',
    power: {
      daily: 1,
      wanted: (_, { self }) => self.hp <= self.maxHp / 3,
      perform(game, bearing) {
        leaveField(bearing.self);
        tellDeed(game, 'escapes', bearing.self, { detail: textOf(bearing, 'how') });
      },
    },
  },
  quickens: {
    name: 'Quickens',
    summary: 'Is hasted for three turns after the first.',
    onTime(game, { self }) {
      if (!game.state.battle || !isStanding(self) || conditionOf(self, 'quickened')) return;
      addCondition(self, { id: 'quickened', secret: true });
      addCondition(self, { id: 'magic-hasted', minutes: 4 });
      tellDeed(game, 'quickens', self);
    },
  },
  quickened: { name: 'Quickened', flags: ['battle-only'] },
  'runs-amok': {
    name: 'May run amok',
    summary: 'Has a 1% chance each turn of turning on whoever is nearest, for good.',
    takesTurn(game, { self }) {
      if (!conditionOf(self, 'amok')) {
        if (game.play.dice.roll(1, 100, { why: 'for the golem', secret: true }).total > 1) return false;
        addCondition(self, { id: 'amok' });
        tellDeed(game, 'runs-amok', self);
      }
      const field = fieldOf(game.state);
      const beside = standingOf(field, self.side).find((other) => other !== self && inFront(field, other));
      if (beside) attack(game, blowAt(field, self, beside));
      return beside !== undefined;
    },
  },
  amok: { name: 'Berserk' },
};
