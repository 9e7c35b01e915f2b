import type { ReactNode } from 'react';
import { NO_EFFECT } from '../../../../../games/arena/editions/underearth/catalog.ts';
import { appraise } from '../../../../../games/arena/editions/underearth/characters/creation.ts';
import { type Possession, possessionsOf } from '../../../../../games/arena/editions/underearth/characters/document.ts';
import { bearerOf, bearersOf } from '../../../../../games/arena/editions/underearth/characters/outfit.ts';
import {
  billOf,
  craftsOf,
  dollars,
  itemOf,
  priceOf,
} from '../../../../../games/arena/editions/underearth/characters/purse.ts';
import { type Item, ITEMS, MOST_ENCHANTMENT } from '../../../../../games/arena/editions/underearth/data/items.ts';
import type { Armor, Gear } from '../../../../../games/arena/gear.ts';
import { Button } from '../../../../widgets/Button.tsx';
import { Select, Stepper, TextField } from '../../../../widgets/fields.tsx';
import type { CharacterProps } from './props.ts';

const GROUPS: Readonly<Record<Item['kind'], string>> = {
  enchantment: 'Enchantments',
  explosive: 'Explosive gems',
  gem: 'Other gems',
  arrow: 'Arrows',
  key: 'Locks and keys',
  ring: 'Rings',
  chemical: 'Chemical potions',
  alchemical: 'Alchemical potions',
};

const FOR_SALE = ITEMS.flatMap(({ id, name, kind, price }) =>
  price === null ? [] : { value: id, label: `${name}, ${dollars(price)}`, group: GROUPS[kind] },
);

const BONUSES: Readonly<Record<string, readonly (readonly ['dx' | 'damage' | 'stops', string])[]>> = {
  'enchanted-weapon': [
    ['dx', 'DX bonus'],
    ['damage', 'Damage bonus'],
  ],
  'enchanted-armor': [['stops', 'More hits stopped']],
};

const MOST_BUDGET_DIGITS = 8;

interface RowProps {
  readonly possession: Possession;
  readonly gear: readonly (Gear | Armor)[];
  onChange(...replacement: Possession[]): void;
}

function ItemRow({ possession, gear, onChange }: RowProps): ReactNode {
  const item = itemOf(possession);
  const suits = bearersOf(item);
  const bearers = [...new Map(gear.filter((each) => suits?.(each)).map(({ id, name }) => [id, name]))];
  return (
    <li className="panel">
      <p>
        <strong>{item.name}</strong>, {dollars(priceOf(possession))}
        <small>{item.effect ?? NO_EFFECT}.</small>
      </p>
      {suits && (
        <Select
          label="On"
          choices={[
            { value: '', label: 'The first that suits' },
            ...bearers.map(([value, label]) => ({ value, label })),
          ]}
          value={bearerOf(possession, gear) < 0 ? '' : (possession.on ?? '')}
          onChange={(on) => onChange({ ...possession, on: on || undefined })}
        />
      )}
      {BONUSES[item.id]?.map(([key, label]) => (
        <Stepper
          key={key}
          label={label}
          min={0}
          max={MOST_ENCHANTMENT}
          value={possession[key] ?? 0}
          onChange={(value) => onChange({ ...possession, [key]: value })}
        />
      ))}
      <TextField
        label="Gift from"
        placeholder="Nobody"
        value={possession.from ?? ''}
        onChange={(from) => onChange({ ...possession, from: from || undefined })}
      />
      <Button onPress={() => onChange()}>Remove</Button>
    </li>
  );
}

export function ItemsPanel({ figure, onChange }: CharacterProps): ReactNode {
  const { sheet, ready, slung } = appraise(figure);
  const possessions = possessionsOf(figure);
  const set = (items: readonly Possession[]): void =>
    onChange({ ...figure, items: items.length > 0 ? items : undefined });
  const add = (item: string): void => {
    const [key] = BONUSES[item]?.at(-1) ?? [];
    if (item) set([...possessions, { item, ...(key && { [key]: 1 }) }]);
  };
  const crafts = craftsOf(figure).map(({ what }) => what);
  return (
    <details className="items" open={possessions.length > 0 || crafts.length > 0 || undefined}>
      <summary>Magic items</summary>
      <div className="builder-grid">
        <TextField
          label="Budget, in dollars"
          hint={`${dollars(billOf(figure))} spent.${crafts.length > 0 ? ` It makes, free: ${crafts.join('; ')}.` : ''}`}
          value={figure.budget ? String(figure.budget) : ''}
          placeholder="0"
          onChange={(text) => {
            const budget = Number(text.replaceAll(/\D/g, '').slice(0, MOST_BUDGET_DIGITS));
            onChange({ ...figure, budget: budget || undefined });
          }}
        />
        <Select label="Add an item" choices={[{ value: '', label: 'Choose…' }, ...FOR_SALE]} value="" onChange={add} />
      </div>
      <ul>
        {possessions.map((possession, place) => (
          <ItemRow
            key={place}
            possession={possession}
            gear={[...(sheet.armor ? [sheet.armor] : []), ...ready, ...slung]}
            onChange={(...replacement) => set(possessions.toSpliced(place, 1, ...replacement))}
          />
        ))}
      </ul>
    </details>
  );
}
