import { type ReactNode, useMemo, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { RosterEntry } from '../../protocol/api.ts';
import { Fairness } from '../lab/Fairness.tsx';
import { startTable } from '../pages/openings.ts';
import { downloadScenario } from '../pages/setup/download.ts';
import { draftFaults } from '../pages/setup/draft-faults.ts';
import { type Draft, type DraftSide, scenarioOf, tableOf, withScenario } from '../pages/setup/draft.ts';
import { keepDraft } from '../pages/setup/kept-draft.ts';
import { Sides } from '../pages/setup/Sides.tsx';
import { useRemote } from '../shell/use-remote.ts';
import { useTask } from '../shell/use-task.ts';
import { Button } from '../widgets/Button.tsx';
import { FailureDialog } from '../widgets/FailureDialog.tsx';
import { FaultList } from '../widgets/FaultList.tsx';
import { Amount, Line, type MapEditorProps, Prose } from './controls.tsx';
import { withTopKey } from './dungeon/place.ts';

/** A roster figure is copied in, so that a test does not go on its record. */
const withCopies = (side: DraftSide): DraftSide => ({
  ...side,
  figures: side.figures.map(({ figure }) => ({ figure })),
});

/** All of a scenario but its map, and what can be done with it. */
export function ScenarioForm({ ui, draft, onChange, children }: MapEditorProps & { children: ReactNode }): ReactNode {
  const { rest } = draft;
  const roster = useRemote<RosterEntry[]>(`/roster?game=${ui.module.id}`).data ?? [];
  const task = useTask();
  const [weighed, setWeighed] = useState<Draft>();
  const faults = useMemo(() => draftFaults(draft, ui.module), [draft, ui]);
  const refusal = faults[0]?.message;
  const top = (key: string): { value: unknown; onChange(value: unknown): void } => ({
    value: rest[key],
    onChange: (value) => onChange(withTopKey(draft, key, value)),
  });
  const weigh = (): void => {
    keepDraft(draft);
    setWeighed(draft);
  };
  const setUp = (): void => {
    keepDraft({ ...draft, edited: true });
    navigate(`/games/${ui.module.id}/new`);
  };
  return (
    <>
      <section className="panel editor-form" aria-label="Story">
        <Line label="Title" {...top('title')} />
        <Prose label="Description" {...top('description')} />
      </section>
      <Sides
        ui={ui}
        draft={draft}
        bench={roster.filter(({ fallen }) => !fallen)}
        onChange={(changed) => onChange({ ...changed, sides: changed.sides.map(withCopies) })}
      />
      <section className="panel draft-options">
        <h2>Rules of the game</h2>
        <ui.Options scenario={scenarioOf(draft)} onChange={(scenario) => onChange(withScenario(draft, scenario))} />
        <div className="editor-fields">
          <Amount label="Turn limit" {...top('turnLimit')} />
        </div>
      </section>
      {weighed === draft && <Fairness game={ui.module} draft={draft} />}
      <div className="actions">
        {weighed !== draft && (
          <Button refusal={refusal} onPress={weigh}>
            How fair is it?
          </Button>
        )}
        <Button refusal={refusal} onPress={() => task.run(() => downloadScenario(scenarioOf(draft)))}>
          Download as a file
        </Button>
        <Button onPress={setUp}>Set up a game with it</Button>
      </div>
      <div className="start-bar">
        <FaultList faults={faults} />
        <div className="actions">
          {children}
          <Button primary refusal={refusal} onPress={() => task.run(() => startTable(tableOf(draft)))}>
            Test-play
          </Button>
        </div>
        <FailureDialog title="That did not work" task={task} />
      </div>
    </>
  );
}
