/** Turns a row of the tables into a thing that can be carried, with all that the book leaves to further dice. */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import { capitalized } from '../../../core/words.ts';
import { gearOf } from '../data/equipment.ts';
import type { Alignment } from '../model/creature.ts';
import type { Item } from '../model/item.ts';
import { type SpellList, SPELLS_BY_LEVEL } from '../spells/lists.ts';
import { bookName } from '../spells/memory.ts';
import { MAPS } from './data/hoards.ts';
import { FORMS, LOOKS, MAGIC_ITEMS } from './data/items.ts';
import type { MagicItem } from './data/record.ts';
import type { Nature } from './nature.ts';
import { rollSwordMind } from './sword-minds.ts';
import { throwOn } from './table.ts';

type Details = Partial<Nature>;

const CHAOTIC_DRAGONS = ['white', 'black', 'green', 'blue', 'red'].map((color) => `${color} dragons`);
const DRAGONS = [...CHAOTIC_DRAGONS, 'golden dragons'];
const GIANTS = ['hill', 'stone', 'frost', 'fire', 'cloud', 'storm'].map((kind) => `${kind} giants`);
const BORN_ALIGNED: Readonly<Record<string, Alignment>> = {
  'sword-2-holy': 'lawful',
  'sword-2-unholy': 'chaotic',
  'sword-2-vorpal': 'neutral',
};

const rollWishes = (random: Random): number => (random.chance(0.5) ? 3 : random.between(1, 6));

function rollList(random: Random): SpellList {
  const die = random.between(1, 6);
  if (die <= 4) return 'magic-user';
  return die === 5 ? 'cleric' : 'anti-cleric';
}

function rollSpells(random: Random, list: SpellList, count: number): string[] {
  return Array.from({ length: count }, () => random.pick(random.pick(SPELLS_BY_LEVEL[list])));
}

function scroll(random: Random, count: number): Details {
  const list = rollList(random);
  return {
    name: `${capitalized(list)}’s scroll`,
    list,
    spells: rollSpells(random, list, count),
    ...(list === 'magic-user' && { unread: true }),
  };
}

function book(random: Random, highest: number): Details {
  const list = rollList(random) === 'magic-user' ? 'magic-user' : 'cleric';
  const levels = SPELLS_BY_LEVEL[list].slice(0, highest).map((_, index) => index + 1);
  return { name: bookName(list, levels), list, levels, ...(list === 'magic-user' && { unread: true }) };
}

function storingRing(random: Random): Details {
  const [list, room] = [rollList(random), random.between(1, 6)];
  return { list, room, spells: rollSpells(random, list, random.between(0, room)) };
}

const DETAILS: Readonly<Record<string, (random: Random) => Details>> = {
  'scroll-1-spell': (random) => scroll(random, 1),
  'scroll-2-spells': (random) => scroll(random, 2),
  'scroll-3-spells': (random) => scroll(random, 3),
  'spell-book-1st-2nd-level': (random) => book(random, 2),
  'spell-book-1st-4th-level': (random) => book(random, 4),
  'spell-book-1st-6th-level': (random) => book(random, 6),
  'potion-of-deception': (random) => ({
    seems: `potion-of-${random.pick(['heroism', 'inviolability', 'resistance-to-fire', 'giants-strength', 'water-breathing'])}`,
  }),
  'potion-of-dragon-mastery': (random) => ({ quarry: random.pick(DRAGONS) }),
  'potion-of-giant-mastery': (random) => ({ quarry: random.pick(GIANTS) }),
  'potion-of-extra-curing': () => ({ charges: 3 }),
  'ring-of-deception': (random) => ({
    seems: `ring-of-${random.pick(['protection', 'regeneration', 'spell-turning', 'resistance-to-fire'])}`,
  }),
  'ring-of-spell-storing': storingRing,
  'ring-of-wishes': (random) => ({ charges: rollWishes(random) }),
  'scarab-of-protection': (random) => ({ charges: random.roll(2, 6).total }),
  'mirror-of-life-trapping': (random) => ({ room: random.between(15, 20), prisoners: [] }),
  'sword-1-2-vs-man-types': (random) => ({
    quarry: random.pick(['men', 'elves', 'dwarfs', 'halflings', 'orcs and gnolls', 'goblins and hobgoblins']),
  }),
};

function swordDetails(random: Random, id: string, minded: boolean): Details {
  const { alignment: rolled, ...mind } = (minded && rollSwordMind(random)) || { alignment: undefined };
  const details: Details = {};
  if ('powers' in mind) details.mind = mind;
  const stealsLife = details.mind?.powers.includes('finger-of-death');
  const alignment = stealsLife ? 'chaotic' : (BORN_ALIGNED[id] ?? rolled);
  if (alignment) details.alignment = alignment;
  if (stealsLife && BORN_ALIGNED[id]) Object.assign(details, { id: 'sword-2-unholy', name: 'Sword +2, Unholy' });
  if (details.mind?.powers.includes('wish')) details.charges = rollWishes(random);
  if (id === 'sword-1-3-vs-dragons') {
    details.quarry = random.pick(
      { lawful: CHAOTIC_DRAGONS, neutral: DRAGONS, chaotic: ['golden dragons'] }[alignment ?? 'neutral'],
    );
  }
  return details;
}

function shaped(random: Random, gear: string, nature: Nature, count = 1): Item {
  const sold = gearOf(gear);
  const [noun, weight] = FORMS[gear] ?? [must(sold, gear).name.toLowerCase(), must(sold).weight / must(sold).lot];
  const looks = LOOKS[['scroll', 'book', 'map'].includes(gear) ? 'paper' : gear] ?? must(LOOKS.other);
  return { id: '', gear, name: `${random.pick(looks)} ${noun}`, count, weight, nature };
}

/** A sword that is asked for by name has no mind, so that a scenario gets just what it says. */
export function makeItem(random: Random, { id, name, forms, plus, spends }: MagicItem, minded = true): Item {
  const gear = random.pick(forms);
  const nature: Nature = { id, name, ...(plus !== undefined && { plus }), ...DETAILS[id]?.(random) };
  if (gear === 'sword') Object.assign(nature, swordDetails(random, id, minded));
  if (spends === 'charge') nature.charges ??= 10 * random.between(1, gear === 'staff' ? 20 : 10);
  if (gear === 'staff') nature.plus ??= 0;
  if (forms.length > 1 && plus) nature.name = `${must(gearOf(gear)).name} +${plus}`;
  const count = forms.includes('arrow') ? random.roll(plus === 1 ? 5 : 4, 6).total : 1;
  return shaped(random, gear, nature, count);
}

export function makeById(random: Random, id: string): Item {
  const item = makeItem(random, must(MAGIC_ITEMS.get(id), `the magic item "${id}"`), false);
  delete item.nature?.unread;
  return item;
}

/** The book leaves a trove's size to the referee: here it is 2,000-12,000 gp, or 1-3 items, or both. */
export function makeMap(random: Random): Item {
  const { name, valuables, magic } = throwOn(random, MAPS);
  const trove = { gold: valuables ? 1000 * random.roll(2, 6).total : 0, items: magic ? random.between(1, 3) : 0 };
  return shaped(random, 'map', { id: 'treasure-map', name, trove, unread: true });
}
