/** Spells that master the mind. */
import { around, fieldOf, isStanding } from '../../combat/field.ts';
import { harm, isImmune } from '../../combat/harm.ts';
import { findCreature } from '../../engine/game.ts';
import { DAY, WEEK } from '../../model/calendar.ts';
import { type Creature, isManType, isNormal, statureOf } from '../../model/creature.ts';
import { canAct, has } from '../../model/effect.ts';
import type { Game } from '../../state.ts';
import { enchant, lift, marvel, nearest, reaches, roll, rout, rounds, saves, touches } from '../casting.ts';
import { type Cast, type Family, type Power, power } from '../power.ts';
import { charm, freed } from '../thralls.ts';
import { disabling } from '../worth.ts';

export const isMortal = (creature: Creature): boolean => statureOf(creature) !== 'superheroic';
export const isLiving = ({ types }: Creature): boolean =>
  !types.some((type) => ['undead', 'golem', 'elemental', 'machine'].includes(type));
const hasMind = ({ types }: Creature): boolean => !types.includes('mindless');
const sleeps = (creature: Creature): boolean => isLiving(creature) && hasMind(creature);
export const personsOnly: Power['unfit'] = (target) =>
  isManType(target) ? undefined : `${target.name} is no man-type.`;
const mindsOnly: Power['unfit'] = (target) => (hasMind(target) ? undefined : `${target.name} has no mind to work on.`);

/** Whether a spell that normal-types cannot resist takes hold. */
export function overcomes(cast: Cast, victim: Creature, sort?: string): boolean {
  return reaches(cast, victim, sort) && (isNormal(victim) || !saves(cast, victim, 'spells'));
}

/** How many Sleep takes, by the size of its target, and who else counts among them. */
function sleepBand(target: Creature): { range: string; mean: number; affects(other: Creature): boolean } | undefined {
  const size = ({ hitDice }: Creature): number => hitDice.dice + hitDice.plus / 10;
  const upTo = (most: number) => (other: Creature) => sleeps(other) && canAct(other) && size(other) <= most;
  if (isNormal(target)) return { range: '4-14', mean: 9, affects: (other) => isNormal(other) && upTo(3)(other) };
  if (size(target) <= 3.1) return { range: '1-6', mean: 3, affects: upTo(3.1) };
  return size(target) <= 4.1 ? { range: '1', mean: 1, affects: upTo(4.1) } : undefined;
}

function hold(
  id: string,
  one: boolean,
  affects: (creature: Creature) => boolean,
  turnsOf: (cast: Cast) => number,
): Power {
  return power(id, `Holds 1-4 ${one ? 'man-types' : 'creatures'} who fail to save, or one alone at −2.`, {
    aim: 'foe',
    range: 12,
    ...(one && { clericRange: 18, unfit: personsOnly }),
    choices: () => [
      { value: 'several', label: '1-4 of them' },
      { value: 'one', label: 'One, saving at −2' },
    ],
    cast(cast) {
      const near = nearest(cast).filter((other) => affects(other) && canAct(other));
      const alone = cast.choice === 'one' || near.length === 1;
      const victims = near.slice(0, alone ? 1 : roll(cast, '1-4', 'for how many'));
      const minutes = rounds(cast, turnsOf(cast));
      for (const victim of victims) {
        if (reaches(cast, victim, 'paralysis') && !saves(cast, victim, 'paralysis', alone ? 2 : 0))
          enchant(cast, victim, 'held', minutes);
      }
    },
    worth: disabling({ count: 2, save: 'paralysis', sort: 'paralysis', affects }),
  });
}

/** The book gives no saving throw. The task is the caster's service, for a week. */
function compulsion(id: string): Power {
  return power(id, 'Binds one foe that can understand to the caster’s service for a week, with no saving throw.', {
    aim: 'foe',
    range: 3,
    unfit: (target) =>
      hasMind(target) && !target.types.includes('animal') ? undefined : `${target.name} could not understand a task.`,
    cast(cast) {
      if (reaches(cast, cast.target)) charm(cast, cast.target, WEEK, 'compelled');
    },
    worth: (prospect) => 1.5 * disabling({})(prospect),
  });
}

