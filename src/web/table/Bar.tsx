import type { ReactNode } from 'react';
import './Bar.css';

interface BarProps {
  readonly title: string;
  readonly detail?: ReactNode;
  readonly children?: ReactNode;
}

/** What the foot of the table holds: a question or a state of play, then its buttons. */
export function Bar({ title, detail, children }: BarProps): ReactNode {
  return (
    <div className="bar">
      <div className="bar-words">
        <h2>{title}</h2>
        {detail && <div className="bar-detail">{detail}</div>}
      </div>
      <div className="bar-answers">{children}</div>
    </div>
  );
}
