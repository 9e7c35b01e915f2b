import type { ReactNode } from 'react';
import { capitalized } from '../../../core/words.ts';
import type { RosterEntry } from '../../../protocol/api.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { useGameUi } from '../../games/use-game-ui.ts';
import { Fetched } from '../../shell/Fetched.tsx';
import { Page, PageHeading } from '../../shell/Page.tsx';
import { useRemote } from '../../shell/use-remote.ts';
import { Button } from '../../widgets/Button.tsx';
import { figureName } from '../figures/figure-name.ts';
import { recordOf } from './record.ts';
import './SheetsPage.css';

const UNPRINTED = ['name', 'icon'];
const BLANKS = ['Wounds', 'Treasure', 'Notes'];

function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'string') return capitalized(value.replaceAll('-', ' '));
  if (typeof value !== 'object' || value === null) return String(value);
  const parts = Array.isArray(value)
    ? value.map(inWords)
    : Object.entries(value).map((pair) => pair.map(inWords).join(' '));
  return parts.join(', ') || 'None';
}

function Sheet({ ui, entry: { figure, bouts } }: { readonly ui: GameUi; readonly entry: RosterEntry }): ReactNode {
  const written = Object.entries(figure).filter(([key]) => !UNPRINTED.includes(key));
  return (
    <article className="paper print-sheet" aria-label={figureName(figure)}>
      <ui.figures.Card figure={figure} />
      <dl className="print-sheet-keys">
        {written.map(([key, value]) => (
          <div key={key}>
            <dt className="caption">{key.replace(/[A-Z]/g, ' $&')}</dt>
            <dd>{inWords(value)}</dd>
          </div>
        ))}
      </dl>
      {BLANKS.map((blank) => (
        <div key={blank} className="caption print-sheet-blank">
          {blank}
        </div>
      ))}
      <small className="muted">
        {ui.module.title} · {recordOf(bouts)}
      </small>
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
