import type { ReactNode } from 'react';
import unplugged from '~icons/unplugged';
import { Button } from '../widgets/Button.tsx';
import { Notice, Waiting } from '../widgets/Notice.tsx';
import type { Remote } from './use-remote.ts';

interface FetchedProps<Data> {
  /** "your roster". */
  readonly what: string;
  readonly remote: Remote<Data>;
  children(data: Data): ReactNode;
}

/** Shows data from the server, or that it is on its way, or why it did not come. */
export function Fetched<Data>({ what, remote, children }: FetchedProps<Data>): ReactNode {
  if (remote.data !== undefined) return children(remote.data);
  if (!remote.error) return <Waiting>{`Fetching ${what}…`}</Waiting>;
  return (
    <Notice icon={unplugged} title={`Could not fetch ${what}`}>
      <p role="alert">{remote.error.message}</p>
      <Button onPress={remote.reload}>Try again</Button>
    </Notice>
  );
}
