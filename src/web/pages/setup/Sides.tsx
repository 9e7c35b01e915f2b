import type { ReactNode } from 'react';
import { MOST_SIDES } from '../../../core/scenario.ts';
import type { RosterEntry } from '../../../protocol/api.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { Button } from '../../widgets/Button.tsx';
import { type Draft, withNewSide } from './draft.ts';
import { SidePanel } from './SidePanel.tsx';

interface SidesProps {
  readonly ui: GameUi;
  readonly draft: Draft;
  readonly bench: readonly RosterEntry[];
  onChange(draft: Draft): void;
}

export function Sides({ ui, draft, bench, onChange }: SidesProps): ReactNode {
  const { sides } = draft;
  return (
    <>
      <div className="draft-sides">
        {sides.map((side, index) => (
          <SidePanel
            key={index}
            {...{ ui, side, index, bench }}
            onChange={(changed) => onChange({ ...draft, sides: sides.with(index, changed) })}
            onRemove={sides.length > 2 ? () => onChange({ ...draft, sides: sides.toSpliced(index, 1) }) : undefined}
          />
        ))}
      </div>
      {sides.length < MOST_SIDES && !ui.twoSides && (
        <div>
          <Button onPress={() => onChange(withNewSide(draft))}>Add a side</Button>
        </div>
      )}
    </>
  );
}
