import type { ArenaEvent } from '../../../../games/arena/events.ts';

const LENGTHS: Partial<Record<ArenaEvent['type'], number>> = {
  attack: 1100,
  initiative: 400,
  figure: 300,
  gear: 350,
  check: 600,
  grapple: 700,
};

/** Milliseconds that an event needs on the board at normal speed. */
export function duration(event: ArenaEvent): number {
  if (event.type === 'move') return Math.min(1000, 200 + 110 * event.path.length);
  return LENGTHS[event.type] ?? 0;
}
