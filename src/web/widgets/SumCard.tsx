import type { ReactNode } from 'react';
import type { Modifier } from '../../core/modifiers.ts';
import { capitalized, signed } from '../../core/words.ts';
import './SumCard.css';

interface Row {
  readonly label: string;
  readonly value: string;
}

export function modifierRows(modifiers: readonly Modifier[]): Row[] {
  return modifiers.map(({ label, value }) => ({ label: capitalized(label), value: signed(value) }));
}

interface SumCardProps {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly total: Row;
  /** What follows from the roll, such as its damage. */
  readonly notes?: readonly string[];
}

function SumRow({ label, value }: Row): ReactNode {
  return (
    <tr>
      <th scope="row">{label}</th>
      <td>{value}</td>
    </tr>
  );
}

/** The sum before a roll. It floats over the board's top right corner and lets clicks through. */
export function SumCard({ title, rows, total, notes = [] }: SumCardProps): ReactNode {
  return (
    <div className="sum-card">
      <table>
        <caption>{title}</caption>
        <tbody>
          {rows.map((row, index) => (
            <SumRow key={index} {...row} />
          ))}
        </tbody>
        <tfoot>
          <SumRow {...total} />
        </tfoot>
      </table>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </div>
  );
}
