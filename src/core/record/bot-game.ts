import { must } from '../errors.ts';
import type { Bot } from '../game.ts';
import type { GameModule } from '../module.ts';
import type { Scenario } from '../scenario.ts';
import { advance, automaticInput, awaiting, begin, botInput } from './advance.ts';
import { type GameRecord, segmentFrom } from './history.ts';

/** Plays a whole game between bots, one per side, and keeps its history. */
export function recordBotGame(game: GameModule, scenario: Scenario, bots: readonly Bot[], seed: string): GameRecord {
  const { rules } = game;
  const opening = begin(rules, scenario, seed);
  const steps = [opening.step];
  let { position } = opening;
  for (let next = awaiting(rules, position); next.kind !== 'outcome'; next = awaiting(rules, position)) {
    const side = next.kind === 'continue' ? 0 : next.side;
    const input = automaticInput(rules, position) ?? botInput(rules, position, side, must(bots[side], 'a bot'));
    const change = advance(rules, position, input);
    steps.push(must(change.step));
    position = change.position;
  }
  return { scenario, seed, position, segments: [segmentFrom(game, opening.position.state, steps)] };
}
