import type { GameModule } from '../core/module.ts';
import { MOST_FIGURES, type Scenario, type ScenarioDocument } from '../core/scenario.ts';
import { checked, valueAt } from './checking.ts';
import { gameOf, readDocument } from './document.ts';
import { BadInput, badInput, type Source } from './faults.ts';
import { respelled } from './json-schema.ts';
import { nestsTooDeep, TOO_DEEP } from './limits.ts';

export interface ScenarioFile {
  /** The file's data, with keys and ids in their standard spelling. */
  readonly document: ScenarioDocument;
  readonly scenario: Scenario;
}

/** The game's schema would refuse a crowd too, but only after it had checked every figure in it. */
function checkCrowd(source: Source): void {
  const listAt = (value: unknown, key: string): unknown[] => [valueAt(value, [key]) ?? []].flat();
  const total = listAt(source.value, 'sides').reduce((sum: number, side) => sum + listAt(side, 'figures').length, 0);
  if (total <= MOST_FIGURES) return;
  const message = `A scenario can hold ${MOST_FIGURES} figures; this one has ${total}.`;
  throw badInput(source, [{ path: ['sides'], message }]);
}

export function scenarioFrom(source: Source): ScenarioFile {
  if (valueAt(source.value, ['tenfootSave']) !== undefined) {
    throw badInput(source, [{ path: [], message: 'This is a saved game, not a scenario.' }]);
  }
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
