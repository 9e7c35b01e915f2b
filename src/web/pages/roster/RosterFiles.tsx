import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { RosterEntry } from '../../../protocol/api.ts';
import { gameCards } from '../../games/index.ts';
import { api } from '../../shell/api.ts';
import { useTask } from '../../shell/use-task.ts';
import { Button } from '../../widgets/Button.tsx';
import { FailureDialog } from '../../widgets/FailureDialog.tsx';
import { FileButton } from '../../widgets/FileButton.tsx';
import { download } from '../setup/download.ts';

/** The whole file is checked before any figure is added. A row with a `count` adds that many. */
async function importRoster(game: string, file: File): Promise<void> {
  const { readRoster } = await import('../../../formats/roster.ts');
  const roster = readRoster(new Uint8Array(await file.arrayBuffer()), file.name, game);
  if (roster.game !== game) {
    const title = gameCards.find(({ id }) => id === roster.game)?.title ?? roster.game;
    throw new Error(`${file.name} holds figures for ${title}. Open it on that game’s roster.`);
  }
  const figures = roster.figures.flatMap(({ count, ...figure }) => new Array(Number(count ?? 1)).fill(figure));
  for (const [added, figure] of figures.entries()) {
    await api('POST', '/roster', { game, figure }).catch((error: Error) => {
      throw new Error(`Only the first ${added} of ${figures.length} were added. ${error.message}`);
    });
  }
}

async function exportRoster(game: string, entries: readonly RosterEntry[]): Promise<void> {
  const { writeRosterCsv } = await import('../../../formats/roster-csv.ts');
  download(
    `${game} roster`,
    'csv',
    writeRosterCsv(
      game,
      entries.map(({ figure }) => figure),
    ),
  );
}

interface RosterFilesProps {
  readonly game: string;
  readonly entries: readonly RosterEntry[];
  onAdded(): void;
}

export function RosterFiles({ game, entries, onAdded }: RosterFilesProps): ReactNode {
  const task = useTask();
  const living = entries.filter(({ fallen }) => !fallen);
  return (
    <>
      <FileButton dropHint="Drop a roster" onFile={(file) => task.run(() => importRoster(game, file).finally(onAdded))}>
        Import CSV
      </FileButton>
      {living.length > 0 && (
        <>
          <Button onPress={() => task.run(() => exportRoster(game, living))}>Export CSV</Button>
          <Link className="button" href={`/games/${game}/sheets`}>
            Print sheets
          </Link>
        </>
      )}
      <FailureDialog title="That did not work" task={task} />
    </>
  );
}
