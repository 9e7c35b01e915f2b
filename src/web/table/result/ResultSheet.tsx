import type { ReactNode } from 'react';
import type { Side } from '../../../core/game.ts';
import type { Result } from '../../../core/record/witness.ts';
import { capitalized, counted } from '../../../core/words.ts';
import type { TableSummary } from '../../../protocol/api.ts';
import { sideColor } from '../../widgets/side-color.ts';
import { luckSentence } from './result-words.ts';
import './ResultSheet.css';

function FateTable({ name, fates }: { name: string; fates: Result['fates'] }): ReactNode {
  return (
    <table aria-label={name}>
      <thead className="caption">
        <tr>
          <th scope="col">{name}</th>
          <th scope="col">Dealt</th>
          <th scope="col">Taken</th>
          <th scope="col">
            <abbr title="Experience">XP</abbr>
          </th>
        </tr>
      </thead>
      <tbody>
        {fates.map((fate, index) => (
          <tr key={index}>
            <th scope="row">
              {fate.name} <span data-alive={fate.alive}>{fate.condition}</span>
            </th>
            <td>{fate.damageDealt}</td>
            <td>{fate.damageTaken}</td>
            <td>{fate.experience > 0 ? <strong>+{fate.experience}</strong> : '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function SideResult({ name, side, result }: { name: string; side: Side; result: Result }): ReactNode {
  const luck = result.luck[side];
  const fates = result.fates.filter((fate) => fate.side === side);
  return (
    <div className="result-side" style={{ borderColor: sideColor(side) }}>
      {fates.length === 0 ? <strong className="caption">{name}</strong> : <FateTable name={name} fates={fates} />}
      {luck && (
        <p className="result-luck">
          <span className="luck-scale" aria-hidden="true">
            <span style={{ left: `${luck.percentile * 100}%` }} />
          </span>
          {luckSentence(luck)}
        </p>
      )}
    </div>
  );
}

/** Why the game ended, what became of everyone, and how the dice treated each side. */
export function ResultSheet({ result, sides }: { result: Result; sides: TableSummary['sides'] }): ReactNode {
  const { reason, grade } = result.outcome;
  return (
    <div className="result-sheet">
      {grade && <p className="result-grade">{capitalized(grade)}</p>}
      <p className="result-reason">
        {reason} <span className="muted">It took {counted(result.turns, 'turn')}.</span>
      </p>
      {sides.map(({ name }, side) => (
        <SideResult key={side} name={name} side={side} result={result} />
      ))}
    </div>
  );
}
