/** One named part of a roll's target or total. */
export interface Modifier {
  readonly label: string;
  readonly value: number;
}

export function sumOf(modifiers: readonly Modifier[]): number {
  let sum = 0;
  for (const { value } of modifiers) sum += value;
  return sum;
}
