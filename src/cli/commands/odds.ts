import { percent } from '../../core/words.ts';
import { exactOdds } from '../../lab/odds.ts';
import { contestOf } from '../contest.ts';
import { columns, type Output } from '../output.ts';

export async function odds(scenarioName: string): Promise<Output> {
  const { game, scenario, document } = await contestOf(scenarioName, {});
  const result = exactOdds(game, scenario);
  const rows = [
    ...result.sides.map(({ name, win }) => [name, percent(win, 4)]),
    ['Drawn or unfinished', percent(result.draw, 4)],
  ];
  const apart = result.draw === 1 && document.start === undefined;
  const advice = apart
    ? ['', 'These bots never move. Add "start: engaged" to the scenario, or use "tenfoot sim".']
    : [];
  return {
    json: result,
    lines: [`${scenario.title}: exact odds between "hold" bots`, '', ...columns(rows, [1]), ...advice],
  };
}
