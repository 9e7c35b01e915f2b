import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { gameSeed, type Simulation, type SimulationReport } from '../../lab/simulation.ts';
import type { ScenarioSummary } from '../../protocol/api.ts';
import type { GameUi } from '../games/game-ui.ts';
import { startTable } from '../pages/openings.ts';
import { draftFaults } from '../pages/setup/draft-faults.ts';
import { type Draft, scenarioOf, withScenario } from '../pages/setup/draft.ts';
import { SidePanel } from '../pages/setup/SidePanel.tsx';
import { useTask } from '../shell/use-task.ts';
import { Button } from '../widgets/Button.tsx';
import { FailureDialog } from '../widgets/FailureDialog.tsx';
import { FaultList } from '../widgets/FaultList.tsx';
import { Select } from '../widgets/fields.tsx';
import { LengthChart, SettlingChart, SurvivalChart } from './charts.tsx';
import { OutcomeBar } from './OutcomeBar.tsx';
import { simulationOf, useSimulation } from './use-simulation.ts';

interface VariantProps {
  readonly ui: GameUi;
  readonly name: string;
  readonly draft: Draft;
  readonly scenarios: readonly ScenarioSummary[];
  readonly settings: Pick<Simulation, 'seed' | 'games'>;
  readonly threads: number;
  onPick(id: string): void;
  onChange(draft: Draft): void;
  onReport(report: SimulationReport | undefined): void;
}

function FightEditor({ ui, draft, onChange }: Pick<VariantProps, 'ui' | 'draft' | 'onChange'>): ReactNode {
  return (
    <>
      {draft.sides.map((side, index) => (
        <SidePanel
          key={index}
          botsOnly
          bench={[]}
          {...{ ui, side, index }}
          onChange={(changed) => onChange({ ...draft, sides: draft.sides.with(index, changed) })}
        />
      ))}
      <div className="panel lab-variant">
        <ui.Options scenario={scenarioOf(draft)} onChange={(scenario) => onChange(withScenario(draft, scenario))} />
      </div>
    </>
  );
}

/** One fight under study: what it is, and how it goes. */
export function Variant({
  ui,
  name,
  draft,
  scenarios,
  settings,
  threads,
  onPick,
  onChange,
  onReport,
}: VariantProps): ReactNode {
  const [editing, setEditing] = useState(false);
  const opening = useTask();
  const simulation = simulationOf(ui.module, draft, settings);
  const { reports, running, failure, stop } = useSimulation(simulation, threads);
  const report = reports.at(-1);
  const tell = useEffectEvent(onReport);
  useEffect(() => tell(report), [report]);

  const chosen = draft.edited ? '' : (draft.source ?? '');
  const own = chosen ? [] : [{ value: '', label: `${String(draft.rest.title ?? 'Your fight')} (changed)` }];
  const watch = ({ bots, seed }: Simulation): void =>
    opening.run(() => startTable({ scenario: scenarioOf(draft), players: bots, seed: gameSeed(seed, 0) }));
  return (
    <section className="lab-variant" aria-label={name} aria-busy={simulation !== undefined && running}>
      <div className="panel lab-variant">
        <Select
          label={name}
          choices={[...own, ...scenarios.map(({ id, title }) => ({ value: id, label: title }))]}
          value={chosen}
          onChange={onPick}
        />
        <FaultList title={failure} faults={draftFaults(draft, ui.module)} />
        {report ? (
          <OutcomeBar report={report} gameTitle={ui.module.title} />
        ) : (
          simulation && running && <p className="muted">Playing the first games…</p>
        )}
        <div className="actions">
          <Button pressed={editing} onPress={() => setEditing(!editing)}>
            Edit the fight
          </Button>
          {simulation && <Button onPress={() => watch(simulation)}>Watch a sample game</Button>}
          {simulation && running && <Button onPress={stop}>Stop</Button>}
        </div>
      </div>
      {editing && <FightEditor ui={ui} draft={draft} onChange={(changed) => onChange({ ...changed, edited: true })} />}
      {report && (
        <div className="lab-charts">
          <SettlingChart reports={reports} />
          <LengthChart report={report} />
          <SurvivalChart report={report} />
        </div>
      )}
      <FailureDialog title="That game cannot be opened" task={opening} />
    </section>
  );
}
