import { type ReactNode, useId, useState } from 'react';
import { toId, wordsOf } from '../../core/names.ts';
import { capitalized } from '../../core/words.ts';
import { valueAt } from '../../formats/checking.ts';
import type { GameUi } from '../games/game-ui.ts';
import { withKey } from '../games/with-key.ts';
import type { Draft } from '../pages/setup/draft.ts';
import { type Choice, TextField } from '../widgets/fields.tsx';

export type Mapping = Record<string, unknown>;

export interface MapEditorProps {
  readonly ui: GameUi;
  readonly draft: Draft;
  onChange(draft: Draft): void;
  /** Puts the work in hand by, and takes up another. */
  onOpen(draft: Draft): void;
}

export const NONE: Choice = { value: '', label: 'None' };

export function choicesOf<Value extends string>(values: readonly Value[]): Choice<Value>[] {
  return values.map((value) => ({ value, label: capitalized(wordsOf(value)) }));
}

export function namedChoices(names: readonly unknown[]): Choice[] {
  return [...new Set(names.filter(Boolean).map(String))].map((value) => ({ value, label: value }));
}

export interface FormProps {
  readonly written: Mapping;
  onChange(written: Mapping): void;
}

type Bind<Value> = (key: string) => { readonly value: Value; onChange(value: unknown): void };

interface Binder {
  readonly text: Bind<unknown>;
  readonly name: Bind<string>;
  readonly id: Bind<string>;
  readonly flag: Bind<boolean>;
  list(key: string): { readonly ids: string[]; onChange(ids: string[]): void };
}

/** Ties controls to a mapping's keys. An empty control leaves its key out. */
export function binder({ written, onChange }: FormProps): Binder {
  const text: Bind<unknown> = (key) => ({
    value: valueAt(written, [key]),
    onChange: (value) => onChange(withKey(written, key, value === false || value === '' ? undefined : value)),
  });
  return {
    text,
    name: (key) => ({ ...text(key), value: String(text(key).value ?? '') }),
    id: (key) => ({ ...text(key), value: toId(String(text(key).value ?? '')) }),
    flag: (key) => ({ ...text(key), value: text(key).value === true }),
    list: (key) => ({
      ids: [text(key).value ?? []].flat().map(String),
      onChange: (ids) => text(key).onChange(ids.length > 0 ? ids : undefined),
    }),
  };
}

interface KeyFieldProps<Value = string> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly placeholder?: string;
  readonly value: unknown;
  /** Given undefined when the field is empty, so that its key is left out. */
  onChange(value: Value | undefined): void;
}

interface Typing {
  readonly value: string;
  onChange(text: string): void;
}

/** Shows text as it was typed for as long as it means the value, so that a space or a comma is not snatched away. */
function useTyping<Value>(
  { value, onChange }: KeyFieldProps<Value>,
  read: (text: string) => Value | undefined,
): Typing {
  const [typed, setTyped] = useState('');
  const means = String(read(typed) ?? '') === String(value ?? '');
  return {
    value: means ? typed : [value ?? []].flat().join(', '),
    onChange(text) {
      setTyped(text);
      onChange(read(text));
    },
  };
}

const LONGEST_LINE = 80;
const LONGEST_PROSE = 4000;

export function Line({ longest = LONGEST_LINE, ...props }: KeyFieldProps & { readonly longest?: number }): ReactNode {
  return <TextField {...props} {...useTyping(props, (text) => text.slice(0, longest).trim() || undefined)} />;
}

/** What is not a number is passed on as it is, for the game's schema to explain. */
const numberOr = (text: string): number | string => (/^-?\d+$/.test(text) ? Number(text) : text);

export function Amount(props: KeyFieldProps<number | string>): ReactNode {
  const read = (text: string): number | string | undefined =>
    text.trim() ? numberOr(text.replace(/[\s,]/g, '')) : undefined;
  return <TextField {...props} {...useTyping(props, read)} />;
}

export function Amounts(props: KeyFieldProps<(number | string)[]>): ReactNode {
  return <TextField {...props} {...useTyping(props, (text) => text.match(/[^\s,]+/g)?.map(numberOr))} />;
}

export function Prose(props: KeyFieldProps): ReactNode {
  const id = useId();
  const { value, onChange } = useTyping(props, (text) => text.trim() || undefined);
  return (
    <div className="field">
      <label htmlFor={id} className="caption">
        {props.label}
      </label>
      <textarea
        id={id}
        rows={3}
        maxLength={LONGEST_PROSE}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
