import type { ReactNode } from 'react';
import { Button } from '../../widgets/Button.tsx';
import { useHotkey } from '../../widgets/use-hotkey.ts';
import { Bar } from '../Bar.tsx';
import { SpeedControl } from '../SpeedControl.tsx';
import './ReplayBar.css';

interface ReplayBarProps {
  readonly at: number;
  readonly last: number;
  readonly playing: boolean;
  /** Shown at the last step. */
  readonly ending: string;
  onSeek(at: number): void;
  onPlay(playing: boolean): void;
}

export function ReplayBar({ at, last, playing, ending, onSeek, onPlay }: ReplayBarProps): ReactNode {
  useHotkey('ArrowLeft', () => onSeek(at - 1));
  useHotkey('ArrowRight', () => onSeek(at + 1));
  useHotkey('Home', () => onSeek(0));
  useHotkey('End', () => onSeek(last));
  const place = `Step ${at} of ${last}`;
  return (
    <div className="replay-bar" aria-live="off">
      <Bar title="Replay." detail={at === last ? ending : place}>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={place}
          max={last}
          value={at}
          onChange={({ target }) => onSeek(target.valueAsNumber)}
        />
        <SpeedControl />
        <Button refusal={at === 0 ? 'This is the start.' : undefined} onPress={() => onSeek(at - 1)}>
          Back <kbd aria-hidden="true">←</kbd>
        </Button>
        <Button refusal={at === last ? 'This is the last step.' : undefined} onPress={() => onSeek(at + 1)}>
          Next <kbd aria-hidden="true">→</kbd>
        </Button>
        <Button primary hotkey="Enter" onPress={() => onPlay(!playing)}>
          {playing ? 'Pause' : 'Play'}
        </Button>
      </Bar>
    </div>
  );
}
