import { type ReactNode, useState } from 'react';
import { amount, EQUIPMENT, type Gear, livingOf } from '../../../../games/delving/index.ts';
import { Select, Stepper } from '../../../widgets/fields.tsx';
import { ActionButton } from '../answers.tsx';
import { useControls } from '../controls.ts';
import { Pack } from '../party/Pack.tsx';
import { namesOf } from '../party/words.ts';

const SHELVES: Readonly<Record<string, readonly Gear['sort'][]>> = {
  Supplies: ['supply'],
  Weapons: ['weapon'],
  Missiles: ['launcher', 'ammunition'],
  Armor: ['armor', 'shield', 'helmet'],
};

function notesOn({ weight, armorClass, twoHanded, holds }: Gear): string {
  return [
    weight > 0 && `${amount(weight)} lb`,
    armorClass && `AC ${armorClass}`,
    twoHanded && 'two hands',
    holds && `holds ${holds} lb`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function Shop(): ReactNode {
  const { view, plays } = useControls();
  const [buyerId, setBuyerId] = useState<string>();
  const [shelf, setShelf] = useState('Supplies');
  const [lots, setLots] = useState(1);
  const living = livingOf(view).filter(({ id }) => plays?.(id) ?? true);
  const buyer = living.find(({ id }) => id === buyerId) ?? living[0];
  if (!buyer) return <p>The shopkeeper waits for a customer. Roll a party first.</p>;
  return (
    <>
      <div className="delving-fields">
        <Select label="Customer" choices={namesOf(living)} value={buyer.id} onChange={setBuyerId} />
        <Select
          label="Shelf"
          choices={Object.keys(SHELVES).map((value) => ({ value, label: value }))}
          value={shelf}
          onChange={setShelf}
        />
        <Stepper label="How many" min={1} max={20} value={lots} onChange={setLots} />
      </div>
      <div className="delving-columns">
        <ul className="delving-rows">
          {EQUIPMENT.filter(({ sort }) => SHELVES[shelf]?.includes(sort)).map((gear) => (
            <li key={gear.id}>
              <span>
                {gear.name}
                {gear.lot * lots > 1 && ` ×${gear.lot * lots}`}
                <small>{notesOn(gear)}</small>
              </span>
              <ActionButton action={{ type: 'buy', figure: buyer.id, gear: gear.id, lots }}>
                <span className="visually-hidden">Buy {gear.name.toLowerCase()}, </span>
                {amount(gear.cost * lots)} gp
              </ActionButton>
            </li>
          ))}
        </ul>
        <div className="delving-stack">
          <Pack holder={buyer} />
          <p className="muted">Pick a thing to sell it, ready it or hand it on.</p>
        </div>
      </div>
    </>
  );
}
