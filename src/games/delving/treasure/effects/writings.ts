/** Wards, maps and wishes, and trying a thing to find out what it is. */
import { equip, spend } from '../../characters/gear.ts';
import { heal } from '../../combat/harm.ts';
import { chance, membersOf } from '../../engine/game.ts';
import { workWonder } from '../../explore/services.ts';
import { HOUR } from '../../model/calendar.ts';
import { ABILITIES, type Creature, levelIn, statureOf } from '../../model/creature.ts';
import { has, type Hooks } from '../../model/effect.ts';
import { emptyHoard } from '../../model/item.ts';
import { askReferee } from '../../referee/oracle.ts';
import { companions, conditionOn, enchant, lift, marvel, roll } from '../../spells/casting.ts';
import { liftCurse, revive } from '../../spells/families/life.ts';
import { spellName } from '../../spells/lists.ts';
import { listOf } from '../../spells/memory.ts';
import { type Cast, conditionId, type Family, type Power, power, POWERS } from '../../spells/power.ts';
import { WORN } from '../../spells/sources.ts';
import { totalMenace } from '../../spells/worth.ts';
import type { Game } from '../../state.ts';
import { MAGIC_ITEMS } from '../data/items.ts';
import { rollGem, rollMagic } from '../hoard.ts';
import { reveal, revealWholly } from '../nature.ts';
import { CURSE_CONDITIONS, springCurse } from './curses.ts';
import { poisons } from './potions.ts';

const WARDS: Readonly<Record<string, readonly [type: string, howMany: (foe: Creature) => string]>> = {
  elementals: ['elemental', () => '1'],
  lycanthropes: ['lycanthrope', () => '2-12'],
  golems: ['golem', () => '1'],
  undead: ['undead', (foe) => ({ normal: '4-24', heroic: '2-12', superheroic: '1-6' })[statureOf(foe)]],
};

function ward(against: string): Power {
  const id = `ward-against-${against}`;
  const [type = '', howMany] = WARDS[against] ?? [];
  const isMeant = (foe: Creature): boolean => foe.types.includes(type);
  return power(id, MAGIC_ITEMS.get(id)?.summary ?? '', {
    name: 'Read',
    verb: 'reads',
    ...(howMany && {
      aim: 'foe',
      range: 24,
      area: true,
      unfit: (foe) => (isMeant(foe) ? undefined : `It is no ward against ${foe.name}.`),
    }),
    cast(cast) {
      if (!howMany) return companions(cast).forEach((friend) => enchant(cast, friend, 'anti-magic', HOUR));
      const meant = companions({ game: cast.game, caster: cast.target }).filter(isMeant);
      for (const foe of meant.slice(0, roll(cast, howMany(cast.target), 'for how many')))
        enchant(cast, foe, 'warded-off', HOUR);
    },
    worth: ({ foes }) => totalMenace(foes.filter((foe) => isMeant(foe) && !conditionOn(foe, 'warded-off'))) / 2,
  });
}

function tryItem(cast: Cast): void {
  const { game, caster, item } = cast;
  if (!item) return;
  const { nature } = item;
  const users = MAGIC_ITEMS.get(nature?.id ?? '')?.users;
  if (users && !users.some((classId) => levelIn(caster, classId) > 0))
    return marvel(game, caster, 'can make nothing of it.');
  if (WORN.has(item.gear)) equip(game, caster, item);
  if (nature?.charges && (item.gear === 'wand' || item.gear === 'staff')) nature.charges--;
  reveal(game, caster, item);
  if (nature?.id === 'potion-of-poison') poisons(cast);
  if (nature?.id !== 'scroll-cursed') return;
  spend(caster, item);
  springCurse(cast);
}

function drinkUnknown(cast: Cast): void {
  const { game, caster, item } = cast;
  if (!item) return;
  reveal(game, caster, item);
  spend(caster, item);
  const effect = POWERS.get(item.nature?.id ?? '');
  const foe = Object.values(game.state.creatures).find(
    (other) => other.side !== caster.side && other.status === 'alive',
  );
  const target = effect?.aim === 'foe' ? game.state.battle && foe : caster;
  if (item.nature?.seems) marvel(game, caster, 'feels sure that it is working.');
  else if (effect && target) effect.cast({ ...cast, power: effect, target, choice: 'cave-bear' });
  else marvel(game, undefined, 'There is nothing here for it to work on.');
}

