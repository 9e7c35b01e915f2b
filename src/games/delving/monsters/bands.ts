/** How the rest of the game comes by monsters. */
import type { Random } from '../../../core/dice/dice.ts';
import { mount } from '../combat/mounted.ts';
import { rollRange } from '../combat/range.ts';
import type { Creature } from '../model/creature.ts';
import { BESTIARY, speciesOf } from './bestiary.ts';
import { nonPlayerParty } from './characters.ts';
import { makeMonster, rollSize } from './create.ts';
import { DRAGON_COLORS, dragonId, dragonOf } from './dragons.ts';
import { readEntry } from './entries.ts';
import { leadersOf } from './leaders.ts';
import { pluralOf } from './species.ts';

export { makeMonster } from './create.ts';
export { pocketsOf } from './lairs.ts';
export { type Temper, temperOf } from './temper.ts';

export const NON_PLAYER_PARTY = 'non-player-party';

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
  /** The whole number in lair, with all its bodyguards and beasts. */
  readonly tribe?: boolean;
  /** The id of the winged beasts that they ride, one apiece. */
  readonly steeds?: string;
  /** Of one of the rank and file. */
  readonly hitDice: number;
  /** Table 3.1's, such as `D` or `A1`. */
  readonly treasureType?: string;
  /** Table 3.1's percentage. */
  readonly lairNearby: number;
}

/** Every id that `makeMonster` accepts. */
export const MONSTER_IDS: readonly string[] = BESTIARY.map(({ id }) => id);

/**
 * `entry` is a monster's id, or a row of an encounter table as printed, through `toId`: `rats-giant`, `men`,
 * `dragons-young`, `elementals-1-6-8-hd`, `hydra-5-7-headed`, `men-zealots-100`, `non-player-characters`.
 * The count is the number appearing, even in a `lair`, since a room holds no more; `tribe` asks for the number in lair.
 */
export function rollBand(
  random: Random,
  entry: string,
  {
    depth,
    lair = false,
    tribe = false,
    count: wanted,
  }: { depth: number; lair?: boolean; tribe?: boolean; count?: number },
): Band {
  if (entry.startsWith('non-player')) {
    const count = wanted ?? random.between(1, 6);
    return {
      monster: NON_PLAYER_PARTY,
      name: 'adventurers',
      count,
      depth,
      lair,
      hitDice: Math.max(1, depth),
      lairNearby: 0,
    };
  }
  const { species, ...given } = readEntry(random, entry);
  const { id, treasureType, lairNearby } = species;
  const count = wanted ?? given.count ?? rollRange(random, (tribe && species.inLair) || (species.appearing ?? '1-6'));
  const single = species.name.toLowerCase();
  const name = count === 1 ? single : pluralOf(single);
  return {
    monster: id,
    name: isCouncil(id, count) ? 'ancient dragons' : name,
    count,
    depth,
    lair: lair || tribe,
    ...(tribe && { tribe }),
    hitDice: given.hitDice ?? rollSize(random, species),
    ...(treasureType && { treasureType }),
    lairNearby,
  };
}

/** Table 2.7's five ancient dragons, one of each chaotic type. */
function isCouncil(id: string, count: number): boolean {
  return count === 5 && dragonOf(id)?.age === 5;
}

function rankAndFile(random: Random, { monster, count, hitDice }: Band): Creature[] {
  const species = speciesOf(monster);
  const alignment = random.pick(species.alignments);
  const knowsCommon = !dragonOf(monster) && random.chance(0.2);
  return Array.from({ length: count }, (_, index) => {
    const id = isCouncil(monster, count) ? dragonId(DRAGON_COLORS[index] ?? 'red', 5) : monster;
    const creature = makeMonster(random, id, undefined, species.mostHitDice && hitDice);
    const tongues = creature.languages.map((tongue) => (tongue === creature.alignment ? alignment : tongue));
    const languages = [...new Set(knowsCommon && tongues.length > 0 ? [...tongues, 'common'] : tongues)];
    if (monster === 'nomad') mount(creature);
    return { ...creature, alignment, languages };
  });
}

/** Numbers those who share a name. */
export function numbered(creatures: readonly Creature[]): Creature[] {
  const totals = new Map<string, number>();
  const counts = creatures.map(({ name }) => totals.set(name, (totals.get(name) ?? 0) + 1).get(name));
  return creatures.map((each, index) =>
    totals.get(each.name) === 1 ? each : { ...each, name: `${each.name} ${counts[index]}` },
  );
}

/** The band's creatures, leaders included, each with its own name, front rank first. They are not yet in play. */
export function musterBand(random: Random, band: Band): Creature[] {
  if (band.monster === NON_PLAYER_PARTY) return numbered(nonPlayerParty(random, band.count, band.depth));
  const troops = rankAndFile(random, band);
  const { steeds } = band;
  const ranks = steeds ? troops.flatMap((rider) => [rider, makeMonster(random, steeds)]) : troops;
  return numbered([...ranks, ...leadersOf(random, band, troops[0]?.alignment ?? 'neutral')]);
}
