import type { Nature } from '../treasure/nature.ts';

/** Something carried, or a stack of like things. */
export interface Item {
  /** Empty until a creature in play holds it. */
  id: string;
  /** An id of data/equipment.ts, or the form of a thing that no shop sells: `potion`, `ring`, `scroll`, `map`… */
  gear: string;
  /** What it looks like to someone who does not know its nature. */
  name: string;
  count: number;
  /** Pounds, each. */
  weight: number;
  /** Worn or in hand. Only then do its nature's hooks act, unless they are `whileCarried`. */
  inUse?: boolean;
  /** Its magic. A view holds only as much as `seenItem` allows. */
  nature?: Nature;
  /** The party has found out its nature. */
  known?: boolean;
}

/** Coins are counted singly; gems and jewelry are listed by their worth in gold. */
export interface Valuables {
  copper: number;
  silver: number;
  gold: number;
  gems: number[];
  jewelry: number[];
}

export interface Hoard extends Valuables {
  maps: Item[];
  items: Item[];
}

export function noValuables(): Valuables {
  return { copper: 0, silver: 0, gold: 0, gems: [], jewelry: [] };
}

export function emptyHoard(): Hoard {
  return { ...noValuables(), maps: [], items: [] };
}

export function addValuables(to: Valuables, more: Valuables): void {
  to.copper += more.copper;
  to.silver += more.silver;
  to.gold += more.gold;
  to.gems.push(...more.gems);
  to.jewelry.push(...more.jewelry);
}

export function addHoard(to: Hoard, more: Hoard): void {
  addValuables(to, more);
  to.maps.push(...more.maps);
  to.items.push(...more.items);
}

/** In gold pieces. */
export function worthOf({ copper, silver, gold, gems, jewelry }: Valuables): number {
  return (copper + silver * 10) / 100 + [...gems, ...jewelry].reduce((sum, value) => sum + value, gold);
}

export function isEmpty(hoard: Hoard): boolean {
  return worthOf(hoard) === 0 && hoard.maps.length + hoard.items.length === 0;
}
