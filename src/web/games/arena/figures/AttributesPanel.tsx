import type { ReactNode } from 'react';
import { counted } from '../../../../core/words.ts';
import { Stepper } from '../../../widgets/fields.tsx';
import type { PanelProps } from './documents.ts';
import type { Attribute } from '../../../../games/arena/setup/creation.ts';

const MOST = 999;

export function PointsLeft({ points }: { readonly points: number }): ReactNode {
  if (points === 0) return <output className="builder-points spent">All points spent</output>;
  if (points > 0) return <output className="builder-points">{counted(points, 'point')} left</output>;
  return <output className="builder-points overspent">{counted(-points, 'point')} too many</output>;
}

/** The steppers go past what is legal, so that the reason can be given. */
export function AttributesPanel({ edition, figure, veteran, onChange }: PanelProps): ReactNode {
  if (veteran) return null;
  const { sheet, pointsLeft } = edition.creation.appraise(figure);
  const stepper = (key: Attribute, hint: string): ReactNode => (
    <Stepper
      label={key.toUpperCase()}
      hint={hint}
      min={1}
      max={MOST}
      value={sheet[key]}
      onChange={(value) => onChange({ ...figure, [key]: value })}
    />
  );
  return (
    <div className="builder-row">
      {stepper('st', 'Strength: hits it can take')}
      {stepper('dx', 'Dexterity: its chance to hit')}
      {edition.creation.attributes?.includes('iq') && stepper('iq', 'Intelligence: spells and disbelief')}
      {!figure.monster && !figure.custom && <PointsLeft points={pointsLeft} />}
    </div>
  );
}
