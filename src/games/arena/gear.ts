/** Weapons, shields and armour. A figure carries whole records, so one sword can differ from the next. */
import { signed } from '../../core/words.ts';

/** Six-sided dice and a number to add: 2d−1. */
export interface Damage {
  readonly dice: number;
  readonly plus: number;
}

export interface Weapon {
  readonly kind: 'hand' | 'pole' | 'missile' | 'natural' | 'gem';
  readonly id: string;
  readonly name: string;
  readonly damage: Damage;
  /** The basic ST needed to use it. */
  readonly st: number;
  readonly hands: 1 | 2;
  readonly throwable: boolean;
  readonly jabs: boolean;
  /** Daggers are carried for free, and kept in hand-to-hand combat. */
  readonly dagger: boolean;
  /** Its damage in hand-to-hand combat, if it can be used there. */
  readonly inBrawl: Damage | null;
  /** Hits that it stops from the left hand. */
  readonly parries: number;
  /** The adjDX at which a bow shoots twice a turn, or a crossbow reloads a turn sooner. */
  readonly quickAt: number | null;
  /** Turns that a crossbow takes to reload. */
  readonly reload: number;
  /** Turns of reloading still to do. */
  readonly unloaded: number;
  /** The wizard whose staff it is, or the conjured figure that it will vanish with. */
  readonly owner?: string;
  /** It has been broken once, and does half damage. */
  readonly broken?: boolean;
}

export interface Shield {
  readonly kind: 'shield';
  readonly id: string;
  readonly name: string;
  readonly stops: number;
  readonly dx: number;
  readonly owner?: string;
}

export type Gear = Weapon | Shield;

export interface Armor {
  readonly id: string;
  readonly name: string;
  readonly stops: number;
  readonly dx: number;
  readonly ma: number;
}

export function dice(count: number, plus = 0): Damage {
  return { dice: count, plus };
}

export function damageText({ dice: count, plus }: Damage): string {
  return `${count}d${plus === 0 ? '' : signed(plus)}`;
}

export function weapon(id: string, name: string, damage: Damage, traits: Partial<Weapon> = {}): Weapon {
  return {
    kind: 'hand',
    id,
    name,
    damage,
    st: 0,
    hands: 1,
    throwable: false,
    jabs: false,
    dagger: false,
    inBrawl: null,
    parries: 0,
    quickAt: null,
    reload: 0,
    unloaded: 0,
    ...traits,
  };
}

export function naturalWeapon(id: string, name: string, damage: Damage, inBrawl = damage): Weapon {
  return weapon(id, name, damage, { kind: 'natural', inBrawl });
}

export function isWeapon(gear: Gear): gear is Weapon {
  return gear.kind !== 'shield';
}

export function isDagger(gear: Gear): gear is Weapon {
  return isWeapon(gear) && gear.dagger;
}

/** A shield or a main-gauche. */
export function isForLeftHand(gear: Gear): boolean {
  return !isWeapon(gear) || gear.parries > 0;
}

/** Why these cannot be held at once. */
export function handsRefusal(ready: readonly Gear[]): string | undefined {
  const left = ready.filter(isForLeftHand).length;
  if (ready.length - left > 1) return 'Only one weapon can be ready, apart from a main-gauche.';
  if (left > 1) return 'Only one shield or main-gauche can be ready.';
  const needsBoth = ready.some((gear) => isWeapon(gear) && gear.hands === 2);
  return needsBoth && left > 0 ? 'A two-handed weapon leaves no hand for a shield or main-gauche.' : undefined;
}

/** Two weapons or shields, plus a dagger. */
export function canCarry(gear: readonly Gear[]): boolean {
  return gear.length <= (gear.some(isDagger) ? 3 : 2);
}

/** The list less one item with this id. */
export function without<Item extends Gear>(gear: readonly Item[], id: string): readonly Item[] {
  const index = gear.findIndex((item) => item.id === id);
  return index < 0 ? gear : gear.toSpliced(index, 1);
}
