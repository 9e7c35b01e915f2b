import type { ReactNode } from 'react';
import type { ScenarioSummary } from '../../../protocol/api.ts';
import { Select } from '../../widgets/fields.tsx';
import './ScenarioPicker.css';

interface ScenarioPickerProps {
  readonly scenarios: readonly ScenarioSummary[];
  /** Undefined for a fight of the person's own. */
  readonly chosen: string | undefined;
  onPick(id: string | undefined): void;
}

/** A list on a wide screen, and a menu on a narrow one. */
export function ScenarioPicker({ scenarios, chosen = '', onPick }: ScenarioPickerProps): ReactNode {
  const choices = [
    ...scenarios.map(({ id, title, group = 'Scenarios' }) => ({ value: id, label: title, group })),
    { value: '', label: 'Your own fight', group: 'From scratch' },
  ];
  const groups = [...new Set(choices.map(({ group }) => group))];
  const pick = (value: string): void => onPick(value || undefined);
  return (
    <div className="scenario-picker">
      <Select label="Scenario" choices={choices} value={chosen} onChange={pick} />
      {groups.map((group) => (
        <section key={group}>
          <h2 className="caption">{group}</h2>
          {choices
            .filter((choice) => choice.group === group)
            .map(({ value, label }) => (
              <button key={value} type="button" aria-pressed={value === chosen} onClick={() => pick(value)}>
                {label}
              </button>
            ))}
        </section>
      ))}
    </div>
  );
}
