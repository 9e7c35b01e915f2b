import type { ReactNode } from 'react';
import { counted, listed, percent } from '../../core/words.ts';
import type { SimulationReport } from '../../lab/simulation.ts';
import { sideColor } from '../widgets/side-color.ts';
import './OutcomeBar.css';

/** Who wins how often, with the game, bots and seed that it came from. */
export function OutcomeBar({
  report,
  gameTitle,
}: {
  readonly report: SimulationReport;
  readonly gameTitle: string;
}): ReactNode {
  const { games, sides, draws, unfinished, seed } = report;
  const parts = [
    ...sides.map(({ name, wins, interval }, side) => ({ name, count: wins, color: sideColor(side), interval })),
    ...Object.entries({ Drawn: draws, Unfinished: unfinished }).flatMap(([name, count]) =>
      count > 0 ? { name, count, color: 'var(--rule)', interval: undefined } : [],
    ),
  ];
  return (
    <div className="outcomes">
      <div className="outcomes-bar" aria-hidden="true">
        {parts.map(({ name, count, color }) => (
          <div key={name} style={{ flexGrow: count / games, backgroundColor: color }} />
        ))}
      </div>
      <ul>
        {parts.map(({ name, count, color, interval }) => (
          <li key={name} style={{ borderColor: color }}>
            {name} <strong>{percent(count / games)}</strong>{' '}
            {interval && <small className="muted">{interval.map((end) => percent(end, 1)).join(' to ')}</small>}
          </li>
        ))}
      </ul>
      <small className="muted">
        {counted(games, 'game')} of {gameTitle} between {listed([...new Set(sides.map(({ bot }) => bot))])} bots, seed “
        {seed}”. Ranges are 95% intervals.
      </small>
    </div>
  );
}
