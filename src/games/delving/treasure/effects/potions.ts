/** What each potion does, and the masteries that rings and staves share with them. */
import { bestHitDice } from '../../characters/classes.ts';
import { isImmune, slay } from '../../combat/harm.ts';
import { plusOf } from '../../combat/arms.ts';
import { when } from '../../combat/modifiers.ts';
import { spend } from '../../characters/gear.ts';
import { DAY } from '../../model/calendar.ts';
import { type Creature, isNormal, levelIn, statureOf } from '../../model/creature.ts';
import { has } from '../../model/effect.ts';
import {
  conditionOn,
  enchant,
  lift,
  marvel,
  nearest,
  reaches,
  roll,
  rounds,
  saves,
  turns,
} from '../../spells/casting.ts';
import { cure, unhurt } from '../../spells/families/life.ts';
import { polymorph, SHAPES } from '../../spells/families/matter.ts';
import { sense } from '../../spells/families/senses.ts';
import { changePace } from '../../spells/families/wards.ts';
import { type Cast, choicesOf, type Family, type Power, power, type PowerRules } from '../../spells/power.ts';
import { charm, freed } from '../../spells/thralls.ts';
import { boosting, curing, disabling } from '../../spells/worth.ts';
import { MAGIC_ITEMS } from '../data/items.ts';
import { isQuarry } from './quarry.ts';
import { FIRE_RESISTANCE, GIANT_STRENGTH } from './worn.ts';

const usualTime = (cast: Cast): number => turns(roll(cast, '7-12', 'for its turns'));

function potion(of: string, rules: PowerRules): Power {
  const row = MAGIC_ITEMS.get(`potion-of-${of}`);
  return power(`potion-of-${of}`, row?.summary ?? '', {
    name: 'Drink',
    verb: rules.aim === 'friend' ? 'uses' : 'drinks',
    ...rules,
  });
}

const granting = (of: string, name: string, share = 0): Power =>
  potion(of, {
    cast: (cast) => enchant(cast, cast.caster, name, usualTime(cast)),
    ...(share > 0 && { worth: boosting(share, name) }),
  });

interface Mastery {
  /** Whom it commands, unless the item names a narrower quarry. */
  affects(creature: Creature): boolean;
  howMany(target: Creature): string;
  saves(target: Creature): boolean;
}

const byStature = (creature: Creature): string =>
  ({ normal: '2-12', heroic: '1-6', superheroic: '1' })[statureOf(creature)];
function bySize({ types }: Creature): string {
  if (types.includes('small')) return '3-18';
  return types.includes('large') ? '1-6' : '2-12';
}

const typed =
  (...wanted: string[]) =>
  ({ types }: Creature): boolean =>
    wanted.some((type) => types.includes(type));

const MASTERIES: Readonly<Record<string, Mastery>> = {
  'animal-mastery': { affects: typed('animal'), howMany: bySize, saves: () => false },
  'plant-mastery': { affects: typed('ooze', 'plant'), howMany: () => '1-6', saves: () => false },
  'mastery-over-men': { affects: (creature) => isQuarry(creature, 'men'), howMany: byStature, saves: () => true },
  'undead-mastery': {
    affects: (creature) => typed('undead')(creature) && statureOf(creature) !== 'superheroic',
    howMany: byStature,
    saves: (target) => !isNormal(target),
  },
  'dragon-mastery': { affects: typed('dragon'), howMany: () => '3', saves: () => true },
  'giant-mastery': { affects: typed('giant'), howMany: () => '4', saves: () => true },
};

function mastery({ affects, howMany, saves: maySave }: Mastery): PowerRules {
  const subject = (creature: Creature, quarry?: string): boolean =>
    affects(creature) && (!quarry || isQuarry(creature, quarry));
  return {
    aim: 'foe',
    range: 6,
    area: true,
    unfit: (target, _, __, item) =>
      subject(target, item?.nature?.quarry) ? undefined : `It has no hold on ${target.name}.`,
    cast(cast) {
      const { game, caster, target, item } = cast;
      const drunk = item?.gear === 'potion';
      const alike = nearest(cast).filter(
        (other) => subject(other, item?.nature?.quarry) && howMany(other) === howMany(target),
      );
      const victims = alike.slice(0, roll(cast, howMany(target), 'for how many'));
      // A ring or a staff holds one group at a time.
      for (const other of drunk ? [] : Object.values(game.state.creatures))
        if (conditionOn(other, 'mastered')?.by === caster.id) lift(game, other, 'mastered');
      const minutes = drunk ? usualTime(cast) : DAY;
      for (const victim of victims)
        if (reaches(cast, victim) && !(maySave(victim) && saves(cast, victim, 'spells')))
          charm(cast, victim, minutes, 'mastered');
    },
    worth: (prospect) =>
      prospect.friends.some((friend) => conditionOn(friend, 'mastered'))
        ? 0
        : 1.5 * disabling({ count: 4, affects })(prospect),
  };
}

/** Table 4.15. */
function levelsLent(level: number): number {
  return [2, 4, 7, 10].filter((upTo) => level <= upTo).length;
}

function lendLevels(drinker: Creature, levels: number): void {
  const career = drinker.careers.find((each) => each.class === 'fighter');
  if (career) career.level += levels;
  else drinker.careers.push({ class: 'fighter', level: levels, xp: 0 });
  drinker.careers = drinker.careers.filter(({ level }) => level > 0);
  if (drinker.careers.length > 0) drinker.hitDice = bestHitDice(drinker.careers);
}

