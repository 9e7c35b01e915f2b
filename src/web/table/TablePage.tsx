import type { ReactNode } from 'react';
import { LiveTable } from './LiveTable.tsx';
import { DeadEnd, Loading } from './Notice.tsx';
import { TableBoundary } from './TableBoundary.tsx';
import { useConnection } from './use-connection.ts';

function ConnectedTable({ id }: { readonly id: string }): ReactNode {
  const { connection, sitting, failure } = useConnection(id);
  if (failure !== undefined) return <DeadEnd title="This game cannot be opened" detail={failure} />;
  if (sitting) return <LiveTable sitting={sitting} connection={connection} />;
  if (!connection.lost) return <Loading />;
  return <DeadEnd title="Tenfoot’s server cannot be reached" detail="The game will open as soon as it answers." />;
}

export function TablePage({ id }: { readonly id: string }): ReactNode {
  return (
    <TableBoundary key={id}>
      <ConnectedTable id={id} />
    </TableBoundary>
  );
}
