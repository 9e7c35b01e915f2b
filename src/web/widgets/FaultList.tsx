import type { ReactNode } from 'react';
import type { Failure } from '../../protocol/api.ts';
import './FaultList.css';

interface FaultListProps {
  readonly title?: string;
  readonly faults?: Failure['faults'];
}

/** Says what is wrong, by line where there is one. With no title and no faults it shows nothing. */
export function FaultList({ title, faults = [] }: FaultListProps): ReactNode {
  if (!title && faults.length === 0) return null;
  // The server's message often quotes the faults that it also lists.
  const repeats = faults.some(({ message }) => title?.includes(message));
  return (
    <div className="faults" role="alert">
      {title && !repeats && <strong>{title}</strong>}
      {faults.length > 0 && (
        <ul>
          {faults.map(({ line, message }, index) => (
            <li key={index}>
              {line !== undefined && <b>Line {line}: </b>}
              {message}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
