import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { thinksLong } from '../../bots/index.ts';
import type { GameModule } from '../../core/module.ts';
import { clamp } from '../../core/numbers.ts';
import { games } from '../../games/index.ts';
import { Threads } from '../threads.ts';
import { pack } from './parcel.ts';
import { type Errand, plan, type Plan } from './plan.ts';
import type { Task } from './worker.ts';

const maxThreads = clamp(availableParallelism() - 1, 1, 3);

function takesLong({ bots, heroes = [] }: Errand): boolean {
  return [...bots, ...heroes.map(({ bot }) => bot)].some((bot) => bot !== undefined && thinksLong(bot));
}

/** Runs bots off the event loop. A thread can load only the registry's games, so any other thinks on this one. */
export class Thinker {
  private readonly quick = new Threads<Task, Plan>('thinking', {
    minThreads: 1,
    maxThreads,
    niceness: 3,
    tasksInHand: 4,
  });
  /** Apart, so that no number of hard opponents keeps another table's bot or hint waiting. */
  private readonly slow = new Threads<Task, Plan>('thinking', { minThreads: 0, maxThreads, niceness: 10 });

  prepare(game: GameModule): void {
    if (games.includes(game)) this.quick.prepare();
  }

  async think(game: GameModule, errand: Errand): Promise<Plan> {
    if (!games.includes(game)) return setImmediate().then(() => plan(game, errand));
    const { position } = errand;
    return (takesLong(errand) ? this.slow : this.quick).run({
      game: game.id,
      errand: { ...errand, position: { ...position, state: null, undo: undefined } },
      parcel: pack(game.rules, position.state),
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.quick.close(), this.slow.close()]);
  }
}
