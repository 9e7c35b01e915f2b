/** The shapes of doors and stairs, each about its own middle with the way through it running north. */
import { type Door, EAST, type Ground, NORTH, SOUTH, type Stairs, wallsAround, WEST } from '../index.ts';
import { BEARING } from './geometry.ts';

export const JAMBS = 'M-20-6h5v12h-5zM20-6h-5v12h5z';
export const DASHES = 'M-14 0h28';
export const BARS = 'M-11 0h23';
export const DETAILS: Partial<Record<Door['kind'], string>> = {
  stuck: 'M-8-4l5 8l3-8l3 8l5-8',
  locked: 'M0-2.5a1.6 1.6 0 1 0 .01 0M0 0v3',
  barred: 'M-18-8h36M-18 8h36',
};

/** In degrees. A door that fills its square lies across the passage. */
export function doorTurn(ground: Ground, { at, side }: Door): number {
  if (side) return BEARING[side];
  const walls = wallsAround(ground, at);
  return walls & (NORTH | SOUTH) && (walls & (EAST | WEST)) !== (EAST | WEST) ? 90 : 0;
}

/** The treads narrow as they go down. */
export const TREADS: Readonly<Record<Stairs['leads'], string>> = {
  down: 'M-16 14h32M-13 7h26M-10 0h20M-7-7h14M-4-14h8',
  up: 'M-4 14h8M-7 7h14M-10 0h20M-13-7h26M-16-14h32',
  steps: 'M-17 12h34M-17 4h34M-17-4h34M-17-12h34',
};
