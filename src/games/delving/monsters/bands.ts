/** How the rest of the game comes by monsters. */
import type { Dice, Random } from '../../../core/dice/dice.ts';
import { type Creature, newCreature } from '../model/creature.ts';
import { emptyHoard, type Hoard } from '../model/item.ts';

/** A group of monsters in a few bytes, as a dungeon's key holds it. */
export interface Band {
  /** A monster's id, or `non-player-party`. */
  readonly monster: string;
  /** Without a number: "orcs", or "orc" for one. */
  readonly name: string;
  /** The rank and file. Callers may lower it before mustering. */
  readonly count: number;
  /** The dungeon level, which sets non-player characters' levels. */
  readonly depth: number;
  /** At home, with its leaders. */
  readonly lair: boolean;
  /** Of one of the rank and file. */
  readonly hitDice: number;
  /** Table 3.1's, such as `D` or `A1`. */
  readonly treasureType?: string;
  /** Table 3.1's percentage. */
  readonly lairNearby: number;
}

/** How a creature behaves before and after a battle. */
export interface Temper {
  readonly mind: 'mindless' | 'animal' | 'intelligent';
  /** It attacks whatever the party says. */
  readonly alwaysAttacks: boolean;
  /** It surprises on this or more: usually 5. */
  readonly surprisesOn: number;
  /** Listening at a door never hears it. */
  readonly silent: boolean;
  /** No corner or door shakes it off. */
  readonly relentless: boolean;
  /** Extra hit dice's worth of experience, for poison and the like. */
  readonly danger: number;
}

/** Every id that `makeMonster` accepts. */
export const MONSTER_IDS: readonly string[] = ['orc'];

/** One monster, with its hit points rolled unless they are given. */
export function makeMonster(dice: Dice, id: string, hp?: number): Creature {
  const maxHp = hp ?? dice.roll(1, 6, { why: 'for hit points', secret: true }).total;
  const body = { armorClass: 7, move: 9, types: ['man-type'], languages: ['orc'] };
  return newCreature({ name: 'Orc', kind: id, maxHp, alignment: 'chaotic', ...body });
}

/**
 * `entry` is a monster's id, or a row of an encounter table as printed, through `toId`: `rats-giant`, `men`,
 * `dragons-young`, `elementals-1-6-8-hd`, `hydra-5-7-headed`, `men-zealots-100`, `non-player-characters`.
 * The count is the number appearing, even in a `lair`, since a room holds no more; `tribe` asks for the number in lair.
 */
export function rollBand(
  random: Random,
  entry: string,
  { depth, lair = false, tribe = false }: { depth: number; lair?: boolean; tribe?: boolean },
): Band {
  const count = tribe ? random.roll(30, 10).total : random.roll(2, 8).total;
  const monster = MONSTER_IDS.includes(entry) ? entry : 'orc';
  return { monster, name: 'orcs', count, depth, lair, hitDice: 1, treasureType: 'D', lairNearby: 50 };
}

/** The band's creatures, leaders included, each with its own name, front rank first. They are not yet in play. */
export function musterBand(random: Random, band: Band): Creature[] {
  return Array.from({ length: band.count }, (_, index) => {
    const monster = makeMonster(random, band.monster);
    return band.count > 1 ? { ...monster, name: `${monster.name} ${index + 1}` } : monster;
  });
}

export function temperOf(creature: Creature): Temper {
  const mind = creature.languages.length > 0 ? 'intelligent' : 'animal';
  return { mind, alwaysAttacks: false, surprisesOn: 5, silent: false, relentless: false, danger: 0 };
}

/** What one creature has on it, apart from its `items`: a goblin's coins, a giant's sack. */
export const pocketsOf: (random: Random, creature: Creature) => Hoard = () => emptyHoard();