export function frighten(cast: Cast, victims: readonly Creature[]): void {
  for (const victim of victims.filter((other) => hasMind(other) && isMortal(other) && isStanding(other))) {
    if (overcomes(cast, victim, 'fear')) rout(cast.game, victim);
  }
}

/** Table 1.24, but for its last row. */
const CONFUSIONS = [
  'stares into the distance.',
  'wanders off a little way.',
  'sits down to eat.',
  'shouts verses angrily.',
  'runs about at random.',
];

function actConfused(game: Game, self: Creature): boolean {
  const antic = CONFUSIONS[game.play.dice.roll(1, 6, { why: 'for confusion' }).total - 1];
  const neighbor = antic ? undefined : around(fieldOf(game.state), self)[1];
  if (neighbor) strikeWildly(game, self, neighbor);
  else if (antic) marvel(game, self, antic);
  return Boolean(antic ?? neighbor);
}

function strikeWildly(game: Game, self: Creature, victim: Creature): void {
  marvel(game, self, `lashes out at ${victim.name}.`);
  if (touches(game, self, victim))
    harm(game, victim, game.play.dice.roll(1, 6, { why: 'for damage' }).total, { cause: self.name, by: self });
}

export const mindSpells: Family = {
  powers: [
    power(
      'sleep',
      '4-14 normal-types, 1-6 of up to 3+1 dice or one of 4+1 sleep, friend or foe, with no saving throw.',
      {
        aim: 'foe',
        range: 24,
        area: true,
        unfit: (target) => (sleeps(target) && sleepBand(target) ? undefined : `${target.name} cannot be put to sleep.`),
        cast(cast) {
          const band = sleepBand(cast.target);
          const victims = band
            ? nearest(cast, true)
                .filter(band.affects)
                .slice(0, roll(cast, band.range, 'for how many'))
            : [];
          const minutes = rounds(cast, roll(cast, '3-18', 'for its turns'));
          for (const victim of victims) if (reaches(cast, victim, 'sleep')) enchant(cast, victim, 'asleep', minutes);
        },
        worth(prospect) {
          const band = sleepBand(prospect.target);
          return band
            ? disabling({ count: band.mean, sort: 'sleep', indiscriminate: true, affects: band.affects })(prospect)
            : 0;
        },
      },
    ),
    power('color-spray', '2-7 foes fall senseless for 2-12 turns. Heroic-types may save; superheroic are unaffected.', {
      aim: 'foe',
      range: 12,
      area: true,
      cast(cast) {
        const seeing = nearest(cast).filter(
          (other) => canAct(other) && !has(other, 'blind') && !other.types.includes('ooze'),
        );
        const victims = seeing.slice(0, roll(cast, '2-7', 'for how many')).filter(isMortal);
        const minutes = rounds(cast, roll(cast, '2-12', 'for its turns'));
        for (const victim of victims) if (overcomes(cast, victim, 'gaze')) enchant(cast, victim, 'dazzled', minutes);
      },
      worth: disabling({
        count: 3,
        sort: 'gaze',
        affects: (other) => isMortal(other) && !other.types.includes('ooze'),
      }),
    }),
    power('charm-person', 'One man-type who fails to save serves the caster until the charm is dispelled.', {
      aim: 'foe',
      range: 12,
      unfit: personsOnly,
      cast(cast) {
        const { target } = cast;
        if (isManType(target) && reaches(cast, target, 'charm') && !saves(cast, target, 'spells')) charm(cast, target);
      },
      worth: (prospect) => 2 * disabling({ save: 'spells', sort: 'charm' })(prospect),
    }),
    power('charm-monster', '3-18 normal-types, or one greater creature, serve the caster unless they save.', {
      aim: 'foe',
      range: 12,
      unfit: mindsOnly,
      cast(cast) {
        const many =
          isNormal(cast.target) &&
          nearest(cast)
            .filter(isNormal)
            .slice(0, roll(cast, '3-18', 'for how many'));
        for (const victim of (many || [cast.target]).filter(hasMind)) {
          if (reaches(cast, victim, 'charm') && !saves(cast, victim, 'spells')) charm(cast, victim);
        }
      },
      worth: (prospect) =>
        2 * disabling({ count: isNormal(prospect.target) ? 10 : 1, save: 'spells', sort: 'charm' })(prospect),
    }),
    hold('hold-person', true, isManType, (cast) =>
      cast.clerical ? 9 : roll(cast, '1-6', 'for its turns') + cast.level,
    ),
    hold(
      'hold-monster',
      false,
      () => true,
      ({ level }) => 6 + level,
    ),
    power('confusion', '3-18 creatures, friend or foe, act at random for 12 turns. Greater types may save.', {
      aim: 'foe',
      range: 12,
      area: true,
      cast(cast) {
        const victims = nearest(cast, true)
          .filter(hasMind)
          .slice(0, roll(cast, '3-18', 'for how many'));
        for (const victim of victims) if (overcomes(cast, victim)) enchant(cast, victim, 'confused', 12);
      },
      worth: disabling({
        count: 10,
        save: 'spells',
        indiscriminate: true,
        affects: (other) => hasMind(other) && !has(other, 'confused'),
      }),
    }),
    power('fear', 'Normal-types before the caster flee, as do heroic-types who fail to save.', {
      aim: 'foe',
      range: 6,
      area: true,
      cast: (cast) => frighten(cast, nearest(cast)),
      worth: disabling({
        count: 30,
        save: 'spells',
        sort: 'fear',
        affects: (other) => hasMind(other) && isMortal(other),
      }),
    }),
    power('feeblemind', 'One who fails to save at −4 can no longer speak, cast or use items, until it is dispelled.', {
      aim: 'foe',
      range: 24,
      unfit: mindsOnly,
      cast(cast) {
        if (reaches(cast, cast.target) && !saves(cast, cast.target, 'spells', 4))
          enchant(cast, cast.target, 'feebleminded');
      },
      worth: (prospect) =>
        prospect.target.careers.some((career) => career.class === 'magic-user') && !has(prospect.target, 'witless')
          ? disabling({})(prospect)
          : 0,
    }),
    compulsion('quest'),
    compulsion('geas'),
    power(
      'magic-jar',
      'The caster lies helpless and possesses a foe who fails to save, until it dies or the fight ends.',
      {
        aim: 'foe',
        range: 12,
        cast(cast) {
          const { target, caster } = cast;
          if (isImmune(target, 'charm') || !reaches(cast, target) || saves(cast, target, 'spells')) return;
          charm(cast, target, DAY, 'possessed');
          if (target.side === caster.side) enchant(cast, caster, 'bodiless');
        },
        worth: disabling({ save: 'spells', sort: 'charm' }),
      },
    ),
  ],
  conditions: {
    asleep: {
      name: 'Asleep',
      sort: 'spell',
      flags: ['helpless'],
      onHurt: (game, { self }) => void lift(game, self, 'asleep'),
      afterBattle: (game, { self }, won) => void (won && lift(game, self, 'asleep')),
    },
    dazzled: { name: 'Dazzled senseless', sort: 'spell', flags: ['helpless'] },
    held: { name: 'Held fast', sort: 'spell', flags: ['helpless'] },
    charmed: { name: 'Charmed', sort: 'charm', onEnd: freed },
    compelled: { name: 'Bound to a task', sort: 'curse', onEnd: freed },
    entranced: { name: 'Entranced', sort: 'charm', flags: ['helpless', 'battle-only'] },
    confused: {
      name: 'Confused',
      sort: 'spell',
      flags: ['confused', 'battle-only'],
      takesTurn: (game, { self }) => actConfused(game, self),
    },
    feebleminded: {
      name: 'Feebleminded',
      sort: 'spell',
      flags: ['witless'],
      ability: (_, ability, score) => (ability === 'intelligence' ? 3 : score),
    },
    bodiless: { name: 'Out of the body', sort: 'spell', flags: ['helpless', 'brief', 'battle-only'] },
    possessed: {
      name: 'Possessed',
      sort: 'charm',
      flags: ['battle-only'],
      onSlain: (game, { self }) => void lift(game, self, 'possessed'),
      onEnd(game, bearing) {
        const owner = findCreature(game.state, bearing.effect.by ?? '');
        if (owner) lift(game, owner, 'bodiless');
        freed?.(game, bearing);
      },
    },
  },
};
