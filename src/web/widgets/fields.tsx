import { useId, type ReactNode } from 'react';
import './fields.css';

interface FieldProps<Value> {
  readonly label: string;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly value: Value;
  onChange(value: Value): void;
}

interface FrameProps extends Pick<FieldProps<unknown>, 'label' | 'hideLabel' | 'hint'> {
  /** Draws the control, given the attributes that tie it to its label and hint. */
  children(ties: { readonly id: string; readonly 'aria-describedby'?: string }): ReactNode;
}

function Field({ label, hideLabel, hint, children }: FrameProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'caption'}>
        {label}
      </label>
      {children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface TextFieldProps extends FieldProps<string> {
  readonly type?: 'text' | 'search';
  readonly placeholder?: string;
}

export function TextField({ type = 'text', placeholder, value, onChange, ...frame }: TextFieldProps): ReactNode {
  return (
    <Field {...frame}>
      {(ties) => (
        <input
          {...ties}
          type={type}
          autoComplete="off"
          placeholder={placeholder}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

export interface Choice<Value extends string = string> {
  readonly value: Value;
  readonly label: string;
  /** A heading to list it under. */
  readonly group?: string;
}

interface SelectProps<Value extends string> extends FieldProps<Value> {
  readonly choices: readonly Choice<Value>[];
}

export function Select<Value extends string>({ choices, value, onChange, ...frame }: SelectProps<Value>): ReactNode {
  const groups = [...new Set(choices.map(({ group }) => group))];
  const optionsOf = (group: string | undefined): ReactNode =>
    choices
      .filter((choice) => choice.group === group)
      .map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ));
  return (
    <Field {...frame}>
      {(ties) => (
        <select {...ties} value={value} onChange={(event) => onChange(event.target.value as Value)}>
          {optionsOf(undefined)}
          {groups.filter(Boolean).map((group) => (
            <optgroup key={group} label={group}>
              {optionsOf(group)}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}

interface StepperProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
}

const STEP_KEYS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1, PageUp: 5, PageDown: -5 };

export function Stepper({ min, max, value, onChange, label, hideLabel, hint }: StepperProps): ReactNode {
  const id = useId();
  const step = (by: number): void => {
    // A value that arrives out of range may still be stepped back towards it.
    const next = by > 0 ? Math.min(value + by, Math.max(max, value)) : Math.max(value + by, Math.min(min, value));
    if (next !== value) onChange(next);
  };
  const button = (by: number, name: string, sign: string, spent: boolean): ReactNode => (
    <button type="button" tabIndex={-1} aria-label={`${name} ${label}`} aria-disabled={spent} onClick={() => step(by)}>
      {sign}
    </button>
  );
  return (
    <div className="field">
      <span id={id} className={hideLabel ? 'visually-hidden' : 'caption'}>
        {label}
      </span>
      <div className="stepper">
        {button(-1, 'Lower', '−', value <= min)}
        <span
          role="spinbutton"
          tabIndex={0}
          aria-labelledby={id}
          aria-valuemin={min}
          aria-valuemax={max}
          aria-valuenow={value}
          onKeyDown={(event) => {
            const by = STEP_KEYS[event.key];
            if (by === undefined) return;
            event.preventDefault();
            step(by);
          }}
        >
          {value}
        </span>
        {button(1, 'Raise', '+', value >= max)}
      </div>
      {hint && <small>{hint}</small>}
    </div>
  );
}

export function Switch({ label, hint, value, onChange }: Omit<FieldProps<boolean>, 'hideLabel'>): ReactNode {
  const id = useId();
  return (
    <div className="switch">
      <input
        id={id}
        type="checkbox"
        role="switch"
        aria-describedby={hint ? `${id}-hint` : undefined}
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
      <label htmlFor={id}>{label}</label>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
