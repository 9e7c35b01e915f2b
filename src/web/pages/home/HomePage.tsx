import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { ImportedMap } from '../../../formats/maps/index.ts';
import type { TableSummary } from '../../../protocol/api.ts';
import type { LobbySummary } from '../../../protocol/company.ts';
import { gameCards } from '../../games/index.ts';
import { Fetched } from '../../shell/Fetched.tsx';
import { Page, PageHeading } from '../../shell/Page.tsx';
import { useRemote } from '../../shell/use-remote.ts';
import { useTask } from '../../shell/use-task.ts';
import { FailureDialog } from '../../widgets/FailureDialog.tsx';
import { FileButton } from '../../widgets/FileButton.tsx';
import { importSave, isSave, readScenario } from '../openings.ts';
import { draftOf, gameOf } from '../setup/draft.ts';
import { keepDraft } from '../setup/kept-draft.ts';
import { GameTile } from './GameTile.tsx';
import { LobbyList } from './LobbyList.tsx';
import { TableList } from './TableList.tsx';

/** How often to look for a friend's move. */
const POLL_MS = 5000;

const MapPreview = lazy(async () => ({ default: (await import('../../editor/MapPreview.tsx')).MapPreview }));

async function openFile(file: File, preview: (imported: ImportedMap) => void): Promise<void> {
  if (await isSave(file)) return importSave(file);
  const imported = await (await import('../../editor/dungeon/map-file.ts')).readMapFile(file);
  if (imported) return preview(imported);
  const draft = draftOf(await readScenario(file));
  keepDraft(draft);
  navigate(`/games/${gameOf(draft)}/new`);
}

export function HomePage(): ReactNode {
  const [polls, setPolls] = useState(false);
  const tables = useRemote<TableSummary[]>('/tables', polls ? POLL_MS : undefined);
  const lobbies = useRemote<LobbySummary[]>('/lobbies', polls ? POLL_MS : undefined).data ?? [];
  if (!polls && (lobbies.length > 0 || tables.data?.some(({ shared, outcome }) => shared && !outcome))) setPolls(true);
  const yourTurn = tables.data?.some(({ shared }) => shared?.yourTurn);
  const opening = useTask();
  const [imported, setImported] = useState<ImportedMap>();
  return (
    <Page title={yourTurn ? '● Your turn' : undefined}>
      <PageHeading
        title="The table is set."
        lead="An opponent, a referee and the sums for the old fantasy games. No need to know the rules: you will learn them as you play."
      >
        <Link className="button" href="/referee">
          Referee’s screen
        </Link>
        <FileButton
          dropHint="Drop a map, a save or a scenario"
          onFile={(file) => opening.run(() => openFile(file, setImported))}
        >
          {opening.busy ? 'Importing…' : 'Import a map, save or scenario'}
        </FileButton>
      </PageHeading>
      <Fetched what="your games" remote={tables}>
        {(all) => (
          <>
            <LobbyList lobbies={lobbies} />
            <TableList title="In progress" tables={all.filter(({ outcome }) => !outcome)} onDeleted={tables.reload} />
            <section>
              <h2 className="caption">Start a game</h2>
              <div className="game-tiles">
                {gameCards.map((card) => (
                  <GameTile key={card.id} card={card} />
                ))}
              </div>
            </section>
            <TableList title="Finished" tables={all.filter(({ outcome }) => outcome)} onDeleted={tables.reload} />
            {all.length === 0 && <p className="muted">Your games will wait for you here. Every step is saved.</p>}
          </>
        )}
      </Fetched>
      <Suspense>{imported && <MapPreview imported={imported} onClose={() => setImported(undefined)} />}</Suspense>
      <FailureDialog title="That file cannot be opened" task={opening} />
    </Page>
  );
}
