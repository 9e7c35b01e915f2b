/** What a monster's hit does besides its damage. */
import { abilityOf } from '../../characters/abilities.ts';
import { loseLevels } from '../../characters/advancement.ts';
import { inUse } from '../../characters/gear.ts';
import { isTelling } from '../../combat/blows.ts';
import { oneAction } from '../../combat/conditions.ts';
import { tellDeed } from '../../combat/deeds.ts';
import { isImmune, petrify, slay } from '../../combat/harm.ts';
import { when } from '../../combat/modifiers.ts';
import { rollRange } from '../../combat/range.ts';
import { itemSavingThrow } from '../../combat/saves.ts';
import { HOUR, TURN, WEEK } from '../../model/calendar.ts';
import { type Creature, isAlive, isManType, statureOf } from '../../model/creature.ts';
import { addCondition } from '../../model/effect.ts';
import { isShielded } from '../../spells/casting.ts';
import type { Game } from '../../state.ts';
import { causeOf, conditionOf, heroicHit, hurt, lift, numberOf, poison, saves, textOf, type Traits } from './kit.ts';

export function drain(game: Game, by: Creature, target: Creature, levels: number): void {
  if (!isImmune(target, 'drain') && !isShielded(game, target)) loseLevels(game, target, levels, { cause: by.name, by });
}

/** Strength comes back at a point an hour. With none left, the victim dies. */
export function sap(game: Game, by: Creature, target: Creature, points: number): void {
  addCondition(target, { id: 'sapped', power: (conditionOf(target, 'sapped')?.power ?? 0) + points });
  tellDeed(game, 'weakened', target, { detail: points });
  if (abilityOf(target, 'strength') > 0) return;
  lift(target, 'sapped');
  slay(game, target, { cause: by.name, by });
}

function infect(game: Game, target: Creature, id: string, what: string, more = {}): void {
  if (conditionOf(target, id) || isImmune(target, 'disease')) return;
  addCondition(target, { id, ...more });
  tellDeed(game, 'diseased', target, { detail: what });
}

