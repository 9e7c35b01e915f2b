/** `npm run measure bench/search.ts scenario [games]`: the search bot against the tactician, from each side in turn. */
import { botNamed } from '../src/bots/index.ts';
import { playOut } from '../src/core/match.ts';
import { gameNamed } from '../src/games/index.ts';
import { builtInScenarios } from '../src/server/built-in-scenarios.ts';

const [wanted = 'melee-mirror', games = '200'] = process.argv.slice(2);
const { scenario } = builtInScenarios().find(({ id }) => id === wanted)!;
const game = gameNamed(scenario.game);
const [search, tactician] = [botNamed('search', game), botNamed('tactician', game)];
const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

let [wins, losses, allTurns] = [0, 0, 0];
const started = cpuSeconds();
for (let played = 1; played <= Number(games); played++) {
  const side = played % 2;
  const bots = side === 0 ? [search, tactician] : [tactician, search];
  const { outcome, turns } = playOut(game.rules, scenario, bots, `search/${played}`);
  allTurns += turns;
  if (outcome.winner === side) wins++;
  else if (outcome.winner !== null) losses++;
  if (played % 20 > 0 && played < Number(games)) continue;
  const share = ((100 * wins) / (wins + losses)).toFixed(1);
  const thinking = ((cpuSeconds() - started) / allTurns).toFixed(2);
  console.log(`${played} games: ${wins} won, ${losses} lost (${share}%), ${thinking} s of CPU a turn`);
}
