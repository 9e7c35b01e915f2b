/** The messages of a table's socket, each one JSON text. */
import type { TypedFaces } from '../core/dice/typed.ts';
import type { Action, Side, Viewer } from '../core/game.ts';
import type { Frame, Standing } from '../core/record/witness.ts';
import type { LogPage, TableSummary } from './api.ts';

export const LARGEST_MESSAGE_BYTES = 64 * 1024;

/** `ticket` is the one in the latest `Standing`. */
export type ClientMessage =
  | { readonly type: 'act'; readonly ticket: number; readonly action: Action }
  /** Lets the tactician answer this prompt and the side's next ones, until another side is asked or the turn ends. */
  | { readonly type: 'delegate'; readonly ticket: number }
  | { readonly type: 'faces'; readonly ticket: number; readonly faces: TypedFaces }
  | { readonly type: 'undo'; readonly ticket: number }
  | { readonly type: 'hint'; readonly ticket: number }
  | { readonly type: 'typed-dice'; readonly on: boolean }
  | { readonly type: 'carry-on' }
  /** Hot-seat: look through another of this connection's sides. Answered by `sync`. */
  | { readonly type: 'sit'; readonly side: Side }
  /** A game with no human side plays one more turn for each of these, so that it runs at the watcher's pace. */
  | { readonly type: 'more' };

export type ServerMessage =
  /** Everything afresh: on connecting, after `sit`, and after an undo. */
  | {
      readonly type: 'sync';
      readonly table: TableSummary;
      /** The sides that this connection may play. It starts at the one being asked, or else its first, or as `public`. */
      readonly sides: readonly Side[];
      readonly viewer: Viewer;
      readonly view: unknown;
      readonly log: LogPage;
      readonly standing: Standing;
    }
  /** Steps that are already saved. An accepted input, and every `more`, is answered by one, even with no frames. */
  | { readonly type: 'update'; readonly frames: readonly Frame[]; readonly standing: Standing }
  | { readonly type: 'hint'; readonly ticket: number; readonly action: Action }
  /**
   * Nothing changed. It also comes unasked, when the computer's turn fails.
   * `fatal` means that the table is deleted or cannot be opened, so reconnecting is no use.
   */
  | { readonly type: 'refused'; readonly message: string; readonly fatal?: boolean };
