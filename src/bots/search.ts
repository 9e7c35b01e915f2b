/** Tries a few actions by playing tacticians on from imagined states, and keeps the one that turns out best. */
import { Dice, type Random, type Roll, type RollNote } from '../core/dice/dice.ts';
import { branch, hashSeed, SeededDice, type StreamState } from '../core/dice/seeded.ts';
import { must } from '../core/errors.ts';
import type { Action, Bot, GameEvent, Play, Side } from '../core/game.ts';
import { sumBy, totalOf } from '../core/lists.ts';
import { Match, startClock } from '../core/match.ts';
import { remembered } from '../core/memory.ts';
import type { GameModule } from '../core/module.ts';

const TURNS_AHEAD = 3;
/** How many standard errors better than the tactician's action another must look. */
const CONVICTION = 0.7;

/** Gives each side's rolls for each purpose in each turn a stream of their own, so that rival actions meet the same luck. */
class MatchedDice extends Dice {
  private streams = new Map<string, SeededDice[]>();

  constructor(private turn: StreamState) {
    super();
  }

  nextTurn(): void {
    this.turn = branch(this.turn, 0);
    this.streams = new Map();
  }

  streamFor(why: string, by: Side): SeededDice {
    const bySide = remembered(this.streams, why, () => []);
    return (bySide[by + 1] ??= new SeededDice(hashSeed(why, branch(this.turn, by + 2))));
  }

  roll(count: number, sides: number, { why = '', by = -1 }: Partial<RollNote> = {}): Roll {
    return this.streamFor(why, by).roll(count, sides);
  }
}

interface Trial {
  readonly action: Action;
  /** One for each imagined future, in the same order for every action. */
  readonly worths: number[];
}

/** Plays one imagined future after an action. */
function lookAhead(
  game: GameModule,
  view: unknown,
  action: Action,
  future: StreamState,
): { worth: number; steps: number } {
  const { rules, bots, guide } = game;
  const random = new SeededDice(future);
  const dice = new MatchedDice(future);
  const play: Play<GameEvent> = { dice, listening: false, world: () => random, tell() {} };
  const state = must(rules.imagine)(view, random);
  const match = new Match(rules, state, startClock(TURNS_AHEAD), play);
  const prompt = match.next();
  const side = prompt.kind === 'prompt' ? prompt.side : 0;
  rules.apply(state, action, play);
  for (let next = match.next(); ; next = match.next()) {
    const { steps } = match.clock;
    if (next.kind === 'outcome' && next.unfinished) return { worth: must(guide).worth(state, side), steps };
    if (next.kind === 'outcome') return { worth: next.winner === null ? 0.5 : Number(next.winner === side), steps };
    if (next.kind === 'continue') {
      match.proceed(next);
      if (next.endsTurn) dice.nextTurn();
    } else {
      const seen = rules.view(state, next.side);
      match.answer(seen, bots.tactician.choose(seen, dice.streamFor(next.figure ?? '', next.side)));
    }
  }
}

/** How much better than the usual action a trial looks, allowing for chance. */
function advantage(trial: Trial, usual: Trial, doubt: number): number {
  const gains = trial.worths.map((worth, future) => worth - (usual.worths[future] ?? 0));
  const mean = totalOf(gains) / gains.length;
  const variance = sumBy(gains, (gain) => (gain - mean) ** 2) / gains.length;
  return mean - doubt * Math.sqrt(variance / gains.length);
}

/** Successive halving: each round spends an equal share of the budget, then drops the worse half of the rivals. */
function bestAction(game: GameModule, view: unknown, actions: readonly Action[], random: Random): Action {
  const [first, ...others] = actions.map((action): Trial => ({ action, worths: [] }));
  const usual = must(first);
  const futures = hashSeed(String(random.fraction()));
  const rounds = Math.ceil(Math.log2(others.length)) + 1;
  const budget = must(game.guide).budget(view);
  let rivals = others;
  for (let round = 0; round < rounds; round++) {
    for (let spent = 0; spent < budget / rounds;) {
      const future = branch(futures, usual.worths.length);
      for (const { action, worths } of [usual, ...rivals]) {
        const { worth, steps } = lookAhead(game, view, action, future);
        worths.push(worth);
        spent += steps + 1;
      }
    }
    rivals.sort((one, other) => advantage(other, usual, 0) - advantage(one, usual, 0));
    rivals = rivals.slice(0, Math.ceil(rivals.length / 2));
  }
  const best = must(rivals[0]);
  return advantage(best, usual, CONVICTION) > 0 ? best.action : usual.action;
}

export function searchBot(game: GameModule): Bot {
  return {
    choose(view, random) {
      const usual = game.bots.tactician.choose(view, random);
      const guide = must(game.guide);
      const others = guide.shortlist?.(view, usual, random) ?? guide.alternatives(view, usual, random);
      const distinct = new Map([usual, ...others].map((action) => [JSON.stringify(action), action]));
      return distinct.size === 1 ? usual : bestAction(game, view, [...distinct.values()], random);
    },
  };
}
