import { lazy, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { ScenarioDocument } from '../../core/scenario.ts';
import type { ScenarioSummary } from '../../protocol/api.ts';
import { gameCards } from '../games/index.ts';
import { useGameUi } from '../games/use-game-ui.ts';
import { readScenario } from '../pages/openings.ts';
import { type Draft, draftOf } from '../pages/setup/draft.ts';
import '../pages/setup/SetupPage.css';
import { api } from '../shell/api.ts';
import { Page, PageHeading } from '../shell/Page.tsx';
import { useRemote } from '../shell/use-remote.ts';
import { useTask } from '../shell/use-task.ts';
import { Button } from '../widgets/Button.tsx';
import { FailureDialog } from '../widgets/FailureDialog.tsx';
import { Select } from '../widgets/fields.tsx';
import { FileButton } from '../widgets/FileButton.tsx';
import { blankDungeon } from './dungeon/edits.ts';
import { crawlOn } from './dungeon/place.ts';
import './editor.css';
import { DUNGEON_GAMES } from './games.ts';
import { useWork, type Work } from './history.ts';
import { ScenarioForm } from './ScenarioForm.tsx';

const DungeonEditor = lazy(async () => ({ default: (await import('./dungeon/DungeonEditor.tsx')).DungeonEditor }));
const ArenaEditor = lazy(async () => ({ default: (await import('./arena/ArenaEditor.tsx')).ArenaEditor }));

const builtIn = async (id: string): Promise<Draft> => draftOf(await api<ScenarioDocument>('GET', `/scenarios/${id}`));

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

export function EditorPage({ game }: { readonly game: string }): ReactNode {
  const ui = useGameUi(game);
  const scenarios = useRemote<ScenarioSummary[]>('/scenarios').data?.filter((each) => each.game === game) ?? [];
  const work = useWork(game);
  const opening = useTask();
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  const { draft, undo, redo } = work;
  const hasDungeons = DUNGEON_GAMES.includes(game);
  const MapEditor = hasDungeons ? DungeonEditor : ArenaEditor;
  useUndoKeys(work);

  const change = (next: Draft): void => (next === draft ? undefined : work.change(next));
  const open = (load: () => Promise<Draft>): void =>
    opening.run(async () => {
      setWarnings([]);
      change(await load());
    });
  const fromFile = async (file: File): Promise<Draft> => {
    const imported = await (await import('./dungeon/map-file.ts')).readMapFile(file);
    if (!imported) return draftOf(await readScenario(file));
    setWarnings(imported.summary.warnings);
    return crawlOn(hasDungeons ? game : 'cavern', imported);
  };
  const first = async (): Promise<Draft> =>
    hasDungeons
      ? crawlOn(game, { title: 'My own dungeon', map: blankDungeon() })
      : builtIn(gameCards.find(({ id }) => id === game)?.quickStart ?? '');
  const begin = useEffectEvent(() => draft ?? open(first));
  useEffect(() => void begin(), []);

  const choices = scenarios.map(({ id, title, group }) => ({ value: id, label: title, group }));
  return (
    <Page title={`${ui.module.title} editor`} game={game}>
      <PageHeading
        title="Editor"
        lead="Draw a map, fill it and try it. This browser keeps your latest work on each game."
      >
        <Select
          label="Built-in scenario"
          hideLabel
          choices={[{ value: '', label: 'Open a built-in scenario…' }, ...choices]}
          value=""
          onChange={(id) => open(() => builtIn(id))}
        />
        <FileButton dropHint="Drop a scenario or a map" onFile={(file) => open(() => fromFile(file))}>
          Open a file
        </FileButton>
      </PageHeading>
      {draft && (
        <div className="draft editor">
          {warnings.length > 0 && <p className="panel">{warnings.join(' ')}</p>}
          <MapEditor ui={ui} draft={draft} onChange={change} />
          <ScenarioForm ui={ui} draft={draft} onChange={change}>
            <strong>{String(draft.rest.title ?? 'Untitled')}</strong>
            {!work.saved && <span role="alert">This browser could not save your work. Download it as a file.</span>}
            <Button refusal={undo ? undefined : 'Nothing to undo.'} onPress={() => undo?.()}>
              Undo
            </Button>
            <Button refusal={redo ? undefined : 'Nothing to redo.'} onPress={() => redo?.()}>
              Redo
            </Button>
          </ScenarioForm>
        </div>
      )}
      <FailureDialog title="That cannot be opened" task={opening} />
    </Page>
  );
}
