/** Light and darkness, seeing and not being seen, and asking. */
import { type Sought, workWonder } from '../../explore/services.ts';
import { WEEK } from '../../model/calendar.ts';
import { type Creature, PARTY } from '../../model/creature.ts';
import { has, type Hooks } from '../../model/effect.ts';
import type { Item } from '../../model/item.ts';
import { askReferee } from '../../referee/oracle.ts';
import type { Game } from '../../state.ts';
import { MAGIC_ITEMS } from '../../treasure/data/items.ts';
import { reveal, revealWholly } from '../../treasure/nature.ts';
import { companions, enchant, lift, marvel, nearest, roll, rounds, saves, turns } from '../casting.ts';
import { type Cast, choicesOf, type Family, type Power, power } from '../power.ts';
import { isMystery } from '../sources.ts';
import { boosting, totalMenace } from '../worth.ts';
import { circleOf } from './wards.ts';

export function belongings(cast: Pick<Cast, 'game' | 'caster'>): [holder: Creature, item: Item][] {
  return companions(cast).flatMap((holder) => holder.items.map((item): [Creature, Item] => [holder, item]));
}

/** Looks about now, and again as time passes for as long as it lasts. */
export function sense(cast: Cast, what: Sought[], inches: number, minutes?: number): void {
  if (minutes) enchant(cast, cast.caster, `sensing-${what[0]}`, minutes, { what: what.join(' '), feet: 10 * inches });
  if (cast.caster.side === PARTY && !workWonder(cast.game, { kind: 'sense', what, feet: 10 * inches }) && !minutes) {
    marvel(cast.game, undefined, 'It shows nothing.');
  }
}

function sensing(name: string, flags: Hooks['flags'] = []): Hooks {
  return {
    name,
    sort: 'spell',
    flags,
    onTime(game, { self, effect }) {
      const what = String(effect.data?.what).split(' ') as Sought[];
      if (self.side === PARTY && !game.state.encounter)
        workWonder(game, { kind: 'sense', what, feet: Number(effect.data?.feet), quietly: true });
    },
  };
}

const AURA = ', enchanted';

function detectMagic(cast: Cast): void {
  for (const [holder, item] of belongings(cast)) {
    if (!item.nature || !isMystery(item) || item.nature.trove || item.name.endsWith(AURA)) continue;
    marvel(cast.game, holder, `carries something magical: the ${item.name.toLowerCase()}.`);
    item.name += AURA;
  }
  sense(cast, ['magic'], 6, turns(2));
}

function detectEvil(cast: Cast): void {
  for (const [holder, item] of belongings(cast)) {
    const { nature } = item;
    if (nature && (MAGIC_ITEMS.get(nature.id)?.baneful || nature.alignment === 'chaotic'))
      revealWholly(cast.game, holder, item);
  }
  sense(cast, ['evil'], 12, turns(6));
}

function reading(id: string, summary: string, isMap: boolean): Power {
  const isDue = ({ known, nature, gear }: Item): boolean =>
    known === true && nature?.unread === true && (gear === 'map') === isMap;
  return power(id, summary, {
    when: 'leisure',
    unfit: (_, view, user) =>
      Object.values(view.creatures).some(({ side, items }) => side === user.side && items.some(isDue))
        ? undefined
        : 'The party has nothing that needs it.',
    cast(cast) {
      for (const [holder, item] of belongings(cast)
        .filter(([, each]) => isDue(each))
        .slice(0, 2))
        revealWholly(cast.game, holder, item);
    },
  });
}

function darkness(id: string, turnsOf: (cast: Cast) => number, count: number): Power {
  return power(id, `Up to ${count} foes fight blind.`, {
    aim: 'foe',
    range: 12,
    area: true,
    cast(cast) {
      for (const foe of nearest(cast, true).slice(0, count))
        if (!has(foe, 'true-seeing')) enchant(cast, foe, 'benighted', turnsOf(cast));
    },
    worth: ({ foes, target, view }) =>
      has(target, 'blind') || view.battle?.engaged ? 0 : totalMenace(foes.slice(0, count)) / 4,
  });
}

