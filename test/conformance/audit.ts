/** Plays one game and checks, at each step, what every game promises the rest of Tenfoot. */
import assert from 'node:assert/strict';
import { botNamed } from '../../src/bots/index.ts';
import { seededDice } from '../../src/core/dice/seeded.ts';
import { Refusal } from '../../src/core/errors.ts';
import { playOut } from '../../src/core/match.ts';
import { patched } from '../../src/core/patch.ts';
import { advance, automaticInput, awaiting, begin, botInput } from '../../src/core/record/advance.ts';
import { rerunsTrue, segmentFrom } from '../../src/core/record/history.ts';
import { standingOf } from '../../src/core/record/witness.ts';
import { plainText } from '../../src/core/story.ts';
import { disguises } from './secrets.ts';

const OFFERS_SAMPLED = 12;
const stored = (value) => JSON.parse(JSON.stringify(value));

/** Equal once stored. The order of keys does not matter. */
function assertSame(actual, expected, promise) {
  if (JSON.stringify(actual) === JSON.stringify(expected)) return;
  try {
    assert.deepEqual(stored(actual), stored(expected));
  } catch (error) {
    assert.fail(`${promise}\n${error.message.slice(0, 2000)}`);
  }
}

function checkPrompt({ game, random, seen }, position, prompt) {
  const { rules } = game;
  const view = rules.view(position.state, prompt.side);
  const offers = rules.offers(view);
  assert(offers.length > 0, 'Every prompt has an answer.');
  const sole = rules.soleOffer?.(view);
  if (rules.soleOffer && !prompt.alwaysAsk) {
    assertSame(sole ?? null, offers.length === 1 ? offers[0] : null, 'The sole offer is the only offer.');
  }
  const browserView = stored(view);
  for (let count = 0; count < Math.min(offers.length, OFFERS_SAMPLED); count++) {
    const offer = offers.length > OFFERS_SAMPLED ? random.pick(offers) : offers[count];
    const received = game.actionSchema.parse(stored(offer));
    assert.equal(rules.refusal(browserView, received), undefined, `Every offer is accepted: ${JSON.stringify(offer)}`);
  }

  // An action from another moment is either legal now, or refused with a reason.
  const stray = seen.length > 0 ? random.pick(seen) : undefined;
  seen.push(random.pick(offers));
  if (stray === undefined) return;
  const refusal = rules.refusal(view, stray);
  const attempt = () => advance(rules, position, { kind: 'action', side: prompt.side, action: stray });
  if (refusal === undefined) attempt();
  else assert.throws(attempt, (error) => error instanceof Refusal && error.message.length > 0);
}

function checkSecrets({ game, scenario, random }, position) {
  const { rules } = game;
  const viewer = random.pick([...scenario.sideNames.keys(), 'public']);
  const view = rules.view(position.state, viewer);
  const disguise = disguises.get(game.id);
  if (disguise) {
    const twin = { ...position, state: stored(position.state) };
    disguise(twin.state, viewer, random);
    const received = (at) => JSON.stringify([rules.view(at.state, viewer), standingOf(game, at, viewer)]);
    const over = awaiting(rules, position).kind === 'outcome';
    if (!over) assert(received(twin) === received(position), `A secret changes no byte that ${viewer} receives.`);
  }
  const next = awaiting(rules, position);
  if (rules.imagine && next.kind === 'prompt' && next.side === viewer) {
    const imagined = rules.view(rules.imagine(view, random), viewer);
    assertSame(rules.offers(imagined), rules.offers(view), 'An imagined state offers the same choices.');
  }
}

function checkStory({ game, scenario }, step) {
  for (const event of step.told.flatMap(({ event, audience }) => [event, audience?.others ?? []].flat())) {
    const line = game.narrate(event, scenario.sideNames);
    if (line) assert.doesNotMatch(plainText(line), /undefined|NaN|\[object|^$/, JSON.stringify(event));
  }
}

function checkUndo({ game }, before, input, { position, step }) {
  if (step.faces.length > 0) assert.equal(position.undo, undefined, 'Undo is closed after a roll.');
  if (!position.undo || input.kind !== 'action' || input.automatic) return;
  const undone = advance(game.rules, position, { kind: 'undo', side: input.side });
  assertSame(undone.position.state, before.state, 'Undo restores the state.');
}

/**
 * `inspect` is the share of steps that get the costly checks, and `mostSteps` cuts a long game short.
 * Gives the outcome, or undefined if it was cut short.
 */
export function auditGame(game, scenario, botNames, seed, { inspect = 1, mostSteps = Infinity } = {}) {
  const { rules } = game;
  const bots = botNames.map((name) => botNamed(name, game));
  const audit = { game, scenario, random: seededDice(`audit ${seed}`), seen: [] };
  const setup = JSON.stringify(scenario.setup);
  const opening = begin(rules, scenario, seed);
  const steps = [opening.step];
  let { position } = opening;
  let reloaded = stored(position.state);
  checkStory(audit, opening.step);

  for (let next = awaiting(rules, position); next.kind !== 'outcome'; next = awaiting(rules, position)) {
    if (steps.length > mostSteps) return undefined;
    const inputAt = (at) => automaticInput(rules, at) ?? botInput(rules, at, next.side, bots[next.side]);
    const inspected = audit.random.chance(inspect);
    const untouched = inspected && JSON.stringify(position);
    const input = inputAt(position);
    const change = advance(rules, position, input);
    checkStory(audit, change.step);
    if (inspected) {
      if (next.kind === 'prompt') checkPrompt(audit, position, next);
      checkSecrets(audit, position);
      checkUndo(audit, position, input, change);
      assertSame(reloaded, position.state, 'The patches lead to the state.');
      const twin = stored({ ...position, state: reloaded });
      assertSame(
        advance(rules, twin, inputAt(twin)).position.state,
        change.position.state,
        'A reloaded twin is equal.',
      );
      assert(JSON.stringify(position) === untouched, 'Views, bots and refused or later steps change nothing.');
    }
    reloaded = patched(reloaded, stored(change.step.patch));
    steps.push(change.step);
    position = change.position;
  }

  const simulated = playOut(rules, scenario, bots, seed);
  assertSame(simulated.state, position.state, 'A seed repeats, recorded or not.');
  assert.equal(simulated.turns, position.clock.turns);
  assert(JSON.stringify(scenario.setup) === setup, 'Play leaves the setup alone.');
  const record = { scenario, seed, position, segments: [segmentFrom(game, opening.position.state, steps)] };
  assert(rerunsTrue(game, stored(record)), 'The recorded moves and dice give the same game.');
  for (const { figure } of game.fates(position.state)) if (figure) game.figureSchema.parse(stored(figure));
  return simulated.outcome;
}
