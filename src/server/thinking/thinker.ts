import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import type { GameModule } from '../../core/module.ts';
import { clamp } from '../../core/numbers.ts';
import { games } from '../../games/index.ts';
import { startPool } from '../threads.ts';
import { pack } from './parcel.ts';
import { type Errand, plan, type Plan } from './plan.ts';
import type { Task } from './worker.ts';

const LONGEST_THOUGHT_MS = 120_000;
const MOST_THREADS = clamp(availableParallelism() - 1, 2, 4);

/** Runs bots off the event loop. A thread can load only the registry's games, so any other thinks on this one. */
export class Thinker {
  private pool: Piscina<Task, Plan> | undefined;
  private closed = false;

  /** Starts a thread ahead of the first errand. */
  prepare(game: GameModule): void {
    if (!this.closed && games.includes(game)) this.pool ??= startPool('thinking', 1, MOST_THREADS);
  }

  async think(game: GameModule, errand: Errand): Promise<Plan> {
    this.prepare(game);
    if (!this.pool || !games.includes(game)) return setImmediate().then(() => plan(game, errand));
    const { position } = errand;
    const task: Task = {
      game: game.id,
      errand: { ...errand, position: { ...position, state: null, undo: undefined } },
      parcel: pack(game.rules, position.state),
    };
    return this.pool.run(task, { signal: AbortSignal.timeout(LONGEST_THOUGHT_MS) });
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool?.destroy();
  }
}
