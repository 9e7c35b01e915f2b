import type { ReactNode } from 'react';
import { counted } from '../../../../core/words.ts';
import {
  brewingTerms,
  canBrew,
  formulaTerms,
  isTrainable,
  outputOf,
  POTIONS,
  type Specialist,
  TRADE_IDS,
  TRADES,
  WARES,
} from '../../../../games/delving/domain/index.ts';
import { amount, gearOf, livingOf, stackName, wildsIn } from '../../../../games/delving/index.ts';
import { errandDays, knownStrongholds } from '../../../../games/delving/strongholds/index.ts';
import { ActionButton } from '../answers.tsx';
import { useControls } from '../controls.ts';
import { type Commission, Picker } from './parts.tsx';
import { Works } from './Study.tsx';

function Orders({ specialist: { id: specialist, name, trade } }: { readonly specialist: Specialist }): ReactNode {
  const { view } = useControls();
  if (trade === 'animal-trainer') {
    return livingOf(view)
      .filter(isTrainable)
      .map((beast) => (
        <ActionButton key={beast.id} action={{ type: 'train', specialist, beast: beast.id }}>
          Tame {beast.name}
        </ActionButton>
      ));
  }
  const potions = (trade === 'alchemist' ? POTIONS : []).map((potion): Commission => {
    const known = canBrew(view, potion.id);
    return {
      value: potion.id,
      label: potion.name,
      group: known ? 'Brew, from a sample or formula' : 'Research the formula',
      terms: (known ? brewingTerms : formulaTerms)(potion),
      action: { type: known ? 'brew' : 'research-potion', specialist, item: potion.id },
    };
  });
  const wares = WARES.filter((ware) => ware.trade === trade).map((ware): Commission => ({
    value: ware.gear,
    label: `${gearOf(ware.gear)?.name} ×${outputOf(view.domain, ware)}`,
    terms: { gold: 0, days: ware.days },
    action: { type: 'fashion', specialist, gear: ware.gear },
  }));
  const errands = (trade === 'spy' || trade === 'assassin' ? knownStrongholds(view) : []).map(
    ({ at, landmark }): Commission => ({
      value: String(at),
      label: `An errand to ${landmark?.name}`,
      terms: { gold: 0, days: errandDays(wildsIn(view).at, at) },
      action: { type: 'send-agent', specialist, at },
    }),
  );
  return <Picker label={`Work for ${name}`} verb="Order" choices={[...potions, ...wares, ...errands]} />;
}

export function Store(): ReactNode {
  const { store, pens } = useControls().view.domain;
  if (store.length + pens.length === 0) return undefined;
  return (
    <div className="actions">
      {store.map((item) => (
        <ActionButton key={item.id} action={{ type: 'collect', item: item.id }}>
          Collect: {stackName(item)}
        </ActionButton>
      ))}
      {pens[0] && <ActionButton action={{ type: 'collect' }}>Collect: {pens[0].name}, tamed</ActionButton>}
    </div>
  );
}

export function Specialists(): ReactNode {
  const { specialists } = useControls().view.domain;
  return (
    <div className="delving-columns">
      <div className="delving-stack">
        <h3>In the party’s pay</h3>
        {specialists.length === 0 && <p className="muted">Nobody yet. Each is paid a month in advance.</p>}
        <ul className="delving-rows">
          {specialists.map((specialist) => (
            <li key={specialist.id}>
              <span>
                {specialist.name}
                <small>Paid for {counted(specialist.paidFor, 'more day')}</small>
              </span>
              <ActionButton action={{ type: 'pay-off', specialist: specialist.id }}>
                Pay off<span className="visually-hidden"> {specialist.name}</span>
              </ActionButton>
              <Orders specialist={specialist} />
            </li>
          ))}
        </ul>
        <Works />
      </div>
      <ul className="delving-rows" aria-label="For hire">
        {TRADE_IDS.map((trade) => (
          <li key={trade}>
            <span>
              {TRADES[trade].name}
              <small>{TRADES[trade].summary}</small>
            </span>
            <ActionButton action={{ type: 'engage', trade }}>
              <span className="visually-hidden">Engage {TRADES[trade].name.toLowerCase()}, </span>
              {amount(TRADES[trade].wage)} gp a month
            </ActionButton>
          </li>
        ))}
      </ul>
    </div>
  );
}
