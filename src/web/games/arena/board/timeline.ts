import type { ArenaEvent } from '../../../../games/arena/events.ts';
import type { Timed } from '../../timeline.ts';

export type Beat<Event extends ArenaEvent = ArenaEvent> = Timed<Event>;

/** What the speed control multiplies lengths by, for animations that CSS cannot run. 0 is no animation. */
export function paceAt(element: Element): number {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return 0;
  return Number(getComputedStyle(element).getPropertyValue('--pace'));
}
