/** Rolling a character whole: abilities, a calling that suits them, and a pack within its means. */
import type { Random } from '../../../core/dice/dice.ts';
import { maxBy } from '../../../core/lists.ts';
import { CLASS_TABLES } from '../data/classes.ts';
import { gearOf, plainItem } from '../data/equipment.ts';
import { pickName } from '../data/names.ts';
import { type Abilities, CLASSES, type ClassId, type Creature, type Race, RACES } from '../model/creature.ts';
import { outfitCaster } from '../spells/use.ts';
import { callingRefusal, makeCharacter, rollAbilities, usualAlignment } from './create.ts';
import { loadLimitsOf, loadOf } from './gear.ts';

/** In order of need. Of each row, the first that the purse and the back can bear, with enough kept for a weapon. */
const KITS: Readonly<Record<ClassId, readonly (readonly string[])[]>> = {
  fighter: [
    ['plate', 'mail', 'leather'],
    ['sword', 'spear', 'hand-axe'],
    ['shield'],
    ['large-sack'],
    ['torch'],
    ['backpack'],
  ],
  cleric: [
    ['plate', 'mail', 'leather'],
    ['mace', 'staff'],
    ['wooden-cross'],
    ['shield'],
    ['large-sack'],
    ['sling'],
    ['backpack'],
  ],
  'magic-user': [
    ['dagger'],
    ['backpack'],
    ['torch'],
    ['tinderbox'],
    ['large-sack'],
    ['iron-ration', 'ration'],
    ['oil'],
    ['oil'],
    ['iron-spike'],
  ],
  thief: [
    ['leather'],
    ['short-sword', 'dagger'],
    ['sling'],
    ['large-sack'],
    ['torch'],
    ['backpack'],
    ['rope'],
    ['iron-ration'],
  ],
};
const KEPT_FOR_A_WEAPON = 10;

/** Buys a sensible kit, never so heavy as to slow it below 6". Gives the gold that is left. */
export function outfit(creature: Creature, purse: number): number {
  let gold = purse;
  for (const choices of KITS[creature.careers[0]?.class ?? 'fighter']) {
    const gear = choices.map(gearOf).find((each) => {
      if (!each) return false;
      const reserve = each.sort === 'armor' ? KEPT_FOR_A_WEAPON : 0;
      return (
        each.cost + reserve <= gold && loadOf(creature) + each.weight + reserve <= (loadLimitsOf(creature)[2] ?? 0)
      );
    });
    if (!gear) continue;
    gold -= gear.cost;
    const stack = creature.items.find((item) => item.gear === gear.id);
    if (stack) stack.count += gear.lot;
    else creature.items.push({ ...plainItem(gear.id), ...(gear.sort !== 'supply' && { inUse: true }) });
  }
  return gold;
}

export function suitedClass(abilities: Abilities, among: readonly ClassId[] = CLASSES): ClassId {
  const prime = (classId: ClassId): number => abilities[CLASS_TABLES[classId].prime];
  return maxBy(among, prime);
}

interface Wish {
  readonly level?: number;
  /** The classes to choose from. */
  readonly among?: readonly ClassId[];
  readonly taken?: readonly string[];
}

/** With nothing in its pack yet. */
export function rollCharacter(random: Random, { level = 1, among, taken }: Wish = {}): Creature {
  const abilities = rollAbilities(random);
  const classId = suitedClass(abilities, among);
  const alignment = usualAlignment(classId);
  const open = RACES.filter((race) => !callingRefusal(race, classId, alignment, level));
  const race: Race = random.chance(0.5) ? 'human' : random.pick(open);
  const name = pickName(random, race, taken);
  const character = makeCharacter(random, { name, race, alignment, abilities, careers: [{ class: classId, level }] });
  outfitCaster(character);
  return character;
}
