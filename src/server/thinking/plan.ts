/** The computer's thinking: plain data in and out, so that it can run on any thread. */
import { botNamed } from '../../bots/index.ts';
import type { Action } from '../../core/game.ts';
import type { GameModule } from '../../core/module.ts';
import { advance, automaticInput, awaiting, botInput, type Input } from '../../core/record/advance.ts';
import type { Change, Position } from '../../core/record/position.ts';

export interface Errand {
  readonly position: Position;
  /** By side, the bot that answers for it. The plan stops when a side without one is asked. */
  readonly bots: readonly (string | undefined)[];
  /** `pause` is a short while, so that a long run reaches the players in parts. */
  readonly until: 'one-action' | 'pause' | 'end-of-turn';
}

export interface Plan {
  /** Automatic ones included. The same position and inputs always give the same steps. */
  readonly inputs: readonly Input[];
  /** Why a bot could not choose, if a random action had to stand in. */
  readonly botFailure?: unknown;
}

export const MOST_STEPS_UNATTENDED = 100_000;
const PAUSE_MS = 100;

export function firstAction({ inputs: [input] }: Plan): Action | undefined {
  return input?.kind === 'action' ? input.action : undefined;
}

export function plan(game: GameModule, { position: start, bots, until }: Errand): Plan {
  const { rules } = game;
  const inputs: Input[] = [];
  let botFailure: unknown;
  const take = (position: Position, input: Input): Change => {
    const change = advance(rules, position, input);
    inputs.push(input);
    return change;
  };
  const step = (position: Position): Change | undefined => {
    const automatic = automaticInput(rules, position);
    if (automatic) return take(position, automatic);
    const next = awaiting(rules, position);
    const name = next.kind === 'prompt' ? bots[next.side] : undefined;
    if (next.kind !== 'prompt' || !name) return undefined;
    try {
      return take(position, botInput(rules, position, next.side, botNamed(name, game)));
    } catch (error) {
      // A bot decides alike every time, so without a stand-in its bug would stop the game for good.
      botFailure ??= error ?? 'Nothing was said.';
      return take(position, botInput(rules, position, next.side, botNamed('random', game)));
    }
  };

  const pause = performance.now() + PAUSE_MS;
  for (let change = step(start); change; change = step(change.position)) {
    if (until === 'one-action') break;
    if (until === 'pause' ? performance.now() > pause : change.position.clock.betweenTurns) break;
    if (inputs.length > MOST_STEPS_UNATTENDED) throw new Error('The turn never ends.');
  }
  return { inputs, botFailure };
}
