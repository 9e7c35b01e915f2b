import type { ReactNode } from 'react';
import { toId } from '../../../core/names.ts';
import { valueAt } from '../../../formats/checking.ts';
import { RANDOM_MAGIC, TRAP_KINDS } from '../../../games/cavern/crawls/crawl.ts';
import { ATTRIBUTES } from '../../../games/cavern/data/attributes.ts';
import { BESTIARY } from '../../../games/cavern/data/bestiary.ts';
import { ITEMS } from '../../../games/cavern/data/items.ts';
import { STATS, type Stats } from '../../../games/cavern/data/traits.ts';
import { withKey } from '../../games/with-key.ts';
import { Button } from '../../widgets/Button.tsx';
import { Select, Stepper, Switch } from '../../widgets/fields.tsx';
import { choicesOf, Line, Prose } from '../controls.tsx';
import type { Mapping, ThingKind } from './cavern-key.ts';

const HIGHEST: Stats = { spe: 12, bra: 10, acc: 10, mel: 10, for: 18, vit: 14 };
const MONSTERS = [...BESTIARY.values()].map(({ id, name }) => ({ value: id, label: name }));
const LOCKS = [{ value: '', label: 'None' }, ...choicesOf(['light', 'medium', 'heavy'])];

interface FormProps {
  readonly written: Mapping;
  onChange(written: Mapping): void;
}

/** Ties a control to one key. */
type Bind<Value> = (key: string) => { readonly value: Value; onChange(value: unknown): void };

function binder({ written, onChange }: FormProps): { text: Bind<unknown>; id: Bind<string>; flag: Bind<boolean> } {
  const bind: Bind<unknown> = (key) => ({
    value: valueAt(written, [key]),
    onChange: (value) => onChange(withKey(written, key, value === false || value === '' ? undefined : value)),
  });
  return {
    text: bind,
    id: (key: string) => ({ ...bind(key), value: toId(String(bind(key).value ?? '')) }),
    flag: (key: string) => ({ ...bind(key), value: bind(key).value === true }),
  };
}

interface ListProps {
  readonly label: string;
  readonly ids: readonly string[];
  readonly value: unknown;
  onChange(ids: string[] | undefined): void;
}

function IdList({ label, ids, value, onChange }: ListProps): ReactNode {
  const chosen = (value ?? []) as string[];
  const choices = [{ value: '', label: 'Add…' }, ...choicesOf(ids)];
  return (
    <>
      <Select label={label} choices={choices} value="" onChange={(id) => onChange([...chosen, id])} />
      {choicesOf(chosen).map((choice, index) => (
        <Button key={index} onPress={() => onChange(chosen.length > 1 ? chosen.toSpliced(index, 1) : undefined)}>
          Remove {choice.label}
        </Button>
      ))}
    </>
  );
}

function MonsterForm(props: FormProps): ReactNode {
  const { written, onChange } = props;
  const { text, id, flag } = binder(props);
  const own = text('stats');
  const stats = { ...BESTIARY.get(id('monster').value)?.stats, ...(own.value as Stats) };
  const ordinary = ['custom', 'stats', 'attributes'].reduce((rest, key) => withKey(rest, key, undefined), written);
  return (
    <>
      <Select label="Monster" choices={MONSTERS} {...id('monster')} />
      <Line label="Its name" {...text('name')} />
      <IdList label="Gear" ids={[...ITEMS.keys()]} {...text('gear')} />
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
          <IdList label="Attributes" ids={[...ATTRIBUTES.keys()]} {...text('attributes')} />
        </>
      )}
    </>
  );
}

export function ThingForm({ kind, ...props }: FormProps & { readonly kind: ThingKind }): ReactNode {
  const { text, id, flag } = binder(props);
  switch (kind) {
    case 'monster':
      return <MonsterForm {...props} />;
    case 'trap':
      return (
        <>
          <Select label="Kind of trap" choices={choicesOf(TRAP_KINDS)} {...id('kind')} />
          <Switch label="Can be dodged" {...flag('dodge')} />
          <Switch label="Poisoned" {...flag('poisoned')} />
          <Switch label="Permanent" {...flag('permanent')} />
        </>
      );
    case 'chest':
      return (
        <>
          <div className="editor-fields">
            <Line label="Gold" {...text('gold')} />
            <Select label="Lock" choices={LOCKS} {...id('lock')} />
          </div>
          <IdList label="Items" ids={[RANDOM_MAGIC, ...ITEMS.keys()]} {...text('items')} />
          <Line label="Prize to recover" {...text('prize')} />
        </>
      );
    case 'person':
      return (
        <>
          <Line label="Their name" {...text('name')} />
          <Prose label="Says" {...text('says')} />
        </>
      );
  }
}
