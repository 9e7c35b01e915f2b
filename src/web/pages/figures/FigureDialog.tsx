import { useState, type ReactNode } from 'react';
import type { FigureDocument } from '../../../core/module.ts';
import { MOST_FIGURES } from '../../../core/scenario.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { useTask } from '../../shell/use-task.ts';
import { Button } from '../../widgets/Button.tsx';
import { Dialog } from '../../widgets/Dialog.tsx';
import { FaultList } from '../../widgets/FaultList.tsx';
import { Stepper } from '../../widgets/fields.tsx';
import { figureName } from './figure-name.ts';
import './FigureDialog.css';

interface FigureDialogProps {
  readonly ui: GameUi;
  /** Undefined to build a new one. */
  readonly figure: FigureDocument | undefined;
  readonly veteran?: boolean;
  /** It may stand for several of its kind. */
  readonly countable?: boolean;
  onSave(figure: FigureDocument): unknown;
  onClose(): void;
}

/** A game's builder, with whatever its schema has against the figure. Only a legal figure can be saved. */
export function FigureDialog(props: FigureDialogProps): ReactNode {
  const { ui, figure: original, veteran = false, countable, onSave, onClose } = props;
  const [figure, setFigure] = useState(() => original ?? ui.figures.newFigure());
  const [count, setCount] = useState(Number(original?.count ?? 1));
  const saving = useTask();
  const faults = ui.module.figureSchema.safeParse(figure).error?.issues ?? [];
  const save = async (): Promise<void> => {
    await onSave({ ...figure, count: count > 1 ? count : undefined });
    onClose();
  };
  const footer = (
    <div className="figure-dialog-footer">
      <FaultList title={saving.failure?.message} faults={saving.failure?.faults} />
      <FaultList faults={faults} />
      <div className="actions">
        {countable && <Stepper label="How many" min={1} max={MOST_FIGURES} value={count} onChange={setCount} />}
        <Button onPress={onClose}>Cancel</Button>
        <Button primary refusal={faults[0]?.message} onPress={() => saving.run(save)}>
          Save
        </Button>
      </div>
    </div>
  );
  return (
    <Dialog title={original ? figureName(original) : 'Build a figure'} wide footer={footer} onClose={onClose}>
      <ui.figures.Editor figure={figure} veteran={veteran} onChange={setFigure} />
    </Dialog>
  );
}
