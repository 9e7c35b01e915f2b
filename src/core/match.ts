import { BotDice, StreamDice, streamsFor, worldDice, type Streams } from './dice/streams.ts';
import { must, Refusal } from './errors.ts';
import type { Bot, Continue, GameTypes, Next, Outcome, Play, Rules } from './game.ts';
import type { Scenario } from './scenario.ts';

/** The driver's count of a match. */
export interface Clock {
  steps: number;
  /** Turns begun. */
  turns: number;
  betweenTurns: boolean;
  /** Null once the players have chosen to play on. */
  turnLimit: number | null;
}

export function startClock(turnLimit: number): Clock {
  return { steps: 0, turns: 0, betweenTurns: true, turnLimit };
}

const OUT_OF_TURNS: Outcome = {
  kind: 'outcome',
  winner: null,
  reason: 'The turn limit was reached.',
  unfinished: true,
};

/** What the rules ask for next, unless the turn limit has run out. */
export function nextWithin<T extends GameTypes>(rules: Rules<T>, state: T['state'], clock: Clock): Next {
  const next = rules.next(state);
  const outOfTurns = clock.betweenTurns && clock.turnLimit !== null && clock.turns >= clock.turnLimit;
  return outOfTurns && next.kind !== 'outcome' ? OUT_OF_TURNS : next;
}

/** A match that changes in place and keeps no history. Every step of every game goes through here. */
export class Match<T extends GameTypes = GameTypes> {
  constructor(
    readonly rules: Rules<T>,
    readonly state: T['state'],
    readonly clock: Clock,
    private readonly play: Play<T['event']>,
  ) {}

  next(): Next {
    return nextWithin(this.rules, this.state, this.clock);
  }

  /** Answers the current prompt, given the prompted side's view. Throws a `Refusal` and changes nothing if illegal. */
  answer(view: T['view'], action: T['action']): void {
    const refusal = this.rules.refusal(view, action);
    if (refusal !== undefined) throw new Refusal(refusal);
    this.rules.apply(this.state, action, this.play);
    this.tick(false);
  }

  proceed(step: Continue): void {
    this.rules.proceed(this.state, this.play);
    this.tick(step.endsTurn);
  }

  private tick(endsTurn: boolean): void {
    const { clock } = this;
    clock.steps++;
    if (clock.betweenTurns) clock.turns++;
    clock.betweenTurns = endsTurn;
  }
}

function ignore(): void {}

/** Seeded dice, with nobody listening. */
export function silentPlay<Event>(streams: Streams): Play<Event> {
  return { dice: new StreamDice(streams), listening: false, world: (key) => worldDice(streams, key), tell: ignore };
}

/** A turn this long has stopped making progress. */
const MOST_STEPS_IN_A_TURN = 100_000;

export interface Finished<T extends GameTypes> {
  readonly outcome: Outcome;
  readonly turns: number;
  readonly state: T['state'];
}

/** Plays a whole game between bots, one per side. A recorded game with the same seed goes the same way. */
export function playOut<T extends GameTypes>(
  rules: Rules<T>,
  scenario: Scenario<T['setup']>,
  bots: readonly Bot<T>[],
  seed: string,
): Finished<T> {
  const streams = streamsFor(seed);
  const play = silentPlay<T['event']>(streams);
  const match = new Match(rules, rules.start(scenario.setup, play), startClock(scenario.turnLimit), play);
  const { state, clock } = match;
  for (let stepsThisTurn = 0; stepsThisTurn < MOST_STEPS_IN_A_TURN; stepsThisTurn++) {
    const next = match.next();
    if (next.kind === 'outcome') return { outcome: next, turns: clock.turns, state };
    if (next.kind === 'continue') {
      match.proceed(next);
      if (next.endsTurn) stepsThisTurn = 0;
    } else {
      const view = rules.view(state, next.side);
      const bot = must(bots[next.side], 'a bot for each side');
      match.answer(view, bot.choose(view, new BotDice(streams.bots, clock.steps)));
    }
  }
  throw new Error(`Turn ${clock.turns} of "${scenario.title}" never ends with seed "${seed}".`);
}
