/** Non-player characters: parties of adventurers, and the leaders of men, elves and dwarfs. */
import type { Random } from '../../../core/dice/dice.ts';
import { clamp } from '../../../core/numbers.ts';
import { capitalized } from '../../../core/words.ts';
import { makeCharacter, rollAbilities } from '../characters/create.ts';
import { displacedBy, wieldRefusal } from '../characters/gear.ts';
import { type Alignment, ALIGNMENTS, type ClassId, CLASSES, type Creature, type Race } from '../model/creature.ts';
import { outfitCaster } from '../spells/use.ts';
import { makeMagicItem } from '../treasure/hoard.ts';
import { itemsFor, makeMonster } from './create.ts';

const KIT: Readonly<Record<ClassId, readonly string[]>> = {
  fighter: ['shield', 'sword'],
  cleric: ['shield', 'mace', 'wooden-cross'],
  'magic-user': ['dagger'],
  thief: ['leather', 'short-sword', 'sling'],
};

/** The percentage chance of each sort of magic item, for each level. */
const MAGIC: Readonly<Record<ClassId, Readonly<Record<string, number>>>> = {
  fighter: { sword: 10, shield: 5, armor: 5 },
  cleric: { mace: 2, shield: 5, armor: 5 },
  'magic-user': { wand: 5, ring: 5, miscellany: 5 },
  thief: {},
};

export interface Calling {
  readonly careers: readonly { readonly class: ClassId; readonly level: number }[];
  readonly alignment: Alignment;
  readonly race?: Race;
  readonly name?: string;
  /** It has no chance of magic items. */
  readonly poor?: boolean;
}

function grantMagic(random: Random, character: Creature): void {
  for (const { class: classId, level } of character.careers) {
    for (const [sort, percent] of Object.entries(MAGIC[classId])) {
      const item = random.below(100) < percent * level ? makeMagicItem(random, sort) : undefined;
      if (!item || wieldRefusal(character, item.gear)) continue;
      const displaced = displacedBy(character, item);
      character.items = [...character.items.filter((other) => !displaced.includes(other)), { ...item, inUse: true }];
    }
  }
}

export function makeNonPlayer(random: Random, { careers, race = 'human', poor, ...calling }: Calling): Creature {
  const { class: classId, level } = careers[0] ?? { class: 'fighter', level: 1 };
  const unfit = classId === 'cleric' ? 'neutral' : classId === 'thief' && 'lawful';
  const alignment = calling.alignment === unfit ? 'chaotic' : calling.alignment;
  const name = calling.name ?? capitalized(classId === 'cleric' && alignment === 'chaotic' ? 'anti-cleric' : classId);
  const character = makeCharacter(random, { name, race, alignment, careers, abilities: rollAbilities(random) });
  const armored = careers.length === 1 && (classId === 'fighter' || classId === 'cleric');
  character.items = itemsFor([...(armored ? [level > 2 ? 'plate' : 'mail'] : []), ...KIT[classId]]);
  if (!poor) grantMagic(random, character);
  outfitCaster(character, undefined, random);
  return character;
}

const JUNIORS: Readonly<Record<ClassId, string>> = {
  fighter: 'Page',
  cleric: 'Acolyte',
  'magic-user': 'Apprentice',
  thief: 'Lookout',
};

/** Characters of the dungeon's level, with 2-12 mercenaries and 1-6 juniors of up to half that, or fewer to scale. */
export function nonPlayerParty(random: Random, size: number, depth: number): Creature[] {
  const level = clamp(depth, 1, 20);
  const alignment = random.pick(ALIGNMENTS);
  const suits = (classId: ClassId): boolean =>
    alignment !== (classId === 'cleric' ? 'neutral' : classId === 'thief' && 'lawful');
  const classes = Array.from({ length: size }, () => random.pick(CLASSES.filter(suits)));
  const principals = classes.map((classId) =>
    makeNonPlayer(random, { careers: [{ class: classId, level }], alignment }),
  );
  const guards = Array.from({ length: Math.min(random.roll(2, 6).total, 2 * size) }, () =>
    makeMonster(random, 'mercenary'),
  );
  const juniors = Array.from({ length: level < 2 ? 0 : Math.min(random.between(1, 6), size) }, () => {
    const classId = random.pick(classes);
    const careers = [{ class: classId, level: random.between(1, Math.floor(level / 2)) }];
    return makeNonPlayer(random, { careers, alignment, name: JUNIORS[classId] });
  });
  return [...principals, ...guards, ...juniors];
}
