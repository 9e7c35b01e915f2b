import type { ReactNode } from 'react';
import { Button } from '../../../widgets/Button.tsx';
import type { PanelProps } from './documents.ts';

export function ExperiencePanel({ edition, figure, veteran, onChange }: PanelProps): ReactNode {
  const { experience = 0, advances = 0 } = figure;
  if (!veteran && experience + advances === 0) return null;
  const { advance, advanceRefusal, advanceCost, mostAdvances, attributes = ['st', 'dx'] } = edition.creation;
  const refusal = advanceRefusal(figure);
  return (
    <section className="panel builder-experience" aria-label="Experience">
      <h3 aria-live="polite">{experience} XP to spend</h3>
      <p className="muted">
        {refusal ?? `A point costs ${advanceCost} XP.`} Points gained: {advances}
        {Number.isFinite(mostAdvances) && ` of ${mostAdvances}`}.
      </p>
      <div className="actions">
        {attributes.map((key) => (
          <Button key={key} refusal={refusal} onPress={() => onChange(advance(figure, key))}>
            Buy a point of {key.toUpperCase()}
          </Button>
        ))}
      </div>
    </section>
  );
}
