import type { ReactNode } from 'react';

export interface Question {
  /** "Move Flavius." */
  readonly title: string;
  /** "Pick a hex, then a facing." */
  readonly detail?: ReactNode;
  /** Buttons, the sensible one last and on Enter. The shell puts Undo and Hint before them. */
  readonly answers: ReactNode;
}

interface TableLayoutProps {
  /** "Turn 3". */
  readonly clock: string;
  readonly phases: readonly string[];
  readonly phase: string | undefined;
  /** The left column. */
  readonly forces: ReactNode;
  /** The middle, which is positioned so that cards and legends can float over it. */
  readonly board: ReactNode;
  /** Shown only while the viewer is asked. Otherwise the shell shows waiting, dice, the result or replay controls. */
  readonly question: Question | undefined;
}

/** The shell that every game shares. It adds the header, the story and its own controls to what the game gives it. */
export function TableLayout({ forces, board, question }: TableLayoutProps): ReactNode {
  return (
    <div>
      {forces}
      {board}
      {question?.title}
      {question?.answers}
    </div>
  );
}
