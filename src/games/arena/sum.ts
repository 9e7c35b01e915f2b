import type { Modifier } from '../../core/modifiers.ts';

/** Adds up named modifiers. It keeps their names only when given a list to keep them in. */
export class Sum {
  total = 0;

  constructor(private readonly parts?: Modifier[]) {}

  add(label: string, value: number): void {
    if (value === 0) return;
    this.total += value;
    this.parts?.push({ label, value });
  }
}
