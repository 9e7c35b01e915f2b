import type { ReactNode } from 'react';
import { sumBy } from '../../../../core/lists.ts';
import { signed } from '../../../../core/words.ts';
import { type DelvingView, PARTY } from '../../../../games/delving/index.ts';
import { ARTILLERY_INCHES, FEET_AN_INCH } from '../../../../games/delving/sea/index.ts';
import { Icon } from '../../../widgets/Icon.tsx';
import { useControls } from '../controls.ts';
import './sea.css';

/** The range, and the share of the picture's width that stands for it. */
export function gapOf({ battle, encounter }: DelvingView): { yards: number; apart: number } {
  const feet = battle?.feet ?? encounter?.feet ?? 0;
  const apart = battle?.engaged ? 0 : Math.min(1, 0.12 + feet / (FEET_AN_INCH * ARTILLERY_INCHES));
  return { yards: Math.round(feet / 3), apart };
}

/** One side's ship, mount or monster, which slides as the range changes. */
export function Craft({
  side,
  icon,
  apart,
}: {
  readonly side: number;
  readonly icon: string;
  readonly apart: number;
}): ReactNode {
  const { shown } = useControls();
  const damage = sumBy(shown.events, (event) =>
    event.type === 'hull-struck' && event.ship.side === side ? event.damage : 0,
  );
  const edge = `calc((50% - var(--craft)) * ${1 - apart})`;
  return (
    <span className="sea-craft" data-side={side} style={side === PARTY ? { left: edge } : { right: edge }}>
      <Icon path={icon} />
      {damage > 0 && <i key={shown.step}>{signed(-damage)}</i>}
    </span>
  );
}
