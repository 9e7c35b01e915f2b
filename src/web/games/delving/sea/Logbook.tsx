import type { ReactNode } from 'react';
import { isFlying } from '../../../../games/delving/air/index.ts';
import { chartedHere } from '../../../../games/delving/index.ts';
import { hexesADay, isAboard, isOpenOcean, type Ship, windOf, windText } from '../../../../games/delving/sea/index.ts';
import { Altimeter } from '../air/Altimeter.tsx';
import { useControls } from '../controls.ts';
import { Hull } from './Hull.tsx';
import { runText } from './words.ts';

function ShipsLog({ ship }: { readonly ship: Ship }): ReactNode {
  const { view } = useControls();
  const { force } = windOf(view);
  const here = chartedHere(view);
  const open = here !== undefined && isOpenOcean(here);
  return (
    <>
      <strong>{ship.name}</strong>
      <Hull ship={ship} />
      {force !== 'storm' && <small>{runText((point) => hexesADay(ship, force, point, open))}</small>}
    </>
  );
}

/** The day's wind and what it does to the party's pace, over a corner of the map. */
export function Logbook(): ReactNode {
  const { view } = useControls();
  const ship = isAboard(view) ? view.sea?.ship : undefined;
  if (!ship && !isFlying(view)) return null;
  const wind = windOf(view);
  return (
    <section className="paper sea-log" aria-label="Wind and pace">
      <svg viewBox="-24 -24 48 48" aria-hidden="true" data-force={wind.force}>
        <circle r="22" />
        {wind.force !== 'calm' && <path d="M15 0H-15m9-8l-9 8 9 8" transform={`rotate(${60 * wind.from})`} />}
      </svg>
      <div className="sea-facts">
        <span>{windText(wind)}</span>
        {ship ? <ShipsLog ship={ship} /> : <Altimeter />}
      </div>
    </section>
  );
}
