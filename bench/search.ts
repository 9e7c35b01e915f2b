/**
 * `npm run measure bench/search.ts scenario [games] [first game]`: the search bot against the tactician, from each side
 * in turn. Game N has the seed `search/N`, so a run can be split between processes.
 */
import { botNamed } from '../src/bots/index.ts';
import type { Bot } from '../src/core/game.ts';
import { totalOf } from '../src/core/lists.ts';
import { playOut } from '../src/core/match.ts';
import { gameNamed } from '../src/games/index.ts';
import { builtInScenarios } from '../src/server/built-in-scenarios.ts';

const [wanted = 'melee-mirror', ...numbers] = process.argv.slice(2);
const [games = 200, first = 1] = numbers.map(Number);
const scenario = builtInScenarios().find(({ id }) => id === wanted)?.scenario;
if (!scenario || ![games, first].every((number) => Number.isInteger(number) && number > 0)) {
  console.error('Give a built-in scenario, then optionally how many games to play and the number of the first.');
  process.exit(2);
}
const game = gameNamed(scenario.game);
const [search, tactician] = [botNamed('search', game), botNamed('tactician', game)];

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The search bot's seconds of CPU in each turn in which it was asked anything. */
const turns: number[] = [];
let asked = false;

const timed: Bot = {
  choose(view, random) {
    const started = cpuSeconds();
    const action = search.choose(view, random);
    turns.push((asked ? (turns.pop() ?? 0) : 0) + cpuSeconds() - started);
    asked = true;
    return action;
  },
};

/** A copy for the real game alone, so that the turns that the bot imagines are not counted. */
const rules: typeof game.rules = {
  ...game.rules,
  next(state) {
    const next = game.rules.next(state);
    if (next.kind === 'outcome' || (next.kind === 'continue' && next.endsTurn)) asked = false;
    return next;
  },
};

let [wins, losses] = [0, 0];
for (let played = 1; played <= games; played++) {
  const number = first + played - 1;
  const side = number % scenario.sideNames.length;
  const bots = scenario.sideNames.map((_, each) => (each === side ? timed : tactician));
  const { winner } = playOut(rules, scenario, bots, `search/${number}`).outcome;
  if (winner === side) wins++;
  else if (winner !== null) losses++;
  if (played % 20 > 0 && played < games) continue;
  const share = ((100 * wins) / Math.max(1, wins + losses)).toFixed(1);
  const thinking = totalOf(turns);
  const [mean, worst, each] = [thinking / turns.length, Math.max(...turns), thinking / played].map((s) => s.toFixed(2));
  console.log(
    `Games ${first} to ${number}: ${wins} won, ${losses} lost (${share}%). ` +
      `Thinking: ${mean} s of CPU a turn, ${worst} s at worst, ${each} s a game`,
  );
}
