import { type ReactNode, useState } from 'react';
import { itemSummary } from '../../../../games/cavern/catalog.ts';
import { ITEMS } from '../../../../games/cavern/data/items.ts';
import { goldFor } from '../../../../games/cavern/heroes/purse.ts';
import { priceFor } from '../../../../games/cavern/heroes/town.ts';
import type { Model } from '../../../../games/cavern/state.ts';
import { ActionButton, type Controls } from '../ActionButton.tsx';
import { Entry } from '../heroes/Profile.tsx';
import { ITEM_GROUPS } from '../words.ts';

const WARES = [...ITEMS.values()].filter(({ magic }) => !magic);
const SHELVES = [...new Set(WARES.map(({ kind }) => ITEM_GROUPS[kind]))];

export function Shop({ controls, hero }: { readonly controls: Controls; readonly hero: Model }): ReactNode {
  const [shelf, setShelf] = useState(ITEM_GROUPS.body);
  return (
    <section className="panel cavern-shop" aria-label="Shop">
      <h3>
        The shop{' '}
        <span>
          {goldFor(controls.view, hero)} gs {controls.view.shares ? 'is your share' : 'to spend'}
        </span>
      </h3>
      <div className="chips">
        {SHELVES.map((name) => (
          <button key={name} type="button" aria-pressed={name === shelf} onClick={() => setShelf(name)}>
            {name}
          </button>
        ))}
      </div>
      <ul className="cavern-entries">
        {WARES.filter(({ kind }) => ITEM_GROUPS[kind] === shelf).map((item) => (
          <Entry key={`${hero.id} ${item.id}`} name={item.name} text={itemSummary(item)}>
            <ActionButton controls={controls} action={{ type: 'buy', figure: hero.id, item: item.id }}>
              Buy<span className="visually-hidden"> {item.name}</span> for {priceFor(hero, item)}
            </ActionButton>
          </Entry>
        ))}
      </ul>
    </section>
  );
}
