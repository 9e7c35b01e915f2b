import type { GameModule } from '../../../core/module.ts';
import { capitalized } from '../../../core/words.ts';
import { valueAt } from '../../../formats/checking.ts';
import { figureName } from '../figures/figure-name.ts';
import { scenarioOf, type Draft } from './draft.ts';

/** "Reward", or for something on a map, "Damage in room 3". */
function keyName({ rest }: Draft, path: readonly PropertyKey[]): string | undefined {
  const name = path.findLast((key) => typeof key === 'string' && key !== 'place' && key !== 'at');
  if (typeof name !== 'string') return undefined;
  const around = (key: string): unknown =>
    path.map((_, depth) => valueAt(rest, [...path.slice(0, depth + 1), key])).findLast(Boolean);
  const [at, room] = [around('at'), around('room')];
  const subject = capitalized(name.replace(/[A-Z]/g, ' $&').toLowerCase());
  if (Array.isArray(at)) return `${subject} at [${at.join(', ')}]`;
  return room ? `${subject} in room ${String(room)}` : subject;
}

/** Names the side and figure at a path such as `['sides', 0, 'figures', 2, 'st']`. */
function placeOf(draft: Draft, path: readonly PropertyKey[]): string | undefined {
  const [key, sideIndex, sideKey, entry] = path;
  const side = key === 'sides' ? draft.sides[Number(sideIndex)] : undefined;
  if (!side) return key === 'sides' ? undefined : keyName(draft, path);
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
