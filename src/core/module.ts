import type { z } from 'zod';
import type { Generator } from './generator.ts';
import type { Bot, GameEvent, GameTypes, Rules, Side } from './game.ts';
import type { Guide } from './guide.ts';
import type { Scenario } from './scenario.ts';
import type { Line } from './story.ts';

/** A row of `tenfoot list` and of the reference. Further fields are the game's own, and appear in the JSON. */
export interface CatalogEntry {
  readonly id: string;
  readonly name: string;
  /** Its numbers and effect, in a line. */
  readonly summary: string;
  readonly [field: string]: unknown;
}

/** A figure as a scenario file or a roster holds it. */
export type FigureDocument = Record<string, unknown>;

/** How a game left one figure: for the result screen, the roster and the lab. */
export interface Fate {
  readonly side: Side;
  /** Its place in that side's `figures` in the scenario file. Absent if it joined during play. */
  readonly entry?: number;
  readonly name: string;
  readonly alive: boolean;
  /** A word or two, such as "unhurt", "fled" or "slain by Wulf". */
  readonly condition: string;
  readonly experience: number;
  readonly damageDealt: number;
  readonly damageTaken: number;
  /** The figure as it would enter its next game, with its experience and loot. Absent if it cannot join a roster. */
  readonly figure?: FigureDocument;
}

/** Brings stored data up by one version. */
export interface Migration {
  state(state: unknown): unknown;
  event(event: GameEvent): GameEvent;
}

/** All that the rest of Tenfoot knows about a game. */
export interface GameModule<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly title: string;
  readonly rules: Rules<T>;
  /** The stored state's version is one more than the length of this list. */
  readonly migrations: readonly Migration[];
  /** Checks a whole scenario file. Build it with `scenarioSchema`. */
  readonly scenarioSchema: z.ZodType<Scenario<T['setup']>>;
  /** Checks one figure by itself, legality included. */
  readonly figureSchema: z.ZodType;
  /** What a legal figure counts for, in a game whose players agree on points. */
  points?(figure: FigureDocument): number;
  /** Enough for any new figure, where they differ. */
  startingPoints?(): number;
  /** How they are counted, where the book does not say. */
  readonly pointsRule?: string;
  /** Checks the shape of an action from outside, before `refusal` sees it. */
  readonly actionSchema: z.ZodType<T['action']>;
  readonly bots: { readonly hold: Bot<T>; readonly tactician: Bot<T> };
  readonly guide?: Guide<T>;
  /** Built-in rosters, by id. */
  readonly rosters?: Readonly<Record<string, () => FigureDocument[]>>;
  /** Entries by kind. `terms` explains the words that the log links to. */
  readonly catalog: Readonly<Record<string, readonly CatalogEntry[]>>;
  /** What `tenfoot gen` can make, by kind: `character`, `dungeon`, `treasure`… */
  readonly generators?: Readonly<Record<string, Generator>>;
  /** Undefined for an event that only the board shows. */
  narrate(event: T['event'], sideNames: readonly string[]): Line | undefined;
  fates(state: T['state']): Fate[];
}
