/** What each of the dungeon editor's tools does to a scenario. */
import cursor from '~icons/arrow-cursor';
import bricks from '~icons/brick-wall';
import broom from '~icons/broom';
import entry from '~icons/entry-door';
import flag from '~icons/flying-flag';
import hole from '~icons/hole';
import column from '~icons/ionic-column';
import quill from '~icons/quill-ink';
import outline from '~icons/select';
import steps from '~icons/stairs';
import block from '~icons/stone-block';
import path from '~icons/stone-path';
import pile from '~icons/stone-pile';
import drop from '~icons/water-drop';
import door from '~icons/wooden-door';
import {
  type Cell,
  type Compass,
  type DoorKind,
  type Dungeon,
  isFooting,
  pointOf,
  roomAt,
  type Stairs,
  terrainAt,
} from '../../../dungeon/index.ts';
import { valueAt } from '../../../formats/checking.ts';
import { withKey } from '../../games/with-key.ts';
import type { Draft } from '../../pages/setup/draft.ts';
import type { Mapping } from '../controls.tsx';
import type { ToolLook } from '../Workbench.tsx';
import { cleared, painted, withDoor, withMark, withRoom, withStairs, withWalls } from './edits.ts';
import { keyOf, type Thing, thingsOf, withNewThing, withRoomsOf, withThings } from './key.ts';
import type { DungeonKit } from './kit.ts';
import { withMap, withTopKey } from './place.ts';

/** Each game adds the things that it can place. */
export const MAP_TOOLS: Readonly<Record<string, ToolLook>> = {
  select: { icon: cursor, hint: 'Click a square to change what is there. Drag to move the map.' },
  erase: { icon: broom, hint: 'Drag to take away doors, thin walls, stairs, notes and whatever was placed.' },
  room: { icon: outline, hint: 'Drag from corner to corner to dig a numbered room.' },
  floor: { icon: path, hint: 'Drag to dig a passage.' },
  rock: { icon: block, hint: 'Drag to fill squares in.' },
  wall: { icon: bricks, hint: 'Drag to build a thin wall along one side of the squares.' },
  door: { icon: door, hint: 'Click a square to hang a door.' },
  stairs: { icon: steps, hint: 'Click a square to put stairs there.' },
  water: { icon: drop, hint: 'Drag to flood squares.' },
  rubble: { icon: pile, hint: 'Drag to scatter rubble.' },
  column: { icon: column, hint: 'Columns stop feet, but not sight.' },
  chasm: { icon: hole, hint: 'A chasm stops feet, but not sight.' },
  start: { icon: entry, hint: 'Click where the party comes in.' },
  goal: { icon: flag, hint: 'Click the place most worth reaching.' },
  note: { icon: quill, hint: 'Click a square, and write what only the referee will read.' },
};

export const DRAGGED = ['room', 'floor', 'rock', 'water', 'rubble', 'column', 'chasm', 'wall', 'erase'];

export interface Brush {
  readonly tool: string;
  readonly door: DoorKind;
  readonly doorSide: Compass | '';
  readonly wallSide: Compass;
  readonly stairs: Stairs['leads'];
  /** What each placing tool puts down, once that has been changed. */
  readonly things: Readonly<Record<string, Mapping>>;
}

export function placingRefusal({ things }: DungeonKit, kind: string, map: Dungeon, at: Cell): string | undefined {
  if (!isFooting(terrainAt(map, at))) return 'That square is not floor.';
  return things[kind]?.needsRoom && !roomAt(map, at)
    ? 'That belongs in a room. Draw one with the Room tool.'
    : undefined;
}

/** A monster keeps its band, unless that band belongs to another room. */
export function moved(draft: Draft, map: Dungeon, thing: Thing, at: Cell): Draft {
  const { kind, written, entry } = thing;
  const [room, home] = [roomAt(map, at)?.key, valueAt(keyOf(draft), [entry, 'room'])];
  const isAtHome = kind !== 'monster' || home === undefined || String(home) === room;
  if (isAtHome && 'at' in written) return withThings(draft, [thing], () => ({ ...written, at: pointOf(at) }));
  const without = withThings(draft, [thing], () => undefined);
  return withNewThing(without, kind, written, at, room);
}

export function applied(kit: DungeonKit, brush: Brush, draft: Draft, map: Dungeon, cells: readonly Cell[]): Draft {
  const { tool } = brush;
  const [at = 0] = cells;
  const without = (kinds = Object.keys(kit.things)): Draft => {
    const doomed = thingsOf(draft, map, Object.keys(kit.things)).filter(
      (thing) => cells.includes(thing.at ?? -1) && kinds.includes(thing.kind),
    );
    return doomed.length > 0 ? withThings(draft, doomed, () => undefined) : draft;
  };
  const redrawn = (changed: Dungeon, from = draft): Draft => withRoomsOf(withMap(from, changed), changed);
  switch (tool) {
    case 'room':
      return redrawn(withRoom(map, cells));
    case 'floor':
    case 'water':
    case 'rubble':
      return redrawn(painted(map, cells, tool));
    case 'rock':
    case 'column':
    case 'chasm':
      return redrawn(painted(map, cells, tool), without());
    case 'wall':
      return redrawn(withWalls(map, cells, brush.wallSide));
    case 'door':
      return redrawn(withDoor(map, at, brush.door, brush.doorSide || undefined));
    case 'stairs':
      return redrawn(withStairs(map, at, brush.stairs));
    case 'erase':
      return redrawn(cleared(map, cells), without());
    case 'start':
      return redrawn(withMark(map, tool, at));
    case 'goal': {
      const goal = valueAt(draft.rest, ['goal']);
      const follows = Array.isArray(valueAt(goal, ['reach']));
      const aimed = follows ? withTopKey(draft, 'goal', withKey(goal, 'reach', pointOf(at))) : draft;
      return redrawn(withMark(map, tool, at), aimed);
    }
    default: {
      const written = brush.things[tool] ?? kit.things[tool]?.fresh;
      if (!written || placingRefusal(kit, tool, map, at)) return draft;
      return withNewThing(without([tool]), tool, written, at, roomAt(map, at)?.key);
    }
  }
}
