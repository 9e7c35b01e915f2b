import { type ReactNode, useState } from 'react';
import {
  amount,
  type Creature,
  isMystery,
  type Item,
  livingOf,
  loadLimitsOf,
  loadOf,
  natureText,
  PARTY,
  SAGE_FEE,
  salePrice,
  speedOf,
  stackName,
} from '../../../../games/delving/index.ts';
import { Select } from '../../../widgets/fields.tsx';
import { ActionButton } from '../answers.tsx';
import { useControls } from '../controls.ts';
import { namesOf } from './words.ts';

function ItemActions({ holder, item }: { readonly holder: Creature; readonly item: Item }): ReactNode {
  const { view } = useControls();
  const others = livingOf(view).filter(({ id }) => id !== holder.id);
  const [to = others[0]?.id, setTo] = useState<string>();
  const held = { figure: holder.id, item: item.id };
  const inTown = view.place.kind === 'town';
  return (
    <div className="actions">
      <ActionButton action={{ type: 'equip', ...held, on: !item.inUse }}>
        {item.inUse ? 'Put away' : 'Ready'}
      </ActionButton>
      <ActionButton action={{ type: 'drop', ...held }}>Drop</ActionButton>
      {inTown && <ActionButton action={{ type: 'sell', ...held }}>Sell, {amount(salePrice(item))} gp</ActionButton>}
      {inTown && (item.nature || isMystery(item)) && (
        <ActionButton action={{ type: 'consult-sage', ...held }}>Ask a sage, {SAGE_FEE} gp</ActionButton>
      )}
      {to && (
        <>
          <Select label="Who takes it" hideLabel choices={namesOf(others)} value={to} onChange={setTo} />
          <ActionButton action={{ type: 'give', ...held, to }}>Give</ActionButton>
        </>
      )}
    </div>
  );
}

export function loadText(creature: Creature): string {
  const load = loadOf(creature);
  const limit = loadLimitsOf(creature).find((most) => load <= most);
  return `${amount(load)} lb: moves ${speedOf(creature)}″${limit === undefined ? '' : `, up to ${amount(limit)} lb`}`;
}

export function Pack({ holder }: { readonly holder: Creature }): ReactNode {
  const { view } = useControls();
  const [openId, setOpenId] = useState<string>();
  const canHandle = holder.side === PARTY && view.question?.kind === 'leisure';
  return (
    <section className="delving-stack">
      <h3>
        Carried by {holder.name} <small>{loadText(holder)}</small>
      </h3>
      {holder.items.length === 0 && <p className="muted">Nothing.</p>}
      <ul className="delving-pack">
        {holder.items.map((item, index) => {
          const isOpen = canHandle && openId === item.id;
          return (
            <li key={item.id || index}>
              <button
                type="button"
                disabled={!canHandle}
                aria-expanded={isOpen}
                onClick={() => setOpenId(isOpen ? undefined : item.id)}
              >
                <span>
                  {stackName(item)}
                  {item.inUse && <em> in use</em>}
                </span>
                {item.weight > 0 && <small>{amount(item.weight * item.count)} lb</small>}
              </button>
              {item.nature && <small>{natureText(item.nature)}</small>}
              {isOpen && <ItemActions holder={holder} item={item} />}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
