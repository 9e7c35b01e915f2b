import type { ReactNode } from 'react';
import { HUMAN } from '../../protocol/api.ts';
import { Button } from '../widgets/Button.tsx';
import { Bar } from './Bar.tsx';
import { isCaughtUp, type Sitting } from './sitting.ts';
import { SpeedControl } from './SpeedControl.tsx';
import { isBetweenBots, sideName } from './table-facts.ts';

interface WaitingBarProps {
  readonly sitting: Sitting;
  readonly paused: boolean;
  readonly undo: ReactNode;
  onPause(paused: boolean): void;
  onSkip(): void;
}

function waitingWords(sitting: Sitting): string {
  const { status } = sitting.standing;
  if (!isCaughtUp(sitting) || status.kind !== 'waiting' || status.side === undefined) return 'Playing…';
  const thinking = sitting.table.sides[status.side]?.player !== HUMAN;
  return thinking ? 'The computer is thinking…' : `Waiting for ${sideName(sitting.table, status.side)}…`;
}

/** Shown while steps play out, or someone else decides. */
export function WaitingBar({ sitting, paused, undo, onPause, onSkip }: WaitingBarProps): ReactNode {
  if (isBetweenBots(sitting.table)) {
    const players = sitting.table.sides.map(({ name, player }) => `${name} (${player})`).join(' against ');
    return (
      <Bar title={paused ? 'Paused.' : 'Watching.'} detail={players}>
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
      {sitting.standing.canUndo && undo}
      <SpeedControl />
      <Button hotkey="." onPress={onSkip}>
        Skip
      </Button>
    </Bar>
  );
}
