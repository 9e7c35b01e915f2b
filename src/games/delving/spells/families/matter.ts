/** Spells that move and change bodies, doors, earth, food and weather. */
import { secretDie } from '../../engine/game.ts';
import { counted } from '../../../../core/words.ts';
import { survivesShock } from '../../characters/advancement.ts';
import { countOf, spendOne, stow } from '../../characters/gear.ts';
import { harm, slay } from '../../combat/harm.ts';
import type { Blow } from '../../combat/hooks.ts';
import { when } from '../../combat/modifiers.ts';
import { throwFor } from '../../combat/range.ts';
import { plainItem } from '../../data/equipment.ts';
import { DAY } from '../../model/calendar.ts';
import { type Creature, isAlive } from '../../model/creature.ts';
import { addCondition, has, type Hooks } from '../../model/effect.ts';
import { findSpecies } from '../../monsters/bestiary.ts';
import { askReferee } from '../../referee/oracle.ts';
import {
  companions,
  conditionOn,
  enchant,
  lift,
  marvel,
  nearest,
  reaches,
  roll,
  rout,
  saves,
  sourceOf,
  turns,
  wonder,
} from '../casting.ts';
import { type Cast, choicesOf, conditionId, type Family, type Power, power } from '../power.ts';
import { disabling } from '../worth.ts';

export const SHAPES = ['cave-bear', 'tiger', 'hill-giant', 'griffon', 'giant-crocodile'];
const underground: Power['unfit'] = (_, { place }) =>
  place.kind === 'town' ? 'There is no call for that in town.' : undefined;

export function polymorph(cast: Cast, minutes?: number): void {
  const { game, target, choice } = cast;
  const types = findSpecies(choice)?.types ?? [];
  lift(game, target, 'polymorphed');
  enchant(cast, target, 'polymorphed', minutes, { shape: choice });
  if (types.includes('flier')) enchant(cast, target, 'flying', minutes);
  if (types.includes('swimmer')) enchant(cast, target, 'water-breathing', minutes);
}

const shapeOf = ({ data }: { data?: Record<string, unknown> }): ReturnType<typeof findSpecies> =>
  findSpecies(String(data?.shape));

/** Out of reach of the earthbound, where there is headroom, until it comes down to strike. */
export const ALOFT: Pick<Hooks, 'wards' | 'onAttack'> = {
  wards: ({ self }, { missile, attacker, opening }: Blow) =>
    !missile &&
    (opening?.abreast ?? 6) > 3 &&
    !conditionOn(self, 'grounded') &&
    !attacker.types.includes('flier') &&
    !attacker.types.includes('large') &&
    !has(attacker, 'flying'),
  onAttack(_, { self }, { missile }) {
    if (!missile) addCondition(self, { id: conditionId('grounded') });
  },
};

function spoilFood(cast: Cast, most: number, gears: readonly string[]): void {
  const holders = cast.game.state.battle ? nearest(cast) : [cast.target];
  let spoiled = 0;
  for (const gear of gears) while (spoiled < most && spendOne(holders, gear)) spoiled++;
  marvel(
    cast.game,
    undefined,
    spoiled > 0
      ? `${counted(spoiled, 'ration or flask', 'rations and flasks')} went to waste.`
      : 'There was nothing to spoil.',
  );
}

function mire(id: string, summary: string, outdoors: boolean): Power {
  return power(id, summary, {
    aim: 'foe',
    range: 12,
    area: true,
    unfit: (_, { battle }) => (outdoors && battle?.opening.depth ? 'Nothing grows down here.' : undefined),
    cast(cast) {
      for (const foe of nearest(cast, true))
        if (!foe.types.includes('flier') && !has(foe, 'flying')) enchant(cast, foe, outdoors ? 'entangled' : 'mired');
    },
  });
}

/** The referee says what comes of it, and the condition records it for rules that read the land or the sky. */
const portal = (id: string, summary: string, minutes: (cast: Cast) => number): Power =>
  power(id, summary, {
    when: 'leisure',
    unfit: underground,
    cast: (cast) => wonder(cast, { kind: 'hold-portal', minutes: minutes(cast) }),
  });

const isEarthen = ({ kind }: Creature): boolean => kind === 'clay-golem' || kind === 'earth-elemental';
function poundsOf({ types }: Creature): number {
  if (types.includes('large')) return 1000;
  return types.includes('small') ? 80 : 180;
}