/** The referee or the oracle answers. */
function divination(id: string, summary: string, sample: string, more: Partial<Power> = {}): Power {
  return power(id, summary, {
    when: 'leisure',
    handling: 'referee',
    asks: {
      prompt: 'What is asked, to be answered yes or no? Up to six questions, each ending in a question mark.',
      sample,
    },
    cast: (cast) => void askQuestions(cast),
    ...more,
  });
}

/** Gives the number of questions beyond the 1-6 that are welcome. Only a `rash` caster presses those. */
function askQuestions(cast: Cast, rash = false): number {
  const questions = cast.choice
    .split(/(?<=\?)/)
    .map((text) => text.trim())
    .filter(Boolean)
    .slice(0, 6);
  const welcome = cast.game.play.dice.roll(1, 6, { why: 'for the questions', secret: true }).total;
  for (const question of questions.slice(0, rash ? 6 : welcome).reverse()) {
    askReferee(cast.game, { question: `${cast.power.name}: ${question}`, likelihood: 'even' });
  }
  return Math.max(0, questions.length - welcome);
}

export const showsItself = (game: Game, self: Creature, name: string): void => {
  if (lift(game, self, name)) marvel(game, self, 'can be seen again.');
};

export const senseSpells: Family = {
  powers: [
    power('light', 'Lights 15 feet around for 6 turns and one more a level.', {
      cast: (cast) => enchant(cast, cast.caster, 'lit', turns(6 + cast.level)),
    }),
    power('continuous-light', 'Lights 120 feet around, for good.', {
      aim: 'friend',
      cast: (cast) => enchant(cast, cast.target, 'shining'),
    }),
    darkness('darkness', (cast) => rounds(cast, 6 + cast.level), 6),
    darkness('continuous-darkness', () => turns(6), 100),
    power('darkvision', 'Sees 60 feet in the dark, for 6 turns and one more a level.', {
      aim: 'friend',
      cast: (cast) => enchant(cast, cast.target, 'darkvision', turns(6 + cast.level)),
    }),
    power('invisibility', 'One creature is invisible until it attacks.', {
      aim: 'friend',
      cast: (cast) => enchant(cast, cast.target, 'invisible'),
    }),
    power('circle-of-invisibility', 'Up to eight companions are invisible, each until it attacks.', {
      cast: (cast) => circleOf(cast).forEach((friend) => enchant(cast, friend, 'invisible')),
    }),
    power('detect-invisibility', 'The caster sees the invisible for 6 turns.', {
      when: 'parley',
      cast: (cast) => enchant(cast, cast.caster, 'keen-eyed', turns(6)),
      worth: (prospect) =>
        prospect.foes.some((foe) => has(foe, 'invisible')) ? boosting(0.2, 'keen-eyed')(prospect) : 0,
    }),
    power('detect-magic', 'Shows which of the party’s things are enchanted, and magic within 60 feet.', {
      when: 'leisure',
      cast: detectMagic,
    }),
    power('detect-evil', 'Unmasks the party’s cursed things, and shows uncanny creatures within 120 feet.', {
      when: 'leisure',
      cast: detectEvil,
    }),
    power('find-traps', 'Shows traps within 30 feet, for 2 turns.', {
      when: 'leisure',
      cast: (cast) => sense(cast, ['traps'], 3, turns(2)),
    }),
    power(
      'locate-object',
      'Points to stairs or treasure, within 60 feet and 10 more a level. A cleric’s reaches 30 feet further.',
      {
        when: 'leisure',
        choices: choicesOf('stairs', 'treasure'),
        cast: (cast) => sense(cast, [cast.choice as Sought], (cast.clerical ? 9 : 6) + cast.level, turns(2)),
      },
    ),
    power('sixth-sense', 'Senses creatures within 60 feet for 12 turns, so that none surprises the party.', {
      when: 'leisure',
      cast: (cast) => sense(cast, ['creatures'], 6, turns(12)),
    }),
    power('clairvoyance', 'Maps all within 60 feet, with its creatures, for 12 turns.', {
      when: 'leisure',
      cast: (cast) => sense(cast, ['map', 'creatures'], 6, turns(12)),
    }),
    power('witch-eye', 'Scouts and maps all within 240 feet, with its creatures.', {
      when: 'leisure',
      cast: (cast) => sense(cast, ['map', 'creatures'], 24),
    }),
    power(
      'true-seeing',
      'For 11-16 turns shows traps, secret doors and the invisible, and the nature of all that the party carries.',
      {
        cast(cast) {
          enchant(cast, cast.caster, 'true-seeing', turns(roll(cast, '11-16', 'for its turns')));
          lift(cast.game, cast.caster, 'benighted');
          for (const [holder, item] of belongings(cast))
            if (item.nature) (item.nature.unread ? reveal : revealWholly)(cast.game, holder, item);
        },
      },
    ),
    reading('read-magic', 'Makes two of a magic-user’s scrolls or books readable.', false),
    reading('comprehend-languages', 'Deciphers two treasure maps.', true),
    power('speak-with-animals', 'For 6 turns animals can be reasoned with, and will not attack the caster.', {
      when: 'parley',
      cast: (cast) => enchant(cast, cast.caster, 'beast-tongued', turns(6)),
    }),
    power(
      'speak-with-plants',
      'For 6 turns plants will not attack the caster, and the mosses tell what lives within 30 feet.',
      {
        when: 'parley',
        cast(cast) {
          enchant(cast, cast.caster, 'plant-tongued', turns(6));
          if (!cast.game.state.encounter) sense(cast, ['creatures'], 3);
        },
      },
    ),
    divination('speak-with-dead', 'The lately dead answer 1-6 questions.', 'Did your killers go on from here?'),
    divination('commune', 'The gods answer 1-6 questions, once an adventure.', 'Is the way ahead safe?', {
      unfit: (_, __, user) =>
        user.casting?.spent?.includes('commune') ? 'The gods will hear no more on this adventure.' : undefined,
      cast(cast) {
        if (cast.caster.casting) (cast.caster.casting.spent ??= []).push('commune');
        askQuestions(cast);
      },
    }),
    divination(
      'contact-other-plane',
      'Otherworldly beings answer. Each question beyond their 1-6 risks the caster’s mind.',
      'Is there great treasure near?',
      {
        cast(cast) {
          for (let extra = askQuestions(cast, true); extra > 0; extra--) {
            if (!saves(cast, cast.caster, 'spells'))
              return enchant(cast, cast.caster, 'feebleminded', WEEK * roll(cast, '1-6', 'for its weeks'));
          }
        },
      },
    ),
  ],
  conditions: {
    lit: { name: 'Bearing a magic light', sort: 'spell', light: 15 },
    shining: { name: 'Bearing a lasting light', sort: 'spell', light: 120 },
    benighted: { name: 'In magical darkness', sort: 'spell', flags: ['blind', 'battle-only'], immunities: ['gaze'] },
    darkvision: { name: 'Seeing in the dark', sort: 'spell', flags: ['darkvision'] },
    invisible: {
      name: 'Invisible',
      sort: 'spell',
      flags: ['invisible'],
      onAttack: (game, { self }) => showsItself(game, self, 'invisible'),
    },
    'keen-eyed': { name: 'Seeing the invisible', sort: 'spell', flags: ['sees-invisible'] },
    'true-seeing': {
      name: 'Seeing truly',
      sort: 'spell',
      flags: ['true-seeing', 'sees-invisible', 'darkvision', 'finds-traps', 'finds-secret-doors'],
    },
    'sensing-magic': sensing('Sensing magic'),
    'sensing-evil': sensing('Sensing evil'),
    'sensing-traps': sensing('Sensing traps', ['finds-traps']),
    'sensing-secret-doors': sensing('Seeing through walls', ['finds-traps', 'finds-secret-doors']),
    'sensing-stairs': sensing('Sensing stairs'),
    'sensing-treasure': sensing('Sensing treasure'),
    'sensing-creatures': sensing('Sensing minds', ['senses-creatures']),
    'sensing-map': sensing('Clairvoyant'),
    'beast-tongued': {
      name: 'Speaking with animals',
      sort: 'spell',
      flags: ['speaks-with-animals'],
      wards: (_, { attacker }) => attacker.types.includes('animal'),
      onAttack: (game, { self }) => void lift(game, self, 'beast-tongued'),
    },
    'plant-tongued': {
      name: 'Speaking with plants',
      sort: 'spell',
      wards: (_, { attacker }) => attacker.types.includes('plant'),
      onAttack: (game, { self }) => void lift(game, self, 'plant-tongued'),
    },
  },
};
