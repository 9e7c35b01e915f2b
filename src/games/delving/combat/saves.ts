/** Saving throws, for creatures and for their magic items. */
import { sumOf } from '../../../core/modifiers.ts';
import { classSave, saveNeeded } from '../characters/classes.ts';
import { gearOf } from '../data/equipment.ts';
import { actorOf, type Creature, levelOf, type Save } from '../model/creature.ts';
import type { Item } from '../model/item.ts';
import { findSpecies } from '../monsters/bestiary.ts';
import type { Game } from '../state.ts';
import { markStruck } from './harm.ts';
import type { Element, Peril } from './hooks.ts';
import { fromEffects, shown } from './modifiers.ts';

/** The throw that it needs. A monster saves as a fighter of its hit dice, unless its description says otherwise. */
export function saveTarget(creature: Creature, save: Save): number {
  const savesAs = creature.careers.length === 0 ? findSpecies(creature.kind)?.savesAs : undefined;
  if (!savesAs) return saveNeeded(creature, save);
  return Math.min(...savesAs.classes.map((classId) => classSave(classId, savesAs.level ?? levelOf(creature), save)));
}

/** Throws a saving throw, in a battle or out of one, and tells of it. True if the worst is avoided. */
export function savingThrow(game: Game, creature: Creature, peril: Peril): boolean {
  const { save } = peril;
  const bonuses = fromEffects(creature, (active) => active.hooks.saveBonus?.(active, peril));
  const modifiers = [...bonuses, ...(peril.modifiers ?? [])];
  const needed = saveTarget(creature, save);
  const face = game.play.dice.roll(1, 20, { why: `to save versus ${save}`, by: creature.side, wants: 'high' }).total;
  const saved = face + sumOf(modifiers) >= needed;
  game.play.tell({
    type: 'saving-throw',
    who: actorOf(creature),
    save,
    face,
    needed,
    modifiers: shown(modifiers),
    saved,
  });
  if (!saved) markStruck(game, creature);
  return saved;
}

/** Table 2.11. Its "various" is taken as 12. */
const ITEM_SAVES: Readonly<Record<string, number>> = { potion: 16, ring: 10, scroll: 16, wand: 14 };
const AKIN: Readonly<Partial<Record<Element, RegExp>>> = {
  fire: /fire|flame/,
  cold: /ice|frost/,
  lightning: /lightning/,
};

export function itemSaveNeeded({ gear, nature }: Item, element?: Element): number {
  const sort = gearOf(gear)?.sort;
  const isArm = gear !== 'staff' && (sort === 'weapon' || sort === 'launcher' || sort === 'ammunition');
  const plus = nature?.plus ?? (gear === 'ring' && nature?.id.includes('protection') ? 2 : 0);
  const akin = element && AKIN[element]?.test(nature?.id ?? '') ? 2 : 0;
  return (ITEM_SAVES[gear] ?? (isArm ? 10 : 12)) - plus - akin;
}

/** Destroys an item unless it is magical and saves. True if it survives. */
export function itemSavingThrow({ play }: Game, owner: Creature, item: Item, element?: Element): boolean {
  const note = { why: 'to save an item', secret: true };
  if (item.nature?.artifact) return true;
  if (item.nature && play.dice.roll(1, 20, note).total >= itemSaveNeeded(item, element)) return true;
  owner.items = owner.items.filter((other) => other !== item);
  play.tell({ type: 'item-ruined', who: actorOf(owner), item: item.name });
  return false;
}

/** The magic items of one who was slain by fire, cold, lightning or acid. */
export function imperilItems(game: Game, owner: Creature, element: Element): void {
  if (!['fire', 'cold', 'lightning', 'acid'].includes(element)) return;
  for (const item of owner.items.filter(({ nature }) => nature)) itemSavingThrow(game, owner, item, element);
}
