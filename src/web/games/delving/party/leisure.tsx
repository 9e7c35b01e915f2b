/** What the party can do wherever it is. */
import type { ReactNode } from 'react';
import { amount, haulLimit, hoardText, membersOf, weightOf, worthOf } from '../../../../games/delving/index.ts';
import { Dialog } from '../../../widgets/Dialog.tsx';
import { Switch } from '../../../widgets/fields.tsx';
import { type Answer, type Controls, useControls } from '../controls.ts';
import { LedgerDialog } from '../domain/Ledger.tsx';
import { TryDialog } from './Journal.tsx';
import { MagicDialog } from './Magic.tsx';
import { StanceSelect } from './Sheet.tsx';
import { callingText } from './words.ts';

function MarchingDialog(): ReactNode {
  const { view, act, close } = useControls();
  const { order, routine, haul } = view.party;
  const mover = (name: string, from: number, by: number): ReactNode => (
    <button
      type="button"
      className="icon-button"
      aria-label={`Move ${name} ${by < 0 ? 'forward' : 'back'}`}
      disabled={order[from + by] === undefined}
      onClick={() =>
        act({
          type: 'reorder',
          order: order.toSpliced(from, 1).toSpliced(from + by, 0, ...order.slice(from, from + 1)),
        })
      }
    >
      {by < 0 ? '↑' : '↓'}
    </button>
  );
  return (
    <Dialog title="Marching order and doors" onClose={close}>
      <div className="delving-stack">
        <p className="muted">
          Front to back, with each one’s standing orders for a fight. The first three may spring a trap.
        </p>
        <ol className="delving-rows">
          {membersOf(view).map((member, index) => (
            <li key={member.id}>
              <span>
                <strong>{member.name}</strong> <small>{callingText(member)}</small>
              </span>
              <StanceSelect creature={member} brief />
              {mover(member.name, index, -1)}
              {mover(member.name, index, 1)}
            </li>
          ))}
        </ol>
        <Switch
          label="Listen at each door"
          value={routine.listen}
          onChange={(listen) => act({ type: 'routine', ...routine, listen })}
        />
        <Switch
          label="Search at each door"
          hint="Care takes time, and time burns torches and brings wanderers."
          value={routine.search}
          onChange={(search) => act({ type: 'routine', ...routine, search })}
        />
        <p>
          Treasure carried: {worthOf(haul) > 0 ? hoardText(haul) : 'none'}. That is {amount(weightOf(haul))} lb, of the{' '}
          {amount(haulLimit(view))} that the party has sacks and strength for.
        </p>
      </div>
    </Dialog>
  );
}

export function tryAnswer({ open }: Controls): Answer {
  return { label: 'Try something else…', onPress: () => open(<TryDialog />) };
}

export function magicAnswer({ open }: Controls): Answer {
  return { label: 'Cast a spell or use an item…', onPress: () => open(<MagicDialog />) };
}

export function leisureAnswers(controls: Controls): Answer[] {
  const marching = { label: 'Marching order and doors…', onPress: () => controls.open(<MarchingDialog />) };
  const ledger = { label: 'The ledger…', onPress: () => controls.open(<LedgerDialog />) };
  return [tryAnswer(controls), magicAnswer(controls), ledger, marching];
}
