import { type ComponentType, type ReactNode, useState } from 'react';
import { livingOf, membersOf, slotRows, type TownView } from '../../../../games/delving/index.ts';
import { Eyrie } from '../air/Eyrie.tsx';
import { useControls } from '../controls.ts';
import { Ledger } from '../domain/Ledger.tsx';
import { Preparation } from '../party/Magic.tsx';
import { Harbor } from '../sea/Harbor.tsx';
import { Hiring } from './Hiring.tsx';
import { Inn } from './Inn.tsx';
import { Shop } from './Shop.tsx';
import { Temple } from './Temple.tsx';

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
