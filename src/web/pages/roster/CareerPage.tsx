import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import coliseum from '~icons/coliseum';
import type { RosterEntry } from '../../../protocol/api.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { useGameUi } from '../../games/use-game-ui.ts';
import { Fetched } from '../../shell/Fetched.tsx';
import { Page, PageHeading } from '../../shell/Page.tsx';
import { useRemote } from '../../shell/use-remote.ts';
import { Notice } from '../../widgets/Notice.tsx';
import { figureName } from '../figures/figure-name.ts';
import { EntryActions } from './EntryActions.tsx';
import { FightRecord } from './FightRecord.tsx';
import { NextBout } from './NextBout.tsx';
import { recordOf } from './record.ts';

interface CareerProps {
  readonly ui: GameUi;
  readonly entry: RosterEntry;
  onChanged(): void;
}

function Career({ ui, entry, onChanged }: CareerProps): ReactNode {
  const [, navigate] = useLocation();
  const challenges = entry.fallen || entry.atTable ? undefined : ui.figures.challenges?.(entry);
  const record = recordOf(entry.bouts);
  return (
    <>
      <PageHeading title={figureName(entry.figure)} lead={entry.fallen ? `Fallen. ${record}.` : `${record}.`}>
        <Link className="button" href={`/games/${entry.game}/sheets/${entry.id}`}>
          Print sheet
        </Link>
        <EntryActions
          ui={ui}
          entry={entry}
          onChanged={onChanged}
          onRemoved={() => navigate(`/games/${entry.game}/roster`, { replace: true })}
        />
      </PageHeading>
      <div className="panel">
        <ui.figures.Card figure={entry.figure} />
      </div>
      {challenges && <NextBout ui={ui} entry={entry} challenges={challenges} />}
      <FightRecord bouts={entry.bouts} />
    </>
  );
}

/** One roster figure: its sheet, its next bouts and its record. */
export function CareerPage({ game, id }: { readonly game: string; readonly id: string }): ReactNode {
  const ui = useGameUi(game);
  const roster = useRemote<RosterEntry[]>(`/roster?game=${game}`);
  const entry = roster.data?.find((each) => each.id === id);
  return (
    <Page title={entry ? figureName(entry.figure) : 'Roster'} game={game}>
      <Fetched what="your roster" remote={roster}>
        {() =>
          entry ? (
            <Career ui={ui} entry={entry} onChanged={roster.reload} />
          ) : (
            <Notice icon={coliseum} title="Nobody by that name" level={1}>
              <p>This figure is not on the roster. It may have retired.</p>
              <Link className="button primary" href={`/games/${game}/roster`}>
                See the roster
              </Link>
            </Notice>
          )
        }
      </Fetched>
    </Page>
  );
}
