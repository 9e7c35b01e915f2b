import type { ComponentType } from 'react';
import type { Spot } from '../../core/edict.ts';
import type { GameTypes, Viewer } from '../../core/game.ts';
import type { FigureDocument, GameModule } from '../../core/module.ts';
import type { ScenarioDocument } from '../../core/scenario.ts';
import type { RosterEntry, TableSummary } from '../../protocol/api.ts';
import type { SheetFacts } from './sheet-facts.ts';

/** What a game's table is given, in live play and in a replay alike. It renders a `TableLayout`. */
export interface TableProps<T extends GameTypes = GameTypes> {
  readonly view: T['view'];
  readonly viewer: Viewer;
  readonly sides: TableSummary['sides'];
  /** The viewer must decide now. False while steps are being shown, an answer is on its way, or dice are awaited. */
  readonly asked: boolean;
  /** Changes with each new question and after an undo: use it as a `key` to drop a half-made choice. */
  readonly ticket: number;
  /** The events of the step on show, for animation, with a number that rises with each step. */
  readonly shown: { readonly step: number; readonly events: readonly T['event'][] };
  /** The tactician's answer to this question, once the player has asked for it. */
  readonly hint: T['action'] | undefined;
  act(action: T['action']): void;
  /** Lets the tactician answer for this side until another is asked or the turn ends. */
  delegate(): void;
  /** False for a hero that a friend plays, so that the table can start from one of the viewer's own. */
  plays?(figure: string): boolean;
  /** Why an action is a friend's to take, in a shared party. */
  seatRefusal?(action: T['action']): string | undefined;
  /** Present while the party's leader is waiting for this seat: it says that the seat has nothing more to do. */
  ready?(): void;
  /** Present while a referee is choosing a place: a click on the board then calls this and does nothing else. */
  pickSpot?(spot: Spot): void;
}

export interface FigureEditorProps {
  readonly figure: FigureDocument;
  /** A figure with a fight record may change its gear and spend experience, but not be built again. */
  readonly veteran: boolean;
  onChange(figure: FigureDocument): void;
}

export interface ScenarioEditorProps {
  readonly scenario: ScenarioDocument;
  onChange(scenario: ScenarioDocument): void;
}

/** A fight offered to a roster figure, which is the first figure of the first side. */
export interface Challenge {
  readonly opponent: string;
  readonly description: string;
  readonly danger: string;
  readonly stakes: string;
  readonly scenario: ScenarioDocument;
}

/** How the set-up and roster pages show and edit a game's figures. */
export interface FigureUi {
  newFigure(): FigureDocument;
  readonly Editor: ComponentType<FigureEditorProps>;
  readonly Card: ComponentType<{ readonly figure: FigureDocument; readonly side?: number }>;
  /** For a legal figure's printed sheet. */
  sheetFacts(figure: FigureDocument): SheetFacts;
  /** It has experience enough to improve. */
  canAdvance?(figure: FigureDocument): boolean;
  /** A career's next bouts, in rising danger. The same entry always gets the same ones. */
  challenges?(entry: RosterEntry): Challenge[];
}

/** A game's part of the browser, loaded on demand. */
export interface GameUi<T extends GameTypes = GameTypes> {
  readonly module: GameModule<T>;
  readonly Table: ComponentType<TableProps<T>>;
  /** Milliseconds that an event needs on the board at normal speed. A step lasts as long as its events together. */
  duration(event: T['event']): number;
  /** Sides know different things, so hot-seat play hides the table while the screen changes hands. */
  readonly hasSecrets?: boolean;
  /** For a party against its referee, with no third side: what set-up says of each while it has no figures. */
  readonly twoSides?: readonly [party: string, referee: string];
  readonly figures: FigureUi;
  /** The set-up page's controls for this game's map, stakes and house rules. */
  readonly Options: ComponentType<ScenarioEditorProps>;
}

/** Forgets a game's own types, for the registry. The shell only ever hands a game its own views and events. */
export function anyGameUi<T extends GameTypes>(ui: GameUi<T>): GameUi {
  return ui as unknown as GameUi;
}
