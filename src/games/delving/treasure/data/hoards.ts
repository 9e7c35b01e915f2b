/** Tables 4.1 to 4.6. */
import { table } from '../table.ts';

/** The least throw of a six-sided die for it to be there, then the dice for how much. */
export type Share = readonly [needs: number, dice: number, sides: number];

/** `any` is Table 4.4, and `magic` Table 4.6. */
export type Find = 'any' | 'any-but-weapons' | 'magic' | 'weapon-or-armor' | 'potion' | 'scroll';

export interface TreasureType {
  /** Coins come in thousands. */
  readonly copper?: Share;
  readonly silver?: Share;
  readonly gold?: Share;
  readonly gems?: Share;
  readonly jewelry?: Share;
  readonly maps?: Share;
  readonly magic?: readonly [needs: number, finds: Readonly<Partial<Record<Find, number>>>];
}

// prettier-ignore
export const TREASURE_TYPES: Readonly<Record<string, TreasureType>> = {
  A1: { copper: [5, 1, 4], silver: [5, 1, 6], gold: [5, 1, 12], gems: [4, 3, 12], jewelry: [4, 1, 8], magic: [5, { any: 3 }] },
  A2: { copper: [5, 1, 4], silver: [5, 1, 4], gold: [5, 1, 6], gems: [4, 2, 20], jewelry: [4, 1, 10], magic: [3, { magic: 3 }] },
  A3: { gold: [3, 2, 12], gems: [3, 4, 12], jewelry: [3, 1, 12], maps: [4, 1, 1] },
  B: { copper: [4, 1, 8], silver: [5, 1, 4], gold: [5, 1, 2], gems: [5, 1, 4], jewelry: [5, 1, 1], magic: [6, { 'weapon-or-armor': 1 }] },
  C: { copper: [6, 1, 12], silver: [5, 1, 4], gems: [5, 1, 4], jewelry: [5, 1, 1], magic: [6, { any: 2 }] },
  D: { copper: [6, 1, 4], silver: [6, 1, 10], gold: [3, 1, 6], gems: [5, 1, 8], jewelry: [5, 1, 2], magic: [6, { any: 2, potion: 1 }] },
  E: { silver: [5, 1, 10], gold: [5, 1, 6], gems: [6, 1, 6], jewelry: [6, 1, 1], magic: [5, { any: 3, scroll: 1 }] },
  F: { silver: [6, 1, 12], gold: [4, 1, 10], gems: [6, 3, 10], jewelry: [6, 1, 6], magic: [5, { 'any-but-weapons': 3, potion: 1, scroll: 1 }] },
  G: { gold: [2, 3, 12], gems: [5, 2, 6], jewelry: [5, 1, 8], magic: [5, { any: 4, scroll: 1 }] },
  H: { copper: [5, 1, 20], silver: [4, 1, 100], gold: [2, 4, 12], gems: [4, 1, 100], jewelry: [4, 2, 20], magic: [6, { any: 4, potion: 1, scroll: 1 }] },
  I: { gems: [4, 2, 8], jewelry: [4, 1, 4], magic: [6, { any: 1 }] },
};

// prettier-ignore
export const GEM_VALUES = table(1, 100, [[8, 10], [22, 35], [67, 100], [87, 350], [98, 1000], [99, 3500], [100, 10_000]]);

export const JEWELRY_VALUES = table(1, 100, [
  [20, { dice: 3, sides: 6, times: 100 }],
  [40, { dice: 5, sides: 6, times: 100 }],
  [60, { dice: 1, sides: 6, times: 1000 }],
  [80, { dice: 2, sides: 4, times: 1000 }],
  [90, { dice: 3, sides: 4, times: 1000 }],
  [100, { dice: 3, sides: 6, times: 1000 }],
]);

export const ANY_TREASURE = table(1, 100, [
  [70, { item: true, map: false }],
  [90, { item: false, map: true }],
  [100, { item: true, map: true }],
]);

export const MAPS = table(1, 100, [
  [50, { name: 'Treasure map', valuables: true, magic: false }],
  [85, { name: 'Magic item map', valuables: false, magic: true }],
  [100, { name: 'Treasure and magic item map', valuables: true, magic: true }],
]);

export type Category = 'armor' | 'miscellany' | 'weapon' | 'potion' | 'ring' | 'writing' | 'rod' | 'sword';

export const CATEGORIES = table<Category>(1, 100, [
  [15, 'armor'],
  [25, 'miscellany'],
  [35, 'weapon'],
  [50, 'potion'],
  [55, 'ring'],
  [70, 'writing'],
  [80, 'rod'],
  [100, 'sword'],
]);
