import type { ReactNode } from 'react';
import { capitalized } from '../../../../core/words.ts';
import type { CavernAction } from '../../../../games/cavern/actions.ts';
import type { Item } from '../../../../games/cavern/data/items.ts';
import { SPELLS } from '../../../../games/cavern/data/spells.ts';
import type { Model } from '../../../../games/cavern/state.ts';
import { attunements } from '../../../../games/cavern/heroes/inventory.ts';
import { resaleOf } from '../../../../games/cavern/heroes/town.ts';
import { ActionButton, type Controls } from '../ActionButton.tsx';
import { pointsHeld } from '../town/Advancement.tsx';
import { conditionsOf } from '../words.ts';
import { Profile } from './Profile.tsx';

interface Option {
  readonly label: string;
  readonly action: CavernAction;
}

/** A drop-down that acts as soon as something is picked from it. What is refused stays listed, with the reason. */
function ActionList({
  controls,
  name,
  label,
  options,
}: {
  controls: Controls;
  name: string;
  label: string;
  options: readonly Option[];
}): ReactNode {
  if (options.length === 0) return null;
  return (
    <select
      className="button cavern-action-list"
      aria-label={name}
      value=""
      onChange={({ target }) => controls.act((options[Number(target.value)] as Option).action)}
    >
      <option value="">{label}</option>
      {options.map((option, index) => {
        const refusal = controls.refusal(option.action);
        return (
          <option key={index} value={index} disabled={refusal !== undefined}>
            {refusal ? `${option.label}: ${refusal}` : option.label}
          </option>
        );
      })}
    </select>
  );
}

function ItemTools({ controls, model, item }: { controls: Controls; model: Model; item: Item }): ReactNode {
  const { view } = controls;
  const base = { figure: model.id, item: item.id };
  const inTown = view.phase === 'town';
  const button = (action: CavernAction, verb: string, after = ''): ReactNode => (
    <ActionButton controls={controls} action={action}>
      {verb}
      <span className="visually-hidden"> {item.name}</span>
      {after}
    </ActionButton>
  );
  const choices = attunements(model, item.id).map((choice): Option => ({
    label: SPELLS.get(choice)?.name ?? capitalized(choice),
    action: { type: 'attune', ...base, choice },
  }));
  const partings = view.models
    .filter(({ id, side }) => side === model.side && id !== model.id)
    .map(({ id, name }): Option => ({ label: `To ${name}`, action: { type: 'give', ...base, target: id } }));
  return (
    <>
      <ActionList controls={controls} name={`Attune ${item.name}`} label="Attune…" options={choices} />
      {item.use && !inTown && button({ type: 'use', ...base }, item.kind === 'potion' ? 'Drink' : 'Use')}
      {item.kind === 'melee' && item.id !== model.weapon && button({ type: 'wield', ...base }, 'Wield')}
      <ActionList
        controls={controls}
        name={`Pass ${item.name}`}
        label="Pass…"
        options={[...partings, { label: 'Drop it', action: { type: 'drop', ...base } }]}
      />
      {inTown && button({ type: 'sell', ...base }, 'Sell', ` for ${resaleOf(item)}`)}
    </>
  );
}

interface ModelSheetProps {
  readonly controls: Controls;
  readonly model: Model;
  /** The viewer plays it, and is being asked. */
  readonly own: boolean;
}

/** A sheet in play, with what can be done with each thing carried. */
export function ModelSheet({ controls, model, own }: ModelSheetProps): ReactNode {
  const { name, sheet, side, vit } = model;
  const points =
    sheet.hero && controls.view.phase !== 'town' ? [`${pointsHeld(controls.view, model)} advancement points`] : [];
  return (
    <Profile
      {...{ name, sheet, side, vit }}
      notes={[...points, ...conditionsOf(model)]}
      itemTools={(item) => own && <ItemTools controls={controls} model={model} item={item} />}
    />
  );
}
