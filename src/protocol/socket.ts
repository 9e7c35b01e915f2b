/** The messages of a table's socket, each one JSON text. */
import type { TypedFaces } from '../core/dice/typed.ts';
import type { Edict } from '../core/edict.ts';
import type { Action, Round, Side, Viewer } from '../core/game.ts';
import type { Frame, Standing } from '../core/record/witness.ts';
import type { LogPage, TableSummary } from './api.ts';
import type { CompanyView, FindOnOffer, Motion, Remark, SeatCommand } from './company.ts';

export const LARGEST_MESSAGE_BYTES = 64 * 1024;

/** A standing, with what a shared table adds to it. */
export interface SeatStanding extends Standing {
  /** The seat that must answer: your own, one that shares your side, or the referee's. */
  readonly seatAsked?: string;
  /** A find is on offer to that seat. An answer that names no figure passes it on. */
  readonly findOnOffer?: boolean;
  readonly goingRound?: FindOnOffer;
  /** In a shared party: the seats for which the leader must wait, and the one that is in the middle of a move. */
  readonly round?: Omit<Round, 'figures'> & { readonly awaited: readonly string[] };
  readonly canHalt?: boolean;
  /** Every seat has agreed to a full export. */
  readonly revealed?: boolean;
}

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
  /** Looks through other eyes: another of this connection's sides, or the referee's. Answered by `sync`. */
  | { readonly type: 'sit'; readonly side: Side | 'referee' }
  /** Lets a solo player sit as the referee, and marks the game as edited. */
  | { readonly type: 'open-tools' }
  | { readonly type: 'edict'; readonly ticket: number; readonly edict: Edict }
  | { readonly type: 'halt' }
  /** This seat has had its say in the round with this key. */
  | { readonly type: 'ready'; readonly round: string }
  /** Passes on the find that is on offer. One that is `goingRound` must be named. */
  | { readonly type: 'pass'; readonly ticket: number; readonly find?: string }
  /** Carried out once every seat agrees, which at a solo table is at once. */
  | { readonly type: 'propose'; readonly motion: Motion }
  | { readonly type: 'vote'; readonly proposal: string; readonly agree: boolean }
  | { readonly type: 'seats'; readonly command: SeatCommand }
  | { readonly type: 'say'; readonly text: string }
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
      readonly standing: SeatStanding;
      readonly company?: CompanyView;
      readonly remarks?: readonly Remark[];
    }
  /** Steps that are already saved. An accepted input, and every `more`, is answered by one, even with no frames. */
  | {
      readonly type: 'update';
      readonly frames: readonly Frame[];
      readonly standing: SeatStanding;
      /** A friend's doing that leaves your own question, and your ticket for it, as they were. */
      readonly aside?: boolean;
    }
  /** Seats, presence or a vote have changed. */
  | { readonly type: 'company'; readonly company: CompanyView; readonly table: TableSummary }
  | { readonly type: 'said'; readonly remark: Remark }
  | { readonly type: 'hint'; readonly ticket: number; readonly action: Action }
  /**
   * Nothing changed. It also comes unasked, when the computer's turn fails.
   * `fatal` means that the table is deleted or cannot be opened, so reconnecting is no use.
   */
  | { readonly type: 'refused'; readonly message: string; readonly fatal?: boolean };
