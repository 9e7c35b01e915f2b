/** Slots, spell books and memorizing. */
import type { Random } from '../../../core/dice/dice.ts';
import { counted } from '../../../core/words.ts';
import { spellSlots } from '../characters/classes.ts';
import { type Creature, levelIn } from '../model/creature.ts';
import type { Item } from '../model/item.ts';
import { type SpellList, spellName, SPELLS_BY_LEVEL } from './lists.ts';

export function listOf(creature: Creature): SpellList | undefined {
  if (levelIn(creature, 'magic-user') > 0) return 'magic-user';
  if (levelIn(creature, 'cleric') === 0) return undefined;
  return creature.alignment === 'chaotic' ? 'anti-cleric' : 'cleric';
}

/** Clerics of both sorts use the same books. */
export function classOf(list: SpellList): 'magic-user' | 'cleric' {
  return list === 'magic-user' ? list : 'cleric';
}

/** Spells a day, from the 1st spell level up. */
export function slotsOf(creature: Creature): number[] {
  const list = listOf(creature);
  return list ? spellSlots(classOf(list), levelIn(creature, classOf(list))).filter((count) => count > 0) : [];
}

/** What it could memorize, by spell level: its class's spells, and any that it has researched. */
export function spellsOf(creature: Creature): (readonly string[])[] {
  const list = listOf(creature);
  const devised = creature.casting?.devised ?? [];
  return (list ? SPELLS_BY_LEVEL[list] : []).map((spells, index) =>
    devised.length === 0
      ? spells
      : [...spells, ...devised.filter(({ level }) => level === index + 1).map(({ id }) => id)],
  );
}

export function bookName(list: SpellList, levels: readonly number[]): string {
  const span = levels.length > 1 ? `levels 1-${levels.length}` : `level ${levels[0]}`;
  return `${list === 'magic-user' ? 'Magic-user' : 'Cleric'}’s spell book, ${span}`;
}

export function spellBook(list: SpellList, levels: number[]): Item {
  const nature = { id: 'spell-book', name: bookName(list, levels), list: classOf(list), levels };
  return { id: '', gear: 'book', name: 'Spell book', count: 1, weight: 2, known: true, nature };
}

/** Whether any of these companions carries a book that a caster could study. */
export function hasBook(companions: readonly Creature[], list: SpellList, level: number): boolean {
  const serves = ({ known, nature }: Item): boolean =>
    known === true && nature?.list === classOf(list) && !nature.unread && nature.levels?.includes(level) === true;
  return companions.some(({ items }) => items.some(serves));
}

/** One spell level of a caster's preparation, for a table to draw. */
export interface SlotRow {
  readonly level: number;
  readonly slots: number;
  readonly hasBook: boolean;
  readonly spells: readonly string[];
}

export function slotRows(companions: readonly Creature[], caster: Creature): SlotRow[] {
  const list = listOf(caster);
  if (!list) return [];
  return slotsOf(caster).map((slots, index) => ({
    level: index + 1,
    slots,
    hasBook: hasBook(companions, list, index + 1),
    spells: spellsOf(caster)[index] ?? [],
  }));
}

export function preparationRefusal(
  companions: readonly Creature[],
  caster: Creature,
  spells: readonly string[],
): string | undefined {
  const list = listOf(caster);
  if (!list) return `${caster.name} casts no spells.`;
  const rows = slotRows(companions, caster);
  for (const id of spells) {
    const level = spellsOf(caster).findIndex((each) => each.includes(id)) + 1;
    if (level === 0) return `${spellName(id)} is not among the ${list}’s spells.`;
    const row = rows[level - 1];
    if (!row) return `${caster.name} cannot yet memorize spells of level ${level}.`;
    if (!row.hasBook) return `${caster.name} has no book of level ${level} spells.`;
    const chosen = spells.filter((other) => row.spells.includes(other)).length;
    if (chosen > row.slots) return `${caster.name} can memorize only ${counted(row.slots, 'spell')} of level ${level}.`;
  }
  return undefined;
}

/** What the tactician memorizes, by spell level, in order and then round again. */
const FAVORITES: Readonly<Record<SpellList, readonly string[]>> = {
  'magic-user': [
    'sleep sleep charm-person color-spray',
    'web phantasm web invisibility',
    'fireball lightning-bolt hold-person haste',
    'charm-monster confusion fear',
    'hold-monster cloudkill baleful-polymorph',
    'disintegrate slaying-spell flesh-to-stone',
  ],
  cleric: [
    'cure-light-wounds',
    'hold-person bless hold-person',
    'cure-serious-wounds cure-serious-wounds remove-curse',
    'cure-critical-wounds hold-monster',
    'raise-dead dispel-evil insect-plague',
  ],
  'anti-cleric': [
    'cause-light-wounds darkness protection-from-good',
    'hold-person',
    'cause-serious-wounds bestow-curse',
    'hold-monster cause-critical-wounds',
    'finger-of-death',
  ],
};

/** The `wanted` spells that fit, with the other slots filled. With `random`, about one in three is any spell. */
function fillSlots(caster: Creature, list: SpellList, wanted: readonly string[], random?: Random): string[] {
  return slotsOf(caster).flatMap((slots, index) => {
    const all = spellsOf(caster)[index] ?? [];
    const favorites = FAVORITES[list][index]?.split(' ') ?? [];
    const chosen = wanted.filter((id) => all.includes(id)).slice(0, slots);
    while (chosen.length < slots) {
      chosen.push(random?.chance(1 / 3) ? random.pick(all) : (favorites[chosen.length % favorites.length] ?? ''));
    }
    return chosen;
  });
}

/**
 * Gives a new caster its books and spells, with the `wanted` spells first. One who has gained a level only has its
 * new slots chosen: it must still come by the book, and sleep. Without `random` it picks sensibly and always alike.
 */
export function outfitCaster(creature: Creature, wanted: readonly string[] = [], random?: Random): void {
  const list = listOf(creature);
  if (!list) return;
  const prepared = fillSlots(creature, list, wanted, random);
  if (creature.casting) return void (creature.casting.prepared = prepared);
  creature.casting = { prepared, memorized: [...prepared], fresh: true };
  const levels = Array.from({ length: Math.max(1, slotsOf(creature).length) }, (_, index) => index + 1);
  creature.items.push({ ...spellBook(list, levels), id: creature.id && `${creature.id}-book` });
}

/** A morning's study. Spells still in mind stay there even when the book is lost. */
export function memorize(companions: readonly Creature[], caster: Creature): void {
  const { casting } = caster;
  const list = listOf(caster);
  if (!casting || !list) return;
  casting.prepared = fillSlots(caster, list, casting.prepared);
  casting.memorized = slotRows(companions, caster).flatMap((row) =>
    (row.hasBook ? casting.prepared : casting.memorized).filter((id) => row.spells.includes(id)).slice(0, row.slots),
  );
}