function followMap({ game, caster, item }: Cast): void {
  const trove = item?.nature?.trove;
  if (!item || !trove) return;
  const random = chance(game);
  const hoard = emptyHoard();
  // Half its worth is in gems, so that the party has some hope of carrying it.
  for (let left = trove.gold / 2, gem = rollGem(random); gem <= left; left -= gem, gem = rollGem(random))
    hoard.gems.push(gem);
  hoard.gold = hoard.gems.reduce((gold, gem) => gold - gem, trove.gold);
  for (let left = trove.items; left > 0; left--) hoard.items.push(...rollMagic(random));
  if (workWonder(game, { kind: 'bury', hoard })) spend(caster, item);
  else marvel(game, undefined, 'The map shows no place hereabouts. It may fit another level.');
}

/** The wishes that the book names are carried out. Any other is the referee's to make good. */
function grantWish(game: Game, wisher: Creature, words: string): void {
  const party = membersOf(game.state);
  const named = party.filter(({ name }) => words.includes(name.toLowerCase()));
  const ability = ABILITIES.find((name) => words.includes(name));
  for (const member of named.length > 0 ? named : party) {
    if (/life|alive|raise|revive/.test(words) && !ability && member.status !== 'alive' && member.status !== 'gone')
      revive(member, member.maxHp);
    if (/heal|cure|whole/.test(words)) heal(member, member.maxHp);
    if (words.includes('curse')) while (liftCurse(game, member));
    const was = conditionOn(member, 'converted')?.data?.was;
    if (words.includes('alignment') && was && lift(game, member, 'converted'))
      Object.assign(member, { alignment: was });
  }
  const scores = (named[0] ?? wisher).abilities;
  if (ability && scores) scores[ability] = Math.min(18, scores[ability] + 1);
}

const wishing: Hooks = {
  name: 'Wishing',
  onAnswer(game, { self, effect }, yes) {
    if (yes) grantWish(game, self, String(effect.data?.words).toLowerCase());
  },
};

export const writingPowers: Family = {
  powers: [
    ...[...Object.keys(WARDS), 'magic'].map(ward),
    power('try-item', 'Sips, reads, waves or wears it, to find out what it is. Any curse or poison takes effect.', {
      name: 'Try',
      verb: 'tries',
      when: 'leisure',
      cast: tryItem,
    }),
    power('drink-unknown', 'Drinks it all, whatever it may be.', { name: 'Drink', verb: 'drinks', cast: drinkUnknown }),
    power(
      'decipher',
      'A thief of the 3rd level can make out a map. A helm or a sword that reads magic can read anything.',
      {
        verb: 'puzzles out',
        when: 'leisure',
        unfit(_, __, user, item) {
          const swordReads = user.items.some(
            ({ inUse, nature }) =>
              inUse && (nature?.mind?.speech === 'reads magic' || nature?.mind?.speech === 'telepathic'),
          );
          if (item?.gear !== 'map')
            return has(user, 'reads-magic') || swordReads || levelIn(user, 'thief') >= 9
              ? undefined
              : 'It takes Read Magic.';
          return has(user, 'reads-languages') || levelIn(user, 'thief') >= 3
            ? undefined
            : 'It takes Comprehend Languages, a thief of the 3rd level or a sage.';
        },
        cast: ({ game, caster, item }) => item && revealWholly(game, caster, item),
      },
    ),
    power('follow-map', 'Marks the trove on the party’s map.', {
      verb: 'studies',
      when: 'leisure',
      unfit: (_, { place }) => (place.kind === 'town' ? 'It shows somewhere beyond the town.' : undefined),
      cast: followMap,
    }),
    power('store-spell', 'Puts a memorized spell into the ring.', {
      verb: 'charges',
      when: 'leisure',
      unfit(_, __, user, item) {
        const { list, spells = [], room = 0 } = item?.nature ?? {};
        if (listOf(user) !== list) return `Only a ${list} can charge it.`;
        return spells.length < room ? undefined : 'The ring is full.';
      },
      choices: (_, user) => [...new Set(user.casting?.memorized)].map((value) => ({ value, label: spellName(value) })),
      cast({ caster: { casting }, item, choice }) {
        item?.nature?.spells?.push(...(casting?.memorized.splice(casting.memorized.indexOf(choice), 1) ?? []));
        delete casting?.fresh;
      },
    }),
    power(
      'wish',
      'The referee rules on it. Wishes for life, healing, a curse lifted or a point of an ability are then carried out.',
      {
        handling: 'referee',
        asks: { prompt: 'What is wished for?', sample: 'I wish that we were all healed.' },
        cast({ game, caster, choice }) {
          const sequel = { creature: caster.id, effect: { id: conditionId('wishing'), data: { words: choice } } };
          askReferee(game, {
            question: `Is this wish granted as it was meant? “${choice}”`,
            likelihood: 'near-certain',
            sequel,
          });
        },
      },
    ),
  ],
  conditions: {
    ...CURSE_CONDITIONS,
    wishing,
    'warded-off': { name: 'Held off by a ward', flags: ['battle-only'], balks: (_, { missile }) => !missile },
  },
};
