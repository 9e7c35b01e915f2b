import type { ReactNode } from 'react';
import type { RosterEntry } from '../../../protocol/api.ts';
import type { GameUi } from '../../games/game-ui.ts';
import type { Fact, SheetFacts } from '../../games/sheet-facts.ts';
import { useGameUi } from '../../games/use-game-ui.ts';
import { Fetched } from '../../shell/Fetched.tsx';
import { Page, PageHeading } from '../../shell/Page.tsx';
import { useRemote } from '../../shell/use-remote.ts';
import { Button } from '../../widgets/Button.tsx';
import { Scores } from '../../widgets/Scores.tsx';
import { figureName } from '../figures/figure-name.ts';
import { recordOf } from './record.ts';
import './SheetsPage.css';

const MOST_BOXES = 100;

function Boxes({ title, facts }: { readonly title: string; readonly facts: readonly Fact[] }): ReactNode {
  return (
    <div>
      <h3 className="caption">{title}</h3>
      <Scores scores={facts} />
    </div>
  );
}

function Listing({ title, facts }: { readonly title: string; readonly facts: readonly Fact[] }): ReactNode {
  return (
    <div>
      <h3 className="caption">{title}</h3>
      {facts.map(([name, effect], index) => (
        <p key={index}>
          <strong>{name}</strong> {effect}
        </p>
      ))}
    </div>
  );
}

function Sheet({ ui, entry: { figure, bouts } }: { readonly ui: GameUi; readonly entry: RosterEntry }): ReactNode {
  const { kind, numbers, lists, tallies } = ui.figures.sheetFacts(figure);
  const filled = (groups: SheetFacts['lists']): { title: string; facts: readonly Fact[] }[] =>
    Object.entries(groups).flatMap(([title, facts]) => (facts.length > 0 ? { title, facts } : []));
  return (
    <article className="paper print-sheet" aria-label={figureName(figure)}>
      <header>
        <h2>{figureName(figure)}</h2>
        <span>{kind}</span>
        <small className="muted">
          {ui.module.title} · {recordOf(bouts)}
        </small>
      </header>
      {filled(numbers).map((group) => (
        <Boxes key={group.title} {...group} />
      ))}
      <div className="print-sheet-lists">
        {filled(lists).map((group) => (
          <Listing key={group.title} {...group} />
        ))}
      </div>
      {Object.entries(tallies)
        .filter(([, boxes]) => boxes > 0)
        .map(([title, boxes]) => (
          <div key={title} className="print-sheet-tally">
            <h3 className="caption">{title}</h3>
            {Array.from({ length: Math.min(boxes, MOST_BOXES) }, (_, box) => (
              <span key={box} />
            ))}
          </div>
        ))}
      <h3 className="caption print-sheet-notes">Treasure and notes</h3>
    </article>
  );
}

/** Sheets to print, for one roster figure or for all who are alive. */
export function SheetsPage({ game, id }: { readonly game: string; readonly id: string | undefined }): ReactNode {
  const ui = useGameUi(game);
  const roster = useRemote<RosterEntry[]>(`/roster?game=${game}`);
  return (
    <Page title={`${ui.module.title} sheets`} game={game}>
      <PageHeading title="Sheets" lead="For playing at a real table.">
        <Button primary onPress={() => print()}>
          Print
        </Button>
      </PageHeading>
      <Fetched what="your roster" remote={roster}>
        {(entries) => {
          const shown = entries.filter((entry) => (id ? entry.id === id : !entry.fallen));
          if (shown.length === 0) return <p className="muted">There is nobody on the roster to print.</p>;
          return shown.map((entry) => <Sheet key={entry.id} ui={ui} entry={entry} />);
        }}
      </Fetched>
    </Page>
  );
}
