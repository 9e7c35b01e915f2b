import { type ReactNode, useState } from 'react';
import type { TableSummary } from '../../protocol/api.ts';
import { useRemote } from '../shell/use-remote.ts';
import { Button } from '../widgets/Button.tsx';
import { Stepper } from '../widgets/fields.tsx';

/** Chooses a turn to go back to. The latest is fetched, since only the server counts turns. */
export function Rewind({ table, onRewind }: { readonly table: TableSummary; onRewind(turn: number): void }): ReactNode {
  const latest = useRemote<TableSummary>(`/tables/${table.id}`).data?.turn ?? 0;
  const [chosen, setChosen] = useState<number>();
  const turn = chosen ?? Math.max(1, latest);
  return (
    <div className="table-menu-row">
      <Stepper label="Back to the start of turn" min={1} max={latest} value={turn} onChange={setChosen} />
      <Button refusal={latest === 0 ? 'Nothing has happened yet.' : undefined} onPress={() => onRewind(turn)}>
        {table.shared ? 'Ask to rewind' : 'Rewind'}
      </Button>
    </div>
  );
}
