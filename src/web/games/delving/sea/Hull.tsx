import type { ReactNode } from 'react';
import type { Ship } from '../../../../games/delving/sea/index.ts';
import './sea.css';

export function Hull({ ship: { hull, maxHull } }: { readonly ship: Ship }): ReactNode {
  return (
    <span className="sea-hull" data-low={3 * hull <= maxHull}>
      <span aria-hidden="true">
        <span style={{ width: `${(100 * hull) / maxHull}%` }} />
      </span>
      Hull {hull}/{maxHull}
    </span>
  );
}
