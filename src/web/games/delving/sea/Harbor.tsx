import type { ReactNode } from 'react';
import { capitalized } from '../../../../core/words.ts';
import { amount } from '../../../../games/delving/index.ts';
import {
  isSmallCraft,
  manningFor,
  refitCost,
  resalePrice,
  type Ship,
  signingCost,
  VESSEL_IDS,
  vesselOf,
  VESSELS,
  vesselText,
  wagesOf,
  yardRefusal,
} from '../../../../games/delving/sea/index.ts';
import { Icon } from '../../../widgets/Icon.tsx';
import { ActionButton } from '../answers.tsx';
import { useControls } from '../controls.ts';
import { Hull } from './Hull.tsx';
import { VESSEL_ICONS } from './icons.ts';
import { crewText } from './words.ts';

function Berth({ ship }: { readonly ship: Ship }): ReactNode {
  const vessel = vesselOf(ship);
  return (
    <>
      <div className="sea-berth">
        <Icon path={VESSEL_ICONS[ship.vessel]} />
        <div>
          <h3>
            {ship.name} <small>{vessel.name}</small>
          </h3>
          <Hull ship={ship} />
          <p>
            {capitalized(crewText(ship))}
            {ship.captain && ', under a captain'}
            {wagesOf(ship) > 0 && `: ${amount(wagesOf(ship))} gp a month`}.
            {isSmallCraft(vessel) && ' The party can work her by itself.'}
          </p>
        </div>
      </div>
      <ul className="delving-rows">
        {(['fewest', 'most'] as const).map((size) => (
          <li key={size}>
            <span>
              {size === 'most' ? 'A fighting crew' : 'A working crew'}
              <small>
                {capitalized(crewText(manningFor(ship, size)))}: {amount(wagesOf(manningFor(ship, size)))} gp a month
              </small>
            </span>
            <ActionButton action={{ type: 'sign-crew', size }}>
              {signingCost(ship, size) > 0 ? 'Sign on' : 'Keep'}
              <span className="visually-hidden"> the {size}</span>
              {signingCost(ship, size) > 0 && `, ${amount(signingCost(ship, size))} gp`}
            </ActionButton>
          </li>
        ))}
      </ul>
      <div className="actions">
        {ship.hull < ship.maxHull && (
          <ActionButton action={{ type: 'refit' }}>Refit, {amount(refitCost(ship))} gp</ActionButton>
        )}
        <ActionButton action={{ type: 'sign-crew', size: 'none' }} />
        <ActionButton action={{ type: 'sell-ship' }}>Sell her, {amount(resalePrice(ship))} gp</ActionButton>
      </div>
    </>
  );
}

export function Harbor(): ReactNode {
  const { view } = useControls();
  const ship = view.sea?.ship;
  if (ship) return <Berth ship={ship} />;
  const inland = yardRefusal(view, VESSELS.warship);
  return (
    <>
      {inland && <p className="muted">{inland}</p>}
      <ul className="delving-rows">
        {VESSEL_IDS.map((id) => (
          <li key={id}>
            <span className="sea-ware">
              <Icon path={VESSEL_ICONS[id]} />
              <span>
                {capitalized(VESSELS[id].name)}
                <small>{vesselText(VESSELS[id])}</small>
              </span>
            </span>
            <ActionButton action={{ type: 'buy-ship', vessel: id }}>
              <span className="visually-hidden">Buy a {VESSELS[id].name}, </span>
              {amount(VESSELS[id].gold)} gp
            </ActionButton>
          </li>
        ))}
      </ul>
    </>
  );
}
