/**
 * Seeded campaigns of a game year between tacticians: `npm run measure bench/delving-years.ts [campaigns] [days] [first]`.
 * They take the wide world's scenarios in turn, with no goal but a lord's taxes, and fail on any crash or dead end.
 * Heirs carry on.
 * A patron replaces lost ships and griffons, or one shipwreck would leave the rest of the year to be played on land.
 */
import { BotDice, streamsFor } from '../src/core/dice/streams.ts';
import { Match, silentPlay, startClock } from '../src/core/match.ts';
import { dayOf, delving, everyCharted, heroesOf, membersOf, PARTY } from '../src/games/delving/index.ts';
import { seatingOf } from '../src/games/delving/air/fliers.ts';
import { discharge } from '../src/games/delving/engine/game.ts';
import { addFigure } from '../src/games/delving/setup/start.ts';
import { builtInScenario } from '../src/server/built-in-scenarios.ts';

const [campaigns = 100, days = 360, first = 0] = process.argv.slice(2).map(Number);
const SCENARIOS = ['delving-the-wide-world', 'delving-the-narrow-seas', 'delving-on-the-wing', 'delving-name-level'];
const MOST_STEPS_IN_A_DAY = 20_000;
/** Days out of doors without coming to a fresh hex or going into anything. */
const LONGEST_STANDSTILL = 60;

const PRICE_OF_A_VOYAGE = 30_000;

function patronize(game, { ship, flying }) {
  const { state } = game;
  if (state.place.kind !== 'town' || state.tasks.length > 0 || heroesOf(state).length === 0) return;
  if (ship && !state.sea) state.party.gold = Math.max(state.party.gold, PRICE_OF_A_VOYAGE);
  if (!flying) return;
  for (const { id, types } of seatingOf(state).grounded) if (types.includes('large')) discharge(state, id);
  while (seatingOf(state).grounded.length > 0) {
    addFigure(game, { monster: 'griffon' }, PARTY);
    membersOf(state).at(-1).role = 'animal';
  }
}

function campaign(index: number) {
  const scenario = SCENARIOS[index % SCENARIOS.length];
  const { setup } = builtInScenario(scenario).scenario;
  const streams = streamsFor(`year ${index}`);
  const play = silentPlay(streams);
  const goal = setup.campaign.goal?.taxes ? setup.campaign.goal : undefined;
  const start = delving.rules.start({ ...setup, campaign: { ...setup.campaign, goal } }, play);
  const match = new Match(delving.rules, start, startClock(Infinity), play);
  const { state, clock } = match;
  const daysSpent = {};
  let [today, steps, since] = [1, 0, 1];
  const trodden = new Set();
  while (today <= days) {
    patronize({ state, play }, setup.outset);
    const next = match.next();
    if (next.kind === 'outcome') delving.rules.carryOn(state, play);
    else if (next.kind === 'continue') match.proceed(next);
    else {
      const view = delving.rules.view(state, next.side);
      match.answer(view, delving.bots.tactician.choose(view, new BotDice(streams.bots, clock.steps)));
    }
    const { place, wilds, record } = state;
    if (place.kind !== 'wilds') trodden.clear();
    if (!trodden.has(place.at)) since = today;
    if (place.kind === 'wilds') trodden.add(place.at);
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
    taxes: state.domain.taxed,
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
