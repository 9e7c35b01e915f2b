import type { GameModule } from '../core/module.ts';
import type { Scenario, ScenarioDocument } from '../core/scenario.ts';
import { checked, valueAt } from './checking.ts';
import { checkCrowd, readDocument } from './document.ts';
import { BadInput, badInput, type Source } from './faults.ts';
import { gameOf } from './game-of.ts';
import { respelled } from './json-schema.ts';
import { nestsTooDeep, TOO_DEEP } from './limits.ts';

export interface ScenarioFile {
  /** The file's data, with keys and ids in their standard spelling. */
  readonly document: ScenarioDocument;
  readonly scenario: Scenario;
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
