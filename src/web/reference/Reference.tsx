import { useState, type ReactNode } from 'react';
import type { CatalogEntry, GameModule } from '../../core/module.ts';
import { wordsOf } from '../../core/names.ts';
import { capitalized } from '../../core/words.ts';
import { TextField } from '../widgets/fields.tsx';
import './Reference.css';
import { searchCatalog } from './search.ts';

interface ReferenceProps {
  readonly game: GameModule;
  /** The id of an entry to show first. */
  readonly term?: string;
}

function kindTitle(kind: string): string {
  return capitalized(wordsOf(kind));
}

function Entry({ entry }: { readonly entry: CatalogEntry }): ReactNode {
  return (
    <div>
      <dt>{capitalized(entry.name)}</dt>
      <dd>{entry.summary}</dd>
    </div>
  );
}

/** A game's terms and tables, searchable. */
export function Reference({ game: { catalog }, term }: ReferenceProps): ReactNode {
  const [query, setQuery] = useState('');
  const [shownKind, setShownKind] = useState<string>();
  const chapters = searchCatalog(catalog, query).filter(({ kind }) => !shownKind || kind === shownKind);
  const opened = [...(catalog.terms ?? []), ...Object.values(catalog).flat()].find(({ id }) => id === term);
  return (
    <div className="reference">
      {opened && (
        <dl className="reference-opened paper">
          <Entry entry={opened} />
        </dl>
      )}
      <TextField type="search" label="Search" hideLabel placeholder="Search" value={query} onChange={setQuery} />
      <div className="chips" role="group" aria-label="Chapters">
        {[undefined, ...Object.keys(catalog)].map((kind) => (
          <button key={kind ?? ''} type="button" aria-pressed={kind === shownKind} onClick={() => setShownKind(kind)}>
            {kind ? kindTitle(kind) : 'All'}
          </button>
        ))}
      </div>
      {chapters.map(({ kind, entries }) => (
        <section key={kind}>
          <h2 className="caption">{kindTitle(kind)}</h2>
          <dl className="reference-entries">
            {entries.map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </dl>
        </section>
      ))}
      {chapters.length === 0 && (
        <p className="muted" role="status">
          Nothing {shownKind && `under ${kindTitle(shownKind)}`} matches “{query}”.
        </p>
      )}
    </div>
  );
}
