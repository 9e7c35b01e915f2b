import { type ReactNode, useState } from 'react';
import type { FigureDocument } from '../../../core/module.ts';
import { valueAt } from '../../../formats/checking.ts';
import type { ArenaMap } from '../../../games/arena/state.ts';
import { DIRECTIONS, turned } from '../../../hex/index.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { withKey } from '../../games/with-key.ts';
import { FigureDialog } from '../../pages/figures/FigureDialog.tsx';
import { Button } from '../../widgets/Button.tsx';
import { Select } from '../../widgets/fields.tsx';

const BEARINGS = ['Right', 'Down right', 'Down left', 'Left', 'Up left', 'Up right'];

interface FigurePanelProps {
  readonly ui: GameUi;
  readonly map: ArenaMap;
  readonly figure: FigureDocument;
  readonly side: number;
  onChange(figure: FigureDocument): void;
  /** More buttons. */
  readonly children?: ReactNode;
}

/** A figure on the map, or the one that a tool will place. */
export function FigurePanel({ ui, map, figure, side, onChange, children }: FigurePanelProps): ReactNode {
  const [building, setBuilding] = useState(false);
  const facings = DIRECTIONS.map((way) => ({ value: String(turned(map.east, way)), label: BEARINGS[way] ?? '' }));
  return (
    <>
      <ui.figures.Card figure={figure} side={side} />
      <Select
        label="Facing"
        choices={[{ value: '', label: 'The enemy' }, ...facings]}
        value={String(valueAt(figure, ['facing']) ?? '')}
        onChange={(facing) => onChange(withKey(figure, 'facing', facing ? Number(facing) : undefined))}
      />
      <div className="editor-buttons">
        <Button onPress={() => setBuilding(true)}>Change the figure</Button>
        {children}
      </div>
      {building && (
        <FigureDialog ui={ui} figure={figure} countable onSave={onChange} onClose={() => setBuilding(false)} />
      )}
    </>
  );
}
