import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';

interface IconButtonProps {
  readonly icon: string;
  readonly label: string;
  onPress(): void;
}

export function IconButton({ icon, label, onPress }: IconButtonProps): ReactNode {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} onClick={onPress}>
      <Icon path={icon} />
    </button>
  );
}