export const matterSpells: Family = {
  powers: [
    power('alter-self', 'A disguise, worth +2 to reactions for 6 turns and one more a level.', {
      when: 'leisure',
      cast: (cast) => enchant(cast, cast.caster, 'disguised', turns(6 + cast.level)),
    }),
    power('polymorph', 'The caster has another creature’s armor, pace and blows, for 6 turns and one more a level.', {
      choices: choicesOf(...SHAPES),
      cast: (cast) => polymorph(cast, turns(6 + cast.level)),
    }),
    power(
      'baleful-polymorph',
      'Turns a creature into a frog or a beast until dispelled. The shock may kill. A foe may save.',
      {
        aim: 'anyone',
        range: 6,
        choices: choicesOf('frog', ...SHAPES),
        cast(cast) {
          const { game, target, caster, choice } = cast;
          if (target.side !== caster.side && (!reaches(cast, target, 'polymorph') || saves(cast, target, 'paralysis')))
            return;
          if (!survivesShock(game, target)) slay(game, target, sourceOf(cast));
          else if (choice === 'frog') enchant(cast, target, 'frog');
          else polymorph(cast);
        },
        worth: (prospect) =>
          prospect.target.side === prospect.user.side
            ? 0
            : disabling({ save: 'paralysis', sort: 'polymorph' })(prospect),
      },
    ),
    power('levitate', 'The caster floats over pits and above short foes, for 6 turns and one more a level.', {
      cast: (cast) => enchant(cast, cast.caster, 'levitating', turns(6 + cast.level)),
    }),
    power('fly', 'The caster flies at 12" for 1-6 turns and one more a level.', {
      cast: (cast) => enchant(cast, cast.caster, 'flying', turns(cast.level + secretDie(cast.game, 'for its turns'))),
    }),
    power('water-breathing', 'One creature cannot drown for 12 turns.', {
      aim: 'friend',
      cast: (cast) => enchant(cast, cast.target, 'water-breathing', turns(12)),
    }),
    power('knock', 'Opens the nearest shut door within 60 feet, however it is fastened.', {
      when: 'leisure',
      unfit: underground,
      cast: (cast) => wonder(cast, { kind: 'knock', feet: 60 }),
    }),
    portal('hold-portal', 'Holds a door for 2-12 turns, so that nothing wanders in.', (cast) =>
      turns(roll(cast, '2-12', 'for its turns')),
    ),
    portal('witch-lock', 'Locks a door, so that nothing wanders in for a day.', () => DAY),
    portal('hallucinatory-terrain', 'Hides the party’s halt from wandering monsters for a day.', () => DAY),
    power('passwall', 'Takes the party through the nearest wall that is no more than 10 feet thick.', {
      when: 'leisure',
      unfit: underground,
      cast: (cast) => wonder(cast, { kind: 'pass', feet: 20 }),
    }),
    power('dimension-door', 'Takes one friend out of a fight, or the party to unseen floor within 360 feet.', {
      aim: 'friend',
      unfit: underground,
      cast: (cast) =>
        cast.game.state.battle
          ? rout(cast.game, cast.target, 'steps out of the fight.')
          : wonder(cast, { kind: 'pass', feet: 360 }),
    }),
    power('teleport', 'Takes the party home.', {
      when: 'leisure',
      unfit: underground,
      cast: (cast) => wonder(cast, { kind: 'teleport-home' }),
    }),
    power(
      'telekinesis',
      'Holds a foe of up to 20 pounds a level in the air for 6 turns, unless it saves; or lifts the bar of a door.',
      {
        aim: 'anyone',
        range: 12,
        unfit: (target, view, user) =>
          view.battle && target.side === user.side ? 'It is for lifting foes.' : underground(target, view, user),
        cast(cast) {
          const { game, target, level, item } = cast;
          if (!game.state.battle) return wonder(cast, { kind: 'knock', feet: 120 });
          if (poundsOf(target) > (item?.gear === 'staff' ? 250 : 20 * level))
            return marvel(game, target, 'is too heavy.');
          if (reaches(cast, target) && !saves(cast, target, 'spells')) enchant(cast, target, 'lifted', 6);
        },
      },
    ),
    power(
      'move-earth',
      '6-36 damage to a clay golem or earth elemental; or opens a way to unseen floor within 60 feet.',
      {
        aim: 'anyone',
        range: 24,
        unfit: (target, view, user) =>
          view.battle && !isEarthen(target) ? `${target.name} is not made of earth.` : underground(target, view, user),
        cast(cast) {
          if (!cast.game.state.battle) wonder(cast, { kind: 'pass', feet: 60 });
          else if (isEarthen(cast.target))
            harm(cast.game, cast.target, roll(cast, '6-36', 'for damage'), sourceOf(cast));
        },
        worth: ({ target, user }) => (target.side === user.side ? 0 : 21),
      },
    ),
    mire('plant-growth', 'Out of doors, a thicket holds all those about the target nearly still, at −2 to hit.', true),
    mire('transmute-rock-to-mud', 'All those about the target wallow at 3", and at −2 to hit.', false),
    power('transmute-mud-to-rock', 'Frees friends from mud, and sets fast the foes who are in it.', {
      when: 'battle',
      cast(cast) {
        const freed = Object.values(cast.game.state.creatures).filter(
          (other) => isAlive(other) && lift(cast.game, other, 'mired'),
        );
        for (const foe of freed.filter(({ side }) => side !== cast.caster.side)) enchant(cast, foe, 'held', turns(6));
        if (freed.length === 0) marvel(cast.game, undefined, 'Nobody is in the mud.');
      },
    }),
    power(
      'purify-food-and-drink',
      'Makes a day’s meal of foul dungeon fare for up to twelve, so that nobody goes hungry.',
      {
        when: 'leisure',
        cast(cast) {
          const mouths = Math.min(12, companions(cast).length);
          cast.game.state.party.hunger = 0;
          stow(cast.game, cast.caster, plainItem('ration', mouths));
          marvel(cast.game, cast.caster, `saves ${counted(mouths, 'ration')}.`);
        },
      },
    ),
    power('create-food-and-drink', 'Makes three rations for each of the caster’s levels.', {
      when: 'leisure',
      cast(cast) {
        const party = companions(cast);
        for (let made = 0; made < 3 * cast.level; made++)
          stow(cast.game, party[made % party.length] ?? cast.caster, plainItem('ration', 1));
        marvel(cast.game, undefined, `The party now has ${counted(countOf(party, 'ration'), 'fresh ration')}.`);
      },
    }),
    power('putrefy-food-and-drink', 'Spoils up to 14 rations and flasks of holy water.', {
      aim: 'anyone',
      range: 1,
      cast: (cast) => spoilFood(cast, 14, ['holy-water', 'ration', 'iron-ration']),
    }),
    power('destroy-food-and-drink', 'Turns three rations a level to ash.', {
      aim: 'anyone',
      range: 1,
      cast: (cast) => spoilFood(cast, 3 * cast.level, ['ration', 'iron-ration']),
    }),
    power('control-water', 'Lowers or raises a body of water by half, for 12 turns. A river can then be crossed.', {
      when: 'leisure',
      handling: 'referee',
      choices: choicesOf('lower', 'raise'),
      cast(cast) {
        lift(cast.game, cast.caster, 'ruling-water');
        enchant(cast, cast.caster, 'ruling-water', turns(12), { to: cast.choice });
        askReferee(cast.game, {
          question: `${cast.power.name} (${cast.choice}): does it serve the party’s purpose?`,
          likelihood: 'likely',
        });
      },
    }),
    power('control-weather', 'Sets the weather out of doors for a week, from the next morning.', {
      when: 'leisure',
      choices: choicesOf('clear', 'hot', 'overcast', 'rain', 'calm', 'fresh-wind', 'storm'),
      cast(cast) {
        lift(cast.game, cast.caster, 'ruling-weather');
        enchant(cast, cast.caster, 'ruling-weather', 7 * DAY, { to: cast.choice });
      },
    }),
  ],
  conditions: {
    disguised: { name: 'Disguised', sort: 'spell', reaction: () => when(true, 'Disguise', 2) },
    polymorphed: {
      name: 'Polymorphed',
      sort: 'spell',
      flags: ['natural-attack'],
      armorClass: ({ effect }, own) => shapeOf(effect)?.armorClass ?? own,
      speed: ({ effect }, own) => shapeOf(effect)?.moves[0] ?? own,
      damageDice: ({ effect }, { missile }) => (missile ? undefined : throwFor(shapeOf(effect)?.damage ?? '1-6')),
    },
    frog: { name: 'Turned into a frog', sort: 'spell', flags: ['helpless'], armorClass: () => 9 },
    levitating: { name: 'Levitating', sort: 'spell', flags: ['levitating'], ...ALOFT },
    flying: {
      name: 'Flying',
      sort: 'spell',
      flags: ['flying', 'untimed'],
      speed: (_, inches) => Math.max(inches, 12),
      ...ALOFT,
    },
    grounded: { name: 'Come down to fight', flags: ['battle-only'] },
    'water-breathing': { name: 'Breathing water', sort: 'spell', flags: ['breathes-water'] },
    lifted: { name: 'Held in the air', sort: 'spell', flags: ['helpless', 'brief', 'battle-only', 'held-by'] },
    mired: {
      name: 'Mired',
      flags: ['battle-only'],
      speed: (_, inches) => Math.min(inches, 3),
      toHit: () => when(true, 'Mud', -2),
    },
    entangled: {
      name: 'Entangled',
      sort: 'spell',
      flags: ['battle-only'],
      speed: (_, inches) => Math.min(inches, 1),
      toHit: () => when(true, 'Thicket', -2),
    },
    'ruling-water': { name: 'Commanding the waters', sort: 'spell', flags: ['controls-water'] },
    'ruling-weather': { name: 'Commanding the weather', sort: 'spell', flags: ['controls-weather'] },
  },
};
