/** The broad shape of the world, which the book leaves to the referee: where the seas lie, and the cold and hot lands. */
import type { Random } from '../../../core/dice/dice.ts';
import { clamp } from '../../../core/numbers.ts';
import { distance, type Hex, hexAt, qOf, rOf } from '../../../hex/index.ts';
import { HOME, type Scenery } from './land.ts';

/** The same dice for the same key. */
export type KeyedDice = (key: string) => Random;

export interface Relief {
  /** Below 0 is the sea. */
  heightAt(hex: Hex): number;
  climateAt(hex: Hex): Scenery['climate'];
}

const eased = (part: number): number => part * part * (3 - 2 * part);
const blend = (from: number, to: number, part: number): number => from + (to - from) * part;

/** Smooth noise from −1 to 1, with hills about `span` hexes apart. */
function noise(dice: KeyedDice, span: number): (hex: Hex) => number {
  const corners = new Map<Hex, number>();
  const corner = (q: number, r: number): number => {
    const at = hexAt(q, r);
    const height = corners.get(at) ?? 2 * dice(`relief ${span} ${at}`).fraction() - 1;
    corners.set(at, height);
    return height;
  };
  return (hex) => {
    const [x, y] = [(qOf(hex) + rOf(hex) / 2) / span, rOf(hex) / span];
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const along = (row: number): number => blend(corner(left, row), corner(left + 1, row), eased(x - left));
    return blend(along(top), along(top + 1), eased(y - top));
  };
}

const HEXES_TO_THE_COAST = 4.4;
/** Within this many hexes of home the coast is placed by hand, and by twice as many it is left to chance. */
const HOMELAND = 13;
const MOSTLY_LAND = 0.25;
/** Going north it grows cold, then mild, then hot, then mild again, over this many hexes. */
const CLIMATE_CYCLE = 100;

export function reliefOf(dice: KeyedDice): Relief {
  const [continents, bays] = [noise(dice, 20), noise(dice, 3)];
  const seaward = dice('seaward').pick([1, -1]);
  return {
    heightAt(hex) {
      const placed = clamp((HEXES_TO_THE_COAST - seaward * (qOf(hex) + rOf(hex) / 2)) / 12, -1, 1);
      const far = clamp(distance(HOME, hex) / HOMELAND - 1, 0, 1);
      return blend(placed, continents(hex) + MOSTLY_LAND, eased(far)) + bays(hex) / 8;
    },
    climateAt(hex) {
      const turn = (rOf(hex) + 2 * bays(hex)) / CLIMATE_CYCLE;
      const part = turn - Math.floor(turn);
      if (Math.abs(part - 0.25) < 0.1) return 'tropical';
      return Math.abs(part - 0.75) < 0.1 ? 'arctic' : undefined;
    },
  };
}

/** The same relief, for work that asks of the same hexes again and again. */
export function remembering(relief: Relief): Relief {
  const heights = new Map<Hex, number>();
  return {
    ...relief,
    heightAt(hex) {
      let height = heights.get(hex);
      if (height === undefined) heights.set(hex, (height = relief.heightAt(hex)));
      return height;
    },
  };
}
