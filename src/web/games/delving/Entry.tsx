import { type ReactNode, useState } from 'react';
import type { DelvingAction } from '../../../games/delving/index.ts';
import { Dialog } from '../../widgets/Dialog.tsx';
import { TextField } from '../../widgets/fields.tsx';
import { useControls } from './controls.ts';

export interface EntryProps {
  readonly label: string;
  readonly verb: string;
  readonly initial?: string;
  /** The most characters that the rules take. */
  readonly longest?: number;
  /** More fields. */
  readonly children?: ReactNode;
  /** The action for these words, or why they will not do. */
  actionFor(text: string): DelvingAction | string;
  onSent?(): void;
}

/** Words or a number that an action needs. */
export function Entry({
  label,
  verb,
  initial = '',
  longest = 2000,
  children,
  actionFor,
  onSent,
}: EntryProps): ReactNode {
  const { act, refusal } = useControls();
  const [text, setText] = useState(initial);
  const [fault, setFault] = useState<string>();
  function send(words: string): string | undefined {
    if (words === '') return 'Write something first.';
    if (words.length > longest) return `That is over ${longest} characters long.`;
    const action = actionFor(words);
    if (typeof action === 'string') return action;
    if (!act(action)) return refusal(action) ?? 'The table is busy. Try again in a moment.';
    if (initial === '') setText('');
    onSent?.();
    return undefined;
  }
  return (
    <form
      className="delving-entry"
      onSubmit={(event) => {
        event.preventDefault();
        setFault(send(text.trim()));
      }}
    >
      <TextField label={label} value={text} onChange={setText} />
      {children}
      <button type="submit" className="button">
        {verb}
      </button>
      {fault && (
        <small className="refusal" role="alert">
          {fault}
        </small>
      )}
    </form>
  );
}

export function EntryDialog({ title, ...entry }: EntryProps & { readonly title: string }): ReactNode {
  const { close } = useControls();
  return (
    <Dialog title={title} onClose={close}>
      <Entry {...entry} onSent={close} />
    </Dialog>
  );
}

export function numbered(most: number, actionFor: (count: number) => DelvingAction): EntryProps['actionFor'] {
  return (text) => {
    const count = Number(text.replaceAll(',', ''));
    return Number.isInteger(count) && count >= 1 && count <= most
      ? actionFor(count)
      : `Give a whole number from 1 to ${most.toLocaleString('en-US')}.`;
  };
}

export function goldDialog(title: string, type: 'bribe' | 'recruit' | 'make-offer', usual = 10): ReactNode {
  return (
    <EntryDialog
      title={title}
      label="Gold pieces"
      verb="Offer"
      initial={String(usual)}
      actionFor={numbered(1_000_000, (gold) => ({ type, gold }))}
    />
  );
}
