/** An event of the step on show, with when it starts and how long it lasts, in milliseconds at normal speed. */
export interface Timed<Event> {
  readonly event: Event;
  readonly start: number;
  readonly length: number;
}

export function timelineOf<Event>(events: readonly Event[], duration: (event: Event) => number): Timed<Event>[] {
  let end = 0;
  return events.map((event) => {
    const [start, length] = [end, duration(event)];
    end += length;
    return { event, start, length };
  });
}
