import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import coliseum from '~icons/coliseum';
import type { RosterEntry } from '../../../protocol/api.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { useGameUi } from '../../games/use-game-ui.ts';
import { api } from '../../shell/api.ts';
import { Fetched } from '../../shell/Fetched.tsx';
import { Page, PageHeading } from '../../shell/Page.tsx';
import { useRemote } from '../../shell/use-remote.ts';
import { Button } from '../../widgets/Button.tsx';
import { Notice } from '../../widgets/Notice.tsx';
import { figureName } from '../figures/figure-name.ts';
import { FigureDialog } from '../figures/FigureDialog.tsx';
import { EntryActions } from './EntryActions.tsx';
import { HallOfTheFallen } from './HallOfTheFallen.tsx';
import { recordOf } from './record.ts';
import { RosterFiles } from './RosterFiles.tsx';
import './RosterPage.css';

interface RosterTileProps {
  readonly ui: GameUi;
  readonly entry: RosterEntry;
  onChanged(): void;
}

function RosterTile({ ui, entry, onChanged }: RosterTileProps): ReactNode {
  const href = `/games/${entry.game}/roster/${entry.id}`;
  return (
    <article className="panel roster-tile" aria-label={figureName(entry.figure)}>
      <ui.figures.Card figure={entry.figure} />
      <Link href={href} className="roster-tile-record">
        {recordOf(entry.bouts)}
      </Link>
      <div className="actions">
        {ui.figures.challenges && !entry.atTable && (
          <Link className="button primary" href={href}>
            Next bout
          </Link>
        )}
        <EntryActions ui={ui} entry={entry} onChanged={onChanged} onRemoved={onChanged} />
      </div>
    </article>
  );
}

export function RosterPage({ game }: { readonly game: string }): ReactNode {
  const ui = useGameUi(game);
  const roster = useRemote<RosterEntry[]>(`/roster?game=${game}`);
  const [building, setBuilding] = useState(false);
  return (
    <Page title={`${ui.module.title} roster`} game={game}>
      <PageHeading title="Roster" lead="Your figures keep their experience from one game to the next.">
        <RosterFiles game={game} entries={roster.data ?? []} onAdded={roster.reload} />
        <Button primary onPress={() => setBuilding(true)}>
          Build a figure
        </Button>
      </PageHeading>
      <Fetched what="your roster" remote={roster}>
        {(entries) => (
          <>
            {entries.every(({ fallen }) => fallen) ? (
              <Notice icon={coliseum} title="The benches are empty">
                <p>Build a figure to begin a career. Any figure of yours that lives through a game joins too.</p>
              </Notice>
            ) : (
              <div className="roster-tiles">
                {entries
                  .filter(({ fallen }) => !fallen)
                  .map((entry) => (
                    <RosterTile key={entry.id} ui={ui} entry={entry} onChanged={roster.reload} />
                  ))}
              </div>
            )}
            <HallOfTheFallen fallen={entries.filter(({ fallen }) => fallen)} />
          </>
        )}
      </Fetched>
      {building && (
        <FigureDialog
          ui={ui}
          figure={undefined}
          onSave={(figure) => api('POST', '/roster', { game, figure }).then(roster.reload)}
          onClose={() => setBuilding(false)}
        />
      )}
    </Page>
  );
}
