/** How Underearth's scenarios end between tacticians, grades included: `tsx bench/underearth-wins.ts [games] [word]`. */
import { playOut } from '../src/core/match.ts';
import { underearth } from '../src/games/arena/index.ts';
import type { ArenaSetup } from '../src/games/arena/state.ts';
import { builtInScenarios } from '../src/server/built-in-scenarios.ts';

const [games = '1000', word = ''] = process.argv.slice(2);
const { rules, bots } = underearth;

for (const { id, scenario } of builtInScenarios()) {
  if (scenario.game !== underearth.id || !id.includes(word)) continue;
  const fight = { ...scenario, setup: scenario.setup as ArenaSetup };
  const endings = new Map<string, number>();
  let rounds = 0;
  for (let seed = 0; seed < Number(games); seed++) {
    const { outcome, turns } = playOut(rules, fight, [bots.tactician, bots.tactician], String(seed));
    const ending = outcome.unfinished
      ? 'unfinished'
      : (outcome.grade ?? scenario.sideNames[outcome.winner ?? -1] ?? 'draw');
    endings.set(ending, (endings.get(ending) ?? 0) + 1);
    rounds += turns;
  }
  const shares = [...endings]
    .sort()
    .map(([ending, count]) => `${ending} ${((100 * count) / Number(games)).toFixed(1)}%`);
  console.log(`${id}: ${shares.join(', ')}; ${(rounds / Number(games)).toFixed(1)} rounds`);
}
