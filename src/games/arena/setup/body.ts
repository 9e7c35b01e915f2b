/** A new kind of monster: one from the book, with numbers of its own. */
import { z } from 'zod';
import { readDice } from '../../../core/dice/notation.ts';
import { givenName, wholeNumber } from '../../../core/schema.ts';
import type { Size } from '../../../hex/index.ts';
import { type Damage, naturalWeapon, type Weapon } from '../gear.ts';
import type { Sheet } from '../state.ts';

export type Body = {
  readonly ma?: number;
  readonly size?: Size;
  readonly hide?: number;
  readonly damage?: string;
  /** What it strikes with: "Mandibles". */
  readonly attack?: string;
};

export const SIZES = [1, 2, 3, 4, 7] as const;
export const BODY_KEYS = ['ma', 'size', 'hide', 'damage', 'attack'] as const;

export function damageFrom(text: string): Damage | undefined {
  const read = readDice(text);
  return read?.sides === 6 ? { dice: read.dice, plus: read.plus } : undefined;
}

const damage = z.preprocess(
  (given) => (typeof given === 'number' ? String(given) : given),
  z.string().refine(damageFrom, 'Damage is six-sided dice, such as "2d", "1d+2" or "1+2".'),
);

export const bodyShape = {
  ma: wholeNumber(0, 60).optional(),
  size: z.literal(SIZES, 'A figure covers 1, 2, 3, 4 or 7 hexes.').optional(),
  hide: wholeNumber(0, 100).optional(),
  damage: damage.optional(),
  attack: givenName.optional(),
};

function naturalOf(usual: Weapon | null, { damage: written, attack }: Body): Weapon | null {
  const own = written === undefined ? undefined : damageFrom(String(written));
  const weapon = usual ?? (own && naturalWeapon('claws', 'Claws', own));
  if (!weapon) return null;
  return {
    ...weapon,
    ...(own && { damage: own, inBrawl: weapon.inBrawl && own }),
    ...(attack && { name: attack }),
  };
}

export function withBody(sheet: Sheet, body: Body): Sheet {
  const { ma = sheet.ma, size = sheet.size, hide = sheet.hide } = body;
  return { ...sheet, ma, size, hide, natural: naturalOf(sheet.natural, body) };
}
