import { useId, type ReactNode } from 'react';
import { Icon } from '../../../widgets/Icon.tsx';
import { figureIcon, portraits } from '../icons.ts';
import type { PanelProps } from './documents.ts';

export function PortraitPanel({ figure, onChange }: PanelProps): ReactNode {
  const group = useId();
  const shown = figureIcon(figure);
  return (
    <fieldset className="builder-portraits">
      <legend className="caption">Portrait</legend>
      {portraits.map(({ id, name, path }) => (
        <label key={id} title={name}>
          <input
            type="radio"
            name={group}
            aria-label={name}
            checked={path === shown}
            onChange={() => onChange({ ...figure, icon: id })}
          />
          <Icon path={path} />
        </label>
      ))}
    </fieldset>
  );
}
