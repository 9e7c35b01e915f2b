import { type ComponentType, lazy, type ReactNode, Suspense, useEffect, useEffectEvent, useState } from 'react';
import type { ScenarioSummary } from '../../protocol/api.ts';
import { gameCards } from '../games/index.ts';
import { useGameUi } from '../games/use-game-ui.ts';
import { readScenario } from '../pages/openings.ts';
import { builtInDraft } from '../pages/setup/built-in.ts';
import { type Draft, draftOf } from '../pages/setup/draft.ts';
import { Page } from '../shell/Page.tsx';
import { useRemote } from '../shell/use-remote.ts';
import { useTask } from '../shell/use-task.ts';
import { Button } from '../widgets/Button.tsx';
import { FailureDialog } from '../widgets/FailureDialog.tsx';
import { Select } from '../widgets/fields.tsx';
import { FileButton } from '../widgets/FileButton.tsx';
import { Waiting } from '../widgets/Notice.tsx';
import type { MapEditorProps } from './controls.tsx';
import { blankDungeon } from './dungeon/edits.ts';
import { crawlOn, importedCrawl } from './dungeon/place.ts';
import './editor.css';
import { EditorBar } from './EditorBar.tsx';
import { DUNGEON_GAMES } from './games.ts';
import { useWork } from './history.ts';
import { shelved } from './shelf.ts';
import { Workbench } from './Workbench.tsx';

const ArenaEditor = lazy(async () => ({ default: (await import('./arena/ArenaEditor.tsx')).ArenaEditor }));

/** A game with no map of its own has only the workbench's forms. */
const MAP_EDITORS: Readonly<Record<string, ComponentType<MapEditorProps>>> = {
  melee: ArenaEditor,
  wizard: ArenaEditor,
  underearth: ArenaEditor,
  cavern: lazy(async () => ({ default: (await import('./cavern/CavernEditor.tsx')).CavernEditor })),
  delving: lazy(async () => ({ default: (await import('./delving/DelvingEditor.tsx')).DelvingEditor })),
};

interface OpenSelectProps {
  readonly game: string;
  onOpen(load: () => Promise<Draft>): void;
}

function OpenSelect({ game, onOpen }: OpenSelectProps): ReactNode {
  const scenarios = useRemote<ScenarioSummary[]>('/scenarios').data?.filter((each) => each.game === game) ?? [];
  const [earlier] = useState(() => shelved(game));
  const choices = [
    { value: '', label: 'Open…' },
    ...earlier.map(({ rest }, index) => ({
      value: String(index),
      label: String(rest.title ?? 'Untitled'),
      group: 'Your earlier work',
    })),
    ...scenarios.map(({ id, title, group = 'Built in' }) => ({ value: id, label: title, group })),
  ];
  return (
    <Select
      label="Open a scenario"
      hideLabel
      choices={choices}
      value=""
      onChange={(id) => onOpen(async () => earlier[Number(id)] ?? builtInDraft(id))}
    />
  );
}

export function EditorPage({ game }: { readonly game: string }): ReactNode {
  const ui = useGameUi(game);
  const work = useWork(game);
  const opening = useTask();
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  const { draft, openings } = work;
  const hasDungeons = DUNGEON_GAMES.includes(game);
  const MapEditor = MAP_EDITORS[game] ?? Workbench;

  const open = (load: () => Promise<Draft>): void =>
    opening.run(async () => {
      setWarnings([]);
      work.open(await load());
    });
  const fromFile = async (file: File): Promise<Draft> => {
    const imported = await (await import('./dungeon/map-file.ts')).readMapFile(file);
    if (!imported) return draftOf(await readScenario(file));
    setWarnings(imported.summary.warnings);
    return importedCrawl(hasDungeons ? game : 'cavern', imported);
  };
  const first = async (): Promise<Draft> =>
    hasDungeons
      ? crawlOn(game, { title: 'My own dungeon', map: blankDungeon() })
      : builtInDraft(gameCards.find(({ id }) => id === game)?.quickStart ?? '');
  const begin = useEffectEvent(() => draft ?? open(first));
  useEffect(() => void begin(), []);

  return (
    <Page title={`${ui.module.title} editor`} game={game}>
      <div className="editor">
        <h1 className="visually-hidden">Editor</h1>
        {draft && (
          <EditorBar ui={ui} draft={draft} work={work}>
            {hasDungeons && <Button onPress={() => open(first)}>New</Button>}
            <OpenSelect key={openings} game={game} onOpen={open} />
            <FileButton dropHint="Drop a scenario or a map" onFile={(file) => open(() => fromFile(file))}>
              Open a file
            </FileButton>
          </EditorBar>
        )}
        {warnings.length > 0 && (
          <div className="panel editor-warnings" role="status">
            <span>
              <strong>Left out or changed.</strong> {warnings.join(' ')}
            </span>
            <Button onPress={() => setWarnings([])}>Dismiss</Button>
          </div>
        )}
        <Suspense fallback={<Waiting>Unrolling the map…</Waiting>}>
          {draft && <MapEditor key={openings} ui={ui} draft={draft} onChange={work.change} onOpen={work.open} />}
        </Suspense>
      </div>
      <FailureDialog title="That cannot be opened" task={opening} />
    </Page>
  );
}
