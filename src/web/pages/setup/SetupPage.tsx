import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { RosterEntry, ScenarioSummary } from '../../../protocol/api.ts';
import { gameCards } from '../../games/index.ts';
import { useGameUi } from '../../games/use-game-ui.ts';
import { Fetched } from '../../shell/Fetched.tsx';
import { Page, PageHeading } from '../../shell/Page.tsx';
import { useRemote } from '../../shell/use-remote.ts';
import { useTask } from '../../shell/use-task.ts';
import { Button } from '../../widgets/Button.tsx';
import { FailureDialog } from '../../widgets/FailureDialog.tsx';
import { FileButton } from '../../widgets/FileButton.tsx';
import { readScenario } from '../openings.ts';
import { builtInDraft } from './built-in.ts';
import { blankDraft, draftOf, gameOf, withRoster, type Draft } from './draft.ts';
import { DraftEditor } from './DraftEditor.tsx';
import { keepDraft, keptDraft } from './kept-draft.ts';
import { ScenarioPicker } from './ScenarioPicker.tsx';
import './SetupPage.css';

export function SetupPage({ game }: { readonly game: string }): ReactNode {
  const ui = useGameUi(game);
  const scenarios = useRemote<ScenarioSummary[]>('/scenarios');
  const roster = useRemote<RosterEntry[]>(`/roster?game=${game}`);
  const opening = useTask();
  const [draft, setDraft] = useState(() => keptDraft(game));
  const [setAside, setSetAside] = useState<Draft>();

  const change = (next: Draft): void => {
    keepDraft(next);
    if (gameOf(next) === game) setDraft(next);
    else navigate(`/games/${gameOf(next)}/new`);
  };
  const edit = (next: Draft): void => change({ ...next, edited: true });
  const replace = (next: Draft): void => {
    if (draft?.edited) setSetAside(draft);
    else if (next === setAside) setSetAside(undefined);
    change(next);
  };
  const pick = (id: string | undefined): void =>
    opening.run(async () => replace(id ? await builtInDraft(id) : blankDraft(game)));
  const openFile = (file: File): void => opening.run(async () => replace(draftOf(await readScenario(file))));
  const begin = useEffectEvent(() => draft ?? pick(gameCards.find(({ id }) => id === game)?.quickStart));
  useEffect(() => void begin(), []);

  return (
    <Page title={`New game of ${ui.module.title}`} game={game}>
      <PageHeading title="Set up a game" lead="Take a scenario as it is, change it, or make a fight of your own.">
        {setAside && <Button onPress={() => replace(setAside)}>Back to the fight you changed</Button>}
        <FileButton dropHint="Drop a scenario" onFile={openFile}>
          Open a scenario file
        </FileButton>
      </PageHeading>
      <Fetched what="the scenarios" remote={scenarios}>
        {(all) => (
          <div className="setup">
            <ScenarioPicker scenarios={all.filter((each) => each.game === game)} chosen={draft?.source} onPick={pick} />
            <Fetched what="your roster" remote={roster}>
              {(entries) =>
                draft && <DraftEditor ui={ui} draft={withRoster(draft, entries)} roster={entries} onChange={edit} />
              }
            </Fetched>
          </div>
        )}
      </Fetched>
      <FailureDialog title="That scenario cannot be opened" task={opening} />
    </Page>
  );
}
