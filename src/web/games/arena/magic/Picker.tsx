import { type ReactNode, useRef } from 'react';
import { nearestToward, useArrowKeys } from '../board/arrow-keys.ts';
import './Picker.css';

export interface Pick {
  readonly id: string;
  readonly name: string;
  /** Figures set against the name, such as a cost and a chance. */
  readonly aside?: string;
  readonly detail?: string;
  /** Disables it, and says why. */
  readonly refusal?: string;
  /** Given for a row that is switched on and off. */
  readonly checked?: boolean;
  onPress(): void;
}

/** A short list that floats over the board, for what cannot be pointed at on it. The arrow keys go through it. */
export function Picker({ label, picks }: { readonly label: string; readonly picks: readonly Pick[] }): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  useArrowKeys((way) => {
    const rows = [...(list.current?.querySelectorAll('button') ?? [])].map((row) => ({
      row,
      x: row.offsetLeft,
      y: row.offsetTop,
    }));
    const from = rows.find(({ row }) => row === document.activeElement);
    const next = from ? nearestToward(from, way, rows) : rows[0];
    next?.row.focus();
    return next !== undefined;
  });
  return (
    <div ref={list} className="picker" role="group" aria-label={label}>
      {picks.map(({ id, name, aside, detail, refusal, checked, onPress }) => (
        <button
          key={id}
          type="button"
          role={checked === undefined ? undefined : 'checkbox'}
          aria-checked={checked}
          aria-disabled={refusal !== undefined}
          // The focus stays off it after a click, so that Enter gives the sensible answer.
          onMouseDown={(event) => event.preventDefault()}
          onClick={({ currentTarget }) => {
            if (refusal !== undefined) return;
            currentTarget.blur();
            onPress();
          }}
        >
          <strong>{name}</strong> <span>{aside}</span> <small>{refusal ?? detail}</small>
        </button>
      ))}
    </div>
  );
}
