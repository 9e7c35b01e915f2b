/** The parts of a scenario that every game has. */
import { type ReactNode, useMemo } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { RosterEntry } from '../../protocol/api.ts';
import { Fairness } from '../lab/Fairness.tsx';
import { draftFaults } from '../pages/setup/draft-faults.ts';
import { type DraftSide, scenarioOf, withScenario } from '../pages/setup/draft.ts';
import { keepDraft } from '../pages/setup/kept-draft.ts';
import '../pages/setup/SetupPage.css';
import { Sides } from '../pages/setup/Sides.tsx';
import { useRemote } from '../shell/use-remote.ts';
import { Button } from '../widgets/Button.tsx';
import { Amount, binder, type MapEditorProps, Prose } from './controls.tsx';

/** A roster figure is copied in, so that a test does not go on its record. */
const withCopies = (side: DraftSide): DraftSide => ({
  ...side,
  figures: side.figures.map(({ figure }) => ({ figure })),
});

export function SidesPanel({ ui, draft, onChange }: MapEditorProps): ReactNode {
  const roster = useRemote<RosterEntry[]>(`/roster?game=${ui.module.id}`).data ?? [];
  return (
    <Sides
      ui={ui}
      draft={draft}
      bench={roster.filter(({ fallen }) => !fallen)}
      onChange={(changed) => onChange({ ...changed, sides: changed.sides.map(withCopies) })}
    />
  );
}

export function RulesPanel({ ui, draft, onChange }: MapEditorProps): ReactNode {
  const { text } = binder({ written: draft.rest, onChange: (rest) => onChange({ ...draft, rest }) });
  return (
    <>
      <Prose label="Description" {...text('description')} />
      <ui.Options scenario={scenarioOf(draft)} onChange={(scenario) => onChange(withScenario(draft, scenario))} />
      <Amount label="Turn limit" {...text('turnLimit')} />
    </>
  );
}

/** The lab and the set-up page both start from the kept draft. */
export function WeighingPanel({ ui, draft }: MapEditorProps): ReactNode {
  const isSound = useMemo(() => draftFaults(draft, ui.module).length === 0, [draft, ui]);
  const keep = (): void => keepDraft({ ...draft, edited: true });
  if (!isSound) return <p className="editor-hint">Mend the scenario’s faults, and the lab will play it through.</p>;
  return (
    <div className="editor-form" onClickCapture={keep}>
      <Fairness game={ui.module} draft={draft} />
      <p className="editor-hint">To play it with friends, with real dice or with your roster, set up a game.</p>
      <Button onPress={() => navigate(`/games/${ui.module.id}/new`)}>Set up a game with it</Button>
    </div>
  );
}
