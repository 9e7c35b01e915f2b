import type { ReactNode } from 'react';
import { Link } from 'wouter';
import friends from '~icons/three-friends';
import type { LobbySummary } from '../../../protocol/company.ts';
import { gameCards } from '../../games/index.ts';
import { Icon } from '../../widgets/Icon.tsx';
import './TableList.css';

export function LobbyList({ lobbies }: { readonly lobbies: readonly LobbySummary[] }): ReactNode {
  if (lobbies.length === 0) return null;
  return (
    <section aria-label="Getting ready">
      <h2 className="caption">Getting ready</h2>
      <ul className="table-list">
        {lobbies.map(({ id, game, title, yourTurn }) => (
          <li key={id} className="table-row">
            <Icon path={friends} />
            <div className="table-row-text">
              <h3>{title}</h3>
              <span className="muted">{gameCards.find((card) => card.id === game)?.title ?? game} · With friends</span>
            </div>
            <span className="table-row-standing" data-yours={yourTurn}>
              {yourTurn ? 'Bring your figures' : 'Waiting to start'}
            </span>
            <Link className="button" href={`/lobbies/${id}`}>
              Lobby
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
