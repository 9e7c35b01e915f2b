/** Blessings, protections and walls, and the undoing of magic. */
import { fieldOf, inMelee, isStanding, standingOf } from '../../combat/field.ts';
import { harm, slay } from '../../combat/harm.ts';
import type { Blow, Element } from '../../combat/hooks.ts';
import { when } from '../../combat/modifiers.ts';
import { savingThrow } from '../../combat/saves.ts';
import { DAY, HOUR } from '../../model/calendar.ts';
import { type Alignment, type Creature, isAlive, isNormal } from '../../model/creature.ts';
import { type Condition, endConditions, has, type Hooks, hooksOf } from '../../model/effect.ts';
import {
  companions,
  conditionOn,
  enchant,
  lift,
  marvel,
  nearest,
  reaches,
  roll,
  rounds,
  rout,
  sourceOf,
  turns,
  wonder,
} from '../casting.ts';
import { type Cast, conditionId, type Family, type Power, power } from '../power.ts';
import { banish } from '../thralls.ts';
import { boosting, totalMenace } from '../worth.ts';
import { liftCurse, tellLifted } from './life.ts';

/** About this many stand within 1" of a caster. */
const IN_A_CIRCLE = 8;
export const circleOf = (cast: Cast): Creature[] => companions(cast).slice(0, IN_A_CIRCLE);
const isConjured = (creature: Creature): boolean => creature.types.includes('enchanted') || has(creature, 'conjured');

function protection(name: string, against: Alignment): Hooks {
  return {
    name,
    sort: 'spell',
    wards: (_, { attacker, missile }) => !missile && isConjured(attacker),
    toBeHit: (_, { attacker }) => when(attacker.alignment === against, name, -2),
    saveBonus: (_, { by }) => when(by?.alignment === against, name, 2),
  };
}

function protections(from: 'evil' | 'good'): Power[] {
  const foes = from === 'evil' ? 'chaotic' : 'lawful';
  const summary = `Enchanted creatures cannot touch the caster; ${foes} ones are at −2 to hit, and saves against them at +2.`;
  return [
    power(`protection-from-${from}`, summary, {
      cast: (cast) => enchant(cast, cast.caster, `warded-from-${from}`, turns(cast.clerical ? 12 : 6)),
      worth: boosting(0.05, `warded-from-${from}`),
    }),
    power(`circle-of-protection-from-${from}`, `As Protection from ${from}, for up to eight companions.`, {
      cast: (cast) => circleOf(cast).forEach((friend) => enchant(cast, friend, `warded-from-${from}`, turns(12))),
      worth: (prospect) => boosting(prospect.foes.some(isConjured) ? 0.8 : 0.1, `warded-from-${from}`)(prospect),
    }),
  ];
}

function fortune(name: string, value: number): Hooks {
  return { name, sort: 'spell', toHit: () => when(true, name, value), moraleBonus: () => when(true, name, value) };
}

const notFighting = ({ game }: Cast, creature: Creature): boolean =>
  !game.state.battle || !inMelee(fieldOf(game.state), creature);

/** Each of haste and slow undoes the other. */
export function changePace(cast: Cast, creature: Creature, pace: 'hasted' | 'slowed', minutes: number): void {
  if (lift(cast.game, creature, pace === 'hasted' ? 'slowed' : 'hasted'))
    marvel(cast.game, creature, 'moves at a natural pace again.');
  else enchant(cast, creature, pace, minutes);
}

export function paceHooks(pace: 'hasted' | 'slowed'): Omit<Hooks, 'name'> {
  const [label, value, times] = pace === 'hasted' ? (['Haste', 2, 2] as const) : (['Slow', -2, 0.5] as const);
  return {
    flags: [pace],
    speed: (_, inches) => inches * times,
    toHit: (_, { target }) => when(!has(target, pace), label, value),
  };
}

/** A wall parts the foes in a fight. Outside one, it keeps wandering monsters off. */
function wall(id: string, minutes: number, element?: Element): Power {
  const through = element ? ' Heroic-types burst through, for 1-6.' : '';
  return power(id, `Shuts the rear half of the foes out of a fight, or guards a halt.${through}`, {
    cast(cast) {
      const { game, caster } = cast;
      if (!game.state.battle) return wonder(cast, { kind: 'hold-portal', minutes });
      const foes = standingOf(game.state, 1 - caster.side);
      const behind = foes.slice(Math.ceil(foes.length / 2));
      if (behind.length === 0) marvel(game, undefined, 'The wall rises, but shuts nobody out.');
      for (const foe of behind) {
        if (element === 'fire' && foe.types.includes('fire')) continue;
        if (!element || isNormal(foe)) rout(game, foe, 'is shut out by the wall.');
        else
          harm(
            game,
            foe,
            roll(cast, suffersFrom(foe, element) ? '2-12' : '1-6', 'for damage'),
            sourceOf(cast, element),
          );
      }
    },
    worth: ({ foes }) => totalMenace(foes.slice(Math.ceil(foes.length / 2)).filter((foe) => !element || isNormal(foe))),
  });
}

