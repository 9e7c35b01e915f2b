/** Marching orders. */
import type { Rows } from './state.ts';

export const BOXES = 3;
type Row = Rows[number];

export function membersOf(row: Row | undefined): string[] {
  return (row ?? []).filter((id) => id !== null);
}

export function whereIs(rows: Rows, id: string): { row: number; box: number } {
  const row = rows.findIndex((boxes) => boxes.includes(id));
  return { row, box: rows[row]?.indexOf(id) ?? -1 };
}

/** A row of three boxes for up to three figures, a lone one in the middle. */
export function boxed(ids: readonly string[]): Row {
  return ids.length === 1 ? [null, ids[0] ?? null, null] : [ids[0] ?? null, ids[1] ?? null, ids[2] ?? null];
}

export function inThrees(ids: readonly string[]): Rows {
  const starts = ids.flatMap((_, index) => (index % BOXES === 0 ? index : []));
  return starts.map((start) => boxed(ids.slice(start, start + BOXES)));
}

/** A row that empties is closed up at once. */
export function closedUp(rows: Rows): Rows {
  return rows.filter((row) => row.some((id) => id !== null));
}

export function without(rows: Rows, id: string): Rows {
  return rows.map((row) => (row.includes(id) ? row.map((other) => (other === id ? null : other)) : row));
}

/** Puts a figure in a box. If that is taken, its neighbours shift along into the row's empty box. */
export function squeezedIn(row: Row, box: number, id: string): Row {
  const nearest = [box, box + 1, box - 1, box + 2, box - 2].find((other) => row[other] === null) ?? box;
  return row.toSpliced(nearest, 1).toSpliced(box, 0, id);
}

/** Outside a fight anyone can stand anywhere: two adventurers simply change places. */
export function rearranged(rows: Rows, id: string, row: number, box: number): Rows {
  const extended = [...rows, boxed([])];
  const displaced = extended[row]?.[box] ?? null;
  const swapped = extended.map((boxes) => boxes.map((other) => (other === id ? displaced : other)));
  return closedUp(swapped.map((boxes, index) => (index === row ? boxes.with(box, id) : boxes)));
}

export function isBox(rows: Rows, row: number, box: number): boolean {
  return row >= 0 && row <= rows.length && box >= 0 && box < BOXES;
}

/** 8.53: a row drawn together about the middle, each figure's place in half counters. */
export function centered(ids: readonly string[]): Record<string, number> {
  return Object.fromEntries(ids.map((id, index) => [id, 2 * index - (ids.length - 1)]));
}

/** Those of `ids` whose places are nearest to `place`. */
export function closestTo(place: number, ids: readonly string[], places: Readonly<Record<string, number>>): string[] {
  const distance = (id: string): number => Math.abs((places[id] ?? 0) - place);
  const least = Math.min(...ids.map(distance));
  return ids.filter((id) => distance(id) === least);
}
