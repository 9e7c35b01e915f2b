/** One monster, from its species. */
import type { Dice } from '../../../core/dice/dice.ts';
import { rollRange } from '../combat/range.ts';
import { gearOf, plainItem } from '../data/equipment.ts';
import { copyOf } from '../engine/clone.ts';
import { type Creature, type HitDice, newCreature } from '../model/creature.ts';
import type { Item } from '../model/item.ts';
import { speciesOf } from './bestiary.ts';
import { DRAGON_TYPES, dragonOf } from './dragons.ts';
import { type Species, trait } from './species.ts';
import { monsterSpells } from './spellcraft.ts';
import { mindOf } from './temper.ts';

const HIDDEN = { why: 'for a monster', secret: true };
export const HIT_POINTS_A_HEAD = 6;

/** No die is thrown where there is no choice, so that a set fight has none to throw. */
function oneOf<Choice>(dice: Dice, choices: readonly Choice[]): Choice | undefined {
  return choices[choices.length > 1 ? dice.roll(1, choices.length, HIDDEN).total - 1 : 0];
}

export function rollSize(dice: Dice, { hitDice, mostHitDice }: Species): number {
  return mostHitDice ? rollRange(dice, `${hitDice.dice}-${mostHitDice}`, HIDDEN) : hitDice.dice;
}

/** The size that suits the hit points given. */
function sizeFor({ id, hitDice, mostHitDice = hitDice.dice }: Species, hp: number): number {
  const fitting = id === 'hydra' ? Math.ceil(hp / HIT_POINTS_A_HEAD) : Math.round(hp / 3.5);
  return Math.min(mostHitDice, Math.max(hitDice.dice, fitting));
}

export function rollMonsterHitPoints(dice: Dice, { dice: count, plus }: HitDice): number {
  const note = { why: 'for hit points', secret: true };
  return Math.max(1, (count < 1 ? dice.roll(1, 3, note) : dice.roll(count, 6, note)).total + plus);
}

/** Each is ready unless another of its sort is. A launcher comes with its ammunition. */
export function itemsFor(ids: readonly string[]): Item[] {
  return ids.flatMap((id, index) => {
    const gear = gearOf(id);
    const first = ids.findIndex((other) => gearOf(other)?.sort === gear?.sort) === index && gear?.sort !== 'supply';
    return [
      { ...plainItem(id), ...(first && { inUse: true }) },
      ...(gear?.shoots?.slice(0, 1) ?? []).map((shot) => plainItem(shot)),
    ];
  });
}

function tongueOf({ id, types }: Species): string {
  if (types.includes('man')) return 'common';
  return ['dragon', 'giant'].find((type) => types.includes(type)) ?? id;
}

/** As the book gives it, with nothing left to chance but its hit points, arms and sort. */
function bodyOf(dice: Dice, species: Species, size: number, hp?: number): Creature {
  const { id, moves, types, damage } = species;
  const hitDice = { ...species.hitDice, dice: size };
  const [alignment = 'neutral'] = species.alignments;
  const [walk = 0, other = 0] = moves;
  const sort = hp === undefined ? oneOf(dice, species.sorts ?? []) : species.sorts?.[0];
  const arms = hp === undefined ? oneOf(dice, species.arms ?? []) : species.arms?.[0];
  return newCreature({
    name: species.name,
    kind: id,
    types: [...types],
    alignment,
    languages: mindOf({ types: [...types] }) === 'intelligent' ? [tongueOf(species), alignment] : [],
    hitDice,
    maxHp: hp ?? (id === 'hydra' ? size * HIT_POINTS_A_HEAD : rollMonsterHitPoints(dice, hitDice)),
    armorClass: species.armorClass,
    move: walk === 0 || types.includes('flier') || id.endsWith('spider') ? Math.max(walk, other) : walk,
    items: itemsFor(arms ?? []),
    traits: copyOf([
      ...(damage === '1-6' ? [] : [trait('natural-damage', { damage })]),
      ...species.traits,
      ...(sort ?? []).map((each) => ({ ...each, secret: true })),
    ]),
  });
}

/** One monster. Given its hit points it throws no dice, and is of the first sort that its description names. */
export function makeMonster(dice: Dice, id: string, hp?: number, size?: number): Creature {
  const species = speciesOf(id);
  const monster = bodyOf(
    dice,
    species,
    size ?? (hp === undefined ? rollSize(dice, species) : sizeFor(species, hp)),
    hp,
  );
  const chance = (percent: number): boolean =>
    percent >= 100 || (hp === undefined && percent > 0 && dice.roll(1, 100, HIDDEN).total <= percent);
  const dragon = dragonOf(id);
  const type = dragon && DRAGON_TYPES[dragon.color];
  if (type && chance(type.speaks)) monster.languages.push('common');
  const gifted = type ? chance(type.casts) : id === 'titan' || (id === 'android' && hp === undefined);
  const spells = gifted ? monsterSpells(dice, monster) : [];
  if (spells.length > 0) monster.casting = { prepared: spells, memorized: [...spells] };
  return monster;
}
