/** What each reader makes of another tool's map, before it is made playable. */
import { counted } from '../../core/words.ts';
import { Canvas, type Dungeon, MAX_SIDE } from '../../dungeon/index.ts';
import { BadInput, type Source } from '../faults.ts';

export type MapFormat = 'watabou' | 'donjon' | 'donjon-tsv' | 'universal-vtt' | 'tenfoot';

export interface Sketch {
  readonly format: MapFormat;
  readonly title?: string;
  readonly description?: string;
  readonly map: Dungeon;
  /** The file's own count of doors, where one can be several squares wide. */
  readonly doorCount?: number;
  readonly warnings: readonly string[];
}

export function checkExtent(width: number, height: number, { file }: Pick<Source, 'file'>): void {
  if (width <= MAX_SIDE && height <= MAX_SIDE) return;
  const message = `A map can be at most ${MAX_SIDE} by ${MAX_SIDE} squares, but this is ${width} by ${height}.`;
  throw new BadInput([{ message }], file);
}

export function canvasOf(width: number, height: number, source: Pick<Source, 'file'>): Canvas {
  checkExtent(width, height, source);
  return new Canvas(Math.max(0, width), Math.max(0, height));
}

/** Keeps a small file of overlapping shapes from costing far more than the largest map. */
export function checkWork(squares: number, shapes: string, { file }: Pick<Source, 'file'>): void {
  if (squares > 16 * MAX_SIDE * MAX_SIDE)
    throw new BadInput([{ message: `Too many ${shapes} lie on top of each other.` }], file);
}

/** A warning such as "3 notes: they lie off the map", or none if there are none. */
export function warning(count: number, thing: string, what: string, things?: string): string[] {
  return count > 0 ? [`${counted(count, thing, things)}: ${what}.`] : [];
}

const LONGEST_TEXT = 20_000;

/** All the words in a value, however they are nested. */
export function wordsIn(value: unknown): string {
  if (typeof value === 'string') return value.trim().slice(0, LONGEST_TEXT);
  const parts = typeof value === 'object' && value !== null ? Object.values(value).map(wordsIn) : [];
  return parts
    .filter((part) => /\p{L}/u.test(part))
    .join('\n')
    .slice(0, LONGEST_TEXT);
}
