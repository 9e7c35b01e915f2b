import { type ReactNode, useState } from 'react';
import dice from '~icons/rolling-dices';
import padlock from '~icons/padlock';
import padlockOpen from '~icons/padlock-open';
import quill from '~icons/quill-ink';
import { headingOf, type Part, type WriteUp } from '../../core/write-up.ts';
import { IconButton } from '../widgets/IconButton.tsx';
import { PassageText } from './PassageText.tsx';
import { type Changes, HEADING } from './recipe.ts';
import { RewriteDialog } from './RewriteDialog.tsx';
import { locking, rerolling, unlocking } from './sheet.ts';

interface ChangeProps {
  readonly changes: Changes;
  onChange(changes: Changes): void;
}

export const anchorOf = (id: string): string => `screen-part-${id}`;

function RewriteButton({ part, changes, onChange }: ChangeProps & { readonly part: Part }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={quill} label={`Rewrite ${headingOf(part)}`} onPress={() => setOpen(true)} />
      {open && (
        <RewriteDialog
          passage={part}
          onDone={(passage) => onChange(locking(changes, part.id, passage))}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

function KeyPart({ part, changes, onChange }: ChangeProps & { readonly part: Part }): ReactNode {
  const heading = headingOf(part);
  const locked = changes.locked.includes(part.id);
  return (
    <section id={anchorOf(part.id)} className="screen-part" data-locked={locked} tabIndex={-1}>
      <header>
        <h3>{heading}</h3>
        <div className="screen-tools">
          {!locked && !changes.frozen && (
            <IconButton
              icon={dice}
              label={`Reroll ${heading}`}
              onPress={() => onChange(rerolling(changes, [part.id]))}
            />
          )}
          {locked && <span className="caption">Locked</span>}
          <RewriteButton part={part} changes={changes} onChange={onChange} />
          <IconButton
            icon={locked ? padlock : padlockOpen}
            label={`${locked ? 'Unlock' : 'Lock'} ${heading}`}
            onPress={() => onChange(locked ? unlocking(changes, part.id) : locking(changes, part.id, part))}
          />
        </div>
      </header>
      <PassageText passage={part} />
    </section>
  );
}

interface KeyProps extends ChangeProps {
  readonly writeUp: WriteUp;
  /** Says how to roll it again. */
  readonly colophon: string;
}

export function Key({ writeUp, colophon, ...changing }: KeyProps): ReactNode {
  return (
    <article className="screen-key paper" aria-label="The key">
      <div className="screen-title">
        <header>
          <h2>{writeUp.title}</h2>
          <div className="screen-tools">
            <RewriteButton part={{ ...writeUp, id: HEADING }} {...changing} />
          </div>
        </header>
        <PassageText passage={writeUp} />
      </div>
      {writeUp.parts.map((part) => (
        <KeyPart key={part.id} part={part} {...changing} />
      ))}
      <small className="screen-colophon">{colophon}</small>
    </article>
  );
}
