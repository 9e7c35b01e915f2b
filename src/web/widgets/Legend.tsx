import type { ReactNode } from 'react';
import './Legend.css';

interface Key {
  /** The classes that colour its swatch. */
  readonly swatch: string;
  readonly meaning: string;
}

/** What a board's tints mean, along its foot. */
export function Legend({ keys }: { readonly keys: readonly Key[] }): ReactNode {
  if (keys.length === 0) return null;
  return (
    <ul className="board-legend" aria-label="Legend">
      {keys.map(({ swatch, meaning }) => (
        <li key={meaning}>
          <span className={swatch} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}
