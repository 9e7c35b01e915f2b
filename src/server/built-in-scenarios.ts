import { readdirSync, readFileSync } from 'node:fs';
import { looseKey } from '../core/names.ts';
import { readScenario, type ScenarioFile } from '../formats/scenario.ts';

export interface BuiltInScenario extends ScenarioFile {
  readonly id: string;
}

const FOLDER = new URL('../../scenarios/', import.meta.url);
const EXTENSION = '.yaml';

const loaded = new Map<string, BuiltInScenario>();

function load(id: string): BuiltInScenario {
  const file = `${id}${EXTENSION}`;
  const scenario = loaded.get(id) ?? { id, ...readScenario(readFileSync(new URL(file, FOLDER)), file) };
  loaded.set(id, scenario);
  return scenario;
}

export function builtInScenarioIds(): string[] {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(EXTENSION));
  return files.map((file) => file.slice(0, -EXTENSION.length)).sort();
}

export function builtInScenarios(): BuiltInScenario[] {
  const place = ({ scenario }: BuiltInScenario): number => scenario.order ?? Number.MAX_SAFE_INTEGER;
  return builtInScenarioIds()
    .map(load)
    .sort((one, other) => one.scenario.game.localeCompare(other.scenario.game) || place(one) - place(other));
}

/** Finds one however its id is spelled, and reads no other. */
export function builtInScenario(name: string): BuiltInScenario | undefined {
  const id = builtInScenarioIds().find((known) => looseKey(known) === looseKey(name));
  return id === undefined ? undefined : load(id);
}
