/** The people at a shared table, and the lobby in which they get ready. */
import type { Side } from '../core/game.ts';
import type { FigureDocument, GameModule } from '../core/module.ts';
import { midSentence } from '../core/words.ts';

export const LONGEST_NAME = 40;
export const LONGEST_REMARK = 500;
export const MOST_SEATS = 40;
export const BARRED = 'That would skip your friends’ next orders.';
/** How long the game must stand still before a party can have the computer play for a friend who is present. */
export const PATIENCE_SECONDS = 30;

export type Role = 'player' | 'referee' | 'spectator';

export interface NewSeat {
  readonly role: Role;
  /** A player's side. Several seats on one side share its figures, and the first leads. */
  readonly side?: Side;
  /** The host sits here. A host with no seat is a spectator. */
  readonly host?: boolean;
  readonly name?: string;
}

export interface Hero {
  readonly id: string;
  readonly name: string;
}

export interface SeatView {
  readonly id: string;
  readonly role: Role;
  readonly name: string;
  /** For a referee, the sides that they run. */
  readonly sides: readonly Side[];
  /** Sent only to those who share its side. Any figure that no seat holds is the leader's. */
  readonly heroes: readonly Hero[];
  readonly leads: boolean;
  readonly host: boolean;
  /** The bot that plays for it. */
  readonly bot?: string;
  readonly taken: boolean;
  readonly present: boolean;
  /** The secret in its link: sent to whoever sits in it, and to the host until somebody does. */
  readonly token?: string;
}

/** A find that is going round a party's seats while play goes on. */
export interface FindOnOffer {
  readonly id: string;
  readonly name: string;
  /** The name of whoever has it meanwhile, and keeps it if every seat passes. */
  readonly carrier: string;
  readonly seat: string;
  /** Those of that seat's heroes who could take it. */
  readonly takers: readonly Hero[];
}

/** What needs every seat's consent. `reveal` allows a full export and every view, until the next step. */
export type Motion = { readonly kind: 'rewind'; readonly turn: number } | { readonly kind: 'reveal' | 'rematch' };

export interface Proposal {
  readonly id: string;
  readonly motion: Motion;
  /** Seats, the proposer's first. */
  readonly agreed: readonly string[];
}

export interface CompanyView {
  readonly you: string;
  /** You are the host. */
  readonly manages: boolean;
  readonly seats: readonly SeatView[];
  /** The secret in the link for spectators, sent to the host. */
  readonly watchToken?: string;
  readonly proposal?: Proposal;
  /** The table at which the same people play again. */
  readonly rematch?: string;
}

/** A line of chat. One with no `name` is the table's own record of a change of seats or a vote. */
export interface Remark {
  readonly name?: string;
  readonly text: string;
}

/** The first four are the host's, but that a party may `hand` a seat to the usual bot, and its player take it back. */
export type SeatCommand =
  | { readonly type: 'invite'; readonly role: Role; readonly side?: Side }
  /** `to` is a bot's name, `new` for a new person with a new link, or `back` to end a bot's spell in the seat. */
  | { readonly type: 'hand'; readonly seat: string; readonly to: string }
  /** The figures of a seat that is removed go to its leader. */
  | { readonly type: 'unseat'; readonly seat: string }
  | { readonly type: 'new-watch-link' }
  | { readonly type: 'assign'; readonly figure: string; readonly seat: string }
  | { readonly type: 'lead'; readonly seat: string }
  /** The referee takes over one of the computer's sides, or gives it back. */
  | { readonly type: 'run'; readonly side: Side; readonly on: boolean }
  | { readonly type: 'rename'; readonly name: string };

/** What a link opens. */
export interface Invitation {
  /** The table's id, and its lobby's. */
  readonly id: string;
  readonly game: string;
  readonly title: string;
  readonly role: Role;
  readonly sideName?: string;
  /** Whoever has the seat already. */
  readonly name?: string;
  /** This browser has it. */
  readonly yours: boolean;
  /** The name on another seat that this browser has, and would give up. */
  readonly displaces?: string;
  readonly inLobby: boolean;
}

/** What each player may bring. */
export interface Terms {
  readonly figures: number;
  /** For all of a player's figures together, in a game that counts points. */
  readonly points?: number;
}

export interface Entrant {
  readonly figure: FigureDocument;
  readonly rosterId?: string;
}

export interface LobbyView {
  readonly id: string;
  readonly game: string;
  readonly title: string;
  readonly description: string;
  readonly sideNames: readonly string[];
  readonly terms: Terms;
  /** The stakes and house rules, as the scenario file has them. */
  readonly rules: Readonly<Record<string, string>>;
  readonly company: CompanyView;
  /** The seats that have agreed to the terms and brought their figures. */
  readonly ready: readonly string[];
  /** Your own figures. Nobody is sent another's. */
  readonly entrants: readonly Entrant[];
}

export type LobbyReply = LobbyView | { readonly started: true };

export interface LobbySummary extends Pick<LobbyView, 'id' | 'game' | 'title'> {
  readonly yourTurn: boolean;
}

/** What a referee who takes over a side is said to run. A crawl's second side is named for the referee or the place. */
export function nameToRun({ rules }: GameModule, side: Side, name: string): string {
  return rules.party?.walker && side === 1 ? 'the monsters' : midSentence(name);
}
