/** Monsters as a key prints them: like with like, each with its hit points. */
import type { Random } from '../../../../core/dice/dice.ts';
import { capitalized, listed } from '../../../../core/words.ts';
import { titleOf } from '../../characters/classes.ts';
import { armorClassOf, speedOf } from '../../characters/gear.ts';
import { neededToHit, rowOf } from '../../combat/matrix.ts';
import { addHoard, emptyHoard, type Hoard, isEmpty, type Item } from '../../model/item.ts';
import type { Creature } from '../../model/creature.ts';
import { type Band, musterBand, pocketsOf } from '../../monsters/bands.ts';
import { findSpecies } from '../../monsters/bestiary.ts';
import { hitDiceText, movesText, powersText } from '../../monsters/statline.ts';
import { hoardText, stackName } from '../../party/haul.ts';
import { spellName } from '../../spells/lists.ts';
import { natureText } from '../../treasure/nature.ts';

/** Past this many, a referee deals the same hit points out again. */
const MOST_HIT_POINTS_LISTED = 30;

export interface Troop {
  readonly monster: string;
  readonly name: string;
  readonly stats: string;
  /** Its powers, spells and magic items. */
  readonly special: readonly string[];
  /** One for each of them. */
  readonly hp: number[];
}

export interface Muster {
  readonly troops: readonly Troop[];
  /** What they have on them, in words. */
  readonly pockets?: string;
}

/** An item under its true name, whatever it passes for. */
const revealed = (item: Item): Item => ({ ...item, name: item.nature?.name ?? item.name, known: false });

export function statLine(creature: Creature): string {
  const species = creature.careers.length === 0 ? findSpecies(creature.kind) : undefined;
  return [
    `AC ${armorClassOf(creature)}`,
    `MV ${movesText(species?.moves ?? [speedOf(creature)])}`,
    `HD ${hitDiceText(creature.hitDice)}`,
    `hits AC 9 on ${neededToHit(rowOf(creature, false), 9)}`,
    `damage ${species?.damage ?? '1-6'}`,
  ].join(', ');
}

function specialOf({ traits, casting, items }: Creature): string[] {
  const spells = [...new Set(casting?.memorized)].map(spellName);
  return [
    ...powersText(traits),
    ...items.filter(({ nature }) => nature && !nature.levels).map((item) => stackName(revealed(item))),
    ...(spells.length > 0 ? [`casts ${listed(spells)}`] : []),
  ];
}

export function troopsOf(creatures: readonly Creature[]): Troop[] {
  const troops = new Map<string, Troop>();
  for (const creature of creatures) {
    const name = creature.careers.length > 0 ? capitalized(titleOf(creature)) : creature.name.replace(/ \d+$/, '');
    const [stats, special] = [statLine(creature), specialOf(creature)];
    const sort = [name, stats, special].join();
    const troop = troops.get(sort) ?? { monster: creature.kind, name, stats, special, hp: [] };
    troop.hp.push(creature.maxHp);
    troops.set(sort, troop);
  }
  return [...troops.values()];
}

export function muster(random: Random, band: Band): Muster {
  const creatures = musterBand(random, band);
  const pockets = emptyHoard();
  for (const creature of creatures) addHoard(pockets, pocketsOf(random, creature));
  return { troops: troopsOf(creatures), ...(!isEmpty(pockets) && { pockets: hoardText(pockets) }) };
}

export function troopText({ name, stats, special, hp }: Troop): string {
  const more = hp.length > MOST_HIT_POINTS_LISTED ? ' and round again' : '';
  const numbers = [stats, special.join(', '), `hp ${hp.slice(0, MOST_HIT_POINTS_LISTED).join(', ')}${more}`];
  return `${hp.length} × ${name}: ${numbers.filter(Boolean).join('; ')}`;
}

export function musterLines({ troops, pockets }: Muster): string[] {
  return [...troops.map(troopText), ...(pockets ? [`Carried: ${pockets}`] : [])];
}

/** Bands as the rows of a table for one die. */
export function tableLines(rows: readonly Muster[]): string[] {
  return rows.flatMap(({ troops }, row) =>
    troops.map((troop, index) => `${index === 0 ? `(${row + 1})` : 'with'} ${troopText(troop)}`),
  );
}

/** "1,200 sp, 2 gems (135 gp) and Potion of Flying". */
export function treasureText(hoard: Hoard): string {
  return hoardText({ ...hoard, items: hoard.items.map(revealed), maps: hoard.maps.map(revealed) });
}

/** What each magic item and map really is. */
export function magicLines(hoards: readonly Hoard[]): string[] {
  const natures = hoards.flatMap(({ maps, items }) => [...maps, ...items]).flatMap(({ nature }) => nature ?? []);
  return [...new Set(natures.map((nature) => `${nature.name}: ${natureText(nature)}`))];
}
