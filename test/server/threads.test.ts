import { afterEach, expect, test, vi } from 'vitest';
import { LONGEST_TASK_MS, Threads } from '../../src/server/threads.ts';

const threads = new Threads('chores', { minThreads: 0, maxThreads: 1, niceness: 0 });
const task = { chore: 'readScenario', bytes: new TextEncoder().encode('game: chess'), name: 'game.yaml' };

afterEach(() => vi.useRealTimers());

test('a task that overruns is stopped, the one behind it is still done, and none is taken after closing', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const overrunning = threads.run(task);
  vi.advanceTimersByTime(LONGEST_TASK_MS / 2);
  const behind = threads.run(task);
  vi.advanceTimersByTime(LONGEST_TASK_MS / 2);

  await expect(overrunning).rejects.toThrow('took too long');
  await expect(behind).resolves.toHaveProperty('faults');
  await threads.close();
  await expect(threads.run(task)).rejects.toThrow('shutting down');
});
