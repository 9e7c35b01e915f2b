import { botNamed, DEFAULT_BOT } from '../bots/index.ts';
import type { Random } from '../core/dice/dice.ts';
import { BotDice } from '../core/dice/streams.ts';
import { must, Refusal } from '../core/errors.ts';
import type { Action, Bot } from '../core/game.ts';
import type { GameModule } from '../core/module.ts';
import { advance, automaticInput, awaiting, begin } from '../core/record/advance.ts';
import type { Change, Position } from '../core/record/position.ts';
import { witnessed } from '../core/record/witness.ts';
import type { Scenario } from '../core/scenario.ts';
import { plainText } from '../core/story.ts';

/** A decision as a player meets it. */
export interface Choice {
  /** What the side knows. It is each game's own shape, is read-only, and may change between releases. */
  readonly view: unknown;
  offers(): Action[];
  /** What a built-in bot would do: the tactician, unless another is named. */
  suggest(bot?: string): Action;
  /** From 0 up to 1, and repeated by the seed. */
  random(): number;
}

export type Player = (choice: Choice) => Action;

export interface Result {
  /** A side's name, or null for a draw or an unfinished game. */
  readonly winner: string | null;
  readonly turns: number;
}

function choiceOf(game: GameModule, view: unknown, random: Random): Choice {
  return {
    view,
    offers: () => game.rules.offers(view),
    suggest: (bot = DEFAULT_BOT) => botNamed(bot, game).choose(view, random),
    random: () => random.fraction(),
  };
}

function checked({ actionSchema }: GameModule, action: unknown): Action {
  const { data } = actionSchema.safeParse(action);
  if (!data) throw new Refusal(`${JSON.stringify(action)} is not an action of this game.`);
  return data;
}

export function botOf(game: GameModule, player: Player): Bot {
  return { choose: (view, random) => checked(game, player(choiceOf(game, view, random))) };
}

/** One game, a decision at a time. Whatever needs no decision plays itself. */
export class Match {
  readonly #game: GameModule;
  readonly #sideNames: readonly string[];
  readonly #log: string[] = [];
  #position: Position;

  constructor(game: GameModule, scenario: Scenario, seed: string) {
    this.#game = game;
    this.#sideNames = scenario.sideNames;
    this.#position = this.#playOn(begin(game.rules, scenario, seed));
  }

  /** The story so far, as a spectator would know it. */
  get log(): readonly string[] {
    return this.#log;
  }

  /** What must be decided, and by which side. Undefined once the game is over. */
  get choice(): (Choice & { readonly side: string }) | undefined {
    const { state, streams, clock } = this.#position;
    const next = awaiting(this.#game.rules, this.#position);
    if (next.kind !== 'prompt') return undefined;
    const choice = choiceOf(
      this.#game,
      this.#game.rules.view(state, next.side),
      new BotDice(streams.bots, clock.steps),
    );
    return { ...choice, side: must(this.#sideNames[next.side]) };
  }

  get result(): Result | undefined {
    const next = awaiting(this.#game.rules, this.#position);
    if (next.kind !== 'outcome') return undefined;
    return { winner: this.#sideNames[next.winner ?? -1] ?? null, turns: this.#position.clock.turns };
  }

  /** Throws with the reason, and changes nothing, if the action is not allowed. */
  act(action: Action): void {
    const next = awaiting(this.#game.rules, this.#position);
    if (next.kind !== 'prompt') throw new Refusal('The game is over.');
    const input = { kind: 'action', side: next.side, action: checked(this.#game, action) } as const;
    this.#position = this.#playOn(advance(this.#game.rules, this.#position, input));
  }

  #playOn(first: Change): Position {
    const { rules, narrate } = this.#game;
    for (let { position, step } = first; ;) {
      const lines = witnessed(step?.told ?? [], 'public').flatMap((event) => narrate(event, this.#sideNames) ?? []);
      this.#log.push(...lines.map(plainText));
      const input = automaticInput(rules, position);
      if (!input) return position;
      ({ position, step } = advance(rules, position, input));
    }
  }
}
