import * as Plot from '@observablehq/plot';
import { type ReactNode, useEffect, useRef } from 'react';
import { percent } from '../../core/words.ts';
import type { SimulationReport } from '../../lab/simulation.ts';
import { sideColor } from '../widgets/side-color.ts';

interface ChartProps {
  readonly title: string;
  /** What it shows, in words. */
  readonly summary: string;
  readonly options: Plot.PlotOptions;
}

function Chart({ title, summary, options }: ChartProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const style = { fontFamily: 'inherit', fontSize: '13px' };
    frame.current?.replaceChildren(
      Plot.plot({ width: frame.current.clientWidth, height: 190, marginTop: 12, marginBottom: 36, style, ...options }),
    );
  }, [options]);
  return (
    <figure className="paper lab-chart">
      <figcaption>
        <strong>{title}</strong> {summary}
      </figcaption>
      <div ref={frame} aria-hidden="true" />
    </figure>
  );
}

const SHARES = { domain: [0, 1], tickFormat: (share: number) => percent(share), ticks: 4, label: null, grid: true };

export function SettlingChart({ reports }: { readonly reports: readonly SimulationReport[] }): ReactNode {
  const points = reports.flatMap(({ games, sides }) =>
    sides.map(({ wins, interval: [low, high] }, side) => ({
      games,
      rate: wins / games,
      low,
      high,
      color: sideColor(side),
    })),
  );
  const marks = [
    Plot.areaY(points, { x: 'games', y1: 'low', y2: 'high', z: 'color', fill: 'color', fillOpacity: 0.2 }),
    Plot.line(points, { x: 'games', y: 'rate', stroke: 'color', strokeWidth: 2 }),
  ];
  const options = { x: { label: 'Games', ticks: 5 }, y: SHARES, color: { type: 'identity' as const }, marks };
  return <Chart title="The estimate settles." summary="Each side’s wins, within its interval." options={options} />;
}

export function LengthChart({
  report: { lengths, games, meanTurns },
}: {
  readonly report: SimulationReport;
}): ReactNode {
  const width = Math.ceil((lengths.at(-1)?.turns ?? 1) / 40);
  const shares = lengths.map((length) => ({ turns: length.turns, share: length.games / games }));
  const binned = { x: 'turns', y: 'share', interval: width, fill: 'var(--ink-soft)' };
  const bars = Plot.rectY(shares, Plot.binX({ y: 'sum' }, binned));
  const options = { x: { label: 'Turns' }, y: { ...SHARES, domain: undefined }, marks: [bars] };
  return <Chart title="Length." summary={`A game lasts ${meanTurns.toFixed(1)} turns on average.`} options={options} />;
}

export function SurvivalChart({ report: { figures, sides } }: { readonly report: SimulationReport }): ReactNode {
  if (figures.length === 0) return null;
  return (
    <table className="paper lab-chart lab-survival">
      <thead>
        <tr>
          {['Figure', 'Survives', 'Deals', 'Takes'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {figures.map(({ side, name, survival, dealt, taken }, index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            <td>
              <span
                style={{
                  width: percent(survival * 0.7),
                  backgroundColor: sideColor(sides.findIndex((each) => each.name === side)),
                }}
              />
              {percent(survival)}
            </td>
            <td>{dealt.toFixed(1)}</td>
            <td>{taken.toFixed(1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
