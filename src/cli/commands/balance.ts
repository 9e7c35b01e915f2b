import { Refusal } from '../../core/errors.ts';
import { percent } from '../../core/words.ts';
import { findBalance } from '../../lab/balance.ts';
import { simulateOn, withPool } from '../../lab/pool/pool.ts';
import { type ContestOptions, contestOf } from '../contest.ts';
import { longTask, threadsFor } from '../long-task.ts';
import { columns, type Output } from '../output.ts';

interface BalanceOptions extends ContestOptions {
  readonly figure?: string;
  readonly games: number;
  readonly threads?: number;
}

export async function balance(scenarioName: string, { games, ...options }: BalanceOptions): Promise<Output> {
  const { document, scenario: original, bots, seed } = await contestOf(scenarioName, options);
  const found = await longTask(({ signal, progress }) =>
    withPool(threadsFor(games, options.threads, bots), signal, (pool) =>
      findBalance(document, options.figure, async (scenario, count) => {
        const onProgress = (sofar: { games: number }): void => progress(sofar.games / games, `Trying ${count}`);
        const report = await simulateOn(pool, { scenario, bots, seed, games }, { signal, onProgress });
        if (report.interrupted) throw new Refusal(`Stopped while trying ${count}.`);
        return report;
      }),
    ),
  );
  const rows = found.trials.map(({ count, wins, losses, share }) => [
    ...[count, wins, losses].map(String),
    percent(share, 1),
  ]);
  const lines = [
    `${original.title}: ${games} games for each count, bots ${bots.join(',')}, seed ${seed}`,
    '',
    ...columns([['Count', 'Wins', 'Losses', `Share for ${found.side}`], ...rows], [0, 1, 2, 3]),
    '',
    found.note ?? `The fight is nearest to even with ${found.count} × ${found.figure}.`,
  ];
  return { json: { game: original.game, bots, seed, ...found }, lines };
}
