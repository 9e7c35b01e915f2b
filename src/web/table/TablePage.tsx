import type { ReactNode } from 'react';
import brokenShield from '~icons/broken-shield';
import unplugged from '~icons/unplugged';
import { Curtain, Loading } from './Curtain.tsx';
import { LiveTable } from './LiveTable.tsx';
import { useConnection } from './use-connection.ts';

function ConnectedTable({ id }: { readonly id: string }): ReactNode {
  const { connection, sitting, refusal } = useConnection(id);
  if (refusal?.fatal)
    return <Curtain icon={brokenShield} title="This game cannot be opened" detail={refusal.message} />;
  if (sitting) return <LiveTable sitting={sitting} connection={connection} />;
  if (!connection.lost) return <Loading />;
  const cause = refusal?.message ?? 'Tenfoot’s server cannot be reached.';
  return <Curtain icon={unplugged} title="No connection" detail={`${cause} The game will open as soon as it can.`} />;
}

export function TablePage({ id }: { readonly id: string }): ReactNode {
  return <ConnectedTable key={id} id={id} />;
}
