import type { FormEvent, ReactNode } from 'react';
import { figureName } from '../../pages/figures/figure-name.ts';
import { Button } from '../../widgets/Button.tsx';
import { Bar } from '../Bar.tsx';
import type { Placing, Tools } from './use-tools.ts';

interface NumberBoxProps {
  readonly name: string;
  readonly label: string;
  readonly value?: number;
  readonly least?: number;
  readonly most?: number;
}

export function NumberBox({ name, label, value, least, most }: NumberBoxProps): ReactNode {
  return (
    <input
      className="referee-number"
      type="number"
      required
      name={name}
      aria-label={label}
      placeholder={label}
      defaultValue={value}
      min={least}
      max={most}
    />
  );
}

interface PlacingBarProps {
  readonly axes: readonly [string, string];
  readonly placing: Placing;
  readonly tools: Tools;
}

/** While the referee chooses a place: on the board, or by its two numbers. */
export function PlacingBar({ axes, placing, tools }: PlacingBarProps): ReactNode {
  const piece = 'piece' in placing ? placing.piece : undefined;
  const name = 'piece' in placing ? placing.piece.name : figureName(placing.figure);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    tools.pickSpot?.([Number(typed.get(axes[0])), Number(typed.get(axes[1]))]);
  }

  return (
    <div className="referee-bar">
      <Bar title={`Place ${name}.`} detail="Click the board, or type the place.">
        <form className="referee-group" onSubmit={submit}>
          {axes.map((axis, index) => (
            <span key={axis} className="referee-axis">
              <span aria-hidden="true">{axis}</span>
              <NumberBox name={axis} label={axis} value={piece?.at?.[index]} />
            </span>
          ))}
          <button className="button">Put it there</button>
        </form>
        {'figure' in placing && (
          <Button onPress={() => tools.issue({ type: 'add', ...placing })}>Wherever it fits</Button>
        )}
        <Button hotkey="Escape" onPress={() => tools.place(undefined)}>
          Cancel
        </Button>
      </Bar>
    </div>
  );
}
