/**
 * The HTTP routes' bodies. A failure is a 4xx or 5xx with a `Failure`, and a DELETE answers 204.
 *
 *   GET    /api/health
 *   GET    /api/site                            Site
 *   POST   /api/host                            {token}: 204, and this browser is the host's
 *   GET    /api/scenarios                       ScenarioSummary[]
 *   GET    /api/scenarios/:id                   ScenarioDocument
 *   POST   /api/scenarios/read?name=            a file's bytes, as application/octet-stream: ScenarioDocument
 *   GET    /api/tables                          TableSummary[], latest first
 *   POST   /api/tables                          NewTable: TableSummary
 *   POST   /api/tables/import?name=             a save's bytes, as application/octet-stream: TableSummary
 *   GET    /api/tables/:id                      TableSummary
 *   DELETE /api/tables/:id
 *   POST   /api/tables/:id/rematch              TableSummary
 *   GET    /api/tables/:id/export               the save, as a download
 *   GET    /api/tables/:id/story?viewer=        one viewer's log, as a text download
 *   GET    /api/tables/:id/log?viewer=&before=  LogPage
 *   GET    /api/tables/:id/replay?viewer=       TableReplay
 *   GET    /api/tables/:id/socket               see socket.ts
 *   POST   /api/invitations/read                {token}: Invitation
 *   POST   /api/invitations/accept              {token, name?}: Invitation
 *   DELETE /api/tables/:id/seat                 this browser leaves its seat, at a table or in its lobby
 *   GET    /api/lobbies                         LobbySummary[]
 *   POST   /api/lobbies                         NewLobby: LobbyView
 *   GET    /api/lobbies/:id                     LobbyReply
 *   PUT    /api/lobbies/:id/figures             {entrants, ready}: LobbyView
 *   POST   /api/lobbies/:id/seats               SeatCommand: LobbyView
 *   POST   /api/lobbies/:id/start               TableSummary
 *   DELETE /api/lobbies/:id
 *   GET    /api/roster?game=                    RosterEntry[]
 *   POST   /api/roster                          {game, figure}: RosterEntry
 *   PUT    /api/roster/:id                      {figure}: RosterEntry
 *   DELETE /api/roster/:id
 */
import type { GameEvent, Side } from '../core/game.ts';
import type { FigureDocument } from '../core/module.ts';
import type { Replay } from '../core/record/history.ts';
import type { ScenarioDocument } from '../core/scenario.ts';
import type { NewSeat, Role, Terms } from './company.ts';

export interface Failure {
  readonly message: string;
  /** Every fault in a file or a document. Only a file's have lines. */
  readonly faults?: readonly { readonly line?: number; readonly message: string }[];
}

export interface ScenarioSummary {
  readonly id: string;
  readonly game: string;
  readonly title: string;
  readonly description: string;
  readonly group?: string;
  readonly sideNames: readonly string[];
}

/** `human`, or a bot's name. */
export type Player = string;
export const HUMAN: Player = 'human';

/** Ties `sides[side].figures[entry]` of a scenario to the roster entry that receives its fate. */
export interface RosterLink {
  readonly side: Side;
  readonly entry: number;
  readonly rosterId: string;
}

export interface NewTable {
  /** A built-in id, or a whole document. */
  readonly scenario: string | ScenarioDocument;
  /** One per side. */
  readonly players: readonly Player[];
  readonly typedDice?: boolean;
  readonly seed?: string;
  readonly roster?: readonly RosterLink[];
  /** Makes it a shared table. Without seats, its owner plays every human side. */
  readonly seats?: readonly NewSeat[];
}

/** A table whose players first bring their own figures, in place of the scenario's. */
export interface NewLobby extends NewTable {
  readonly seats: readonly NewSeat[];
  readonly terms: Terms;
}

export interface Site {
  /** Where friends reach this server. Absent if only this machine can. */
  readonly address?: string;
}

export interface TableSummary {
  readonly id: string;
  readonly game: string;
  readonly title: string;
  readonly sides: readonly { readonly name: string; readonly player: Player }[];
  readonly turn: number;
  /** The side that must decide, while the game goes on. */
  readonly waitingFor?: Side;
  readonly outcome?: { readonly winner: Side | null; readonly reason: string };
  /** The referee's tools have been used. */
  readonly edited?: boolean;
  /** Your part, if friends share the table. */
  readonly shared?: { readonly role: Role; readonly manages: boolean; readonly yourTurn: boolean };
  /** ISO 8601. */
  readonly updatedAt: string;
  /** Why it cannot be opened, if it cannot. */
  readonly damage?: string;
}

/** Events are numbered per viewer, from 0. Pass `first` as `before` for the page above this one. */
export interface LogPage {
  readonly first: number;
  readonly events: readonly GameEvent[];
}

export interface TableReplay extends Replay {
  readonly table: TableSummary;
}

export interface Bout {
  readonly tableId: string;
  /** Its table is gone, and the replay with it. */
  readonly deleted?: boolean;
  readonly title: string;
  readonly opponents: readonly string[];
  readonly result: 'won' | 'lost' | 'drawn';
  readonly condition: string;
  readonly experience: number;
  /** ISO 8601. */
  readonly endedAt: string;
}

/** When a game ends, a linked entry takes its fate, and a human side's unlinked survivors join the roster. */
export interface RosterEntry {
  readonly id: string;
  readonly game: string;
  readonly figure: FigureDocument;
  readonly fallen: boolean;
  readonly bouts: readonly Bout[];
  /** The unfinished game that it is in. Until that ends or is deleted, it cannot be changed or enter another. */
  readonly atTable?: string;
}