function suffersFrom({ types }: Creature, element: Element): boolean {
  return element === 'fire' ? types.includes('cold') || types.includes('undead') : types.includes('fire');
}

/** It fails one time in ten for each level by which the spell's caster was the greater. */
function dispels(cast: Cast, { power: level = 0, id }: Condition): boolean {
  const greater = id.startsWith(conditionId('')) ? level - cast.level : 0;
  return greater <= 0 || roll(cast, '1-10', 'to dispel') > greater;
}

function dispelMagic(cast: Cast): void {
  const { game, target } = cast;
  const spells = target.conditions.filter((condition) => ['spell', 'charm'].includes(hooksOf(condition)?.sort ?? ''));
  const hindrance = spells.find(
    (condition) => hooksOf(condition)?.flags?.includes('helpless') || hooksOf(condition)?.sort === 'charm',
  );
  const spell = hindrance ?? spells.at(-1);
  if (!spell || has(target, 'anti-magic')) return marvel(game, target, 'is under no spell that will yield.');
  if (dispels(cast, spell))
    tellLifted(
      game,
      target,
      endConditions(game, target, (condition) => condition === spell),
    );
  else marvel(game, undefined, 'The spell is too strong.');
}

function dismissal(id: string, spared: Alignment): Power {
  const dismissed = (foe: Creature): boolean =>
    foe.alignment !== spared &&
    (has(foe, 'conjured') ||
      foe.types.includes('elemental') ||
      /^(skeleton|zombie|djinni|efreeti|invisible-stalker)$/.test(foe.kind));
  const lifts = spared === 'lawful' ? 'lifts the party’s curses' : 'strips the foes of their spells';
  return power(id, `Dismisses conjured foes, destroys skeletons and zombies, ends a quest or geas, and ${lifts}.`, {
    cast(cast) {
      const { game, caster } = cast;
      for (const foe of Object.values(game.state.creatures).filter(
        (other) => other.side !== caster.side && isAlive(other),
      )) {
        if (spared === 'chaotic')
          tellLifted(
            game,
            foe,
            endConditions(
              game,
              foe,
              (spell) => hooksOf(spell)?.sort === 'spell' && spell.by !== caster.id && dispels(cast, spell),
            ),
          );
        if (!dismissed(foe) || !isAlive(foe)) continue;
        if (foe.types.includes('undead')) slay(game, foe, sourceOf(cast));
        else {
          marvel(game, foe, 'is sent back whence it came.');
          banish(game, foe);
        }
      }
      for (const friend of companions(cast)) {
        tellLifted(
          game,
          friend,
          endConditions(game, friend, (each) => !!hooksOf(each)?.flags?.includes('compulsion')),
        );
        if (spared === 'lawful') while (liftCurse(game, friend));
      }
    },
    worth: ({ foes }) => totalMenace(foes.filter(dismissed)),
  });
}

const isOrdinaryMissile = ({ missile, attacker, weapon, ammunition }: Blow): boolean =>
  missile && isNormal(attacker) && !weapon?.nature && !ammunition?.nature;

