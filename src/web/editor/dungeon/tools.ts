/** What each of the dungeon editor's tools does to a scenario. */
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
import { keyOf, type Mapping, type ThingKind, thingsOf, withNewThing, withRoomsOf, withThings } from './cavern-key.ts';
import { cleared, painted, withDoor, withMark, withRoom, withStairs, withWalls } from './edits.ts';
import { withMap, withTopKey } from './place.ts';

export const HINTS = {
  select: 'Click a square to change what is there, or to write a note. Drag to move the map.',
  room: 'Drag from corner to corner to dig a numbered room.',
  floor: 'Drag to dig a passage.',
  rock: 'Drag to fill squares in.',
  water: 'Drag to flood squares.',
  rubble: 'Drag to scatter rubble.',
  column: 'Columns stop feet, but not sight.',
  chasm: 'A chasm stops feet, but not sight.',
  wall: 'Drag to build a thin wall along one side of the squares.',
  door: 'Click a square to hang a door.',
  stairs: 'Click a square to put stairs there.',
  erase: 'Drag to take away doors, thin walls, stairs, notes and whatever was placed.',
  start: 'Click where the party comes in.',
  goal: 'Click the place most worth reaching.',
  monster: 'Click the floor to place one.',
  trap: 'Click the floor to set one.',
  chest: 'Click the floor to leave treasure there.',
  person: 'Click the floor to place someone to meet or rescue.',
};
export type Tool = keyof typeof HINTS;

export const DRAGGED: readonly Tool[] = [
  'room',
  'floor',
  'rock',
  'water',
  'rubble',
  'column',
  'chasm',
  'wall',
  'erase',
];

export interface Brush {
  readonly tool: Tool;
  readonly door: DoorKind;
  readonly doorSide: Compass | '';
  readonly wallSide: Compass;
  readonly stairs: Stairs['leads'];
  readonly things: Readonly<Record<ThingKind, Mapping>>;
}

function withoutThings(draft: Draft, map: Dungeon, cells: readonly Cell[], kind?: ThingKind): Draft {
  const doomed = thingsOf(draft, map).filter(
    (thing) => cells.includes(thing.at ?? -1) && (!kind || thing.kind === kind),
  );
  return doomed.length > 0 ? withThings(draft, doomed, () => undefined) : draft;
}

export function applied(brush: Brush, draft: Draft, map: Dungeon, cells: readonly Cell[]): Draft {
  const { tool } = brush;
  const [at = 0] = cells;
  const redrawn = (changed: Dungeon, from = draft): Draft => withRoomsOf(withMap(from, changed), changed);
  switch (tool) {
    case 'select':
      return draft;
    case 'room':
      return redrawn(withRoom(map, cells));
    case 'floor':
    case 'water':
    case 'rubble':
      return redrawn(painted(map, cells, tool));
    case 'rock':
    case 'column':
    case 'chasm':
      return redrawn(painted(map, cells, tool), withoutThings(draft, map, cells));
    case 'wall':
      return redrawn(withWalls(map, cells, brush.wallSide));
    case 'door':
      return redrawn(withDoor(map, at, brush.door, brush.doorSide || undefined));
    case 'stairs':
      return redrawn(withStairs(map, at, brush.stairs));
    case 'erase':
      return redrawn(cleared(map, cells), withoutThings(draft, map, cells));
    case 'start':
      return redrawn(withMark(map, tool, at));
    case 'goal': {
      const goal = valueAt(draft.rest, ['goal']);
      const follows = keyOf(draft) && valueAt(goal, ['reach']);
      const moved = follows ? withTopKey(draft, 'goal', withKey(goal, 'reach', pointOf(at))) : draft;
      return redrawn(withMark(map, tool, at), moved);
    }
    default:
      if (!isFooting(terrainAt(map, at))) return draft;
      return withNewThing(withoutThings(draft, map, [at], tool), tool, brush.things[tool], at, roomAt(map, at)?.key);
  }
}
