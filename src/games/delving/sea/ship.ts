/** One ship: its hull, its crew, and how fast they can drive it. */
import type { Dice } from '../../../core/dice/dice.ts';
import { sumBy } from '../../../core/lists.ts';
import {
  type Crew,
  crewOf,
  isSmallCraft,
  POSTS,
  type Vessel,
  type VesselId,
  VESSELS,
  WAGES,
  workingPosts,
} from './vessels.ts';
import type { Force, Point } from './wind.ts';

export interface Ship {
  readonly vessel: VesselId;
  readonly name: string;
  hull: number;
  readonly maxHull: number;
  crew: Crew;
  captain: boolean;
  /** Holed below the waterline: the turns until it sinks. */
  sinksIn?: number;
  /** What sank it. */
  lostTo?: string;
}

export const vesselOf = ({ vessel }: Pick<Ship, 'vessel'>): Vessel => VESSELS[vessel];

export function launch(dice: Dice, vessel: VesselId, name: string): Ship {
  const hull = dice.roll(VESSELS[vessel].hullDice, 6, { why: 'for hull points', wants: 'high' }).total;
  return { vessel, name, hull, maxHull: hull, crew: { sailors: 0, rowers: 0, marines: 0 }, captain: false };
}

export function headcount(crew: Crew): number {
  return sumBy(POSTS, (post) => crew[post]);
}

/** Gold pieces a month. */
export function wagesOf({ crew, captain }: Pick<Ship, 'crew' | 'captain'>): number {
  return POSTS.reduce((sum, post) => sum + crew[post] * WAGES[post], captain ? WAGES.captain : 0);
}

/** The working crew as a share of the fewest that Table 2.22 allows. */
export function manning(ship: Ship): number {
  const vessel = vesselOf(ship);
  if (isSmallCraft(vessel)) return 1;
  const fewest = crewOf(vessel, 'fewest');
  return Math.min(...workingPosts(vessel).map((post) => ship.crew[post] / fewest[post]));
}

/** Table 2.20, for a ship whose sails give `inches` before a fresh wind. */
function sailingRate(inches: number, force: Force, point: Point): number {
  if (point === 'into') return 0;
  const running = { calm: 0, moderate: inches / 2, fresh: inches, strong: inches + 6, storm: 0 }[force];
  return point === 'before' ? running : running / 2;
}

/** In inches, under sail and under oars. Reserves give half rate, and so does a short crew. */
export function ratesOf(ship: Ship, force: Force, point: Point): { sail: number; oars: number } {
  const vessel = vesselOf(ship);
  const { drive, inches } = vessel;
  const main = manning(ship) < 1 ? inches / 2 : inches;
  const reserve = isSmallCraft(vessel) ? 0 : inches / 2;
  if (drive === 'sail') return { sail: sailingRate(main, force, point), oars: reserve && main / 2 };
  return { sail: reserve && Math.min(reserve, sailingRate(reserve, force, point)), oars: main };
}

const INCHES_A_HEX = 6;

/** Table 2.19. A sailing ship goes three times as far on the open ocean, where it sails through the night. */
export function hexesADay(ship: Ship, force: Force, point: Point, open: boolean): number {
  const { sail, oars } = ratesOf(ship, force, point);
  return Math.max(oars, open && vesselOf(ship).drive === 'sail' ? 3 * sail : sail) / INCHES_A_HEX;
}
