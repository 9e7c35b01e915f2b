/** The arguments that the commands which play games share. */
import { randomBytes } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { botNamed, DEFAULT_BOT } from '../bots/index.ts';
import { Refusal } from '../core/errors.ts';
import type { GameModule } from '../core/module.ts';
import { looseKey, nearestName } from '../core/names.ts';
import { counted, listed } from '../core/words.ts';
import { readScenario, type ScenarioFile } from '../formats/scenario.ts';
import { gameNamed } from '../games/index.ts';
import { builtInScenario, builtInScenarioIds } from '../server/built-in-scenarios.ts';
import { readBytes } from './files.ts';

export interface ContestOptions {
  readonly bots?: string;
  readonly seed?: string;
}

export interface Contest extends ScenarioFile {
  readonly game: GameModule;
  readonly bots: readonly string[];
  readonly seed: string;
}

/** A file comes before a built-in scenario of the same name. */
async function scenarioNamed(name: string): Promise<ScenarioFile> {
  const exists = existsSync(name);
  const builtIn = exists && !statSync(name).isDirectory() ? undefined : builtInScenario(name);
  if (builtIn) return builtIn;
  if (exists || /[./\\]/.test(name)) return readScenario(await readBytes(name), name);
  const nearest = nearestName(name, builtInScenarioIds());
  const help = nearest ? `Did you mean "${nearest}"?` : '"tenfoot scenarios" lists the built-in ones.';
  throw new Refusal(`No scenario or file is named "${name}". ${help}`);
}

function botNames(list: string | undefined, game: GameModule, sideNames: readonly string[]): string[] {
  const names = list?.split(',').map((name) => name.trim()) ?? sideNames.map(() => DEFAULT_BOT);
  for (const name of names) botNamed(name, game);
  if (names.length === sideNames.length) return names.map(looseKey);
  const example = sideNames.map((_, side) => names[side] ?? DEFAULT_BOT).join(',');
  throw new Refusal(
    `--bots names ${counted(names.length, 'bot')}, but there are ${sideNames.length} sides: ${listed(sideNames)}. ` +
      `Give one for each, as in --bots ${example}.`,
  );
}

export function freshSeed(): string {
  return randomBytes(4).toString('hex');
}

export async function contestOf(scenarioName: string, options: ContestOptions): Promise<Contest> {
  const { document, scenario } = await scenarioNamed(scenarioName);
  const game = gameNamed(scenario.game);
  const bots = botNames(options.bots, game, scenario.sideNames);
  return { document, scenario, game, bots, seed: options.seed ?? freshSeed() };
}
