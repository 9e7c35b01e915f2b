/** Seeded makers of things for a referee: characters, encounters, treasures, dungeons. */
import type { Random } from './dice/dice.ts';

export interface GeneratorOptions {
  readonly level?: number;
  /** One of the generator's `types`, spelled as there. */
  readonly type?: string;
}

/** One result, in each of its forms. Only the form that is wanted gets built. */
export interface Generated {
  readonly json: unknown;
  text(): readonly string[];
  markdown?(): string;
  svg?(): string;
}

/** Callers check the options against `levels` and `types`. Where one is left out, the generator chooses. */
export interface Generator {
  /** The least and the most. Absent if it takes no level. */
  readonly levels?: readonly [number, number];
  /** Absent if it takes no type. */
  readonly types?: readonly string[];
  generate(random: Random, options: GeneratorOptions): Generated;
}
