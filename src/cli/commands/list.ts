import { Refusal } from '../../core/errors.ts';
import { looseKey, unknownName } from '../../core/names.ts';
import { gameNamed } from '../../games/index.ts';
import { columns, type Output } from '../output.ts';

const stem = (kind: string): string =>
  looseKey(kind)
    .replace('armour', 'armor')
    .replace(/e?s$|e$/, '');

export function list(gameName: string, kind: string | undefined): Output {
  const { catalog } = gameNamed(gameName);
  const kinds = Object.keys(catalog);
  if (kind === undefined) return { json: kinds, lines: kinds };
  const entries = Object.entries(catalog).find(([known]) => stem(known) === stem(kind))?.[1];
  if (!entries) throw new Refusal(unknownName('kind', kind, kinds));
  return { json: entries, lines: columns(entries.map(({ id, name, summary }) => [id, name, summary])) };
}
