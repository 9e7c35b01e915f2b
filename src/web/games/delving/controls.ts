/** What every board, question and dialog is given, and what a question gives the table. */
import { createContext, type ReactNode, useContext } from 'react';
import { must } from '../../../core/errors.ts';
import type { Cell, Door } from '../../../dungeon/index.ts';
import type { DelvingAction, DelvingTypes } from '../../../games/delving/index.ts';
import type { TableProps } from '../game-ui.ts';

/** A half-made answer. It is dropped with each new question. */
export interface Draft {
  readonly at?: Cell | Door;
  /** The creature being given orders, and the foe that has been picked. */
  readonly figure?: string;
  readonly target?: string;
  /** An action that is being filled in. */
  readonly action?: DelvingAction;
  /** Why the last press did nothing. */
  readonly note?: string;
}

export interface Controls extends Pick<
  TableProps<DelvingTypes>,
  'view' | 'shown' | 'pickSpot' | 'delegate' | 'plays' | 'ready'
> {
  /** The viewer is being asked, or has only just answered. */
  readonly live: boolean;
  /** In a shared party, who decides for it, if that is somebody else. */
  readonly led: string | undefined;
  /** In a shared party, why a round cannot be ended yet. */
  readonly waiting: string | undefined;
  readonly draft: Draft;
  /** The action whose button is under the mouse or has the focus. */
  readonly previewed: DelvingAction | undefined;
  revise(draft: Draft): void;
  refusal(action: DelvingAction): string | undefined;
  /** False if it could not be sent. */
  act(action: DelvingAction): boolean;
  open(dialog: ReactNode): void;
  close(): void;
}

export const ControlsContext = createContext<Controls | undefined>(undefined);

export function useControls(): Controls {
  return must(useContext(ControlsContext), 'a table');
}

/** It sends its `action`; or with `onPress`, it does that instead, so long as the action would be allowed. */
export interface Answer {
  readonly action?: DelvingAction;
  /** The action's usual words, if left out. */
  readonly label?: string;
  readonly hotkey?: string;
  onPress?(): void;
}

export interface Posed {
  readonly title: string;
  readonly detail?: string;
  /** On Enter. */
  readonly sensible?: Answer;
  readonly answers?: readonly Answer[];
  /** In the Options menu. */
  readonly more?: readonly Answer[];
}

export function backAnswer({ revise }: Controls): Answer {
  return { label: 'Back', hotkey: 'Escape', onPress: () => revise({}) };
}

/** For one who shares the party and does not lead it, a figure that says whose share pays. */
export function payerIn({ view, led, plays }: Controls): { figure?: string } {
  const figure = led === undefined ? undefined : view.party.order.find((id) => plays?.(id));
  return figure === undefined ? {} : { figure };
}
