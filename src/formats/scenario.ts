import type { GameModule } from '../core/module.ts';
import type { Scenario, ScenarioDocument } from '../core/scenario.ts';
import { checked, valueAt } from './checking.ts';
import { checkCrowd, readDocument } from './document.ts';
import { BadInput, badInput, type Path, type Source } from './faults.ts';
import { gameOf } from './game-of.ts';
import { respelled } from './json-schema.ts';
import { nestsTooDeep, TOO_DEEP } from './limits.ts';

export interface ScenarioFile {
  /** The file's data, with keys and ids in their standard spelling. */
  readonly document: ScenarioDocument;
  readonly scenario: Scenario;
}

/** `gen dungeon --json` prints a list, and a game may put each dungeon's scenario beside its other details. */
function unwrapped(source: Source): Source {
  const places: Path[] = [[0, 'scenario'], [0], ['scenario']];
  const within = places.find((path) => valueAt(source.value, [...path, 'sides']) !== undefined);
  if (!within) return source;
  if (valueAt(source.value, [1]) !== undefined) {
    throw badInput(source, [{ path: [1], message: 'This file holds several scenarios. Keep one to a file.' }]);
  }
  const linesOf: Source['linesOf'] = (paths) => source.linesOf?.(paths.map((path) => [...within, ...path])) ?? [];
  return { ...source, value: valueAt(source.value, within), linesOf };
}

export function scenarioFrom(given: Source): ScenarioFile {
  if (valueAt(given.value, ['tenfootSave']) !== undefined) {
    throw badInput(given, [{ path: [], message: 'This is a saved game, not a scenario.' }]);
  }
  const source = unwrapped(given);
  const { scenarioSchema } = gameOf(source, 'scenario');
  checkCrowd(source);
  const scenario = checked(scenarioSchema, source);
  return { document: respelled(source.value as ScenarioDocument, scenarioSchema), scenario };
}

/** Reads a YAML or JSON scenario file, or throws a `BadInput`. */
export function readScenario(bytes: Uint8Array, fileName: string): ScenarioFile {
  return scenarioFrom(readDocument(bytes, fileName));
}

function unfiled(value: unknown): Source {
  if (nestsTooDeep(value)) throw new BadInput([{ message: TOO_DEEP }]);
  return { value };
}

/** Checks a scenario that came from no file, so its faults have no lines. */
export function checkScenario(document: unknown): Scenario {
  const source = unfiled(document);
  checkCrowd(source);
  return checked(gameOf(source, 'scenario').scenarioSchema, source);
}

export function checkFigure(game: GameModule, figure: unknown): void {
  checked(game.figureSchema, unfiled(figure));
}
