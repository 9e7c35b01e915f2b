import type { ReactNode } from 'react';
import { listed, midSentence } from '../../core/words.ts';
import { HUMAN } from '../../protocol/api.ts';
import { partyOf } from '../company/seat-words.ts';
import { playerLabel } from '../pages/players.ts';
import { Button } from '../widgets/Button.tsx';
import { Bar } from './Bar.tsx';
import { seatsDue } from './friends/party-facts.ts';
import { isCaughtUp, type Sitting } from './sitting.ts';
import { SpeedControl } from './SpeedControl.tsx';
import { isBetweenBots, sideName } from './table-facts.ts';

interface WaitingBarProps {
  readonly sitting: Sitting;
  readonly paused: boolean;
  readonly undo: ReactNode;
  /** The way to the referee's tools. */
  readonly overrule: ReactNode;
  onHalt(): void;
  onPause(paused: boolean): void;
  onSkip(): void;
}

function waitingWords(sitting: Sitting): string {
  const { status } = sitting.standing;
  if (!isCaughtUp(sitting) || status.kind !== 'waiting' || status.side === undefined) return 'Playing…';
  const { company, standing } = sitting;
  const leader = company?.seats.find(({ sides, leads }) => leads && sides.includes(status.side ?? -1));
  const due = seatsDue(sitting);
  const [seat] = due;
  const person = seat ?? (leader && !leader.bot && !sitting.sides.includes(status.side) ? leader : undefined);
  if (person && !person.taken) return `Waiting for ${person.name} to open their link…`;
  if (seat)
    return standing.findOnOffer
      ? `The find is offered to ${seat.name}…`
      : `Waiting for ${listed(due.map(({ name }) => name))}…`;
  if (company && person && partyOf(company, person).length === 1) return `Waiting for ${person.name}…`;
  const thinking = sitting.table.sides[status.side]?.player !== HUMAN;
  return thinking ? 'The computer is thinking…' : `Waiting for ${midSentence(sideName(sitting.table, status.side))}…`;
}

/** Shown while steps play out, or someone else decides. */
export function WaitingBar({ sitting, paused, undo, overrule, onHalt, onPause, onSkip }: WaitingBarProps): ReactNode {
  if (isBetweenBots(sitting.table)) {
    const players = sitting.table.sides
      .map(({ name, player }) => `${name} (${playerLabel(player).toLowerCase()})`)
      .join(' against ');
    return (
      <Bar title={paused ? 'Paused.' : 'Watching.'} detail={players}>
        {overrule}
        <SpeedControl />
        <Button hotkey="." onPress={onSkip}>
          Skip turn
        </Button>
        <Button primary hotkey="Enter" onPress={() => onPause(!paused)}>
          {paused ? 'Resume' : 'Pause'}
        </Button>
      </Bar>
    );
  }
  return (
    <Bar title={waitingWords(sitting)}>
      {overrule}
      {sitting.standing.canUndo && undo}
      <SpeedControl />
      <Button hotkey="." onPress={onSkip}>
        Skip
      </Button>
      {sitting.standing.canHalt && (
        <Button primary hotkey="X" onPress={onHalt}>
          Halt!
        </Button>
      )}
    </Bar>
  );
}