function heroism(cast: Cast): void {
  const { game, caster } = cast;
  lift(game, caster, 'heroic');
  const levels = levelsLent(levelIn(caster, 'fighter'));
  if (levels === 0 || !caster.types.includes('man-type') || (levelIn(caster, 'fighter') === 0 && !isNormal(caster)))
    return marvel(game, caster, 'feels no different.');
  const hp = game.play.dice.roll(levels, 6, { why: 'for hit points', by: caster.side, wants: 'high' }).total;
  enchant(cast, caster, 'heroic', usualTime(cast), { levels, hp, ...caster.hitDice });
  lendLevels(caster, levels);
  caster.maxHp += hp;
  caster.hp += hp;
}

export function poisons(cast: Cast): void {
  const { game, caster } = cast;
  if (!isImmune(caster, 'poison') && !saves(cast, caster, 'poison')) slay(game, caster, { cause: 'poison' });
}

export const potionPowers: Family = {
  powers: [
    ...Object.entries(MASTERIES).map(([id, rules]) => potion(id, mastery(rules))),
    ...Object.entries(MASTERIES)
      .slice(0, 3)
      .map(([id, rules]) => power(id, MAGIC_ITEMS.get(`potion-of-${id}`)?.summary ?? '', mastery(rules))),
    potion('curing', { aim: 'friend', unfit: unhurt, cast: (cast) => cure(cast, '2-7'), worth: curing(4.5) }),
    potion('extra-curing', {
      aim: 'friend',
      unfit: unhurt,
      cast: (cast) => cure(cast, ['1-6', '2-12', '6-21'][(cast.item?.nature?.charges ?? 3) - 1] ?? '1-6'),
      worth: curing(13.5),
    }),
    power('third-of-extra-curing', 'Restores 1-6 hit points.', {
      name: 'Drink a third',
      verb: 'uses a third of',
      aim: 'friend',
      unfit: unhurt,
      cast(cast) {
        const { caster, item } = cast;
        cure(cast, '1-6');
        if (item?.nature && (item.nature.charges = (item.nature.charges ?? 3) - 1) === 0) spend(caster, item);
      },
    }),
    potion('deception', { cast: ({ game, caster }) => marvel(game, caster, 'feels no different.') }),
    potion('poison', { cast: poisons }),
    granting('abbreviation', 'tiny'),
    granting('exaggeration', 'huge', 0.1),
    granting('flight', 'flying'),
    granting('gaseous-form', 'gaseous'),
    granting('giants-strength', 'giant-strength', 0.15),
    granting('inviolability', 'inviolable', 0.2),
    granting('invisibility', 'invisible'),
    granting('resistance-to-fire', 'fireproof'),
    granting('water-breathing', 'water-breathing'),
    granting('weightlessness', 'levitating'),
    potion('haste', {
      cast: (cast) => changePace(cast, cast.caster, 'hasted', rounds(cast, roll(cast, '2-7', 'for its turns')) + 1),
      worth: boosting(0.05, 'hasted'),
    }),
    potion('heroism', {
      cast: heroism,
      worth: (prospect) => (levelIn(prospect.user, 'fighter') > 0 ? boosting(0.25, 'heroic')(prospect) : 0),
    }),
    potion('polymorph', { choices: choicesOf(...SHAPES), cast: (cast) => polymorph(cast, usualTime(cast)) }),
    potion('sixth-sense', { cast: (cast) => sense(cast, ['creatures'], 6, usualTime(cast)) }),
    potion('treasure-detection', { cast: (cast) => sense(cast, ['treasure'], 36, usualTime(cast)) }),
    potion('x-ray-vision', {
      cast: (cast) => sense(cast, ['secret-doors', 'traps', 'map', 'treasure'], 3, usualTime(cast)),
    }),
    potion('youthfulness', {
      cast({ game, caster }) {
        caster.aged = (caster.aged ?? 0) - 10;
        if (caster.aged < 10) lift(game, caster, 'withered');
        marvel(game, caster, 'is ten years younger.');
      },
    }),
  ],
  conditions: {
    mastered: { name: 'Mastered', sort: 'charm', onEnd: freed },
    tiny: {
      name: 'Six inches tall',
      flags: ['silent'],
      toBeHit: () => when(true, 'Tiny', -4),
      speed: (_, inches) => inches / 4,
      damageDice: () => ({ dice: 0, plus: 1 }),
    },
    huge: { name: 'Giant-sized', ...GIANT_STRENGTH, toBeHit: () => when(true, 'Huge', 2) },
    gaseous: {
      name: 'Gaseous',
      flags: ['gaseous', 'flying', 'silent', 'non-combatant'],
      wards: () => true,
      balks: () => true,
    },
    'giant-strength': { name: 'Strong as a giant', ...GIANT_STRENGTH },
    fireproof: { name: 'Resistant to fire', ...FIRE_RESISTANCE },
    inviolable: {
      name: 'Inviolable',
      saveBonus: () => when(true, 'Inviolability', 2),
      damageTaken: (_, damage, { blow }) =>
        blow && isNormal(blow.attacker) && plusOf(blow) === 0 && !has(blow.attacker, 'conjured') ? 0 : damage,
    },
    heroic: {
      name: 'Heroic',
      onEnd(_, { self, effect: { data } }) {
        self.hitDice = { dice: Number(data?.dice), plus: Number(data?.plus) };
        lendLevels(
          self,
          -Math.min(
            Number(data?.levels),
            levelIn(self, 'fighter') - (self.careers.length === 1 && self.abilities ? 1 : 0),
          ),
        );
        self.maxHp = Math.max(1, self.maxHp - Number(data?.hp));
        self.hp = Math.min(self.hp, self.maxHp);
      },
    },
  },
};
