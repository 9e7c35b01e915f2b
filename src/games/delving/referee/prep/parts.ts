/** What a dungeon's write-up and a region's have in common. */
import type { Random } from '../../../../core/dice/dice.ts';
import { seededDice } from '../../../../core/dice/seeded.ts';
import type { Part } from '../../../../core/write-up.ts';

const FACES = [1, 2, 3, 4, 5, 6];
const TRIES_FOR_A_NEW_ROW = 20;

export interface Rumour {
  readonly text: string;
  readonly true: boolean;
  /** The key of the hex that it tells of. */
  readonly hex?: string;
}

/** Each part of a write-up has dice of its own, so that rolling one again leaves the rest alone. */
export function partDice(
  random: Random,
  rerolls: Readonly<Record<string, number>>,
): (id: string, use?: string) => Random {
  const seed = random.below(2 ** 32);
  return (id, use = '') => seededDice(`${seed} ${id} ${rerolls[id] ?? 0} ${use}`);
}

/** Rows for a six-sided die, all different if a few tries can make them so. */
export function sixOf<Row>(roll: (face: number) => Row, nameOf: (row: Row) => string): Row[] {
  const rows: Row[] = [];
  for (const face of FACES) {
    let row = roll(face);
    const repeats = (): boolean => rows.some((other) => nameOf(other) === nameOf(row));
    for (let tries = 0; tries < TRIES_FOR_A_NEW_ROW && repeats(); tries++) row = roll(face);
    rows.push(row);
  }
  return rows;
}

export function rumoursPart(rumours: readonly Rumour[]): Part {
  const lines = rumours.map(
    (rumour, index) =>
      `(${index + 1}) ${rumour.text} ${rumour.true ? 'True' : 'False'}${rumour.hex ? ` (hex ${rumour.hex})` : ''}.`,
  );
  return { id: 'rumours', title: 'Rumours', prose: '', lines };
}
