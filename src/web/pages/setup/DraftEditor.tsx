import type { ReactNode } from 'react';
import type { RosterEntry } from '../../../protocol/api.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { Fairness } from '../../lab/Fairness.tsx';
import { useTask } from '../../shell/use-task.ts';
import { Button } from '../../widgets/Button.tsx';
import { FailureDialog } from '../../widgets/FailureDialog.tsx';
import { FaultList } from '../../widgets/FaultList.tsx';
import { Switch, TextField } from '../../widgets/fields.tsx';
import { startTable } from '../openings.ts';
import { modeOf } from '../players.ts';
import { downloadScenario } from './download.ts';
import { draftFaults } from './draft-faults.ts';
import { scenarioOf, tableOf, withScenario, type Draft } from './draft.ts';
import { seatsOf } from './friends.ts';
import { FriendsPanel } from './FriendsPanel.tsx';
import { Sides } from './Sides.tsx';

interface DraftEditorProps {
  readonly ui: GameUi;
  readonly draft: Draft;
  readonly roster: readonly RosterEntry[];
  onChange(draft: Draft): void;
}

function StartBar({ ui, draft }: Pick<DraftEditorProps, 'ui' | 'draft'>): ReactNode {
  const task = useTask();
  const faults = draftFaults(draft, ui.module);
  const shared = seatsOf(draft) !== undefined;
  const refusal = faults[0]?.message;
  return (
    <div className="start-bar">
      <FaultList faults={faults} />
      <div className="actions">
        <strong>{shared ? 'With friends' : modeOf(draft.sides.map(({ player }) => player))}</strong>
        <Button refusal={refusal} onPress={() => task.run(() => downloadScenario(scenarioOf(draft)))}>
          Download as a file
        </Button>
        <Button primary refusal={refusal} onPress={() => task.run(() => startTable(tableOf(draft)))}>
          {shared && draft.terms ? 'Open the lobby' : 'Start the game'}
        </Button>
      </div>
      <FailureDialog title="That did not work" task={task} />
    </div>
  );
}

export function DraftEditor({ ui, draft, roster, onChange }: DraftEditorProps): ReactNode {
  const { rest, sides } = draft;
  const picked = new Set(sides.flatMap(({ figures }) => figures.map(({ rosterId }) => rosterId)));
  const bench = roster.filter(({ id, fallen }) => !fallen && !picked.has(id));
  return (
    <div className="draft">
      <div className="paper draft-story">
        <TextField
          label="Title"
          hideLabel
          value={String(rest.title ?? '')}
          onChange={(title) => onChange({ ...draft, rest: { ...rest, title } })}
        />
        {typeof rest.description === 'string' && <p>{rest.description}</p>}
      </div>
      <Sides {...{ ui, draft, bench, onChange }} />
      <section className="panel draft-options">
        <h2>Rules of the game</h2>
        <ui.Options scenario={scenarioOf(draft)} onChange={(scenario) => onChange(withScenario(draft, scenario))} />
        <Switch
          label="Real dice"
          hint="Roll your own dice and type in the faces."
          value={draft.typedDice}
          onChange={(typedDice) => onChange({ ...draft, typedDice })}
        />
      </section>
      <Fairness game={ui.module} draft={draft} />
      <FriendsPanel ui={ui} draft={draft} onChange={onChange} />
      <StartBar ui={ui} draft={draft} />
    </div>
  );
}
