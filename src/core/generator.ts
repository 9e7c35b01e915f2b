/** Seeded makers of things for a referee: characters, encounters, treasures, dungeons, regions. */
import type { Random } from './dice/dice.ts';
import { seededDice } from './dice/seeded.ts';
import { markdownOf, textOf, type WriteUp } from './write-up.ts';

export interface GeneratorOptions {
  readonly level?: number;
  /** One of the generator's `types`, spelled as there. */
  readonly type?: string;
  /** How often each part of the write-up has been rolled again, by its id. The other parts stay as they were. */
  readonly rerolls?: Readonly<Record<string, number>>;
}

export type Reader = 'referee' | 'players';

/** One result, in each of its forms. Only the form that is wanted gets built. */
export interface Generated {
  readonly json: unknown;
  writeUp(): WriteUp;
  text(): readonly string[];
  markdown(): string;
  svg?(reader: Reader): string;
}

/** Callers check the options against `levels` and `types`. Where one is left out, the generator chooses. */
export interface Generator<Result extends Generated = Generated> {
  /** The least and the most. Absent if it takes no level. */
  readonly levels?: readonly [number, number];
  /** Absent if it takes no type. */
  readonly types?: readonly string[];
  generate(random: Random, options: GeneratorOptions): Result;
}

/** The dice of a seed's first, second or later result, which `gen` and the referee's page agree on. */
export const diceFor = (seed: string, ordinal: number): Random => seededDice(`${seed}/${ordinal}`);

/** A result whose text and Markdown are made from its write-up, and from its map in characters if it has one. */
export function writtenUp(
  json: unknown,
  write: () => Pick<WriteUp, 'title' | 'lines'> & Partial<WriteUp>,
  plan?: () => readonly string[],
): Generated {
  const writeUp = (): WriteUp => ({ prose: '', parts: [], ...write() });
  return { json, writeUp, text: () => textOf(writeUp(), plan?.()), markdown: () => markdownOf(writeUp(), plan?.()) };
}
