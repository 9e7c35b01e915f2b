/** Pieces that the ledger's pages share. */
import { type ReactNode, useState } from 'react';
import { counted } from '../../../../core/words.ts';
import type { Terms } from '../../../../games/delving/domain/index.ts';
import { amount, type DelvingAction } from '../../../../games/delving/index.ts';
import { type Choice, Select } from '../../../widgets/fields.tsx';
import { ActionButton } from '../answers.tsx';

export function termsText({ gold, days }: Terms): string {
  return [gold > 0 && `${amount(gold)} gp`, counted(days, 'day')].filter(Boolean).join(', ');
}

export interface Commission extends Choice {
  readonly action: DelvingAction;
  readonly terms: Terms;
  readonly hint?: string;
}

interface PickerProps {
  readonly label: string;
  readonly verb: string;
  readonly choices: readonly Commission[];
}

/** One thing out of a list, with its price and time on the button that orders it. */
export function Picker({ label, verb, choices }: PickerProps): ReactNode {
  const [value, setValue] = useState<string>();
  const chosen = choices.find((choice) => choice.value === value) ?? choices[0];
  if (!chosen) return undefined;
  return (
    <div className="ledger-picker">
      <Select label={label} hint={chosen.hint} choices={choices} value={chosen.value} onChange={setValue} />
      <ActionButton action={chosen.action}>
        {verb}: {termsText(chosen.terms)}
      </ActionButton>
    </div>
  );
}

interface ProgressProps {
  readonly what: string;
  readonly days: number;
  readonly left: number;
  readonly note: string;
  readonly children?: ReactNode;
}

export function Progress({ what, days, left, note, children }: ProgressProps): ReactNode {
  return (
    <li>
      <span>
        {what}
        <small>{note}</small>
      </span>
      <progress className="ledger-progress" aria-label={what} max={days} value={days - left} />
      {children}
    </li>
  );
}
