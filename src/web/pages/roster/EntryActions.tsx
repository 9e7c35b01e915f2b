import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { RosterEntry } from '../../../protocol/api.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { api } from '../../shell/api.ts';
import { useTask } from '../../shell/use-task.ts';
import { Button } from '../../widgets/Button.tsx';
import { Confirm } from '../../widgets/Confirm.tsx';
import { FailureDialog } from '../../widgets/FailureDialog.tsx';
import { figureName } from '../figures/figure-name.ts';
import { FigureDialog } from '../figures/FigureDialog.tsx';
import { enlist } from './enlist.ts';

interface EntryActionsProps {
  readonly ui: GameUi;
  readonly entry: RosterEntry;
  onChanged(): void;
  onRemoved(): void;
}

/** What can be done to a roster figure between games. */
export function EntryActions({ ui, entry, onChanged, onRemoved }: EntryActionsProps): ReactNode {
  const [open, setOpen] = useState<'edit' | 'remove'>();
  const enlisting = useTask();
  const close = (): void => setOpen(undefined);
  const route = `/roster/${entry.id}`;
  const verb = entry.fallen ? 'Forget' : 'Retire';
  if (entry.atTable) {
    return (
      <Link className="button primary" href={`/tables/${entry.atTable}`}>
        Resume the fight
      </Link>
    );
  }
  return (
    <>
      {!entry.fallen && !ui.figures.challenges && (
        <Button primary onPress={() => enlisting.run(() => enlist(entry))}>
          Add to a game
        </Button>
      )}
      {!entry.fallen && (
        <Button onPress={() => setOpen('edit')}>{ui.figures.canAdvance?.(entry.figure) ? 'Advance' : 'Edit'}</Button>
      )}
      <Button onPress={() => setOpen('remove')}>{verb}</Button>
      <FailureDialog title="The game could not be set up" task={enlisting} />
      {open === 'edit' && (
        <FigureDialog
          ui={ui}
          figure={entry.figure}
          veteran={entry.bouts.length > 0}
          onSave={(figure) => api('PUT', route, { figure }).then(onChanged)}
          onClose={close}
        />
      )}
      {open === 'remove' && (
        <Confirm
          title={`${verb} ${figureName(entry.figure)}?`}
          verb={verb}
          onConfirm={() => api('DELETE', route).then(onRemoved)}
          onClose={close}
        >
          <p>The figure and its fight record leave the roster for good. Its games stay on the home page.</p>
        </Confirm>
      )}
    </>
  );
}
