/**
 * Whole campaigns: `tsx bench/delving-campaigns.ts [campaigns] [expeditions] [gentle|book] [tactician|enter]`.
 * With `enter`, the party is a newcomer's, who gives the table's default answer to every question.
 * It reports how the first expedition ended, and fails on any crash or dead end. Heirs carry on after a wipe-out.
 */
import { BotDice, streamsFor } from '../src/core/dice/streams.ts';
import { Match, silentPlay, startClock } from '../src/core/match.ts';
import { delving, heroesOf, levelOf, PARTY } from '../src/games/delving/index.ts';
import { sensibleAction } from '../src/web/games/delving/sensible.ts';

const [campaigns = '200', expeditions = '10', rules = 'gentle', player = 'tactician'] = process.argv.slice(2);
const MOST_STEPS_IN_AN_EXPEDITION = 50_000;

function campaign(seed: string, firstLevel: string) {
  const { setup } = delving.scenarioSchema.parse({
    format: 1,
    game: 'delving',
    options: { gentle: rules === 'gentle' },
    place: { firstLevel },
    sides: [{ name: 'Party' }, { name: 'Referee' }],
  });
  const streams = streamsFor(seed);
  const play = silentPlay(streams);
  const match = new Match(delving.rules, delving.rules.start(setup, play), startClock(Infinity), play);
  const { state, clock } = match;
  const { record } = state;
  let cameHome: boolean | undefined;
  for (let ended = 0, since = 0; ended < Number(expeditions); since++) {
    const next = match.next();
    if (next.kind === 'outcome') delving.rules.carryOn!(state, play);
    else if (next.kind === 'continue') match.proceed(next);
    else {
      const view = delving.rules.view(state, next.side);
      const choose = player === 'enter' && next.side === PARTY ? sensibleAction : delving.bots.tactician.choose;
      match.answer(view, choose(view, new BotDice(streams.bots, clock.steps)));
    }
    if (since > MOST_STEPS_IN_AN_EXPEDITION)
      throw new Error(`A dead end: ${JSON.stringify([state.place, state.tasks])}`);
    if (record.homecomings + record.wipeOuts === ended) continue;
    [ended, since] = [record.homecomings + record.wipeOuts, 0];
    cameHome ??= record.wipeOuts === 0;
  }
  return { cameHome, steps: clock.steps, record, level: Math.max(0, ...heroesOf(state).map(levelOf)) };
}

const results = [];
for (let index = 0; index < Number(campaigns); index++) {
  try {
    results.push(campaign(`campaign ${index}`, index % 2 === 0 ? 'undercroft' : 'random'));
    if (results.length % 10 === 0) console.error(`${results.length} played`);
  } catch (error) {
    console.error(`Campaign ${index}:`, error);
    process.exitCode = 1;
  }
}
const mean = (of) => (results.reduce((sum, result) => sum + Number(of(result)), 0) / results.length).toFixed(2);
console.log(`${results.length} of ${campaigns} campaigns ran to their end. Means:`);
console.log({
  cameHomeFirstTime: mean(({ cameHome }) => cameHome),
  wipeOuts: mean(({ record }) => record.wipeOuts),
  heroesLost: mean(({ record }) => record.fallen.length),
  gold: mean(({ record }) => record.goldRecovered),
  deepest: mean(({ record }) => record.deepest),
  bestLevel: mean(({ level }) => level),
  steps: mean(({ steps }) => steps),
});
