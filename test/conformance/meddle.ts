/** Plays a game while a referee overrules it at random, to show that no edict leaves it broken. */
import assert from 'node:assert/strict';
import { botNamed } from '../../src/bots/index.ts';
import { seededDice } from '../../src/core/dice/seeded.ts';
import { Refusal } from '../../src/core/errors.ts';
import { advance, automaticInput, awaiting, begin, botInput } from '../../src/core/record/advance.ts';
import { witnessed } from '../../src/core/record/witness.ts';

function randomEdict(referee, view, figures, random) {
  const piece = random.pick(referee.pieces(view));
  const near = piece.at?.map((coordinate) => coordinate + random.between(-2, 2));
  const { key, least, most } = random.pick(piece.numbers);
  const value = random.pick([least, random.between(least, Math.min(most, least + 20))]);
  const areas = referee.hiddenAreas(view);
  return random.pick([
    { type: 'move', figure: piece.id, to: near ?? [0, 0] },
    { type: 'set', figure: piece.id, key, value },
    { type: 'remove', figure: piece.id },
    { type: 'add', side: piece.side, figure: random.pick(figures), at: random.pick([near, undefined]) },
    { type: 'reveal', area: areas.length > 0 ? random.pick(areas).id : 'nowhere' },
  ]);
}

/** Gives the number of edicts that were carried out. `figures` are documents that the referee may add. */
export function meddle(game, scenario, figures, seed, mostSteps = 200) {
  const { rules } = game;
  const random = seededDice(`meddle ${seed}`);
  const bot = botNamed(random.pick(['random', 'tactician']), game);
  let { position } = begin(rules, scenario, seed);
  let carriedOut = 0;
  for (let steps = 0; steps < mostSteps; steps++) {
    const next = awaiting(rules, position);
    if (next.kind === 'outcome') break;
    const view = next.kind === 'prompt' && random.chance(0.25) ? rules.view(position.state, 'referee') : undefined;
    if (view === undefined || rules.referee.pieces(view).length === 0) {
      position = advance(
        rules,
        position,
        automaticInput(rules, position) ?? botInput(rules, position, next.side, bot),
      ).position;
      continue;
    }
    const edict = randomEdict(rules.referee, view, figures, random);
    try {
      const change = advance(rules, position, { kind: 'edict', edict });
      const lines = witnessed(change.step.told, 'referee').map((event) => game.narrate(event, scenario.sideNames));
      assert(lines.some(Boolean), `Every edict is logged: ${JSON.stringify(edict)}`);
      position = change.position;
      carriedOut++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  game.fates(position.state);
  return carriedOut;
}
