/** One connection's picture of a table: what the server has sent, and how much of it has been shown. */
import type { Action, GameEvent, Side, Viewer } from '../../core/game.ts';
import { patched } from '../../core/patch.ts';
import { isNote } from '../../core/record/notes.ts';
import type { Frame } from '../../core/record/witness.ts';
import type { LogPage, TableSummary } from '../../protocol/api.ts';
import type { CompanyView, Remark } from '../../protocol/company.ts';
import type { SeatStanding, ServerMessage } from '../../protocol/socket.ts';
import type { TableProps } from '../games/game-ui.ts';

export interface Sitting {
  readonly table: TableSummary;
  /** The sides that this connection may play. */
  readonly sides: readonly Side[];
  readonly viewer: Viewer;
  /** The view, log and events as far as they have been shown. */
  readonly view: unknown;
  readonly log: LogPage;
  readonly shown: TableProps['shown'];
  /** Steps still to be shown. */
  readonly queue: readonly Frame[];
  /** How things stand once the queue is empty. */
  readonly standing: SeatStanding;
  /** Absent at a solo table. */
  readonly company?: CompanyView;
  readonly remarks: readonly Remark[];
  /** The step on show is having its time. */
  readonly lingering: boolean;
  /** The queue begins with the player's own step. */
  readonly ownStepNext: boolean;
  /** Show steps as they come, until the player is next needed. */
  readonly skipping: boolean;
  /** An input is on its way. */
  readonly sending: boolean;
  /** Rises whenever a half-made choice must be dropped. The server's tickets repeat from side to side. */
  readonly question: number;
  readonly hint?: Action;
  readonly refusal?: string;
}

export type Happening =
  | ServerMessage
  | { readonly type: 'sent' }
  | { readonly type: 'show'; readonly frames: number; readonly linger: boolean }
  | { readonly type: 'lingered' }
  | { readonly type: 'skip' }
  | { readonly type: 'dismiss' };

function afresh(before: Sitting | undefined, sync: Extract<ServerMessage, { type: 'sync' }>): Sitting {
  const { table, sides, viewer, view, log, standing, company, remarks = [] } = sync;
  return {
    ...{ table, sides, viewer, view, log, standing, company, remarks },
    shown: { step: (before?.shown.step ?? 0) + 1, events: [] },
    queue: [],
    lingering: false,
    ownStepNext: false,
    skipping: false,
    sending: false,
    question: (before?.question ?? 0) + 1,
  };
}

/** Skipped steps go into the log, but are not animated. */
function showing(sitting: Sitting, count: number, animated: boolean): Sitting {
  const frames = sitting.queue.slice(0, count);
  const events: GameEvent[] = frames.flatMap((frame) => frame.events);
  return {
    ...sitting,
    view: frames.reduce((view, frame) => patched(view, frame.patch), sitting.view),
    log: { first: sitting.log.first, events: [...sitting.log.events, ...events] },
    shown: { step: sitting.shown.step + 1, events: animated ? events.filter((event) => !isNote(event)) : [] },
    queue: sitting.queue.slice(count),
    ownStepNext: false,
    question: sitting.question + (count >= sitting.queue.length ? 1 : 0),
  };
}

/** A watcher is never needed, so skips only what has been asked for. */
function skipped(sitting: Sitting): Sitting {
  const skipping = sitting.sending || (sitting.sides.length > 0 && sitting.standing.status.kind === 'waiting');
  return { ...showing(sitting, sitting.queue.length, false), lingering: false, skipping };
}

function updated(sitting: Sitting, frames: readonly Frame[], standing: SeatStanding): Sitting {
  const next: Sitting = {
    ...sitting,
    queue: [...sitting.queue, ...frames],
    standing,
    ownStepNext: sitting.ownStepNext || (sitting.sending && frames.length > 0),
    sending: false,
    question: sitting.question + 1,
    hint: undefined,
  };
  return sitting.skipping ? skipped(next) : next;
}

/** A friend's purchase is shown at once, and disturbs neither a half-made choice nor an answer that is on its way. */
function setAside(sitting: Sitting, frames: readonly Frame[], standing: SeatStanding): Sitting {
  if (sitting.queue.length > 0) return { ...sitting, queue: [...sitting.queue, ...frames], standing, hint: undefined };
  if (frames.length === 0) return { ...sitting, standing };
  const { view, log, shown } = showing({ ...sitting, queue: frames }, frames.length, true);
  return { ...sitting, view, log, shown, standing, hint: undefined };
}

export function sittingAfter(sitting: Sitting | undefined, happening: Happening): Sitting | undefined {
  if (happening.type === 'sync') return afresh(sitting, happening);
  if (!sitting) return undefined;
  switch (happening.type) {
    case 'update':
      return (happening.aside ? setAside : updated)(sitting, happening.frames, happening.standing);
    case 'hint':
      return happening.ticket === sitting.standing.ticket ? { ...sitting, hint: happening.action } : sitting;
    case 'refused':
      return { ...sitting, sending: false, refusal: happening.message };
    case 'company':
      return { ...sitting, company: happening.company, table: happening.table };
    case 'said':
      return { ...sitting, remarks: [...sitting.remarks, happening.remark] };
    case 'sent':
      return { ...sitting, sending: true, skipping: false, refusal: undefined };
    case 'show':
      return { ...showing(sitting, happening.frames, true), lingering: happening.linger };
    case 'lingered':
      return { ...sitting, lingering: false };
    case 'skip':
      return skipped(sitting);
    case 'dismiss':
      return { ...sitting, refusal: undefined };
  }
}

/** Everything received has been shown, so `standing` describes what is on the board. */
export function isCaughtUp({ queue, lingering }: Sitting): boolean {
  return queue.length === 0 && !lingering;
}

function wantedSeat({ table, viewer, sides, standing, company }: Sitting): Viewer {
  const { status, seatAsked } = standing;
  const awaited = status.kind === 'waiting' ? status.side : undefined;
  if (table.shared?.role !== 'referee') {
    return sides.find((side) => side === awaited) ?? (viewer === 'referee' ? (sides[0] ?? viewer) : viewer);
  }
  return seatAsked === company?.you ? (awaited ?? viewer) : 'referee';
}

/** Other eyes to look through: those of a side that this connection must answer for, or the referee's. */
export function nextSeat(sitting: Sitting, refereeing = false): Side | 'referee' | undefined {
  if (!isCaughtUp(sitting)) return undefined;
  const wanted = refereeing ? 'referee' : wantedSeat(sitting);
  return wanted === sitting.viewer || wanted === 'public' ? undefined : wanted;
}

/** What to show next: the frames up to one that takes time. A player is never kept waiting by their own step. */
export function nextShowing(sitting: Sitting, lasts: (frame: Frame) => boolean): Happening {
  const { queue, ownStepNext, standing } = sitting;
  const first = queue.findIndex(lasts);
  const askedAgain = standing.status.kind === 'asked' || standing.status.kind === 'rolling';
  const atOnce = first < 0 || (ownStepNext && askedAgain && queue.findLastIndex(lasts) === 0);
  return { type: 'show', frames: atOnce ? queue.length : first + 1, linger: !atOnce };
}
