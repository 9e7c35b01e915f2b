import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import './Medallion.css';
import { sideColor } from './side-color.ts';

/** An icon on a round counter, in a side's colour. Its size follows `--medallion`. */
export function Medallion({ icon, side = 0 }: { readonly icon: string; readonly side?: number }): ReactNode {
  return (
    <span className="medallion" style={{ backgroundColor: sideColor(side) }}>
      <Icon path={icon} />
    </span>
  );
}
