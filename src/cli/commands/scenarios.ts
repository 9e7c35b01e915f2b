import { builtInScenarios } from '../../server/built-in-scenarios.ts';
import { columns, type Output } from '../output.ts';

export function scenarios(): Output {
  const all = builtInScenarios().map(({ id, scenario: { game, title } }) => ({ id, game, title }));
  return { json: all, lines: columns(all.map(({ id, game, title }) => [id, game, title])) };
}
