import { type ReactNode, useContext } from 'react';
import { sideColor } from '../widgets/side-color.ts';
import { SurroundContext } from './surround.ts';
import './Bar.css';

interface BarProps {
  readonly title: string;
  readonly detail?: ReactNode;
  readonly children?: ReactNode;
}

/** What the foot of the table holds: a question or a state of play, then its buttons. */
export function Bar({ title, detail, children }: BarProps): ReactNode {
  const { seat } = useContext(SurroundContext);
  return (
    <div className="bar">
      <div className="bar-words">
        {seat && (
          <span className="bar-seat" style={{ backgroundColor: sideColor(seat.side) }}>
            {seat.name}
          </span>
        )}
        <h2>{title}</h2>
        {detail && <div className="bar-detail">{detail}</div>}
      </div>
      <div className="bar-answers" aria-live="off">
        {children}
      </div>
    </div>
  );
}
