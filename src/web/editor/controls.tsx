import { type ReactNode, useId } from 'react';
import { capitalized } from '../../core/words.ts';
import type { GameUi } from '../games/game-ui.ts';
import type { Draft } from '../pages/setup/draft.ts';
import { Button } from '../widgets/Button.tsx';
import { type Choice, TextField } from '../widgets/fields.tsx';

export interface MapEditorProps {
  readonly ui: GameUi;
  readonly draft: Draft;
  onChange(draft: Draft): void;
}

export function choicesOf<Value extends string>(values: readonly Value[]): Choice<Value>[] {
  return values.map((value) => ({ value, label: capitalized(value.replaceAll('-', ' ')) }));
}

interface ToolboxProps<Tool extends string> {
  readonly tools: readonly Tool[];
  readonly chosen: Tool;
  readonly hint: string;
  onChoose(tool: Tool): void;
  /** The chosen tool's settings. */
  readonly children?: ReactNode;
}

export function Toolbox<Tool extends string>(props: ToolboxProps<Tool>): ReactNode {
  return (
    <section className="panel editor-tools" aria-label="Tools">
      <div className="editor-toolbox">
        {choicesOf(props.tools).map(({ value, label }) => (
          <Button key={value} pressed={value === props.chosen} onPress={() => props.onChoose(value)}>
            {label}
          </Button>
        ))}
      </div>
      <small className="muted">{props.hint}</small>
      {props.children}
    </section>
  );
}

interface KeyFieldProps {
  readonly label: string;
  readonly value: unknown;
  /** Given undefined when the field is empty, so that its key is left out. */
  onChange(value: string | undefined): void;
}

export function Line({ label, value, onChange }: KeyFieldProps): ReactNode {
  return <TextField label={label} value={String(value ?? '')} onChange={(text) => onChange(text || undefined)} />;
}

export function Prose({ label, value, onChange }: KeyFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className="caption">
        {label}
      </label>
      <textarea
        id={id}
        rows={3}
        maxLength={4000}
        value={String(value ?? '')}
        onChange={({ target }) => onChange(target.value || undefined)}
      />
    </div>
  );
}

export function Amount(props: Omit<KeyFieldProps, 'onChange'> & { onChange(value?: number): void }): ReactNode {
  return <Line {...props} onChange={(text) => props.onChange(Number(text?.replace(/\D/g, '')) || undefined)} />;
}
