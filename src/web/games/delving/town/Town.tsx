import { type ComponentType, type ReactNode, useState } from 'react';
import { capitalized, counted } from '../../../../core/words.ts';
import {
  amount,
  daysToHeal,
  gearOf,
  HELP,
  heroesOf,
  LEAST_OFFER,
  livingOf,
  membersOf,
  slotRows,
  TEMPLE,
  type TempleService,
  type TownView,
} from '../../../../games/delving/index.ts';
import { Scores } from '../../../widgets/Scores.tsx';
import { Eyrie } from '../air/Eyrie.tsx';
import { ActionButton } from '../answers.tsx';
import { payerIn, useControls } from '../controls.ts';
import { Ledger } from '../domain/Ledger.tsx';
import { Entry, numbered } from '../Entry.tsx';
import { Goal } from '../party/Journal.tsx';
import { Preparation } from '../party/Magic.tsx';
import { Harbor } from '../sea/Harbor.tsx';
import { Shop } from './Shop.tsx';

function Inn(): ReactNode {
  const { view } = useControls();
  const { rumours, estates, site } = view.place as TownView;
  const { expeditions, goldRecovered, deepest, fallen } = view.record;
  const days = daysToHeal(view);
  return (
    <>
      <p className="delving-prose">
        {site ? view.campaign?.dungeon : 'The wilderness'} is waiting. Treasure brought home is worth far more
        experience than anything slain for it.
      </p>
      <Goal />
      {expeditions > 0 && (
        <Scores
          scores={[
            ['expeditions', expeditions],
            ['gold won', amount(goldRecovered)],
            ['deepest level', deepest],
          ]}
        />
      )}
      <h3>Rumours</h3>
      {rumours.length === 0 && <p className="muted">None heard yet. Not all of them are true.</p>}
      {rumours.map((rumour, index) => (
        <p key={index} className="delving-prose">
          {rumour}
        </p>
      ))}
      <div className="actions">
        <ActionButton action={{ type: 'ask-rumours', from: 'barkeep' }} />
        <ActionButton action={{ type: 'ask-rumours', from: 'taproom' }} />
      </div>
      <h3>Beds</h3>
      <div className="actions">
        <ActionButton action={{ type: 'lodge' }}>
          Rest until healed{days > 0 && `, ${counted(days, 'day')}`}
        </ActionButton>
        <Entry
          label="Nights"
          verb="Stay"
          initial="1"
          actionFor={numbered(360, (nights) => ({ type: 'lodge', days: nights }))}
        />
      </div>
      {fallen.length + estates.length > 0 && <h3>The fallen</h3>}
      {fallen.map(({ name, title, cause, day }, index) => (
        <p key={index}>
          <strong>{name}</strong>, {title.toLowerCase()}. Day {day}: {cause}.
        </p>
      ))}
      {estates.map(({ heir, of, gold }, index) => (
        <p key={index}>
          {amount(gold)} gp wait for {heir}, heir of {of}: the next hero rolled.
        </p>
      ))}
    </>
  );
}

function Hiring(): ReactNode {
  const { view } = useControls();
  return (
    <div className="delving-columns">
      <ul className="delving-rows">
        {HELP.map(({ id, name, role, gold, gear }) => (
          <li key={id}>
            <span>
              {capitalized(name)}
              <small>{gear.map((each) => gearOf(each)?.name).join(', ')}</small>
            </span>
            <ActionButton action={{ type: 'hire', help: id }}>
              <span className="visually-hidden">Hire {name}, </span>
              {gold} gp{role !== 'animal' && ' a month'}
            </ActionButton>
          </li>
        ))}
      </ul>
      <div className="delving-stack">
        <h3>Heroes</h3>
        <div className="actions">
          <ActionButton action={{ type: 'roll-hero' }} />
          <ActionButton action={{ type: 'roll-party' }} />
        </div>
        <h3>Retainers</h3>
        <p className="muted">
          A retainer has a class, gains levels, and wants at least {LEAST_OFFER} gp to take service.
        </p>
        <div className="actions">
          {heroesOf(view).map(({ id, name }) => (
            <ActionButton key={id} action={{ type: 'seek-retainer', figure: id }}>
              Seek one for {name}
            </ActionButton>
          ))}
        </div>
      </div>
    </div>
  );
}

function Temple(): ReactNode {
  const controls = useControls();
  const { view } = controls;
  return (
    <ul className="delving-rows">
      {(Object.keys(TEMPLE) as TempleService[]).map((service) => {
        const { name, gold, needs } = TEMPLE[service];
        const needy = membersOf(view).filter((member) => needs(member, view.record.minute));
        return (
          <li key={service}>
            <span>
              {name}
              <small>{amount(gold)} gp</small>
            </span>
            {needy.map(({ id, name: who }) => (
              <ActionButton key={id} action={{ type: 'temple', member: id, service, ...payerIn(controls) }}>
                For {who}
              </ActionButton>
            ))}
            {needy.length === 0 && <small>Nobody needs it.</small>}
          </li>
        );
      })}
    </ul>
  );
}

function Study(): ReactNode {
  const { view } = useControls();
  const casters = livingOf(view).filter((member) => slotRows(membersOf(view), member).length > 0);
  if (casters.length === 0) return <p>Nobody has spells to prepare. A cleric gains the first at the 2nd level.</p>;
  return casters.map((caster) => <Preparation key={caster.id} caster={caster} />);
}

const HOUSES: Readonly<Record<string, ComponentType>> = {
  Inn,
  Shop,
  Hiring,
  Temple,
  Spells: Study,
  Harbor,
  Eyrie,
  Ledger,
};

export function Town(): ReactNode {
  const { view } = useControls();
  const [house, setHouse] = useState(view.domain.holdings.length > 0 ? 'Ledger' : 'Inn');
  const House = HOUSES[house] ?? Inn;
  return (
    <div className="delving-town">
      <section className="paper delving-stack">
        <header>
          <h2>{(view.place as TownView).name}</h2>
          <div className="chips">
            {Object.keys(HOUSES).map((name) => (
              <button key={name} type="button" aria-pressed={name === house} onClick={() => setHouse(name)}>
                {name}
              </button>
            ))}
          </div>
        </header>
        <House />
      </section>
    </div>
  );
}
