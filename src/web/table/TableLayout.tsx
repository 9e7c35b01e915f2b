import { type MouseEvent, type ReactNode, useContext, useEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import { Bar } from './Bar.tsx';
import { SurroundContext } from './surround.ts';
import './TableLayout.css';

export interface Question {
  /** "Move Flavius." */
  readonly title: string;
  /** "Pick a hex, then a facing." */
  readonly detail?: ReactNode;
  /** Buttons, the sensible one last and on Enter. The shell puts Undo and Hint before them. */
  readonly answers: ReactNode;
}

interface PhasesProps {
  /** "Turn 3". */
  readonly clock: string;
  readonly phases: readonly string[];
  readonly phase: string | undefined;
}

interface TableLayoutProps extends PhasesProps {
  /** The left column. */
  readonly forces: ReactNode;
  /** The middle, which is positioned so that cards and legends can float over it. */
  readonly board: ReactNode;
  /** Shown only while the viewer is asked. Otherwise the shell shows waiting, dice, the result or replay controls. */
  readonly question: Question | undefined;
}

function Phases({ clock, phases, phase }: PhasesProps): ReactNode {
  return (
    <div className="table-phases">
      <strong>{clock}</strong>
      <ol aria-label="Phases">
        {phases.map((name) => (
          <li key={name} aria-current={name === phase ? 'step' : undefined}>
            {name}
          </li>
        ))}
      </ol>
    </div>
  );
}

const PANELS = ['Story', 'Forces', 'Chat'] as const;
type Panel = (typeof PANELS)[number];

/** A narrow screen has room for one column below the board. Pressing the open one gives its room to the board. */
function PanelSwitch({ open, onChange }: { open: Panel | undefined; onChange(open?: Panel): void }): ReactNode {
  const remarks = useContext(SurroundContext).chat?.remarks;
  const [read, setRead] = useState(remarks ?? 0);
  if (open === 'Chat' && remarks !== undefined && read !== remarks) setRead(remarks);
  const unread = (remarks ?? 0) - read;
  return (
    <div className="table-switch">
      {PANELS.filter((panel) => panel !== 'Chat' || remarks !== undefined).map((panel) => (
        <button
          key={panel}
          type="button"
          className="caption"
          aria-expanded={panel === open}
          onClick={() => onChange(panel === open ? undefined : panel)}
        >
          {panel}
          {panel === 'Chat' && unread > 0 && ` (${unread})`}
        </button>
      ))}
    </div>
  );
}

/** Keeps a question up for the moment that its answer is on its way, so that the bar does not flicker. */
function useSteadyQuestion(question: Question | undefined): Question | undefined {
  const last = useRef(question);
  const { bar, busy } = useContext(SurroundContext);
  const steady = question ?? (busy && !bar ? last.current : undefined);
  useEffect(() => {
    last.current = steady;
  });
  return steady;
}

/** A clicked button must not keep the focus, or Enter would press it again instead of giving the sensible answer. */
function leaveFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('.table-layout button')) event.preventDefault();
}

/** The shell that every game shares. It adds the header, the story and its own controls to what the game gives it. */
export function TableLayout({ forces, board, question, ...phases }: TableLayoutProps): ReactNode {
  const { title, links, story, chat, yourTurn, helpers, bar, busy, overlay } = useContext(SurroundContext);
  const [panel, setPanel] = useState<Panel | undefined>('Story');
  const asking = useSteadyQuestion(question);
  useEffect(() => {
    document.title = `${yourTurn ? '● Your turn · ' : ''}${title} · Tenfoot`;
  }, [title, yourTurn]);
  return (
    <div className="table-layout" data-panel={panel ?? 'none'} onMouseDown={leaveFocus}>
      <header className="table-header">
        <div className="table-name">
          <Link href="/">Tenfoot</Link>
          <h1>{title}</h1>
        </div>
        <Phases {...phases} />
        <div className="table-links">{links}</div>
      </header>
      <main className="table-main">
        <section className="table-forces" aria-label="Forces" tabIndex={0}>
          {forces}
        </section>
        <section className="table-board" aria-label="Board">
          {board}
          {overlay}
        </section>
        <PanelSwitch open={panel} onChange={setPanel} />
        <div className="table-story">{story}</div>
        {chat && <div className="table-chat">{chat.pane}</div>}
        <section className="table-question" aria-label="Question" aria-live="polite" aria-busy={busy}>
          {bar ?? (
            <Bar title={asking?.title ?? 'Your move.'} detail={asking?.detail}>
              {helpers}
              {asking?.answers}
            </Bar>
          )}
        </section>
      </main>
    </div>
  );
}
