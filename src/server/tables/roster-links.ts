/** Matching a scenario's figures with the roster's. */
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../core/errors.ts';
import type { FigureDocument, GameModule } from '../../core/module.ts';
import { looseKey } from '../../core/names.ts';
import type { ScenarioDocument } from '../../core/scenario.ts';
import { isMapping } from '../../core/schema.ts';
import { valueAt } from '../../formats/checking.ts';
import type { RosterLink } from '../../protocol/api.ts';
import { nameOf, readFreeEntry, readLivingLinks } from '../storage/roster.ts';
import type { Db } from '../storage/schema.ts';

/** Keys that say where a figure starts, and nothing about who it is. */
const PLACEMENT = ['at', 'facing', 'count'];

export function partOf(figure: FigureDocument, part: 'placement' | 'identity'): FigureDocument {
  const wanted = (key: string): boolean => PLACEMENT.includes(looseKey(key)) === (part === 'placement');
  return Object.fromEntries(Object.entries(figure).filter(([key]) => wanted(key)));
}

function figureAt(document: ScenarioDocument | undefined, { side, entry }: RosterLink): FigureDocument {
  const figure = valueAt(document, ['sides', side, 'figures', entry]);
  if (!isMapping(figure)) throw new Refusal(`Side ${side + 1} of the scenario has no figure ${entry + 1}.`);
  return figure;
}

/** Compared once checked, so that spelling and defaults make no difference. */
function isSameFigure(game: GameModule, one: FigureDocument, other: FigureDocument): boolean {
  const [first, second] = [one, other].map((figure) => {
    const identity = partOf(figure, 'identity');
    return game.figureSchema.safeParse(identity).data ?? identity;
  });
  return isDeepStrictEqual(first, second);
}

export async function checkLinks(
  db: Db,
  game: GameModule,
  document: ScenarioDocument | undefined,
  links: readonly RosterLink[],
): Promise<void> {
  const distinct = (keys: string[]): boolean => new Set(keys).size === keys.length;
  if (
    !distinct(links.map(({ rosterId }) => rosterId)) ||
    !distinct(links.map(({ side, entry }) => `${side} ${entry}`))
  ) {
    throw new Refusal('A roster figure can take only one place in a game, and a place only one figure.');
  }
  for (const link of links) {
    const entry = await readFreeEntry(db, link.rosterId);
    const figure = figureAt(document, link);
    if (entry.game !== game.id) throw new Refusal(`${nameOf(entry)} does not belong to ${game.title}.`);
    if ((valueAt(figure, ['count']) ?? 1) !== 1 || !isSameFigure(game, figure, entry.figure)) {
      throw new Refusal(`${nameOf(entry)} is not the same in the scenario as on the roster.`);
    }
  }
}

/** A table's scenario again, with its living roster figures as they are now. */
export async function withSurvivors(
  db: Db,
  tableId: string,
  original: ScenarioDocument,
): Promise<{ document: ScenarioDocument; links: RosterLink[] }> {
  const document = structuredClone(original);
  const links = await readLivingLinks(db, tableId);
  for (const link of links) {
    const { figure } = await readFreeEntry(db, link.rosterId);
    const figures = valueAt(document, ['sides', link.side, 'figures']) as FigureDocument[];
    figures[link.entry] = { ...partOf(figure, 'identity'), ...partOf(figureAt(original, link), 'placement') };
  }
  return { document, links };
}
