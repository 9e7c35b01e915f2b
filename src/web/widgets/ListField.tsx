import type { ReactNode } from 'react';
import { type Choice, Select } from './fields.tsx';

interface ListFieldProps {
  readonly label: string;
  readonly ids: readonly string[];
  readonly choices: readonly Choice[];
  /** For a list that can hold what is no longer among the choices. */
  nameOf?(id: string): string;
  onChange(ids: string[]): void;
}

/** A drop-down that adds to a list, and a chip to remove each entry. */
export function ListField({ label, ids, choices, nameOf, onChange }: ListFieldProps): ReactNode {
  return (
    <div className="list-field">
      <Select
        label={label}
        choices={[{ value: '', label: 'Add…' }, ...choices]}
        value=""
        onChange={(id) => onChange([...ids, id])}
      />
      <div className="chips">
        {ids.map((id, index) => {
          const name = nameOf?.(id) ?? choices.find(({ value }) => value === id)?.label ?? id;
          return (
            <button
              key={index}
              type="button"
              aria-label={`Remove ${name}`}
              onClick={() => onChange(ids.toSpliced(index, 1))}
            >
              {name} ×
            </button>
          );
        })}
      </div>
    </div>
  );
}
