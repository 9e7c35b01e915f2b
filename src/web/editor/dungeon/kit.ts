import type { ComponentType } from 'react';
import type { Random } from '../../../core/dice/dice.ts';
import type { Dungeon } from '../../../dungeon/index.ts';
import type { Draft } from '../../pages/setup/draft.ts';
import type { FormProps, Mapping } from '../controls.tsx';
import type { ToolLook } from '../Workbench.tsx';

/** Something that a game's `key` can put on a map. */
export interface ThingSort extends ToolLook {
  readonly fresh: Mapping;
  readonly needsRoom?: boolean;
  readonly Form: ComponentType<FormProps>;
}

export interface KitProps {
  readonly draft: Draft;
  readonly map: Dungeon | undefined;
  onChange(draft: Draft): void;
}

/** What a game brings to the dungeon editor. */
export interface DungeonKit {
  /** By their keys in an entry, but for `monster`, which is listed under `monsters`. */
  readonly things: Readonly<Record<string, ThingSort>>;
  monsterIcon(id: string): string;
  /** For the keys of an entry that speak of all its monsters. */
  readonly BandForm: ComponentType<FormProps>;
  /** Chooses how much is left to the game to stock. */
  readonly Stocking: ComponentType<KitProps>;
  readonly Victory: ComponentType<KitProps>;
  /** The draft with a whole key thrown for this map; or without one, with the dungeon that the game would make. */
  stocked(draft: Draft, map: Dungeon | undefined, random: Random, level: number): Draft;
}
