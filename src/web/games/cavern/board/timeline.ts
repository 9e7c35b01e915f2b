import type { CavernEvent } from '../../../../games/cavern/events.ts';
import type { Timing } from '../../../widgets/dungeon/index.ts';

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

export interface Beat extends Timing {
  readonly event: CavernEvent;
}

export function timelineOf(events: readonly CavernEvent[]): Beat[] {
  let end = 0;
  return events.map((event) => {
    const [start, length] = [end, duration(event)];
    end += length;
    return { event, start, length };
  });
}
