import type { ReactNode } from 'react';
import { raceOf } from '../../../../games/arena/setup/sheet.ts';
import { Stepper, Switch } from '../../../widgets/fields.tsx';
import type { PanelProps } from './documents.ts';

const MOST_POINTS = 2000;

/** For champions and oddities that the book would not let a beginner be. */
export function LeewayPanel({ edition, figure, veteran, onChange }: PanelProps): ReactNode {
  if (veteran) return null;
  const usual = raceOf(edition.tables, figure).points;
  return (
    <details>
      <summary>Beyond a beginner</summary>
      <div className="builder-grid">
        {!figure.monster && (
          <Stepper
            label="Points"
            hint={`A beginner has ${usual}.`}
            min={2}
            max={MOST_POINTS}
            value={figure.points ?? usual}
            onChange={(points) => onChange({ ...figure, points: points === usual ? undefined : points })}
          />
        )}
        <Switch
          label="Custom figure"
          hint="Lifts the limits on points, weight and load."
          value={figure.custom ?? false}
          onChange={(custom) => onChange({ ...figure, custom: custom || undefined })}
        />
      </div>
    </details>
  );
}
