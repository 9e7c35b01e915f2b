import type { ReactNode } from 'react';
import { capitalized } from '../../core/words.ts';
import './Scores.css';

type Score = readonly [name: string, value: string | number];

/** A sheet's row of numbers, each in a box under its name. */
export function Scores({ scores }: { readonly scores: readonly Score[] }): ReactNode {
  return (
    <dl className="scores">
      {scores.map(([name, value]) => (
        <div key={name}>
          <dt>{name === name.toLowerCase() ? capitalized(name) : name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
