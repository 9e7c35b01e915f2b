/** "Swimming" and "Drowning". */
import { gearOf } from '../data/equipment.ts';
import { actorOf, type Creature } from '../model/creature.ts';
import { has } from '../model/effect.ts';
import type { Item } from '../model/item.ts';
import type { Game } from '../state.ts';
import type { Keeping, Overboard } from './state.ts';

type Plight = Pick<Overboard, 'storm' | 'armored'>;

const ARMOR_COUNTS: Readonly<Record<string, number>> = { leather: 1, mail: 4, plate: 6 };
const SWIMS_ON = 4;

const sortOf = ({ gear }: Item): string | undefined => gearOf(gear)?.sort;
const isLight = (item: Item): boolean => item.weight <= (gearOf('dagger')?.weight ?? 0);

/** It has no need to swim. */
export function isSafeInWater(creature: Creature): boolean {
  return (
    ['flier', 'swimmer', 'undead'].some((type) => creature.types.includes(type)) ||
    ['flying', 'levitating', 'breathes-water', 'walks-on-water'].some((flag) => has(creature, flag))
  );
}

/** The things heavier than a dagger that it would hold on to. Armor is always shed. */
function retainedBy({ items }: Creature, keeping: Keeping): Item[] {
  const heavy = items.filter((item) => !isLight(item) && sortOf(item) !== 'armor');
  const weapon = heavy.find((item) => item.inUse && sortOf(item) === 'weapon');
  if (keeping === 'nothing') return [];
  return heavy.filter((item) => item === weapon || (keeping === 'magic' && item.nature));
}

/** The chances in six that a swimmer drowns. */
export function drowningRisk(creature: Creature, keeping: Keeping, { storm, armored }: Plight): number {
  if (isSafeInWater(creature)) return 0;
  const armor = creature.items.find((item) => armored && item.inUse && sortOf(item) === 'armor');
  const risk = 1 + (ARMOR_COUNTS[armor?.gear ?? ''] ?? 0) + retainedBy(creature, keeping).length;
  return Math.min(6, Math.max(storm ? 3 : 0, risk));
}

/** Throws for one creature in the water, and lightens it. Every hero can swim, and others on 4-6. */
export function staysAfloat({ play }: Game, creature: Creature, keeping: Keeping, plight: Plight): boolean {
  const risk = drowningRisk(creature, keeping, plight);
  if (risk === 0) return true;
  const die = (why: string): number => play.dice.roll(1, 6, { why, by: creature.side, wants: 'high' }).total;
  const who = actorOf(creature);
  if (creature.role !== 'hero' && die('to be a swimmer') < SWIMS_ON) {
    play.tell({ type: 'cannot-swim', who });
    return false;
  }
  const face = die('to swim');
  play.tell({ type: 'swam', who, face, risk });
  const retained = retainedBy(creature, keeping);
  creature.items = creature.items.filter((item) => isLight(item) || retained.includes(item));
  return face > risk;
}
