import { signed } from '../../../../core/words.ts';
import { damageText, isWeapon, type Armor, type Gear } from '../../../../games/arena/gear.ts';
import type { Stakes } from '../../../../games/arena/state.ts';

export const STAKES: Readonly<Record<Stakes, { readonly name: string; readonly risk: string }>> = {
  death: { name: 'To the death', risk: 'The losers do not leave.' },
  arena: { name: 'Arena combat', risk: 'You may flee by your door, and the unconscious are spared.' },
  practice: { name: 'Practice', risk: 'Blunt weapons and no missiles. A figure drops out before it is badly hurt.' },
};

/** "Broadsword 2d", "Small shield". */
export function gearName(gear: Gear): string {
  return isWeapon(gear) ? `${gear.name} ${damageText(gear.damage)}` : gear.name;
}

/** "stops 2, DX −1". */
export function protection({ stops, dx }: Pick<Armor, 'stops' | 'dx'>): string {
  return dx === 0 ? `stops ${stops}` : `stops ${stops}, DX ${signed(dx)}`;
}

/** What sets a piece of gear apart, beyond its name and damage. */
export function gearNotes(gear: Gear): string {
  if (!isWeapon(gear)) return protection(gear);
  const notes = [
    gear.st > 0 && `needs ST ${gear.st}`,
    gear.hands === 2 && 'two hands',
    gear.throwable && 'can be thrown',
    gear.kind === 'pole' && 'strikes first in a charge',
    gear.jabs && 'jabs two hexes',
    gear.parries > 0 && `parries ${gear.parries}`,
    gear.inBrawl && `${damageText(gear.inBrawl)} hand to hand`,
    gear.reload > 0 && 'slow to reload',
  ];
  return notes.filter(Boolean).join(', ');
}
