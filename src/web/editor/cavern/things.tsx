import type { ReactNode } from 'react';
import chest from '~icons/locked-chest';
import orc from '~icons/orc-head';
import person from '~icons/person';
import trap from '~icons/wolf-trap';
import { RANDOM_MAGIC, TRAP_KINDS } from '../../../games/cavern/crawls/crawl.ts';
import { ATTRIBUTES } from '../../../games/cavern/data/attributes.ts';
import { BESTIARY } from '../../../games/cavern/data/bestiary.ts';
import { ITEMS } from '../../../games/cavern/data/items.ts';
import { SPELLS } from '../../../games/cavern/data/spells.ts';
import { STATS, type Stats } from '../../../games/cavern/data/traits.ts';
import { withKey } from '../../games/with-key.ts';
import { type Choice, Select, Stepper, Switch } from '../../widgets/fields.tsx';
import { ListField } from '../../widgets/ListField.tsx';
import { Amount, binder, choicesOf, type FormProps, Line, NONE, Prose } from '../controls.tsx';
import type { ThingSort } from '../dungeon/kit.ts';

const HIGHEST: Stats = { spe: 12, bra: 10, acc: 10, mel: 10, for: 18, vit: 14 };
const named = (all: ReadonlyMap<string, { name: string }>): Choice[] =>
  [...all].map(([value, { name }]) => ({ value, label: name }));
const MONSTERS = named(BESTIARY);
const LOCKS = [NONE, ...choicesOf(['light', 'medium', 'heavy'])];
const STANCES = choicesOf<string>(['relaxed', 'alert', 'ambush']);

function MonsterForm(props: FormProps): ReactNode {
  const { written, onChange } = props;
  const { text, id, flag, list } = binder(props);
  const own = text('stats');
  const stats = { ...BESTIARY.get(id('monster').value)?.stats, ...(own.value as Stats) };
  const ordinary = ['custom', 'stats', 'attributes'].reduce((rest, key) => withKey(rest, key, undefined), written);
  return (
    <>
      <Select label="Monster" choices={MONSTERS} {...id('monster')} />
      <Line label="Its name" {...text('name')} />
      <ListField label="Gear" choices={named(ITEMS)} {...list('gear')} />
      {(flag('custom').value || Boolean(BESTIARY.get(id('monster').value)?.spells)) && (
        <ListField label="Spells" choices={named(SPELLS)} {...list('spells')} />
      )}
      <Switch
        label="A new kind of monster"
        value={flag('custom').value}
        onChange={(custom) => onChange(custom ? { ...written, custom } : ordinary)}
      />
      {flag('custom').value && (
        <>
          <div className="editor-fields">
            {STATS.map((stat) => (
              <Stepper
                key={stat}
                label={stat.toUpperCase()}
                min={stat === 'acc' ? 0 : 1}
                max={HIGHEST[stat]}
                value={stats[stat] ?? 0}
                onChange={(value) => own.onChange(withKey(own.value, stat, value))}
              />
            ))}
          </div>
          <ListField label="Attributes" choices={named(ATTRIBUTES)} {...list('attributes')} />
        </>
      )}
    </>
  );
}

function TrapForm(props: FormProps): ReactNode {
  const { id, flag } = binder(props);
  return (
    <>
      <Select label="Kind of trap" choices={choicesOf(TRAP_KINDS)} {...id('kind')} />
      <Switch label="Can be dodged" {...flag('dodge')} />
      <Switch label="Poisoned" {...flag('poisoned')} />
      <Switch label="Permanent" {...flag('permanent')} />
    </>
  );
}

function ChestForm(props: FormProps): ReactNode {
  const { text, id, list } = binder(props);
  const lock = text('lock').value;
  const locks = typeof lock === 'number' ? [...LOCKS, { value: String(lock), label: `FOR ${lock}` }] : LOCKS;
  return (
    <>
      <div className="editor-fields">
        <Amount label="Gold" placeholder="50 or 2d10" {...text('gold')} />
        <Select label="Lock" choices={locks} {...id('lock')} />
      </div>
      <ListField label="Items" choices={[...choicesOf([RANDOM_MAGIC]), ...named(ITEMS)]} {...list('items')} />
      <Line label="Prize to recover" {...text('prize')} />
    </>
  );
}

function PersonForm(props: FormProps): ReactNode {
  const { text, flag } = binder(props);
  return (
    <>
      <Line label="Their name" {...text('name')} />
      <Prose label="Says" {...text('says')} />
      <Switch label="Wary" hint="It takes an observation roll to get a word out of them." {...flag('wary')} />
    </>
  );
}

export function BandForm(props: FormProps): ReactNode {
  const stance = binder(props).id('stance');
  return <Select label="Its band is" choices={STANCES} {...stance} value={stance.value || 'alert'} />;
}

export const THINGS: Readonly<Record<string, ThingSort>> = {
  monster: {
    icon: orc,
    hint: 'Click the floor to place one. Those in a room fight together.',
    fresh: { monster: 'goblin-warrior' },
    Form: MonsterForm,
  },
  trap: { icon: trap, hint: 'Click the floor, a door or a chest to set one.', fresh: { kind: 'pit' }, Form: TrapForm },
  chest: { icon: chest, hint: 'Click the floor to leave treasure there.', fresh: { gold: '2d10' }, Form: ChestForm },
  person: {
    icon: person,
    hint: 'Click the floor to place someone to meet or rescue.',
    fresh: { name: 'A prisoner', says: 'Get me out of here.' },
    Form: PersonForm,
  },
};
