import type { Timing } from '../widgets/Effects.tsx';

/** An event of the step on show, with when it starts and how long it lasts. */
export interface Timed<Event> extends Timing {
  readonly event: Event;
}

export function timelineOf<Event>(events: readonly Event[], duration: (event: Event) => number): Timed<Event>[] {
  let end = 0;
  return events.map((event) => {
    const [start, length] = [end, duration(event)];
    end += length;
    return { event, start, length };
  });
}
