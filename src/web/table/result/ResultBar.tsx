import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Result } from '../../../core/record/witness.ts';
import type { TableSummary } from '../../../protocol/api.ts';
import type { ClientMessage } from '../../../protocol/socket.ts';
import { api } from '../../shell/api.ts';
import { Button } from '../../widgets/Button.tsx';
import { Dialog } from '../../widgets/Dialog.tsx';
import { Bar } from '../Bar.tsx';
import { hasVote, replayPath, sideName } from '../table-facts.ts';
import type { Sitting } from '../sitting.ts';
import { verdict } from './result-words.ts';
import { ResultSheet } from './ResultSheet.tsx';

interface ResultBarProps {
  readonly sitting: Sitting;
  readonly result: Result;
  send(message: ClientMessage): void;
}

/** The end of a game. Nothing here is on Enter, so a player who was tapping it does not miss the result. */
export function ResultBar({ sitting, result, send }: ResultBarProps): ReactNode {
  const { table } = sitting;
  const { outcome } = result;
  const [open, setOpen] = useState(true);
  const [failure, setFailure] = useState<string>();
  const [, navigate] = useLocation();

  function rematch(): void {
    if (sitting.company) {
      setOpen(false);
      return send({ type: 'propose', motion: { kind: 'rematch' } });
    }
    api<TableSummary>('POST', `/tables/${table.id}/rematch`).then(
      ({ id }) => navigate(`/tables/${id}`),
      (error: Error) => setFailure(error.message),
    );
  }

  const title = verdict(outcome, (side) => sideName(table, side));
  const choices = (
    <>
      {sitting.sides.length > 0 && (
        <Link className="button" href={`/games/${table.game}/roster`}>
          Roster
        </Link>
      )}
      <Link className="button" href={replayPath(sitting)}>
        Replay
      </Link>
      {hasVote(sitting) && (outcome.unfinished || outcome.canCarryOn) && (
        <Button primary={outcome.canCarryOn} onPress={() => send({ type: 'carry-on' })}>
          Carry on
        </Button>
      )}
      {hasVote(sitting) && !sitting.company?.rematch && (
        <Button primary={!outcome.canCarryOn} onPress={rematch}>
          Rematch
        </Button>
      )}
    </>
  );
  return (
    <>
      <Bar title={`${title}.`} detail={failure ?? outcome.reason}>
        <Button onPress={() => setOpen(true)}>Result</Button>
        {!open && choices}
      </Bar>
      {open && (
        <Dialog
          title={title}
          onClose={() => setOpen(false)}
          footer={
            <>
              <Button onPress={() => setOpen(false)}>See the board</Button>
              {choices}
            </>
          }
        >
          {failure && <p role="alert">{failure}</p>}
          {table.edited && <p className="muted">The referee’s tools were used in this game.</p>}
          {sitting.company?.proposal && <p role="status">There is a proposal to vote on. Choose “See the board”.</p>}
          <ResultSheet result={result} sides={table.sides} />
        </Dialog>
      )}
    </>
  );
}
