/** The driver's own events. They stand in a log among a game's, and no game ever sees them. */
import type { GameEvent } from '../game.ts';
import type { GameModule } from '../module.ts';
import { type Line, prose } from '../story.ts';

interface Note extends GameEvent {
  readonly type: 'table-note';
  readonly text: string;
}

export function note(text: string): Note {
  return { type: 'table-note', text };
}

export function isNote(event: GameEvent): event is Note {
  return event.type === 'table-note';
}

/** Narrates any event of a recorded game. */
export function lineOf(game: GameModule, event: GameEvent, sideNames: readonly string[]): Line | undefined {
  return isNote(event) ? prose(String(event.text)) : game.narrate(event, sideNames);
}
