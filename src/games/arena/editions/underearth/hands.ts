/** What a figure can hold: character module 8.2 to 8.5. */
import { sumBy } from '../../../../core/lists.ts';
import { type Damage, type Gear, isWeapon, type Weapon } from '../../gear.ts';
import type { Figure, Sheet } from '../../state.ts';
import { isStaff } from './data/arms.ts';
import { knows, talentNamed } from './data/talents.ts';

type Holder = Pick<Figure, 'sheet' | 'ready'>;

const ONE_HANDED_MARGIN = 10;

export function handsFor(sheet: Sheet, gear: Gear): number {
  if (!isWeapon(gear) || gear.hands === 1) return 1;
  return gear.kind !== 'missile' && sheet.st >= gear.st + ONE_HANDED_MARGIN ? 1 : 2;
}

function handsNeeded(sheet: Sheet, gear: readonly Gear[]): number {
  return sumBy(gear, (item) => handsFor(sheet, item));
}

/** Why these cannot be ready at once. */
export function holdRefusal(sheet: Sheet, ready: readonly Gear[]): string | undefined {
  if (handsNeeded(sheet, ready) > (sheet.hands ?? 2)) return 'It has too few hands to hold all that.';
  const weapons = ready.filter(isWeapon);
  if (ready.length - weapons.length > 1) return 'Only one shield can be ready.';
  if (weapons.length < 2) return undefined;
  if (weapons.some(({ kind }) => kind === 'missile' || kind === 'gem')) return 'A sling or a gem is used by itself.';
  return sheet.hands || knows(sheet, 'two-weapons') ? undefined : 'Two ready weapons take the Two Weapons talent.';
}

/** Two weapons or shields, or three if none needs both hands. Gems weigh nothing. */
export function canCarry(sheet: Sheet, gear: readonly Gear[]): boolean {
  const load = gear.filter(({ kind }) => kind !== 'gem');
  return load.length <= (load.some((item) => handsFor(sheet, item) > 1) && !sheet.hands ? 2 : 3);
}

/** A bastard sword or spear is swung with both hands whenever one is free. */
export function usesBothHands({ sheet, ready }: Holder, weapon: Weapon): boolean {
  if (!weapon.bothHands) return weapon.hands === 2;
  return ready.includes(weapon) && handsNeeded(sheet, ready) < (sheet.hands ?? 2);
}

export function damageIn(holder: Holder, weapon: Weapon): Damage {
  return weapon.bothHands && usesBothHands(holder, weapon) ? weapon.bothHands : weapon.damage;
}

/** Why a figure cannot use a weapon or shield, as the end of a sentence about it. */
export function wieldRefusal(sheet: Sheet, gear: Gear): string | undefined {
  if (gear.kind === 'gem') return undefined;
  if (isStaff(gear)) return sheet.isWizard ? undefined : 'is for wizards only';
  if (sheet.isWizard) return 'is not for a wizard, who may have only a staff';
  const talent = talentFor(gear);
  const wants = [
    ...(isWeapon(gear) && gear.st > sheet.st ? [`ST ${gear.st}`] : []),
    // A creature has no list of talents, and fights with whatever it can lift.
    ...(talent && sheet.talents && !knows(sheet, talent) ? [`the ${talentNamed(talent)?.name} talent`] : []),
  ];
  return wants.length > 0 ? `needs ${wants.join(' and ')}` : undefined;
}

export function talentFor(gear: Gear): string | undefined {
  return isWeapon(gear) ? gear.talent : 'shield';
}
