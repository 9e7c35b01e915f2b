/** Where figures start when the scenario does not say. */
import { minBy, sumBy } from '../../../core/lists.ts';
import {
  alignment,
  type Direction,
  directionTo,
  distance,
  footprint,
  type Grid,
  gridOf,
  type Hex,
  hexAt,
  neighbor,
  qOf,
  rOf,
  type Size,
  spreadFrom,
  turned,
} from '../../../hex/index.ts';
import { NEAREST_TURNS } from '../facing.ts';
import type { ArenaMap } from '../state.ts';

export interface Place {
  readonly hex: Hex;
  readonly facing: Direction;
}

export function middleOf(hexes: readonly Hex[]): Hex {
  const mean = (part: (hex: Hex) => number): number => sumBy(hexes, part) / hexes.length;
  const middle = hexAt(Math.round(mean(qOf)), Math.round(mean(rOf)));
  return minBy(hexes, (hex) => distance(hex, middle));
}

/** Each side's way in. A side that the map has no entrance for gets the hexes farthest from everyone else's. */
export function doorsOf(map: ArenaMap, sides: number): Hex[][] {
  const doors = Array.from({ length: sides }, (_, side) => [...(map.entrances[side] ?? [])]);
  for (const door of doors.filter(({ length }) => length === 0)) {
    const taken = doors.flatMap((other) => other.slice(0, 1));
    const others = taken.length > 0 ? taken : [middleOf(map.hexes)];
    const farthest = minBy(map.hexes, (hex) => -Math.min(...others.map((at) => alignment(hex - at, hex - at))));
    door.push(...[...spreadFrom(gridOf(map.hexes), [farthest]).keys()].slice(0, 4));
  }
  return doors;
}

/** Hands out the hexes of a map, one figure at a time. */
export class Muster {
  private readonly grid: Grid;
  private readonly taken = new Set<Hex>();

  constructor(map: ArenaMap) {
    this.grid = gridOf(map.hexes);
  }

  /** Takes the hex, facing as wanted or, if `mayTurn`, as nearly as fits. */
  take(size: Size, hex: Hex, wanted: Direction, mayTurn = true): Place | undefined {
    for (const sixths of mayTurn && size > 1 ? NEAREST_TURNS : [0]) {
      const facing = turned(wanted, sixths);
      const body = footprint(size, facing).body.map((offset) => hex + offset);
      if (body.some((part) => !this.grid.has(part) || this.taken.has(part))) continue;
      for (const part of body) this.taken.add(part);
      return { hex, facing };
    }
    return undefined;
  }

  /** Takes the first of these hexes that has room. */
  takeFirst(size: Size, hexes: readonly Hex[], facingFrom: (hex: Hex) => Direction): Place | undefined {
    for (const hex of hexes) {
      const place = this.taken.has(hex) ? undefined : this.take(size, hex, facingFrom(hex));
      if (place) return place;
    }
    return undefined;
  }

  /** A door's hexes and then those around it, nearest first. */
  around(door: readonly Hex[]): Hex[] {
    return [...spreadFrom(this.grid, door).keys()];
  }

  /**
   * The hexes for one side of a fight that starts engaged, best first, and the way that it faces. Two sides form
   * ranks that meet in the middle of the map; more form a ring there.
   */
  battleLine(side: number, sides: number, east: Direction): { hexes: Hex[]; facingFrom: (hex: Hex) => Direction } {
    const middle = middleOf(this.grid.hexes);
    if (sides > 2) {
      const corners = [neighbor(middle, east), neighbor(middle, turned(east, 1)), middle];
      const facingFrom = (hex: Hex): Direction => directionTo(hex, corners.find((at) => at !== hex) ?? middle);
      return { hexes: this.around(corners.slice(side % 3, (side % 3) + 1)), facingFrom };
    }
    // The ranks are rows of the grid, so that each figure has the one opposite straight ahead.
    const rank = (hex: Hex): number => alignment(hex - middle, neighbor(0, east) + neighbor(0, turned(east, 1))) / 3;
    const anchor = side === 0 ? middle : neighbor(middle, east);
    const depth = (hex: Hex): number => (side === 0 ? -rank(hex) : rank(hex) - 1);
    const hexes = this.grid.hexes
      .filter((hex) => depth(hex) >= 0)
      .sort((a, b) => depth(a) - depth(b) || distance(a, anchor) - distance(b, anchor) || a - b);
    return { hexes, facingFrom: () => (side === 0 ? east : turned(east, 3)) };
  }
}
