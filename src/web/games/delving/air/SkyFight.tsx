/** A meeting in the air: the two sides and the sky between them, above the ranks. */
import type { ReactNode } from 'react';
import zeppelin from '~icons/zeppelin';
import { must } from '../../../../core/errors.ts';
import { flyingInches, seatingOf } from '../../../../games/delving/air/index.ts';
import { foesOf, isAlive, PARTY, REFEREE } from '../../../../games/delving/index.ts';
import { Ranks } from '../battle/Ranks.tsx';
import { useControls } from '../controls.ts';
import { iconOf } from '../icons.ts';
import { voyageIcon } from '../sea/Anchorage.tsx';
import { Craft, gapOf } from '../sea/Craft.tsx';
import './air.css';

export function SkyFight(): ReactNode {
  const { view } = useControls();
  const { altitude, foes, overSea } = must(view.sky?.fight);
  const { apart, yards } = gapOf(view);
  const band = foesOf(view).filter(isAlive);
  const foe = foes === 'ground' ? band[0] : band.find(({ types }) => types.includes('flier'));
  const ours = voyageIcon(view);
  const rides = seatingOf(view).carriers.map(({ creature, riders }) => [creature, ...riders].map(({ name }) => name));
  return (
    <div className="sea-fight">
      <section className="paper sea-chart" aria-label="The sky">
        <div className="sea-water air-sky" data-below={overSea ? 'sea' : 'land'} data-foes={foes}>
          <span className="sea-wind">
            {altitude === 'high' ? 'High altitude: a fall does 10-60' : 'Low altitude: a fall does 1-6 dice'}
          </span>
          {ours && <Craft side={PARTY} icon={ours} apart={apart} />}
          {band.length > 0 && <Craft side={REFEREE} icon={foe ? iconOf(foe) : zeppelin} apart={apart} />}
          <strong className="sea-range">{view.battle?.engaged ? 'Clashing' : `${yards} yards`}</strong>
        </div>
        <small className="air-rules">
          {rides.map(([carrier, ...riders]) => `${carrier} carries ${riders.join(', ') || 'nobody'}. `)}
          The party flies at {flyingInches(view)}″.{' '}
          {foes === 'ground' ? 'They can strike only those who swoop.' : 'The slower side cannot answer a pass.'}
        </small>
      </section>
      <Ranks />
    </div>
  );
}
