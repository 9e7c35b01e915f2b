/** Within a stronghold's walls, and a fight at its gate. */
import type { ReactNode } from 'react';
import { capitalized, counted } from '../../../../core/words.ts';
import { daysToNews, stewardship, type StrongholdPlace, welcomeLeft } from '../../../../games/delving/domain/index.ts';
import { daysToHeal, foesOf, isAlive, REFEREE, statLine, USUAL_PROVISIONS } from '../../../../games/delving/index.ts';
import { Medallion } from '../../../widgets/Medallion.tsx';
import { type Answer, type Controls, type Posed, useControls } from '../controls.ts';
import { iconOf } from '../icons.ts';
import { leisureAnswers } from '../party/leisure.tsx';
import { Ledger } from './Ledger.tsx';
import { Skyline } from './Skyline.tsx';

export function Stronghold(): ReactNode {
  const { name } = useControls().view.place as StrongholdPlace;
  return (
    <div className="delving-town">
      <section className="paper delving-stack">
        <header>
          <h2>{name}</h2>
        </header>
        <Ledger />
      </section>
    </div>
  );
}

export function poseStronghold(controls: Controls): Posed {
  const { view } = controls;
  const [welcome, days] = [welcomeLeft(view), daysToHeal(view)];
  const advice = stewardship(view);
  const leave: Answer = { action: { type: 'leave-town' }, hotkey: 'S' };
  const rest: Answer[] =
    days > 0 && welcome > 0 ? [{ action: { type: 'bide', days }, label: 'Rest until healed' }] : [];
  return {
    title: 'Stay, or ride out?',
    detail:
      welcome === Infinity
        ? 'There is no upkeep to pay under the party’s own roof.'
        : `The party is welcome for ${counted(welcome, 'more day')}, at no cost.`,
    sensible: rest[0] ?? (advice ? { action: advice } : leave),
    answers: [...(daysToNews(view) < Infinity ? [{ action: { type: 'bide' as const }, hotkey: 'W' }] : []), leave],
    more: [
      { action: { type: 'provision', days: USUAL_PROVISIONS } },
      { action: { type: 'bide', days: 1 } },
      ...leisureAnswers(controls),
    ],
  };
}

export function Affray(): ReactNode {
  const { view } = useControls();
  const foe = foesOf(view).find(isAlive);
  const holding = view.domain.holdings.find(({ id }) => view.place.kind === 'affray' && id === view.place.over);
  return (
    <div className="delving-town">
      <section className="paper delving-stack">
        <header>
          <h2>{view.place.kind === 'affray' && view.place.name}</h2>
        </header>
        {holding && <Skyline holding={holding} />}
        {foe && (
          <div className="delving-met">
            <Medallion icon={iconOf(foe)} side={REFEREE} />
            <div>
              <h3>{capitalized(view.encounter?.name ?? foe.name)}</h3>
              <p>{statLine(foe)}</p>
            </div>
          </div>
        )}
      </section>
    </div>
  );
}
