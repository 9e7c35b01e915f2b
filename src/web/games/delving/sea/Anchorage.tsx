/** The sea's and the sky's marks on the hex map. */
import type { ReactNode } from 'react';
import { isFlying, seatingOf } from '../../../../games/delving/air/index.ts';
import type { DelvingView } from '../../../../games/delving/index.ts';
import { isAboard } from '../../../../games/delving/sea/index.ts';
import { mapPoint } from '../../../../games/delving/world/index.ts';
import featheredWing from '~icons/feathered-wing';
import { FarBelow } from '../air/FarBelow.tsx';
import { useControls } from '../controls.ts';
import { iconOf } from '../icons.ts';
import { VESSEL_ICONS } from './icons.ts';

/** The party's token, if it is sailing or flying. */
export function voyageIcon(view: DelvingView): string | undefined {
  if (view.sea && isAboard(view)) return VESSEL_ICONS[view.sea.ship.vessel];
  const carrier = isFlying(view) ? seatingOf(view).carriers[0] : undefined;
  return carrier && (carrier.device ? featheredWing : iconOf(carrier.creature));
}

/** The party's ship, where it has been left; or from the cloud tops, the places below. */
export function Anchorage(): ReactNode {
  const { sea, wilds } = useControls().view;
  if (wilds?.below) return <FarBelow />;
  if (sea?.berth === undefined) return null;
  const { x, y } = mapPoint(sea.berth);
  return (
    <path
      className="sea-anchorage"
      d={VESSEL_ICONS[sea.ship.vessel]}
      transform={`translate(${x + 6} ${y}) scale(0.055)`}
    />
  );
}
