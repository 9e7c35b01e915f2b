import type { ArenaEvent } from '../../../../games/arena/events.ts';

/** An event of the step on show, with when it starts and how long it lasts, in milliseconds at normal speed. */
export interface Beat<Event extends ArenaEvent = ArenaEvent> {
  readonly event: Event;
  readonly start: number;
  readonly length: number;
}

export function timelineOf(events: readonly ArenaEvent[], duration: (event: ArenaEvent) => number): Beat[] {
  let end = 0;
  return events.map((event) => {
    const [start, length] = [end, duration(event)];
    end += length;
    return { event, start, length };
  });
}

/** What the speed control multiplies lengths by, for animations that CSS cannot run. 0 is no animation. */
export function paceAt(element: Element): number {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return 0;
  return Number(getComputedStyle(element).getPropertyValue('--pace'));
}
