/** Dice as people write them. */

export interface WrittenDice {
  readonly dice: number;
  readonly sides: number;
  readonly plus: number;
}

const NOTATION = /^(?=.)([1-9]\d?)?(?:(d)([1-9]\d{0,2})?)?(?:([+-])(\d{1,2}))?$/;

/** Lower case, with no spaces, and a hyphen for any dash. */
export function plainDice(text: string): string {
  return text.toLowerCase().replace(/\s/g, '').replace(/[−–—]/g, '-');
}

/** `2d6+1`, `2D + 1`, `d8`, or as the old books have it, `2+1` and `2`. Dice have six sides unless it says otherwise. */
export function readDice(text: string): WrittenDice | undefined {
  const [, count, die, sides = '6', sign = '+', plus = '0'] = NOTATION.exec(plainDice(text)) ?? [];
  if (!count && !die) return undefined;
  return { dice: Number(count ?? 1), sides: Number(sides), plus: Number(sign + plus) || 0 };
}
