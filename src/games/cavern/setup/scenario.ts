import type { FigureDocument } from '../../../core/module.ts';
import type { Cell, Dungeon } from '../../../dungeon/index.ts';
import type { Crawl, Difficulty, Monster } from '../crawls/crawl.ts';

export interface Entrant extends Monster {
  readonly entry: number;
  readonly document: FigureDocument;
  readonly at?: Cell;
}

export interface Setup {
  readonly sides: readonly (readonly Entrant[])[];
  /** Absent for a set fight. With no `crawl` one is generated, on `map` if that is given. */
  readonly place?: {
    readonly crawl?: Crawl;
    readonly map?: Dungeon;
    readonly difficulty: Difficulty;
    readonly theme?: string;
  };
  readonly engaged: boolean;
  readonly seasoned: boolean;
}
