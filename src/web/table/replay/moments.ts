import type { GameEvent } from '../../../core/game.ts';
import { patched } from '../../../core/patch.ts';
import type { Replay } from '../../../core/record/history.ts';

/** A place where a replay can stop. */
export interface Moment {
  readonly view: unknown;
  /** What happened since the moment before. */
  readonly events: readonly GameEvent[];
  /** How many events have happened in all. */
  readonly told: number;
}

/** The opening, then a moment after each step worth seeing. The last is always the game as it stands. */
export function momentsOf(replay: Replay, worthSeeing: (event: GameEvent) => boolean): Moment[] {
  const moments: Moment[] = [{ view: replay.view, events: [], told: 0 }];
  let { view } = replay;
  let events: GameEvent[] = [];
  let told = 0;
  for (const frame of replay.frames) {
    view = patched(view, frame.patch);
    events.push(...frame.events);
    told += frame.events.length;
    if (!frame.events.some(worthSeeing) && frame !== replay.frames.at(-1)) continue;
    moments.push({ view, events, told });
    events = [];
  }
  return moments;
}
