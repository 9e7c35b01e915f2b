/** The pages of one holding. */
import { type ReactNode, useState } from 'react';
import { capitalized, counted, listed } from '../../../../core/words.ts';
import {
  buildingTerms,
  coverOf,
  daysToBuild,
  type Holding,
  lacks,
  lordOf,
  MOST_IN_AN_ORDER,
  orderText,
  PATROL,
  peopleOf,
  soldiersAt,
  standingAt,
  STRUCTURES,
  taxesOf,
  taxRefusal,
  troopName,
  troopsForHire,
  wagesOf,
} from '../../../../games/delving/domain/index.ts';
import { amount, whereText } from '../../../../games/delving/index.ts';
import { HOME } from '../../../../games/delving/world/index.ts';
import { Stepper } from '../../../widgets/fields.tsx';
import { Scores } from '../../../widgets/Scores.tsx';
import { ActionButton } from '../answers.tsx';
import { useControls } from '../controls.ts';
import { Progress } from './parts.tsx';
import { Skyline } from './Skyline.tsx';

export interface PageProps {
  readonly holding: Holding;
}

function Orders({ holding }: PageProps): ReactNode {
  const waits = daysToBuild(useControls().view.domain, holding);
  if (holding.orders.length === 0) return undefined;
  const noteFor = (wait = Infinity): string =>
    wait === Infinity ? 'Stopped for want of an engineer' : `${counted(wait, 'day')} to go`;
  return (
    <ul className="delving-rows" aria-label="Being built">
      {holding.orders.map(({ structure, count, days, left }, index) => (
        <Progress
          key={index}
          what={capitalized(orderText(structure, count))}
          days={days}
          left={left}
          note={noteFor(waits[index])}
        />
      ))}
    </ul>
  );
}

export function Overview({ holding }: PageProps): ReactNode {
  const { view } = useControls();
  const { id, name, built, dens } = holding;
  const standing = standingAt(holding).map((structure) => orderText(structure.id, built[structure.id] ?? 1));
  return (
    <>
      <Skyline holding={holding} />
      <p>
        <strong>{name}</strong>, {whereText(HOME, holding.at)} of {view.campaign?.town}, is held by{' '}
        {lordOf(view, holding)?.name ?? 'nobody'}: {listed(standing) || 'nothing stands yet'}.
      </p>
      <Scores
        scores={[
          ['people', amount(peopleOf(holding))],
          ['soldiers', soldiersAt(holding)],
          ['cover', coverOf(holding) ? `−${coverOf(holding)}` : 'none'],
          ['taxes', amount(taxesOf(view, holding))],
          ['wages', amount(wagesOf(holding))],
        ]}
      />
      <p className="muted">
        {dens.length > 0
          ? `Lairs to clear before anything is built: ${listed(dens.map((den) => den.name))}.`
          : (taxRefusal(view, holding) ?? 'Taxes and wages are in gold pieces a month, and are reckoned on the 1st.')}
      </p>
      <Orders holding={holding} />
      {view.campaign?.goal?.taxes && (
        <p>
          The goal is {amount(view.campaign.goal.taxes)} gp in taxes, of which {amount(view.domain.taxed)} have come in.
        </p>
      )}
      {standing.length === 0 && (
        <div className="actions">
          <ActionButton action={{ type: 'renounce', holding: id }} />
        </div>
      )}
    </>
  );
}

export function Building({ holding }: PageProps): ReactNode {
  const { view } = useControls();
  const [count, setCount] = useState(1);
  return (
    <>
      <Orders holding={holding} />
      <Stepper label="How many" min={1} max={MOST_IN_AN_ORDER} value={count} onChange={setCount} />
      <div className="delving-columns">
        {['Structures', 'Fixtures'].map((table) => (
          <div key={table}>
            <h3>{table}</h3>
            <ul className="delving-rows">
              {STRUCTURES.filter(({ fixture }) => fixture === (table === 'Fixtures')).map((structure) => {
                const { id, name, summary, cover } = structure;
                const { gold, days } = buildingTerms(view, holding, structure, count);
                return (
                  <li key={id}>
                    <span>
                      {name} {holding.built[id] && <strong>×{holding.built[id]}</strong>}
                      <small>
                        {summary} {cover && `Cover −${cover}.`} Takes {counted(days, 'day')}.
                      </small>
                    </span>
                    <ActionButton action={{ type: 'build', holding: holding.id, structure: id, count }}>
                      <span className="visually-hidden">Build {name.toLowerCase()}, </span>
                      {amount(gold)} gp
                    </ActionButton>
                  </li>
                );
              })}
            </ul>
          </div>
        ))}
      </div>
    </>
  );
}

export function Garrison({ holding }: PageProps): ReactNode {
  const { domain } = useControls().view;
  const [count, setCount] = useState(PATROL);
  const { id, garrison } = holding;
  const wanting = (['armorer', 'smith'] as const).flatMap((trade) =>
    lacks(domain, trade) ? counted(lacks(domain, trade), `more ${trade}`) : [],
  );
  return (
    <>
      <p>
        {listed(Object.entries(garrison).map(([troop, serving]) => `${serving} × ${troopName(troop)}`)) ||
          'No soldiers'}
        . It takes {PATROL} to patrol the land.
        {wanting.length > 0 && <strong> Without {listed(wanting)}, they fight at −1.</strong>}
      </p>
      <Stepper label="How many" min={1} max={200} value={count} onChange={setCount} />
      <ul className="delving-rows">
        {troopsForHire().map(({ id: troop, name, gold }) => {
          const leaving = Math.min(count, garrison[troop] ?? 0);
          return (
            <li key={troop}>
              <span>
                {capitalized(name)}
                <small>{gold} gp a month each</small>
              </span>
              {leaving > 0 && (
                <ActionButton action={{ type: 'garrison', holding: id, troop, count: -leaving }}>
                  Pay off {leaving}
                </ActionButton>
              )}
              <ActionButton action={{ type: 'garrison', holding: id, troop, count }}>
                Hire {count}
                <span className="visually-hidden"> × {name}</span>
              </ActionButton>
            </li>
          );
        })}
      </ul>
    </>
  );
}
