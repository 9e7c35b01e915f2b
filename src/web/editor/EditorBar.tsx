import { type ReactNode, useDeferredValue, useEffect, useEffectEvent, useMemo } from 'react';
import type { GameUi } from '../games/game-ui.ts';
import { startTable } from '../pages/openings.ts';
import { downloadScenario } from '../pages/setup/download.ts';
import { draftFaults } from '../pages/setup/draft-faults.ts';
import { type Draft, scenarioOf, tableOf } from '../pages/setup/draft.ts';
import { useTask } from '../shell/use-task.ts';
import { Button } from '../widgets/Button.tsx';
import { FailureDialog } from '../widgets/FailureDialog.tsx';
import { FaultList } from '../widgets/FaultList.tsx';
import { Line } from './controls.tsx';
import { withTopKey } from './dungeon/place.ts';
import type { Work } from './history.ts';

function useUndoKeys({ undo, redo }: Work): void {
  const press = useEffectEvent((event: KeyboardEvent): void => {
    const step = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
    if (!step || !(event.ctrlKey || event.metaKey)) return;
    if (event.target instanceof Element && event.target.closest('input[type=text], textarea, [role=dialog]')) return;
    event.preventDefault();
    step();
  });
  useEffect(() => {
    window.addEventListener('keydown', press);
    return () => window.removeEventListener('keydown', press);
  }, []);
}

interface EditorBarProps {
  readonly ui: GameUi;
  readonly draft: Draft;
  readonly work: Work;
  /** The ways to open something else. */
  readonly children: ReactNode;
}

export function EditorBar({ ui, draft, work, children }: EditorBarProps): ReactNode {
  const { undo, redo, saved } = work;
  const task = useTask();
  const settled = useDeferredValue(draft);
  const faults = useMemo(() => draftFaults(settled, ui.module), [settled, ui]);
  const refusal = faults[0]?.message;
  useUndoKeys(work);
  return (
    <>
      <div className="editor-bar">
        <div className="editor-title">
          <Line
            label="Title"
            hideLabel
            value={draft.rest.title}
            onChange={(title) => work.change(withTopKey(draft, 'title', title))}
          />
          {saved && <small className="muted">Saved in this browser</small>}
        </div>
        <div className="actions">
          {children}
          <Button refusal={refusal} onPress={() => task.run(() => downloadScenario(scenarioOf(draft)))}>
            Download
          </Button>
        </div>
        <div className="actions editor-going">
          <Button refusal={undo ? undefined : 'Nothing to undo.'} onPress={() => undo?.()}>
            Undo
          </Button>
          <Button refusal={redo ? undefined : 'Nothing to redo.'} onPress={() => redo?.()}>
            Redo
          </Button>
          <Button primary refusal={refusal} onPress={() => task.run(() => startTable(tableOf(draft)))}>
            Test-play
          </Button>
        </div>
      </div>
      <div className="editor-faults">
        <FaultList title={saved ? undefined : 'This browser could not save your work. Download it.'} faults={faults} />
      </div>
      <FailureDialog title="That did not work" task={task} />
    </>
  );
}
