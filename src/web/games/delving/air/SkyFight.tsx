/** A meeting in the air: the two sides and the sky between them, above the ranks. */
import type { ReactNode } from 'react';
import { must } from '../../../../core/errors.ts';
import { listed } from '../../../../core/words.ts';
import { AIR_SHIP, flyingInches, isAirShip, seatingOf } from '../../../../games/delving/air/index.ts';
import { type DelvingView, foesOf, isAlive, PARTY, REFEREE, wildsIn } from '../../../../games/delving/index.ts';
import { isInClouds } from '../../../../games/delving/world/index.ts';
import { Ranks } from '../battle/Ranks.tsx';
import { useControls } from '../controls.ts';
import { iconOf } from '../icons.ts';
import { voyageIcon } from '../sea/Anchorage.tsx';
import { Craft, gapOf } from '../sea/Craft.tsx';
import { OrderChip } from '../sea/OrderChip.tsx';
import './air.css';

function stationText({ battle }: DelvingView, side: number): string {
  const { above, carried } = battle?.opening.setting ?? {};
  const isClimbing = carried?.includes(side);
  if (above === side) return isClimbing ? 'Above, and keeping the height' : 'Above: a dive is twice as fast, and at +2';
  if (above !== undefined) return 'Below, and must climb';
  return isClimbing ? 'Climbing: makes no pass this turn' : 'Level: the slower cannot answer a pass';
}

function Station({ side }: { readonly side: number }): ReactNode {
  const { view } = useControls();
  const rates = foesOf(view)
    .filter((foe) => isAlive(foe) && foe.types.includes('flier'))
    .map(({ move }) => move);
  const inches = side === PARTY ? flyingInches(view) : Math.max(0, ...rates);
  const isNimbler = view.battle?.opening.setting?.nimbler === side;
  return (
    <div className="sea-facts" data-side={side}>
      <strong>
        {side === PARTY ? 'The party' : (foesOf(view).find(isAirShip)?.name ?? view.encounter?.name)}{' '}
        <small>
          {inches}″{isNimbler && ', nimbler: +1 initiative'}
        </small>
      </strong>
      <span>{stationText(view, side)}</span>
    </div>
  );
}

function Orders({ side }: { readonly side: number }): ReactNode {
  const { view } = useControls();
  const standing = view.sky?.fight?.orders?.[side];
  const isAbove = view.battle?.opening.setting?.above === side;
  return (
    <div className="chips sea-helm" role="group" aria-label="Orders to the fliers">
      <OrderChip action={{ type: 'wings' }} pressed={!standing}>
        Leader’s choice
      </OrderChip>
      <OrderChip action={{ type: 'wings', order: 'climb' }} pressed={standing === 'climb'}>
        {isAbove ? 'Stay above' : 'Climb'}
      </OrderChip>
      <OrderChip action={{ type: 'wings', order: 'attack' }} pressed={standing === 'attack'}>
        {isAbove ? 'Dive' : 'Attack'}
      </OrderChip>
    </div>
  );
}

export function SkyFight(): ReactNode {
  const { view } = useControls();
  const { altitude, foes, overSea } = must(view.sky?.fight);
  const { apart, yards } = gapOf(view);
  const band = foesOf(view).filter(isAlive);
  const foe = foes === 'ground' ? band[0] : band.find(({ types }) => types.includes('flier'));
  const ours = voyageIcon(view);
  const rides = seatingOf(view).carriers.filter(({ riders }) => riders.length > 0);
  const surface = overSea ? 'sea' : 'land';
  return (
    <div className="sea-fight">
      <section className="paper sea-chart" aria-label="The sky">
        <div
          className="sea-water air-sky"
          data-below={isInClouds(wildsIn(view).at) ? 'cloud' : surface}
          data-foes={foes}
          data-above={view.battle?.engaged ? undefined : view.battle?.opening.setting?.above}
        >
          <span className="sea-wind">
            {altitude === 'high' ? 'High altitude: a fall does 10-60' : 'Low altitude: a fall does 1-6 dice'}
          </span>
          {ours && <Craft side={PARTY} icon={ours} apart={apart} />}
          {band.length > 0 && (
            <Craft side={REFEREE} icon={iconOf(foe ?? { kind: AIR_SHIP, careers: [], types: [] })} apart={apart} />
          )}
          <strong className="sea-range">{view.battle?.engaged ? 'Clashing' : `${yards} yards`}</strong>
        </div>
        {view.battle && foes === 'wing' && (
          <>
            <div className="sea-sides">
              <Station side={PARTY} />
              <Station side={REFEREE} />
            </div>
            <Orders side={view.side ?? PARTY} />
          </>
        )}
        <small className="air-rules">
          {rides.map(({ creature, riders }) => `${creature.name} carries ${listed(riders.map(({ name }) => name))}. `)}
          {foes === 'ground' && 'Those below can strike only at those who swoop.'}
        </small>
      </section>
      <Ranks />
    </div>
  );
}
