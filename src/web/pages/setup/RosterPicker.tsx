import type { ReactNode } from 'react';
import { Link } from 'wouter';
import friends from '~icons/three-friends';
import type { RosterEntry } from '../../../protocol/api.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { Button } from '../../widgets/Button.tsx';
import { Dialog } from '../../widgets/Dialog.tsx';
import { Notice } from '../../widgets/Notice.tsx';
import { figureName } from '../figures/figure-name.ts';

interface RosterPickerProps {
  readonly ui: GameUi;
  readonly bench: readonly RosterEntry[];
  onPick(entry: RosterEntry): void;
  onClose(): void;
}

export function RosterPicker({ ui, bench, onPick, onClose }: RosterPickerProps): ReactNode {
  return (
    <Dialog title="From the roster" onClose={onClose}>
      {bench.length === 0 && (
        <Notice icon={friends} title="Nobody is waiting">
          <p>
            Build figures in <Link href={`/games/${ui.module.id}/roster`}>the roster</Link>, or bring them through a
            fight alive. This set-up will keep while you look.
          </p>
        </Notice>
      )}
      <ul className="roster-picker">
        {bench.map((entry) => (
          <li key={entry.id}>
            <ui.figures.Card figure={entry.figure} />
            {entry.atTable ? (
              <span className="muted">In a game</span>
            ) : (
              <Button
                onPress={() => {
                  onPick(entry);
                  onClose();
                }}
              >
                Add<span className="visually-hidden"> {figureName(entry.figure)}</span>
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
