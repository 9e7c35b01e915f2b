import type { ReactNode } from 'react';
import { useHotkey } from './use-hotkey.ts';

interface ButtonProps {
  readonly children: ReactNode;
  /** The sensible answer. */
  readonly primary?: boolean;
  /** It destroys something. */
  readonly danger?: boolean;
  /** A `KeyboardEvent.key`, such as "Enter" or "S". */
  readonly hotkey?: string;
  /** Disables the button, and says why. */
  readonly refusal?: string;
  readonly pressed?: boolean;
  onPress(): void;
}

export function Button({ children, primary, danger, hotkey, refusal, pressed, onPress }: ButtonProps): ReactNode {
  const press = (): void => (refusal === undefined ? onPress() : undefined);
  useHotkey(hotkey, press);
  return (
    <button
      type="button"
      className={['button', primary && 'primary', danger && 'danger'].filter(Boolean).join(' ')}
      aria-disabled={refusal !== undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={hotkey}
      title={refusal}
      onClick={press}
    >
      {children}
      {hotkey && <kbd aria-hidden="true">{hotkey}</kbd>}
    </button>
  );
}
