import type { CatalogEntry, GameModule } from '../../core/module.ts';
import { looseKey } from '../../core/names.ts';

export interface Chapter {
  readonly kind: string;
  readonly entries: readonly CatalogEntry[];
}

/** The entries that hold every word of the query. Matches by name come first, and so do their chapters. */
export function searchCatalog(catalog: GameModule['catalog'], query: string): Chapter[] {
  const words = query.split(/\s+/).map(looseKey).filter(Boolean);
  const holdsAll = (text: string): boolean => words.every((word) => looseKey(text).includes(word));
  const rank = (entry: CatalogEntry | undefined): number => (entry && holdsAll(entry.name) ? 0 : 1);
  return Object.entries(catalog)
    .map(([kind, entries]) => ({
      kind,
      entries: entries.filter(({ name, summary }) => holdsAll(`${name} ${summary}`)).sort((a, b) => rank(a) - rank(b)),
    }))
    .filter(({ entries }) => entries.length > 0)
    .sort((a, b) => rank(a.entries[0]) - rank(b.entries[0]));
}
