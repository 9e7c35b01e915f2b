import type { ReactNode } from 'react';
import deathSkull from '~icons/death-skull';
import knockout from '~icons/knockout';
import { Glyph } from '../../../widgets/Glyph.tsx';
import { sideColor } from '../../../widgets/side-color.ts';
import { itemIcon } from '../icons.ts';
import type { LayerProps } from '../kit.ts';
import './Litter.css';
import { bodyOf } from '../../../../games/arena/index.ts';
import { pointText, polar, useProjection } from './projection.ts';

export function Bodies({ view }: LayerProps): ReactNode {
  const { center } = useProjection();
  const fallen = view.figures.filter(({ status }) => status === 'dead' || status === 'unconscious');
  return fallen.flatMap((figure) =>
    bodyOf(figure).map((hex) => (
      <g key={`${figure.id} ${hex}`} className="body" transform={`translate(${pointText(center(hex))})`}>
        <circle r="20" stroke={sideColor(figure.side)} />
        <Glyph path={figure.status === 'dead' ? deathSkull : knockout} size={26} />
      </g>
    )),
  );
}

/** Weapons lie at a hex's edge, in a tight pile if a counter is there too. */
export function DroppedWeapons({ view }: LayerProps): ReactNode {
  const { center } = useProjection();
  return view.dropped.map(({ hex, gear }, index) => {
    const beneath = view.dropped.slice(0, index).filter((other) => other.hex === hex).length;
    const isTrodden = view.figures.some((figure) => figure.hex === hex && figure.status === 'fighting');
    const point = polar(140 - beneath * (isTrodden ? 9 : 48), isTrodden ? 25 : 22, center(hex));
    return (
      <g key={index} className="dropped" transform={`translate(${pointText(point)})`}>
        <rect x="-9" y="-9" width="18" height="18" rx="4" />
        <Glyph path={itemIcon(gear.id)} size={15} />
      </g>
    );
  });
}
