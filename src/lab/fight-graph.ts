/** Every state that a fight between `hold` bots can reach, found by running the game's own rules on every roll. */
import { seededDice } from '../core/dice/seeded.ts';
import { Refusal } from '../core/errors.ts';
import type { GameEvent, Play } from '../core/game.ts';
import { Match, startClock } from '../core/match.ts';
import type { GameModule } from '../core/module.ts';
import type { Scenario } from '../core/scenario.ts';
import { EnumeratedDice } from './enumerated-dice.ts';
import { Fingerprints } from './fingerprint.ts';

/** Where a state can lead, as parallel lists. */
export interface Exits {
  readonly to: readonly number[];
  readonly chances: readonly number[];
  readonly endsTurn: boolean;
}

/** The first nodes are results: a win for each side, then a draw. The one after them is the start. */
export type FightGraph = readonly Exits[];

const MOST_STATES = 1_000_000;
const NO_EXITS: Exits = { to: [], chances: [], endsTurn: false };

export function tooLarge(why: string): Refusal {
  return new Refusal(`${why} Estimate it instead, with "tenfoot sim".`);
}

export class GraphBuilder {
  private readonly dice = new EnumeratedDice();
  private readonly fingerprints = new Fingerprints();
  private readonly nodes = new Map<number, number>();
  private readonly unexplored: [node: number, state: unknown][] = [];
  private readonly graph: Exits[];
  private readonly botDice = seededDice('hold');
  private readonly clock = { ...startClock(0), turnLimit: null };
  private readonly play: Play<GameEvent> = {
    dice: this.dice,
    listening: false,
    tell() {},
    world() {
      throw tooLarge('Exact odds are for a set fight, not a place to explore.');
    },
  };

  constructor(
    private readonly game: GameModule,
    private readonly scenario: Scenario,
  ) {
    this.graph = new Array<Exits>(scenario.sideNames.length + 2).fill(NO_EXITS);
  }

  build(): FightGraph {
    const start = this.graph.length - 1;
    this.graph[start] = this.everyWay(undefined, () => this.game.rules.start(this.scenario.setup, this.play), false);
    for (let next = this.unexplored.pop(); next; next = this.unexplored.pop())
      this.graph[next[0]] = this.exitsOf(next[1]);
    return this.graph;
  }

  private nodeOf(state: unknown, earlier: unknown): number {
    const next = this.game.rules.next(state);
    if (next.kind === 'outcome') return next.winner ?? this.scenario.sideNames.length;
    const fingerprint = this.fingerprints.of(state, earlier);
    let node = this.nodes.get(fingerprint);
    if (node === undefined) {
      if (this.nodes.size >= MOST_STATES) throw tooLarge('This fight can go too many ways to count.');
      node = this.graph.push(NO_EXITS) - 1;
      this.nodes.set(fingerprint, node);
      this.unexplored.push([node, state]);
    }
    return node;
  }

  /** Takes one step in place, and says whether that was the last of its turn or of the game. */
  private step(state: unknown): boolean {
    const { rules, bots } = this.game;
    const match = new Match(rules, state, this.clock, this.play);
    const next = rules.next(state);
    if (next.kind === 'continue') match.proceed(next);
    if (next.kind !== 'prompt') return next.kind === 'outcome' || next.endsTurn;
    const view = rules.view(state, next.side);
    match.answer(view, bots.hold.choose(view, this.botDice));
    return false;
  }

  private everyWay(from: unknown, run: () => unknown, endsTurn: boolean): Exits {
    const chances = new Map<number, number>();
    do {
      const node = this.nodeOf(run(), from);
      chances.set(node, (chances.get(node) ?? 0) + this.dice.chance);
    } while (this.dice.advance());
    return { to: [...chances.keys()], chances: [...chances.values()], endsTurn };
  }

  private after(state: unknown, steps: number): unknown {
    const copy = this.game.rules.clone(state);
    for (let taken = 0; taken < steps; taken++) this.step(copy);
    return copy;
  }

  /** Steps without dice are run together, so a node is a state just before or after a roll, or between turns. */
  private exitsOf(state: unknown): Exits {
    const scout = this.game.rules.clone(state);
    for (let steps = 0; ; steps++) {
      const endsTurn = this.step(scout);
      if (this.dice.wereRolled) {
        this.dice.reset();
        return this.everyWay(state, () => this.after(state, Math.max(1, steps)), steps === 0 && endsTurn);
      }
      if (endsTurn) return this.everyWay(state, () => scout, true);
    }
  }
}
