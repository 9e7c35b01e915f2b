import { Refusal } from '../core/errors.ts';
import type { GameModule } from '../core/module.ts';
import { isMapping } from '../core/schema.ts';
import { gameNamed, games } from '../games/index.ts';
import { valueAt } from './checking.ts';
import { badInput, type Path, type Source } from './faults.ts';

/** The game that a document names at `path`, whose schemas check the rest of it. */
export function gameOf(source: Source, kind: string, path: Path = ['game']): GameModule {
  const refusal = (message: string): Error => badInput(source, [{ path, message }]);
  if (!isMapping(source.value)) throw refusal(`This is not a ${kind}, which starts with "format" and "game" keys.`);
  const name = valueAt(source.value, path);
  if (typeof name !== 'string') {
    throw refusal(`A ${kind} needs a "game". Choose from: ${games.map(({ id }) => id).join(', ')}.`);
  }
  try {
    return gameNamed(name);
  } catch (error) {
    throw error instanceof Refusal ? refusal(error.message) : error;
  }
}
