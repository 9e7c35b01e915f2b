import { type ReactNode, useState } from 'react';
import type { GameModule } from '../../../core/module.ts';
import type { LogPage } from '../../../protocol/api.ts';
import { api } from '../../shell/api.ts';
import type { Sitting } from '../sitting.ts';
import { Story } from './Story.tsx';

interface LiveStoryProps {
  readonly game: GameModule;
  readonly sitting: Sitting;
  onTerm(term: string): void;
}

/** The story of a game in play. Key it by the viewer and the log's first event, to which its older pages are tied. */
export function LiveStory({ game, sitting: { table, viewer, log }, onTerm }: LiveStoryProps): ReactNode {
  const [earlier, setEarlier] = useState<LogPage>();
  const [failure, setFailure] = useState<string>();

  function fetchEarlier(): void {
    const before = (earlier ?? log).first;
    setFailure(undefined);
    api<LogPage>('GET', `/tables/${table.id}/log?viewer=${viewer}&before=${before}`).then(
      ({ first, events }) => setEarlier({ first, events: [...events, ...(earlier?.events ?? [])] }),
      (error: Error) => setFailure(error.message),
    );
  }

  return <Story {...{ game, log, earlier, failure, onTerm }} sides={table.sides} onEarlier={fetchEarlier} />;
}
