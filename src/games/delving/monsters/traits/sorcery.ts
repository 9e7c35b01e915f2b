/** Charms, summonings and the spells that monsters have by nature. */
import { counted } from '../../../../core/words.ts';
import { addCombatant } from '../../combat/battle.ts';
import { tellDeed } from '../../combat/deeds.ts';
import { around, fieldOf, isEngaged, isStanding, lineOf, otherSide } from '../../combat/field.ts';
import { isImmune, markStruck } from '../../combat/harm.ts';
import type { Power } from '../../combat/hooks.ts';
import { rollRange } from '../../combat/range.ts';
import { savingThrow } from '../../combat/saves.ts';
import { type Creature, isAlive, isManType, isNormal, statureOf } from '../../model/creature.ts';
import { addCondition, type Bearing, has } from '../../model/effect.ts';
import { performUse } from '../../spells/use.ts';
import type { Game } from '../../state.ts';
import { makeMonster } from '../create.ts';
import { pluralOf } from '../species.ts';
import { conditionOf, numberOf, saves, textOf, type Traits } from './kit.ts';
import { drain } from './touches.ts';
import { anyone, gaze, speaksFor } from './aiming.ts';

/** A spell that is the monster's by nature, so that no blow interrupts it. */
function innate(spell: string, more: Partial<Power>): Power {
  return {
    affects: anyone,
    ...more,
    perform(game, { self }, target) {
      const { casting } = self;
      self.casting = { prepared: [], memorized: [spell] };
      performUse(game, self, { power: spell, ...(target !== self && { target: target.id }) });
      if (casting) self.casting = casting;
      else delete self.casting;
    },
  };
}

function beguile(game: Game, bearing: Bearing, target: Creature): void {
  if (isImmune(target, 'charm') || saves(game, bearing, target, 'spells')) return;
  addCondition(target, { id: 'beguiled', by: bearing.self.id });
  tellDeed(game, 'beguiled', target);
}

const SWARMS: Readonly<Record<string, string>> = { bat: '10-80', 'giant-rat': '2-12', wolf: '1-10', treant: '1' };
/** More bats than this add nothing but dice. */
const MOST_CALLED = 20;

