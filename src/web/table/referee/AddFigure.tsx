import { type ReactNode, useState } from 'react';
import type { FigureDocument } from '../../../core/module.ts';
import type { TableSummary } from '../../../protocol/api.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { FigureDialog } from '../../pages/figures/FigureDialog.tsx';
import { Button } from '../../widgets/Button.tsx';
import { Dialog } from '../../widgets/Dialog.tsx';
import { Select } from '../../widgets/fields.tsx';
import type { Placing } from './use-tools.ts';

interface AddFigureProps {
  readonly ui: GameUi;
  readonly sides: TableSummary['sides'];
  onAdd(placing: Placing): void;
  onClose(): void;
}

/** A monster from the game's own list, or a figure from its builder. */
export function AddFigure({ ui, sides, onAdd, onClose }: AddFigureProps): ReactNode {
  const monsters = ui.module.catalog.monsters ?? [];
  const [side, setSide] = useState(sides.length - 1);
  const [monster, setMonster] = useState(monsters[0]?.id ?? '');
  const [building, setBuilding] = useState(false);
  const add = (figure: FigureDocument): void => {
    onAdd({ side, figure });
    onClose();
  };
  if (building) return <FigureDialog ui={ui} figure={undefined} onSave={add} onClose={onClose} />;
  const footer = (
    <>
      <Button onPress={() => setBuilding(true)}>Build a figure</Button>
      {monster && (
        <Button primary onPress={() => add({ monster })}>
          Add this monster
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Add a figure" footer={footer} onClose={onClose}>
      <div className="table-menu">
        <Select
          label="Side"
          choices={sides.map(({ name }, index) => ({ value: String(index), label: name }))}
          value={String(side)}
          onChange={(value) => setSide(Number(value))}
        />
        {monster && (
          <Select
            label="Monster"
            hint={monsters.find(({ id }) => id === monster)?.summary}
            choices={monsters.map(({ id, name }) => ({ value: id, label: name }))}
            value={monster}
            onChange={setMonster}
          />
        )}
      </div>
    </Dialog>
  );
}
