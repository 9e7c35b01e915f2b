import { Dice } from '../../../src/core/dice/dice.ts';
import { ScriptedDice } from '../../../src/core/dice/scripted.ts';
import { seededDice } from '../../../src/core/dice/seeded.ts';
import { plainText } from '../../../src/core/story.ts';
import { delving } from '../../../src/games/delving/index.ts';

/** Shows the scripted faces first, then seeded ones. */
class LoadedDice extends Dice {
  readonly script = new ScriptedDice();

  constructor(private readonly rest) {
    super();
  }

  roll(count, sides, note) {
    return (this.script.unused.length > 0 ? this.script : this.rest).roll(count, sides, note);
  }
}

/** A game in progress. It is itself a `Game`, so a test can hand it to any rule. */
export function table(document, seed = 'test') {
  const { rules } = delving;
  const scenario = delving.scenarioSchema.parse({ format: 1, game: 'delving', ...document });
  const dice = new LoadedDice(seededDice(seed));
  const told = [];
  const play = {
    dice,
    listening: true,
    world: (key) => seededDice(`${seed} ${key}`),
    tell: (event, audience) => told.push({ event: structuredClone(event), audience }),
  };
  const state = rules.start(scenario.setup, play);
  const game = {
    state,
    play,
    told,
    next: () => rules.next(state),
    view: (viewer = 0) => rules.view(state, viewer),
    named: (name) => Object.values(state.creatures).find((creature) => creature.name === name),
    events: (type) => told.map(({ event }) => event).filter((event) => event.type === type),
    log: () => told.flatMap(({ event }) => delving.narrate(event, scenario.sideNames) ?? []).map(plainText),
    /** The next faces to be thrown. */
    load: (...faces) => dice.script.add(...faces),
    refusal: (action) => rules.refusal(rules.view(state, game.next().side), action),
    /** Takes the steps that nobody decides. */
    settle() {
      while (game.next().kind === 'continue') rules.proceed(state, play);
    },
    /** Answers the prompt, and plays on to the next. */
    act(action, faces = []) {
      game.settle();
      const refusal = game.refusal(delving.actionSchema.parse(action));
      if (refusal) throw new Error(refusal);
      game.load(...faces);
      rules.apply(state, action, play);
      game.settle();
    },
    /** Lets a bot answer for both sides until the game ends or `done` holds. */
    playOn(done = () => false, bot = delving.bots.tactician) {
      for (game.settle(); game.next().kind === 'prompt' && !done();) {
        game.act(bot.choose(game.view(game.next().side), dice.rest));
      }
      return game.next();
    },
  };
  return game;
}

/** A set fight, engaged unless `more` says otherwise. */
export function fight(party, foes, more = {}, seed = 'test') {
  const sides = [
    { name: 'Party', figures: party },
    { name: 'Foes', figures: foes },
  ];
  return table({ start: 'engaged', sides, ...more }, seed);
}
