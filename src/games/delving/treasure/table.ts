import type { Dice } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';

/** Each row gives the highest throw that finds it. */
export interface Table<Entry> {
  readonly dice: number;
  readonly sides: number;
  readonly rows: readonly (readonly [upTo: number, entry: Entry])[];
}

export function table<Entry>(dice: number, sides: number, rows: Table<Entry>['rows']): Table<Entry> {
  return { dice, sides, rows };
}

/** A table with one entry for every total, from the lowest up. */
export function everyTotal<Entry>(dice: number, sides: number, entries: readonly Entry[]): Table<Entry> {
  return table(
    dice,
    sides,
    entries.map((entry, index) => [dice + index, entry]),
  );
}

export function entryAt<Entry>({ rows }: Table<Entry>, total: number): Entry {
  return must(
    rows.find(([upTo]) => total <= upTo),
    `a row for ${total}`,
  )[1];
}

export function throwOn<Entry>(dice: Dice, on: Table<Entry>): Entry {
  return entryAt(on, dice.roll(on.dice, on.sides, { why: 'on a table', secret: true }).total);
}

export function entriesOf<Entry>({ rows }: Table<Entry>): Entry[] {
  return rows.map(([, entry]) => entry);
}
