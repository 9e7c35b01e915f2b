/** The exact odds of a small fight between `hold` bots. */
import { must } from '../core/errors.ts';
import { playOut } from '../core/match.ts';
import type { GameModule } from '../core/module.ts';
import type { Scenario } from '../core/scenario.ts';
import { type FightGraph, GraphBuilder, tooLarge } from './fight-graph.ts';

export interface Odds {
  readonly sides: readonly { readonly name: string; readonly win: number }[];
  /** Includes reaching the turn limit. */
  readonly draw: number;
}

const MOST_FIGURES = 6;
const SAMPLE_GAMES = 24;
/** Each figure multiplies the states by the damage that it can take, and by about this much for all else. */
const STATES_BESIDES_WOUNDS = 3;
const LARGEST_ESTIMATE = 40_000;
/** Less than this still undecided cannot change a printed figure. */
const NEGLIGIBLE = 1e-14;

/** Judges the fight's size from a few sample games, so that a hopeless count is never begun. */
function checkSize(game: GameModule, scenario: Scenario): void {
  const bots = scenario.sideNames.map(() => game.bots.hold);
  const damage: number[] = [];
  for (let sample = 0; sample < SAMPLE_GAMES; sample++) {
    const fates = game.fates(playOut(game.rules, scenario, bots, String(sample)).state);
    fates.forEach(({ damageTaken }, index) => (damage[index] = Math.max(damage[index] ?? 0, damageTaken)));
    const estimate = damage.reduce((product, most) => product * (most + 1) * STATES_BESIDES_WOUNDS, 1);
    if (fates.length > MOST_FIGURES || estimate > LARGEST_ESTIMATE) {
      throw tooLarge(`A fight of these ${fates.length} figures is too large for exact odds.`);
    }
  }
}

/** The nodes that can still lead to a result, in an order in which no step within a turn leads backwards. */
function liveNodes(graph: FightGraph, results: number): number[] {
  const entrances = graph.map((): number[] => []);
  graph.forEach(({ to }, node) => to.forEach((next) => entrances[next]?.push(node)));
  const live = new Set(Array.from({ length: results }, (_, node) => node));
  for (const node of live) for (const earlier of must(entrances[node])) live.add(earlier);

  const waiting = entrances.map((earlier) => earlier.filter((node) => !graph[node]?.endsTurn).length);
  const order = [...graph.keys()].filter((node) => waiting[node] === 0);
  for (const node of order) {
    const { to, endsTurn } = must(graph[node]);
    for (const next of endsTurn ? [] : to) if ((waiting[next] = must(waiting[next]) - 1) === 0) order.push(next);
  }
  if (order.length < graph.length) throw tooLarge('A turn of this fight can go on without end.');
  return order.filter((node) => node >= results && live.has(node));
}

/** Pours the chance of being in each state through the graph, a turn at a time. */
function resultChances(graph: FightGraph, results: number, turnLimit: number): Float64Array {
  const order = liveNodes(graph, results);
  // One flat list of edges over this turn's half of `chances` and the next turn's, since it is swept so often.
  const size = graph.length;
  const exits = order.map((node) => must(graph[node]));
  const from = Int32Array.from(exits.flatMap(({ to }, index) => to.map(() => must(order[index]))));
  const to = Int32Array.from(
    exits.flatMap((exit) => exit.to.map((node) => (exit.endsTurn || node < results ? size + node : node))),
  );
  const shares = Float64Array.from(exits.flatMap((exit) => exit.chances));
  const chances = new Float64Array(2 * size);
  chances[results] = 1;
  for (let turn = 0, undecided = 1; turn < turnLimit && undecided > NEGLIGIBLE; turn++) {
    chances.copyWithin(size, 0, results);
    for (let edge = 0; edge < from.length; edge++) {
      const next = to[edge] ?? 0;
      chances[next] = (chances[next] ?? 0) + (chances[from[edge] ?? 0] ?? 0) * (shares[edge] ?? 0);
    }
    chances.copyWithin(0, size).fill(0, size);
    undecided = 0;
    for (const node of order) undecided += chances[node] ?? 0;
  }
  return chances.subarray(0, results);
}

/** Throws a `Refusal` if the fight is too large. */
export function exactOdds(game: GameModule, scenario: Scenario): Odds {
  checkSize(game, scenario);
  const { sideNames, turnLimit } = scenario;
  const chances = resultChances(new GraphBuilder(game, scenario).build(), sideNames.length + 1, turnLimit);
  const sides = sideNames.map((name, side) => ({ name, win: chances[side] ?? 0 }));
  const undecided = sides.reduce((rest, { win }) => rest - win, 1);
  return { sides, draw: undecided > 1e-12 ? undecided : 0 };
}
