/**
 * Seeded campaigns of a game year between tacticians: `tsx bench/delving-years.ts [campaigns] [days] [first]`.
 * They take the wide world's scenarios in turn, with no goal, and fail on any crash or dead end. Heirs carry on.
 */
import { BotDice, streamsFor } from '../src/core/dice/streams.ts';
import { Match, silentPlay, startClock } from '../src/core/match.ts';
import { dayOf, delving, everyCharted } from '../src/games/delving/index.ts';
import { builtInScenario } from '../src/server/built-in-scenarios.ts';

const [campaigns = 100, days = 360, first = 0] = process.argv.slice(2).map(Number);
const SCENARIOS = ['delving-the-wide-world', 'delving-the-narrow-seas', 'delving-on-the-wing'];
const MOST_STEPS_IN_A_DAY = 20_000;
/** Days out of doors without changing hex or going into anything. */
const LONGEST_STANDSTILL = 60;

function campaign(index: number) {
  const scenario = SCENARIOS[index % SCENARIOS.length];
  const { setup } = builtInScenario(scenario).scenario;
  const streams = streamsFor(`year ${index}`);
  const play = silentPlay(streams);
  const start = delving.rules.start({ ...setup, campaign: { ...setup.campaign, goal: undefined } }, play);
  const match = new Match(delving.rules, start, startClock(Infinity), play);
  const { state, clock } = match;
  const daysSpent = {};
  let [today, steps, spot, since] = [1, 0, '', 1];
  while (today <= days) {
    const next = match.next();
    if (next.kind === 'outcome') delving.rules.carryOn(state, play);
    else if (next.kind === 'continue') match.proceed(next);
    else {
      const view = delving.rules.view(state, next.side);
      match.answer(view, delving.bots.tactician.choose(view, new BotDice(streams.bots, clock.steps)));
    }
    const { place, wilds, record } = state;
    const here = place.kind === 'wilds' ? String(place.at) : `indoors ${today}`;
    if (here !== spot) [spot, since] = [here, today];
    if (++steps > MOST_STEPS_IN_A_DAY || today - since > LONGEST_STANDSTILL)
      throw new Error(`A dead end in ${scenario}, on day ${today}: ${JSON.stringify([place, wilds.way, state.tasks])}`);
    const passed = dayOf(record.minute) - today;
    if (passed === 0) continue;
    const where = place.kind === 'wilds' ? wilds.way : place.kind;
    daysSpent[`days: ${where}`] = (daysSpent[`days: ${where}`] ?? 0) + passed;
    [today, steps] = [today + passed, 0];
  }
  return {
    ...daysSpent,
    'hexes charted': everyCharted(state.atlas.overland.chart).length,
    'dungeons entered': Object.keys(state.atlas.sites).length - 1,
    'wipe-outs': state.record.wipeOuts,
    gold: state.record.goldRecovered,
    steps: clock.steps,
  };
}

const totals = {};
let finished = 0;
for (let index = first; index < first + campaigns; index++) {
  try {
    for (const [what, count] of Object.entries(campaign(index))) totals[what] = (totals[what] ?? 0) + count;
    if (++finished % 10 === 0) console.error(`${finished} played`);
  } catch (error) {
    console.error(`Campaign ${index}:`, error);
    process.exitCode = 1;
  }
}
const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
console.log(`${finished} of ${campaigns} campaigns ran for ${days} days, in ${seconds} s of CPU. Means:`);
console.log(
  Object.fromEntries(Object.entries(totals).map(([what, sum]) => [what, Math.round((10 * sum) / finished) / 10])),
);
