/** What the tactician does with the magic items that the party has found. */
import { displacedBy, isStuckFast, loadLimitsOf, loadOf, wieldRefusal } from '../characters/gear.ts';
import { gearOf } from '../data/equipment.ts';
import { heroesOf } from '../engine/game.ts';
import { refusalOf } from '../engine/turns.ts';
import { type Creature, levelIn } from '../model/creature.ts';
import type { Item } from '../model/item.ts';
import { puzzles, SAGE_FEE } from '../spells/commands.ts';
import { listOf } from '../spells/memory.ts';
import { isArms, isMystery, WORN } from '../spells/sources.ts';
import type { DelvingAction } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import { MAGIC_ITEMS } from './data/items.ts';

/** An unknown weapon or suit of armor is likely to be better than a plain one. */
function rankOf(item: Item): number {
  return item.nature
    ? 1 + (item.nature.plus ?? 0) + (item.nature.plus === 0 && item.gear === 'staff' ? 1 : 0)
    : Number(isMystery(item));
}

function suits(hero: Creature, { gear, nature }: Item): boolean {
  const record = MAGIC_ITEMS.get(nature?.id ?? '');
  if (record?.baneful || (nature?.alignment && nature.alignment !== hero.alignment)) return false;
  if (gear === 'scroll' && nature?.spells) return listOf(hero) === nature.list;
  if (record?.users && !record.users.some((classId) => levelIn(hero, classId) > 0)) return false;
  const hampers = levelIn(hero, 'magic-user') > 0 && gearOf(gear)?.sort === 'shield';
  return !hampers && !wieldRefusal(hero, gear);
}

/** Whether putting it on would be a gain. A strange sword might burn, so it waits for a sturdy hand. */
function improves(hero: Creature, item: Item): boolean {
  const wearable =
    (isArms(item) && gearOf(item.gear)?.sort !== 'ammunition') || item.gear === 'staff' || WORN.has(item.gear);
  if (!wearable || !suits(hero, item)) return false;
  if (!item.known && (!isArms(item) || (item.gear === 'sword' && hero.hp <= 12))) return false;
  return displacedBy(hero, item).every(
    (old) => !isStuckFast(old) && (WORN.has(item.gear) ? !old.nature : rankOf(old) < rankOf(item)),
  );
}

function* stepsFor(view: DelvingView, holder: Creature, item: Item): Generator<DelvingAction> {
  const held = { figure: holder.id, item: item.id };
  const inTown = view.place.kind === 'town';
  if (inTown && puzzles(item) && view.party.gold >= 3 * SAGE_FEE) yield { type: 'consult-sage', ...held };
  if (item.inUse) return;
  if (improves(holder, item)) yield { type: 'equip', ...held, on: true };
  const isCast = item.known && ['wand', 'staff', 'scroll', 'orb'].includes(item.gear);
  if (isCast && suits(holder, item)) return;
  const canBear = (hero: Creature): boolean => loadOf(hero) + item.weight <= (loadLimitsOf(hero)[2] ?? 0);
  const wants = (hero: Creature): boolean => (isCast ? suits(hero, item) : improves(hero, item));
  const heir =
    !improves(holder, item) && heroesOf(view).find((hero) => hero !== holder && wants(hero) && canBear(hero));
  if (heir) yield { type: 'give', ...held, to: heir.id };
}

export function suggestTreasure(view: DelvingView): DelvingAction | undefined {
  for (const holder of heroesOf(view)) {
    for (const item of holder.items.filter((each) => each.nature ?? isMystery(each))) {
      for (const step of stepsFor(view, holder, item)) if (refusalOf(view, step) === undefined) return step;
    }
  }
  return undefined;
}
