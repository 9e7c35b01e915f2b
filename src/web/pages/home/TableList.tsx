import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import hazard from '~icons/hazard-sign';
import trash from '~icons/trash-can';
import { midSentence } from '../../../core/words.ts';
import { HUMAN, type TableSummary } from '../../../protocol/api.ts';
import { gameCards } from '../../games/index.ts';
import { api } from '../../shell/api.ts';
import { Button } from '../../widgets/Button.tsx';
import { Confirm } from '../../widgets/Confirm.tsx';
import { Icon } from '../../widgets/Icon.tsx';
import { IconButton } from '../../widgets/IconButton.tsx';
import { modeOf } from '../players.ts';
import { When } from '../When.tsx';
import './TableList.css';

const FIRST_SHOWN = 4;

function standingOf({ sides, turn, waitingFor, outcome, shared }: TableSummary): string {
  if (outcome) return outcome.winner === null ? 'Drawn' : `Won by ${midSentence(sides[outcome.winner]?.name ?? '')}`;
  const clock = `Turn ${Math.max(turn, 1)}`;
  const asked = waitingFor === undefined ? undefined : sides[waitingFor];
  if (shared?.yourTurn) return `${clock} · your turn`;
  if (asked?.player !== HUMAN) return clock;
  if (shared) return `${clock} · waiting for a friend`;
  const alone = sides.every((side) => side === asked || side.player !== HUMAN);
  return `${clock} · ${alone ? 'your move' : `${asked.name} to play`}`;
}

function isGuestAt({ shared }: TableSummary): boolean {
  return shared?.manages === false;
}

function TableRow({ table, onDelete }: { readonly table: TableSummary; onDelete(): void }): ReactNode {
  const card = gameCards.find(({ id }) => id === table.game);
  const href = `/tables/${table.id}`;
  return (
    <li className="table-row">
      <Icon path={table.damage || !card ? hazard : card.icon} />
      <div className="table-row-text">
        <h3>{table.damage ? table.title : <Link href={href}>{table.title}</Link>}</h3>
        <span className="muted">
          {card?.title ?? table.game} ·{' '}
          {table.shared ? 'With friends' : modeOf(table.sides.map(({ player }) => player))} ·{' '}
          {table.edited && 'Edited · '}
          <When time={table.updatedAt} />
        </span>
      </div>
      <span
        className={table.damage ? 'table-row-standing damaged' : 'table-row-standing'}
        data-yours={table.shared?.yourTurn}
      >
        {table.damage ?? standingOf(table)}
      </span>
      <div className="actions">
        {!table.damage && (
          <Link className="button" href={table.outcome ? `${href}/replay` : href}>
            {table.outcome ? 'Replay' : 'Resume'}
          </Link>
        )}
        <IconButton icon={trash} label={`${isGuestAt(table) ? 'Leave' : 'Delete'} ${table.title}`} onPress={onDelete} />
      </div>
    </li>
  );
}

interface TableListProps {
  readonly title: string;
  readonly tables: readonly TableSummary[];
  onDeleted(): void;
}

export function TableList({ title, tables, onDeleted }: TableListProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const [doomed, setDoomed] = useState<TableSummary>();
  if (tables.length === 0) return null;
  const urgentFirst = tables.toSorted((a, b) => Number(!!b.shared?.yourTurn) - Number(!!a.shared?.yourTurn));
  const shown = showsAll ? urgentFirst : urgentFirst.slice(0, FIRST_SHOWN);
  return (
    <section aria-label={title}>
      <h2 className="caption">{title}</h2>
      <ul className="table-list">
        {shown.map((table) => (
          <TableRow key={table.id} table={table} onDelete={() => setDoomed(table)} />
        ))}
      </ul>
      {shown.length < tables.length && <Button onPress={() => setShowsAll(true)}>Show all {tables.length}</Button>}
      {doomed && isGuestAt(doomed) && (
        <Confirm
          title={`Leave “${doomed.title}”?`}
          verb="Leave"
          onConfirm={() => api('DELETE', `/tables/${doomed.id}/seat`).then(onDeleted)}
          onClose={() => setDoomed(undefined)}
        >
          <p>The game goes on without you. Your link will bring you back.</p>
        </Confirm>
      )}
      {doomed && !isGuestAt(doomed) && (
        <Confirm
          title={`Delete “${doomed.title}”?`}
          verb="Delete"
          onConfirm={() => api('DELETE', `/tables/${doomed.id}`).then(onDeleted)}
          onClose={() => setDoomed(undefined)}
        >
          <p>
            The game and its replay will be gone for good{doomed.shared && ', for your friends too'}. Your roster keeps
            its figures.{' '}
            {!doomed.damage && !doomed.shared && (
              <a href={`/api/tables/${doomed.id}/export`} download>
                Export it first
              </a>
            )}
          </p>
        </Confirm>
      )}
    </section>
  );
}