export const SORCERY_TRAITS: Traits = {
  'charming-gaze': {
    name: 'Charming gaze',
    summary: 'A heroic man-type saves at −2 or is charmed. It then drinks two levels a turn from its victim.',
    flags: ['deadly'],
    power: {
      reach: () => 6,
      affects: (target) => isManType(target) && !isNormal(target) && !has(target, 'wards-vampires'),
      wanted: (field, { self }, target) =>
        conditionOf(target, 'beguiled')
          ? isEngaged(field.battle)
          : !lineOf(field, otherSide(self.side)).some((foe) => isAlive(foe) && conditionOf(foe, 'beguiled')),
      perform(game, { self, effect }, target) {
        if (conditionOf(target, 'beguiled')) return drain(game, self, target, 2);
        const bearing = { self, effect: { ...effect, data: { save: -2 } } };
        if (gaze(game, bearing, target)) beguile(game, bearing, target);
      },
    },
  },
  beguiles: {
    name: 'Charm',
    summary: 'A man-type must save versus spells or give up the fight. It takes ten nixies.',
    power: {
      reach: () => 12,
      affects: isManType,
      ready: (field, bearing) => speaksFor(field, bearing.self, numberOf(bearing, 'together', 1)),
      perform(game, bearing, target) {
        tellDeed(game, 'beguiles', bearing.self, { other: target });
        beguile(game, bearing, target);
      },
    },
  },
  beguiled: { name: 'Beguiled', sort: 'charm', flags: ['helpless', 'held-by', 'battle-only'] },
  lulls: {
    name: 'Sleep spell',
    summary: 'Any ten together can cast Sleep, once a day.',
    power: innate('sleep', { daily: 1, reach: () => 24, ready: (field, { self }) => speaksFor(field, self, 10) }),
  },
  vanishes: {
    name: 'Invisibility',
    summary: 'Can turn invisible at will, and does so while it is out of melee.',
    power: innate('invisibility', {
      ready: (_, { self }) => !has(self, 'invisible'),
      wanted: ({ battle }) => !isEngaged(battle),
    }),
  },
  illusions: {
    name: 'Phantasm',
    summary: 'Can make a Phantasm, and does so once a day in battle.',
    power: innate('phantasm', { daily: 1, reach: () => 24 }),
  },
  'fire-wall': {
    name: 'Wall of fire',
    summary: 'Can raise a Wall of Fire, and does so when it is down to half its hit points.',
    power: innate('wall-of-fire', { daily: 1, reach: () => 6, wanted: (_, { self }) => self.hp <= self.maxHp / 2 }),
  },
  'slaying-jewel': {
    name: 'Slaying spell',
    summary: 'Can cast the Slaying Spell every turn.',
    flags: ['deadly'],
    power: innate('slaying-spell', { reach: () => 24, affects: (target) => statureOf(target) !== 'superheroic' }),
  },
  'holding-jewel': {
    name: 'Hold person',
    summary: '2-12 man-types save at −2, or one at −6, or are held.',
    power: {
      reach: () => 12,
      affects: isManType,
      wanted: ({ battle }, _, target) => isStanding(target) && !isEngaged(battle),
      perform(game, { self }, target) {
        tellDeed(game, 'unleashes', self, { detail: 'the light of its jewel', other: target });
        const men = around(fieldOf(game.state), target, { friendly: false }).filter(isManType);
        const victims = men.slice(0, rollRange(game.play.dice, '2-12', { why: 'for the number held' }));
        const modifiers = [{ label: 'The jewel', value: men.length === 1 ? -6 : -2 }];
        for (const victim of victims) {
          if (savingThrow(game, victim, { save: 'paralysis', by: self, modifiers })) continue;
          addCondition(victim, { id: 'palsied', minutes: 9 });
          tellDeed(game, 'paralyzed', victim);
        }
      },
    },
  },
  slows: {
    name: 'Slow',
    summary: 'Can slow one heroic foe a turn, and does so while it is out of melee.',
    power: {
      reach: () => 24,
      wanted: ({ battle }, _, target) => !isEngaged(battle) && !has(target, 'slowed'),
      perform(game, _, target) {
        addCondition(target, { id: 'magic-slowed', minutes: 4 });
        markStruck(game, target);
        tellDeed(game, 'slowed', target);
      },
    },
  },
  'calls-allies': {
    name: 'Call allies',
    summary: 'A vampire calls bats, rats or wolves once a day. A treant out of doors wakes a tree, three times.',
    power: {
      daily: 3,
      ready: ({ battle }, bearing) =>
        textOf(bearing, 'allies') === 'treant'
          ? battle.opening.setting?.medium === 'land'
          : !conditionOf(bearing.self, 'has-called'),
      wanted: (_, { self }) => self.hp < self.maxHp,
      perform(game, bearing) {
        const { self } = bearing;
        const { dice } = game.play;
        const kinds = textOf(bearing, 'allies').split(' ');
        const kind = kinds[rollRange(dice, `1-${kinds.length}`, { why: 'for the allies' }) - 1] ?? 'wolf';
        const count = Math.min(MOST_CALLED, rollRange(dice, SWARMS[kind] ?? '1', { why: 'for their number' }));
        const noun = kind.replace('-', ' ');
        addCondition(self, { id: 'has-called', secret: true });
        tellDeed(game, 'calls-allies', self, { detail: counted(count, noun, pluralOf(noun)) });
        for (let index = 1; index <= count; index++) {
          const ally = makeMonster(dice, kind);
          ally.traits = [
            ...ally.traits.filter(({ id }) => id !== 'calls-allies' && id !== 'fears-fire'),
            { id: 'fearless' },
          ];
          ally.conditions.push({ id: 'called', by: self.id });
          addCombatant(
            game,
            { ...ally, name: kind === 'treant' ? 'Awakened tree' : `${ally.name} ${index}` },
            self.side,
          );
        }
      },
    },
  },
  'has-called': { name: 'Has called its allies', flags: ['battle-only'] },
  called: {
    name: 'Called',
    flags: ['held-by', 'battle-only'],
    onEnd: (_, { self }) => void (isAlive(self) && (self.status = 'gone')),
  },
};
