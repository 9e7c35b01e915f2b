import { Refusal } from '../../core/errors.ts';
import type { GameModule } from '../../core/module.ts';
import { BadInput } from '../../formats/faults.ts';
import { isGzip } from '../../formats/gzip.ts';
import { games } from '../../games/index.ts';
import { TooMany } from '../errors.ts';
import type { Db } from '../storage/schema.ts';
import { Threads } from '../threads.ts';
import { doTableChore, type FileChores, fileChores, type TableChores } from './chores.ts';
import type { Answer, Task } from './worker.ts';

/** Up to these sizes, a chore takes less time than a thread takes to start. */
const QUICK_FILE_BYTES = { readScenario: 8 * 1024, readSave: 128 * 1024 };
const QUICK_HISTORY_STEPS = 200;
const MOST_CHORES_WAITING = 8;

/** Does long chores on a thread of its own, so that neither tables nor bots wait for them. */
export class Clerk {
  private readonly thread = new Threads<Task, Answer>('chores', { minThreads: 0, maxThreads: 1, niceness: 5 });

  constructor(
    private readonly db: Db,
    private readonly dataDir: string,
  ) {}

  async onFile<Chore extends keyof FileChores>(
    chore: Chore,
    bytes: Uint8Array,
    name: string,
  ): Promise<ReturnType<FileChores[Chore]>> {
    const quick = bytes.length <= QUICK_FILE_BYTES[chore] && !isGzip(bytes);
    return (quick ? fileChores[chore](bytes, name) : await this.elsewhere({ chore, bytes, name })) as never;
  }

  /** A thread can load only the registry's games. */
  async onTable<Chore extends keyof TableChores>(
    chore: Chore,
    game: GameModule,
    id: string,
    steps: number,
    detail: Parameters<TableChores[Chore]>[1],
  ): Promise<Awaited<ReturnType<TableChores[Chore]>>> {
    if (steps <= QUICK_HISTORY_STEPS || !games.includes(game)) {
      return (await doTableChore(chore, { db: this.db, game, id }, detail)) as never;
    }
    return (await this.elsewhere({ chore, dataDir: this.dataDir, game: game.id, id, detail })) as never;
  }

  async close(): Promise<void> {
    await this.thread.close();
  }

  private async elsewhere(task: Task): Promise<unknown> {
    if (this.thread.tasksWaiting >= MOST_CHORES_WAITING)
      throw new TooMany('The server is busy with files. Try again shortly.');
    const answer = await this.thread.run(task);
    if ('faults' in answer) throw new BadInput(answer.faults, answer.file);
    if ('refusal' in answer) throw new Refusal(answer.refusal);
    return answer.result;
  }
}
