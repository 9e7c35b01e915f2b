/** The parts that a hex game's table is made of. An edition takes the base kit and adds to it. */
import type { ComponentProps, ComponentType, ReactNode } from 'react';
import type { ArenaAction, OptionAction } from '../../../games/arena/actions.ts';
import type { Option } from '../../../games/arena/edition.ts';
import type { ArenaEvent } from '../../../games/arena/events.ts';
import type { ArenaTypes, ArenaView, Figure, Question } from '../../../games/arena/state.ts';
import type { Hex } from '../../../hex/index.ts';
import type { Question as Words } from '../../table/TableLayout.tsx';
import type { SumCard } from '../../widgets/SumCard.tsx';
import type { TableProps } from '../game-ui.ts';
import type { Beat } from './board/timeline.ts';

export type SumShown = ComponentProps<typeof SumCard>;

/** Hexes coloured by the CSS class `tint-<name>`. With a `legend`, the colour is explained below the board. */
export interface Tint {
  readonly name: string;
  readonly hexes: readonly Hex[];
  readonly legend?: string;
}

/** A hex, or a figure's counter, that can be clicked. */
export interface Spot {
  readonly hex: Hex;
  readonly figure?: string;
  readonly label: string;
  /** The arrow keys pass it by. */
  readonly aside?: boolean;
  /** Where several hexes are chosen together, whether this is the one that the arrow keys go on from. */
  readonly latest?: boolean;
  /** Makes it the choice, which commits nothing. */
  choose(): void;
  /** Given once it is the choice, so that a second click answers the question. */
  confirm?(): void;
}

/** A question as it stands: the words and buttons below the board, and what the board shows for it. */
export interface Posed extends Words {
  /** The figure whose decision it is. */
  readonly figure?: string;
  /** Later ones are painted over earlier ones. */
  readonly tints?: readonly Tint[];
  readonly spots?: readonly Spot[];
  /** SVG drawn over the counters. */
  readonly overlay?: ReactNode;
  readonly sum?: SumShown;
  /** HTML that floats over the board. */
  readonly panel?: ReactNode;
}

/** What a question is posed from. */
export interface Asking<Asked extends Question = Question> extends Pick<
  TableProps<ArenaTypes>,
  'plays' | 'seatRefusal' | 'ready'
> {
  readonly view: ArenaView;
  readonly question: Asked;
  readonly kit: ArenaKit;
  /** The hex or counter under the mouse. */
  readonly pointer: Pick<Spot, 'hex' | 'figure'> | undefined;
  act(action: ArenaAction): void;
  delegate(): void;
  /** Gives this question's standing order. */
  stopAsking(): void;
}

/** A choice made in steps. `Draft` is the part made so far, which the table keeps until the question changes. */
export interface Chooser<Given, Draft = unknown> {
  /** The sensible choice, or the hint if there is one, so that Enter accepts it. */
  begin(given: Given, hint: ArenaAction | undefined): Draft;
  /** Runs on every render and uses no hooks. Keep anything slow in a `perView`. */
  pose(given: Given, draft: Draft, change: (draft: Draft) => void): Posed;
}

export interface QuestionUi<Type extends Question['type'] = Question['type'], Draft = unknown> extends Chooser<
  Asking<Extract<Question, { type: Type }>>,
  Draft
> {
  readonly type: Type;
  /** The answer given for a player who has said to stop asking, and a reminder that the order stands. */
  readonly standingOrder?: {
    readonly notice: string;
    /** Undefined where the question matters enough to be asked all the same. */
    answer(question: Extract<Question, { type: Type }>, view: ArenaView): ArenaAction | undefined;
  };
  /** The only answer, where the question is asked just so that another person cannot tell. Alone, it is not asked. */
  formality?(question: Extract<Question, { type: Type }>, view: ArenaView): ArenaAction | undefined;
}

/** What an option's control is posed from: the `act` question, narrowed to one option. */
export interface Acting<Action extends OptionAction = OptionAction> extends Asking {
  readonly figure: Figure;
  readonly option: Option<Action>;
  /** Never empty. */
  readonly offers: readonly Action[];
  /** A button that returns to the figure's other options. */
  readonly back: ReactNode;
}

/** How the details of an option are chosen. An option without a control is a list of its labels. */
export interface ActionControl<Action extends OptionAction = OptionAction, Draft = unknown> extends Chooser<
  Acting<Action>,
  Draft
> {
  readonly types: readonly Action['type'][];
  /** Gives the option a button of its own. A `sensible` one is on Enter when there is nobody to attack. */
  readonly shortcut?: { readonly hotkey: string; readonly sensible?: boolean };
}

export interface LayerProps {
  readonly view: ArenaView;
  /** The step on show, and its events. */
  readonly step: number;
  readonly beats: readonly Beat[];
}

/** SVG drawn on the board, placed with `useProjection`. */
export type Layer = ComponentType<LayerProps>;

/** A line of a figure's card in the forces column, if it has one to show. */
export type CardLine = (view: ArenaView, figure: Figure) => string | undefined;

export interface ArenaKit {
  /** Of two for the same type, the later is used. So it is with `controls`. */
  readonly questions: readonly QuestionUi[];
  readonly controls: readonly ActionControl[];
  /** Drawn under the counters, and over them. */
  readonly ground: readonly Layer[];
  readonly air: readonly Layer[];
  readonly cardLines: readonly CardLine[];
  /** The book's word, if it is not "Turn". */
  readonly turnName?: string;
  duration(event: ArenaEvent): number;
}

/** Forgets a question's own types, for the kit. The table only ever hands it its own questions and drafts. */
export function questionUi<Type extends Question['type'], Draft>(ui: QuestionUi<Type, Draft>): QuestionUi {
  return ui as unknown as QuestionUi;
}

export function actionControl<Action extends OptionAction, Draft>(
  control: ActionControl<Action, Draft>,
): ActionControl {
  return control as unknown as ActionControl;
}

/** Remembers a slow query's answers for as long as the view lasts. */
export function perView<Keys extends (string | number | boolean)[], Answer>(
  query: (view: ArenaView, ...keys: Keys) => Answer,
): (view: ArenaView, ...keys: Keys) => Answer {
  const answers = new WeakMap<ArenaView, Map<string, Answer>>();
  return (view, ...keys) => {
    const known = answers.get(view) ?? new Map<string, Answer>();
    const key = keys.join('\n');
    if (!known.has(key)) answers.set(view, known.set(key, query(view, ...keys)));
    return known.get(key) as Answer;
  };
}
