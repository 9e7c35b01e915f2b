import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { capitalized, listed, signed } from '../../../core/words.ts';
import type { Bout } from '../../../protocol/api.ts';
import { When } from '../When.tsx';
import './FightRecord.css';
import { latestFirst } from './record.ts';

export function FightRecord({ bouts }: { readonly bouts: readonly Bout[] }): ReactNode {
  if (bouts.length === 0) return null;
  return (
    <section aria-label="Fight record">
      <h2 className="caption">Fight record</h2>
      <ol className="fight-record">
        {latestFirst(bouts).map(({ tableId, deleted, title, opponents, result, condition, experience, endedAt }) => (
          <li key={tableId}>
            <strong className={`fight-${result}`}>{capitalized(result)}</strong>
            <div>
              {deleted ? title : <Link href={`/tables/${tableId}/replay`}>{title}</Link>}
              <div className="muted">
                {!opponents.every((name) => title.includes(name)) && `Against ${listed(opponents)} · `}
                {capitalized(condition)} · <When time={endedAt} />
              </div>
            </div>
            <strong>{signed(experience)} XP</strong>
          </li>
        ))}
      </ol>
    </section>
  );
}
