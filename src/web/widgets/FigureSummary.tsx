import type { ReactNode } from 'react';
import './FigureSummary.css';
import { Medallion } from './Medallion.tsx';

interface FigureSummaryProps {
  readonly icon: string;
  readonly side?: number;
  readonly name: string;
  readonly count?: number;
  /** Its race or class, shown unless that is its name. */
  readonly kind?: string;
  readonly experience?: number;
  /** It has experience enough to improve. */
  readonly ripe?: boolean;
  /** Its numbers, then its gear. */
  readonly lines: readonly string[];
}

/** A figure on the set-up and roster pages. */
export function FigureSummary(props: FigureSummaryProps): ReactNode {
  const { icon, side, name, count = 1, kind = name, experience = 0, ripe, lines } = props;
  return (
    <div className="figure-card">
      <Medallion icon={icon} side={side} />
      <div>
        <div className="figure-card-name">
          <strong>
            {name}
            {count > 1 && ` × ${count}`}
          </strong>
          {kind !== name && <span className="muted">{kind}</span>}
          {experience > 0 && <span className={ripe ? 'figure-card-xp ripe' : 'figure-card-xp'}>{experience} XP</span>}
        </div>
        {lines.map((line, index) => (
          <div key={index} className={index > 0 ? 'muted' : undefined}>
            {line}
          </div>
        ))}
      </div>
    </div>
  );
}
