import type { ReactNode } from 'react';
import { valueAt } from '../../../formats/checking.ts';
import { withKey } from '../../games/with-key.ts';
import { Button } from '../../widgets/Button.tsx';
import { type Choice, Select, Switch } from '../../widgets/fields.tsx';
import { ListField } from '../../widgets/ListField.tsx';
import { Amount, binder, type FormProps, Line, type MapEditorProps, type Mapping, namedChoices } from '../controls.tsx';
import { withTopKey } from '../dungeon/place.ts';

interface ResultFormProps extends FormProps {
  readonly sides: readonly Choice[];
  readonly figures: readonly Choice[];
}

function ResultForm({ sides, figures, ...form }: ResultFormProps): ReactNode {
  const { text, name, flag, list } = binder(form);
  const casualties = text('casualties');
  const losses = binder({ written: (casualties.value ?? {}) as Mapping, onChange: casualties.onChange });
  return (
    <>
      <Select label="Winner" choices={[{ value: '', label: 'Nobody: a draw' }, ...sides]} {...name('winner')} />
      <ListField label="If these have fallen" choices={figures} {...list('fallen')} />
      <ListField label="And these survive" choices={figures} {...list('surviving')} />
      <div className="editor-fields">
        <Select
          label="And losses of"
          choices={[{ value: '', label: 'No side' }, ...sides]}
          value={losses.name('side').value}
          onChange={(side) => casualties.onChange(side && withKey(casualties.value, 'side', side))}
        />
        {casualties.value !== undefined && (
          <>
            <Amount label="At least" {...losses.text('atLeast')} />
            <Amount label="At most" {...losses.text('atMost')} />
          </>
        )}
      </div>
      <Switch
        label="It ends the fight that turn"
        hint="Otherwise it is judged when one side is left."
        {...flag('atOnce')}
      />
      <Line label="Grade" placeholder="Major victory" {...text('grade')} />
      <Line label="Told as" placeholder="The captain has fallen." longest={300} {...text('reason')} />
    </>
  );
}

export function Victory({
  draft,
  names,
  onChange,
}: MapEditorProps & { readonly names: readonly unknown[] }): ReactNode {
  const results = (valueAt(draft.rest, ['victory']) ?? []) as Mapping[];
  const change = (next: readonly Mapping[]): void =>
    onChange(withTopKey(draft, 'victory', next.length > 0 ? next : undefined));
  const sides = namedChoices(draft.sides.map(({ name }) => name));
  return (
    <>
      <p className="editor-hint">
        The first result that holds decides the game. Otherwise the last side standing wins.
      </p>
      {results.map((written, index) => (
        <section key={index} className="editor-form editor-part" aria-label={`Result ${index + 1}`}>
          <div className="editor-part-head">
            <h3>Result {index + 1}</h3>
            {index > 0 && (
              <Button onPress={() => change(results.toSpliced(index, 1).toSpliced(index - 1, 0, written))}>
                Move up
              </Button>
            )}
            <Button onPress={() => change(results.toSpliced(index, 1))}>Remove</Button>
          </div>
          <ResultForm
            {...{ written, sides }}
            figures={namedChoices(names)}
            onChange={(changed) => change(results.with(index, changed))}
          />
        </section>
      ))}
      <Button onPress={() => change([...results, { winner: sides[0]?.value }])}>Add a result</Button>
    </>
  );
}
