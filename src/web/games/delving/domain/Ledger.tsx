import { type ComponentType, type ReactNode, useState } from 'react';
import { counted } from '../../../../core/words.ts';
import { daysToNews, type Grievance, LONGEST_WAIT } from '../../../../games/delving/domain/index.ts';
import { amount, dateText, DAY } from '../../../../games/delving/index.ts';
import { Dialog } from '../../../widgets/Dialog.tsx';
import { Select } from '../../../widgets/fields.tsx';
import { ActionButton } from '../answers.tsx';
import { useControls } from '../controls.ts';
import { Entry, numbered } from '../Entry.tsx';
import { Building, Garrison, Overview, type PageProps } from './Holding.tsx';
import { Lands } from './Lands.tsx';
import './ledger.css';
import { Specialists, Store } from './Specialists.tsx';
import { Study } from './Study.tsx';

function Accounts(): ReactNode {
  const { domain, party } = useControls().view;
  if (domain.ledger.length === 0)
    return <p className="muted">Nothing is entered yet. Building, study, specialists and taxes are written here.</p>;
  return (
    <table className="ledger-accounts">
      <caption>The purse holds {amount(party.gold)} gp.</caption>
      <thead>
        <tr>
          <th>Date</th>
          <th>Entry</th>
          <th>Gold</th>
        </tr>
      </thead>
      <tbody>
        {domain.ledger.toReversed().map(({ day, what, gold }, index) => (
          <tr key={index}>
            <td>{dateText((day - 1) * DAY)}</td>
            <td>{what}</td>
            <td data-paid={gold < 0}>{`${gold < 0 ? '−' : '+'}${amount(Math.abs(gold))}`}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Legends(): ReactNode {
  const { artifact } = useControls().view.domain;
  return (
    <>
      <h3>{artifact?.name ?? 'The artifact'}</h3>
      <p className="delving-prose">
        {artifact?.lore ??
          'Something of great power is hidden in this world. A sage in the party’s pay would trace it in a month.'}
        {artifact?.unmade && ' The party has destroyed it.'}
      </p>
      <h3>Other worlds</h3>
      <p>The referee says whether a way opens, and what lies beyond. It is likelier with the artifact.</p>
      <div className="actions">
        <ActionButton action={{ type: 'seek-other-world' }} />
      </div>
    </>
  );
}

const THREATS: Readonly<Record<Grievance['next'], string>> = {
  plea: 'are muttering',
  hero: 'have shut the temple to the party, and are looking for a hero',
  mob: 'are ready to rise',
};

function Grievances(): ReactNode {
  return useControls().view.domain.grievances.map(({ village, owed, next }) => (
    <div key={village} className="actions ledger-warning">
      <p>
        The people of {village} {THREATS[next]}.
      </p>
      <ActionButton action={{ type: 'make-amends', village }}>Make amends: {amount(owed)} gp</ActionButton>
    </div>
  ));
}

function Waiting(): ReactNode {
  const { view, refusal } = useControls();
  const days = daysToNews(view);
  if (days === Infinity || refusal({ type: 'bide', days: 1 })) return undefined;
  return (
    <div className="actions">
      <ActionButton action={{ type: 'bide' }}>Let {counted(days, 'day')} pass</ActionButton>
      <Entry
        label="Or days"
        verb="Wait"
        initial="7"
        actionFor={numbered(LONGEST_WAIT, (wait) => ({ type: 'bide', days: wait }))}
      />
    </div>
  );
}

const HOLDING_PAGES: Readonly<Record<string, ComponentType<PageProps>>> = {
  Stronghold: Overview,
  Build: Building,
  Garrison,
  Lands,
};
const PAGES: Readonly<Record<string, ComponentType>> = { Specialists, Study, Legends, Accounts };

/** Everything that the party owns, employs and has in hand. */
export function Ledger({ opensAt }: { readonly opensAt?: string }): ReactNode {
  const { domain, place } = useControls().view;
  const [id, setId] = useState(place.kind === 'stronghold' ? place.holding : undefined);
  const holding = domain.holdings.find((each) => each.id === id) ?? domain.holdings[0];
  const names = Object.keys({ ...(holding && HOLDING_PAGES), ...PAGES });
  const [page, setPage] = useState(opensAt ?? names[0] ?? '');
  const [HoldingPage, Page] = [HOLDING_PAGES[page], PAGES[page]];
  return (
    <div className="delving-stack ledger">
      <div className="chips" role="group" aria-label="Pages of the ledger">
        {names.map((name) => (
          <button key={name} type="button" aria-pressed={name === page} onClick={() => setPage(name)}>
            {name}
          </button>
        ))}
      </div>
      <Grievances />
      <Store />
      {holding && HoldingPage && domain.holdings.length > 1 && (
        <Select
          label="Holding"
          choices={domain.holdings.map((each) => ({ value: each.id, label: each.name }))}
          value={holding.id}
          onChange={setId}
        />
      )}
      {holding && HoldingPage && <HoldingPage holding={holding} />}
      {Page && <Page />}
      <Waiting />
    </div>
  );
}

export function LedgerDialog({ opensAt }: { readonly opensAt?: string }): ReactNode {
  const { close } = useControls();
  return (
    <Dialog title="The ledger" wide onClose={close}>
      <section className="paper">
        <Ledger opensAt={opensAt} />
      </section>
    </Dialog>
  );
}
