/** All that leaves a game for a viewer is made here, from that viewer's view and events alone. */
import { luckPercentile } from '../dice/luck.ts';
import type { DiceRequest } from '../dice/typed.ts';
import type { GameTypes, Outcome, Side, Viewer } from '../game.ts';
import { totalOf } from '../lists.ts';
import type { Fate, GameModule } from '../module.ts';
import { diff, type Patch } from '../patch.ts';
import { awaiting } from './advance.ts';
import type { Position, Told } from './position.ts';

/** What a viewer saw of one step: the patch turns their last view into the new one. */
export interface Frame<T extends GameTypes = GameTypes> {
  readonly patch: Patch;
  readonly events: readonly T['event'][];
}

export interface Result {
  readonly outcome: Outcome;
  readonly turns: number;
  readonly fates: readonly Omit<Fate, 'figure'>[];
  /** By side: the share of games in which its dice would have been worse. */
  readonly luck: readonly { readonly rolls: number; readonly percentile: number }[];
}

/** What the game is waiting for, as one viewer may know it. */
export type Status =
  | { readonly kind: 'asked'; readonly figure?: string }
  | { readonly kind: 'rolling'; readonly request: DiceRequest }
  | { readonly kind: 'waiting'; readonly side?: Side }
  | { readonly kind: 'over'; readonly result: Result };

export interface Standing {
  readonly status: Status;
  /** To be named by the viewer's next input. */
  readonly ticket: number;
  readonly canUndo: boolean;
  readonly typedDice: boolean;
}

export function witnessed<Event>(told: readonly Told<Event>[], viewer: Viewer): Event[] {
  return told.flatMap(({ event, audience }) => {
    if (!audience || viewer === 'referee' || (viewer !== 'public' && audience.sides.includes(viewer))) return [event];
    return audience.others === undefined ? [] : [audience.others];
  });
}

/** Undefined for a step that showed this viewer nothing: they are not even told that it happened. */
export function frameBetween<T extends GameTypes>(
  viewBefore: T['view'],
  viewAfter: T['view'],
  told: readonly Told<T['event']>[],
  viewer: Viewer,
): Frame<T> | undefined {
  const frame = { patch: diff(viewBefore, viewAfter), events: witnessed(told, viewer) };
  return frame.patch.length > 0 || frame.events.length > 0 ? frame : undefined;
}

function statusOf<T extends GameTypes>(game: GameModule<T>, position: Position<T>, viewer: Viewer): Status {
  const next = awaiting(game.rules, position);
  if (next.kind === 'continue') return { kind: 'waiting' };
  if (next.kind === 'outcome') {
    const fates = game.fates(position.state).map((fate) => ({ ...fate, figure: undefined }));
    const luck = position.luck.map((tally) => ({ rolls: tally.rolls, percentile: luckPercentile(tally) }));
    return { kind: 'over', result: { outcome: next, turns: position.clock.turns, fates, luck } };
  }
  if (next.side !== viewer) return { kind: 'waiting', side: next.side };
  return next.kind === 'dice' ? { kind: 'rolling', request: next } : { kind: 'asked', figure: next.figure };
}

/** The referee's is spent by every side's inputs. */
export function ticketOf({ tickets }: Position, viewer: Viewer): number {
  if (viewer === 'referee') return totalOf(tickets);
  return viewer === 'public' ? 0 : (tickets[viewer] ?? 0);
}

/** Send this once automatic steps have run, and only if it differs from the last, or its timing would be a tell. */
export function standingOf<T extends GameTypes>(game: GameModule<T>, position: Position<T>, viewer: Viewer): Standing {
  const seated = typeof viewer === 'number';
  return {
    status: statusOf(game, position, viewer),
    ticket: ticketOf(position, viewer),
    canUndo: position.undo?.side === viewer,
    typedDice: seated && position.typedDice.includes(viewer),
  };
}
