import { type ReactNode, useState } from 'react';
import { damageText } from '../../../../games/arena/gear.ts';
import { BODY_KEYS, SIZES } from '../../../../games/arena/setup/body.ts';
import { Select, Stepper, TextField } from '../../../widgets/fields.tsx';
import type { PanelProps } from './documents.ts';

const SIZE_CHOICES = SIZES.map((size) => ({ value: String(size), label: size > 1 ? `${size} hexes` : '1 hex' }));

/** Makes a monster from the book into a new kind. */
export function BodyPanel({ edition, figure, veteran, onChange }: PanelProps): ReactNode {
  const [open] = useState(() => BODY_KEYS.some((key) => figure[key] !== undefined));
  // The figure comes back with its spaces trimmed.
  const [typed, setTyped] = useState('');
  if (veteran || !figure.monster) return null;
  const { ma, hide, size, natural } = edition.creation.appraise(figure).sheet;
  return (
    <details open={open}>
      <summary>Make it a new kind of monster</summary>
      <div className="builder-grid">
        <TextField
          label="Damage"
          hint="Such as 2d, 1d+2 or 1+2."
          placeholder={natural ? damageText(natural.damage) : 'By weapon'}
          value={figure.damage ?? ''}
          onChange={(damage) => onChange({ ...figure, damage: damage || undefined })}
        />
        <TextField
          label="Strikes with"
          placeholder={natural?.name}
          value={typed.trim() === (figure.attack ?? '') ? typed : (figure.attack ?? '')}
          onChange={(text) => {
            setTyped(text);
            onChange({ ...figure, attack: text.trim() || undefined });
          }}
        />
        <Stepper label="MA" min={0} max={60} value={ma} onChange={(value) => onChange({ ...figure, ma: value })} />
        <Stepper
          label="Hide"
          hint="Hits that it stops."
          min={0}
          max={100}
          value={hide}
          onChange={(value) => onChange({ ...figure, hide: value })}
        />
        <Select
          label="Size"
          choices={SIZE_CHOICES}
          value={String(size)}
          onChange={(value) => onChange({ ...figure, size: SIZES.find((each) => String(each) === value) })}
        />
      </div>
    </details>
  );
}
