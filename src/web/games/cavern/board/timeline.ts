import type { CavernEvent } from '../../../../games/cavern/events.ts';
import type { Timed } from '../../timeline.ts';

const PER_SQUARE = 90;
const DURATIONS: Readonly<Partial<Record<CavernEvent['type'], number>>> = {
  appear: 500,
  attack: 520,
  cast: 520,
  burst: 450,
  vit: 480,
  condition: 380,
  effect: 380,
  trap: 600,
  search: 450,
  loot: 400,
  open: 250,
};

export function duration(event: CavernEvent): number {
  return event.type === 'move' ? (event.path.length - 1) * PER_SQUARE : (DURATIONS[event.type] ?? 0);
}

export type Beat = Timed<CavernEvent>;