export const TOUCH_TRAITS: Traits = {
  venomous: {
    name: 'Venom',
    summary: 'A heroic foe that is hit must save versus poison or die.',
    flags: ['deadly'],
    onHit: heroicHit((game, bearing, blow) => {
      const { telling, tail } = bearing.effect.data ?? {};
      if ((telling && !isTelling(blow)) || (tail && isTelling(blow))) return;
      poison(game, bearing, blow.target);
    }),
  },
  paralyzes: {
    name: 'Paralysis',
    summary: 'A heroic foe that is hit must save or be paralyzed for 2-12 turns of exploring.',
    flags: ['deadly'],
    onHit: heroicHit((game, bearing, { target }) => {
      if (isImmune(target, 'paralysis') || conditionOf(target, 'palsied') || saves(game, bearing, target, 'paralysis'))
        return;
      const minutes = TURN * rollRange(game.play.dice, '2-12', { why: 'for the paralysis', secret: true });
      addCondition(target, { id: 'palsied', minutes });
      if (bearing.effect.data?.digests) addCondition(target, { id: 'digesting', by: bearing.self.id });
      tellDeed(game, 'paralyzed', target);
    }),
  },
  palsied: { name: 'Paralyzed', sort: 'poison', flags: ['helpless'] },
  digesting: {
    name: 'Being digested',
    flags: ['held-by', 'battle-only'],
    onTime(game, bearing) {
      const cube = causeOf(game, bearing);
      if (cube && bearing.self.hp > 0) hurt(game, cube, bearing.self, '1-6');
    },
  },
  'numbing-touch': {
    name: 'Numbing touch',
    summary: 'Paralyzes a normal man-type, other than an elf, for one turn.',
    flags: ['deadly'],
    onHit(game, _, { target }) {
      const prey = isManType(target) && statureOf(target) === 'normal' && target.kind !== 'elf' && target.hp > 0;
      if (!prey || isImmune(target, 'paralysis') || conditionOf(target, 'numbed')) return;
      addCondition(target, { id: 'numbed', minutes: oneAction(game, target) });
      tellDeed(game, 'paralyzed', target);
    },
  },
  numbed: { name: 'Paralyzed', flags: ['helpless', 'brief', 'battle-only'] },
  'petrifying-touch': {
    name: 'Petrifying touch',
    summary: 'A heroic foe that is hit must save or turn to stone.',
    flags: ['deadly'],
    onHit: heroicHit((game, bearing, { target }) => {
      if (!isImmune(target, 'petrification') && !saves(game, bearing, target, 'paralysis')) petrify(game, target);
    }),
  },
  'drains-levels': {
    name: 'Level drain',
    summary: 'Each hit on a heroic foe drains experience levels.',
    flags: ['deadly'],
    onHit: heroicHit((game, bearing, { target }) => drain(game, bearing.self, target, numberOf(bearing, 'levels'))),
  },
  'saps-strength': {
    name: 'Strength drain',
    summary: 'Each hit on a heroic foe drains 1-4 strength.',
    flags: ['deadly'],
    onHit: heroicHit((game, { self }, { target }) =>
      sap(game, self, target, rollRange(game.play.dice, '1-4', { why: 'for the drain' })),
    ),
  },
  sapped: {
    name: 'Drained of strength',
    ability: ({ effect }, ability, score) => (ability === 'strength' ? score - (effect.power ?? 0) : score),
    onTime({ state }, { self, effect }, minutes) {
      if (state.battle) return;
      const { minute } = state.record;
      effect.power = (effect.power ?? 0) - (Math.floor(minute / HOUR) - Math.floor((minute - minutes) / HOUR));
      if (effect.power <= 0) lift(self, 'sapped');
    },
  },
  diseased: {
    name: 'Disease',
    summary: 'A heroic man-type that is bitten must save versus poison at +4, once a fight, or sicken for 2 weeks.',
    onHit: heroicHit((game, { self }, { target }) => {
      if (!isManType(target) || conditionOf(target, 'rat-bitten')) return;
      addCondition(target, { id: 'rat-bitten', secret: true });
      const bite = { self, effect: { id: 'diseased', data: { save: 4 } } };
      if (!saves(game, bite, target, 'poison')) infect(game, target, 'rat-fever', 'a fever', { minutes: 2 * WEEK });
    }),
  },
  'rat-bitten': { name: 'Bitten', flags: ['battle-only'] },
  'rat-fever': { name: 'Rat fever', sort: 'disease', toHit: () => when(true, 'Fever', -2), healingTime: () => 2 },
  rots: {
    name: 'Mummy rot',
    summary: 'The wounds of a heroic foe take ten times as long to heal.',
    flags: ['deadly'],
    onHit: heroicHit((game, _, { target }) => infect(game, target, 'mummy-rot', 'mummy rot', { power: 10 })),
  },
  'mummy-rot': {
    name: 'Mummy rot',
    sort: 'disease',
    healingTime: ({ effect }) => effect.power ?? 10,
    // It takes three cures: from ten times as long, to five, to twice.
    onEnd(_, { self, effect }) {
      const power = { 10: 5, 5: 2 }[effect.power ?? 0];
      if (power) addCondition(self, { id: 'mummy-rot', power });
    },
  },
  infects: {
    name: 'Lycanthropy',
    summary: 'A heroic man-type brought below half its hit points turns at the next full moon, unless cured.',
    onHit: heroicHit((game, { self }, { target }) => {
      if (isManType(target) && target.hp < target.maxHp / 2) {
        infect(game, target, 'lycanthropy', 'lycanthropy', { power: 2 * WEEK, data: { kind: self.kind } });
      }
    }),
  },
  lycanthropy: {
    name: 'Lycanthropy',
    sort: 'disease',
    onTime(game, bearing, minutes) {
      const { self, effect } = bearing;
      effect.power = (effect.power ?? 0) - minutes;
      if (effect.power > 0 || !isAlive(self) || game.state.battle) return;
      lift(self, 'lycanthropy');
      self.status = 'gone';
      self.death = { cause: `the full moon, as a ${textOf(bearing, 'kind')}`, final: true };
      tellDeed(game, 'escapes', self, { detail: `into the night as a ${textOf(bearing, 'kind')}` });
    },
  },
  'cursed-wounds': {
    name: 'Cursed wounds',
    summary: 'Only a cleric of the 9th level can cure the wounds that it gives a heroic foe.',
    onHit: heroicHit((_, __, { target }) => addCondition(target, { id: 'clay-wounds' })),
  },
  'clay-wounds': {
    name: 'Cursed wounds',
    flags: ['hard-to-cure'],
    onTime: (_, { self }) => void (self.hp >= self.maxHp && lift(self, 'clay-wounds')),
  },
  corrodes: {
    name: 'Corrosion',
    summary: 'Dissolves the metal armor or wooden shield of a heroic foe. Magic items may save.',
    onHit: heroicHit((game, bearing, { target }) => {
      const stuff = textOf(bearing, 'stuff');
      const armor = inUse(target, 'armor');
      const metal = stuff.includes('metal') && armor?.gear !== 'leather' ? armor : undefined;
      const item = metal ?? (stuff.includes('wood') ? inUse(target, 'shield') : undefined);
      if (item) itemSavingThrow(game, target, item);
    }),
  },
  slimes: {
    name: 'Slime',
    summary: 'A heroic foe must throw away its armor, or else loses 1-6 a turn until the slime is burnt off.',
    flags: ['deadly'],
    onHit: heroicHit((game, { self }, { target }) => {
      const armor = inUse(target, 'armor');
      if (armor) return void itemSavingThrow(game, target, armor);
      addCondition(target, { id: 'slimed', by: self.id });
      tellDeed(game, 'slimed', target);
    }),
  },
  slimed: {
    name: 'Covered in green slime',
    sort: 'disease',
    flags: ['battle-only'],
    onHurt: (_, { self }, __, { element }) => void ((element === 'fire' || element === 'cold') && lift(self, 'slimed')),
    onTime(game, bearing) {
      if (bearing.self.hp > 0) hurt(game, causeOf(game, bearing) ?? bearing.self, bearing.self, '1-6');
    },
  },
  spawns: {
    name: 'Spawn',
    summary: 'A man-type that it slays rises as its kind, and cannot be raised.',
    onHit(game, _, { target }) {
      if (!target.death || !isManType(target)) return;
      target.death.final = true;
      tellDeed(game, 'will-rise', target);
    },
  },
};