export const wardSpells: Family = {
  powers: [
    ...protections('evil'),
    ...protections('good'),
    power('bless', '+1 to attack rolls and morale for 6 turns, for allies not yet in melee.', {
      when: 'parley',
      cast: (cast) =>
        companions(cast)
          .filter((friend) => notFighting(cast, friend))
          .forEach((friend) => enchant(cast, friend, 'blessed', turns(6))),
      worth: (prospect) => (prospect.view.battle?.engaged ? 0 : boosting(0.15, 'blessed')(prospect)),
    }),
    power('bane', '−1 to attack rolls and morale for 6 turns, for foes not yet in melee.', {
      aim: 'foe',
      range: 6,
      area: true,
      cast(cast) {
        for (const foe of nearest(cast))
          if (notFighting(cast, foe) && reaches(cast, foe)) enchant(cast, foe, 'baned', turns(6));
      },
      worth: ({ view, foes, target }) =>
        view.battle?.engaged || conditionOn(target, 'baned') ? 0 : 0.15 * totalMenace(foes),
    }),
    power('haste', '4-24 allies move twice as fast, act first and hit at +2 for 3 turns. Each may age a year.', {
      cast(cast) {
        for (const friend of companions(cast).slice(0, roll(cast, '4-24', 'for how many')))
          changePace(cast, friend, 'hasted', rounds(cast, 3) + 1);
      },
      worth: (prospect) => (prospect.view.battle?.engaged ? boosting(0.15, 'hasted')(prospect) : 0),
    }),
    power('slow', '4-24 foes move at half pace, act last and hit at −2 for 3 turns.', {
      aim: 'foe',
      range: 24,
      area: true,
      cast(cast) {
        for (const foe of nearest(cast).slice(0, roll(cast, '4-24', 'for how many')))
          if (reaches(cast, foe)) changePace(cast, foe, 'slowed', 4);
      },
      worth: ({ view, foes, target }) =>
        view.battle?.engaged && !has(target, 'slowed') ? 0.15 * totalMenace(foes) : 0,
    }),
    power('protection-from-missiles', 'For 12 turns, no ordinary missile of a normal-type can hit.', {
      aim: 'friend',
      cast: (cast) => enchant(cast, cast.target, 'missile-proof', turns(12)),
    }),
    power('gazeback', 'For 6 turns, gazes are turned back on the gazer.', {
      when: 'parley',
      cast: (cast) => enchant(cast, cast.caster, 'mirror-eyed', turns(6)),
    }),
    power('anti-magic-shield', 'For 12 turns no magic passes to or from the caster.', {
      cast: (cast) => enchant(cast, cast.caster, 'anti-magic', turns(12)),
    }),
    power(
      'project-image',
      'For 6 turns an image draws every attack that is meant for the caster, until the caster strikes a blow.',
      {
        cast: (cast) => enchant(cast, cast.caster, 'projected', turns(6)),
        worth: boosting(0.2, 'projected'),
      },
    ),
    power('fog-wall', 'No missile passes either way while the caster concentrates. Outside a fight, it hides a halt.', {
      cast(cast) {
        if (!cast.game.state.battle) return wonder(cast, { kind: 'hold-portal', minutes: turns(1) });
        for (const friend of companions(cast)) enchant(cast, friend, 'fogbound', 6);
        enchant(cast, cast.caster, 'concentrating', 6);
      },
    }),
    wall('wall-of-fire', HOUR, 'fire'),
    wall('wall-of-ice', DAY / 2, 'cold'),
    wall('wall-of-stone', DAY),
    wall('wall-of-iron', DAY),
    power(
      'dispel-magic',
      'Ends one spell on a creature. Against a greater caster it fails 10% of the time for each level.',
      {
        aim: 'anyone',
        range: 12,
        cast: dispelMagic,
        worth: ({ target, user }) =>
          target.side === user.side &&
          !isStanding(target) &&
          target.conditions.some((each) => hooksOf(each)?.sort === 'spell')
            ? target.hp
            : 0,
      },
    ),
    dismissal('dispel-evil', 'lawful'),
    dismissal('dispel-good', 'chaotic'),
  ],
  conditions: {
    'warded-from-evil': protection('Protection from evil', 'chaotic'),
    'warded-from-good': protection('Protection from good', 'lawful'),
    blessed: fortune('Blessed', 1),
    baned: fortune('Under a bane', -1),
    hasted: {
      name: 'Hasted',
      sort: 'spell',
      ...paceHooks('hasted'),
      onEnd(game, { self }) {
        if (game.state.campaign && isAlive(self) && !savingThrow(game, self, { save: 'paralysis' }))
          self.aged = (self.aged ?? 0) + 1;
      },
    },
    slowed: { name: 'Slowed', sort: 'spell', ...paceHooks('slowed') },
    'missile-proof': { name: 'Proof against missiles', sort: 'spell', wards: (_, blow) => isOrdinaryMissile(blow) },
    'mirror-eyed': { name: 'Mirror-eyed', sort: 'spell', flags: ['reflects-gaze'], immunities: ['gaze'] },
    'anti-magic': {
      name: 'Shielded from magic',
      flags: ['anti-magic'],
      immunities: ['magic', 'charm', 'gaze', 'sleep', 'fear'],
    },
    projected: {
      name: 'Behind an image',
      sort: 'spell',
      wards: () => true,
      onAttack: (game, { self }) => void lift(game, self, 'projected'),
    },
    fogbound: {
      name: 'Behind a wall of fog',
      sort: 'spell',
      flags: ['battle-only', 'held-by'],
      wards: (_, { missile }) => missile,
      balks: (_, { missile }) => missile,
    },
  },
};
