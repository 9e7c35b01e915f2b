import type { GameModule } from '../../../core/module.ts';
import { figureName } from '../figures/figure-name.ts';
import { scenarioOf, type Draft } from './draft.ts';

/** Names the side and figure at a path such as `['sides', 0, 'figures', 2, 'st']`. */
function placeOf(draft: Draft, [key, sideIndex, sideKey, entry]: readonly PropertyKey[]): string | undefined {
  const side = key === 'sides' ? draft.sides[Number(sideIndex)] : undefined;
  if (!side) return key === 'title' ? 'Title' : undefined;
  const sideName = side.name.trim() || `Side ${Number(sideIndex) + 1}`;
  const drafted = sideKey === 'figures' ? side.figures[Number(entry)] : undefined;
  return drafted ? `${sideName}, ${figureName(drafted.figure)}` : sideName;
}

/** What the game's own schema has against a draft, in the page's terms rather than a file's. */
export function draftFaults(draft: Draft, game: GameModule): { message: string }[] {
  const issues = game.scenarioSchema.safeParse(scenarioOf(draft)).error?.issues ?? [];
  return issues.map(({ path, message }) => {
    const place = placeOf(draft, path);
    const lacksFigures = path.length === 3 && path[2] === 'figures' && !draft.sides[Number(path[1])]?.figures.length;
    if (lacksFigures) return { message: `${place} needs a figure.` };
    return { message: place ? `${place}: ${message}` : message };
  });
}
