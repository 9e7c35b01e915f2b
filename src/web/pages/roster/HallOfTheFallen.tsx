import type { ReactNode } from 'react';
import { Link } from 'wouter';
import laurels from '~icons/laurels';
import { capitalized } from '../../../core/words.ts';
import type { RosterEntry } from '../../../protocol/api.ts';
import { Icon } from '../../widgets/Icon.tsx';
import { figureName } from '../figures/figure-name.ts';
import './HallOfTheFallen.css';
import { latestFirst, recordOf } from './record.ts';

function wins({ bouts }: RosterEntry): number {
  return bouts.filter(({ result }) => result === 'won').length;
}

/** A stone for each, the greatest first. */
export function HallOfTheFallen({ fallen }: { readonly fallen: readonly RosterEntry[] }): ReactNode {
  if (fallen.length === 0) return null;
  return (
    <section aria-label="Hall of the fallen">
      <h2 className="caption">Hall of the fallen</h2>
      <div className="hall">
        {fallen
          .toSorted((a, b) => wins(b) - wins(a))
          .map(({ id, game, figure, bouts }) => (
            <Link key={id} href={`/games/${game}/roster/${id}`} className="hall-stone">
              <Icon path={laurels} />
              <h3>{figureName(figure)}</h3>
              <em>{capitalized(latestFirst(bouts)[0]?.condition ?? 'fallen')}</em>
              <span className="muted">{recordOf(bouts)}</span>
            </Link>
          ))}
      </div>
    </section>
  );
}
