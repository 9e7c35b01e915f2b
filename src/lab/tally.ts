/** What is kept of many games: whole numbers only, so tallies add up alike in any order and memory stays flat. */
import type { Outcome } from '../core/game.ts';
import type { Fate } from '../core/module.ts';

export interface FigureTally {
  readonly side: number;
  readonly name: string;
  games: number;
  survived: number;
  dealt: number;
  taken: number;
}

export interface Tally {
  games: number;
  readonly wins: number[];
  draws: number;
  unfinished: number;
  /** How many games lasted each number of turns. */
  readonly lengths: Map<number, number>;
  readonly grades: Map<string, number>;
  /** The scenario's own figures, by side, entry and place among that entry's copies. */
  readonly figures: Map<number, FigureTally>;
}

export function emptyTally(): Tally {
  return { games: 0, wins: [], draws: 0, unfinished: 0, lengths: new Map(), grades: new Map(), figures: new Map() };
}

function count<Key>(counts: Map<Key, number>, key: Key, more = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + more);
}

function addFigure({ figures }: Tally, key: number, more: FigureTally): void {
  const known = figures.get(key);
  if (!known) return void figures.set(key, more);
  known.games += more.games;
  known.survived += more.survived;
  known.dealt += more.dealt;
  known.taken += more.taken;
}

const KEY_BASE = 2000;

export function addGame(tally: Tally, outcome: Outcome, turns: number, fates: readonly Fate[]): void {
  tally.games++;
  if (outcome.unfinished) tally.unfinished++;
  else if (outcome.winner === null) tally.draws++;
  else tally.wins[outcome.winner] = (tally.wins[outcome.winner] ?? 0) + 1;
  count(tally.lengths, turns);
  if (outcome.grade) count(tally.grades, outcome.grade);
  const copies = new Map<number, number>();
  for (const { side, entry, name, alive, damageDealt, damageTaken } of fates) {
    if (entry === undefined) continue;
    const first = (side * KEY_BASE + entry) * KEY_BASE;
    count(copies, first);
    const figure = { side, name, games: 1, survived: Number(alive), dealt: damageDealt, taken: damageTaken };
    addFigure(tally, first + (copies.get(first) ?? 0), figure);
  }
}

/** `more` must not be used again. */
export function addTally(tally: Tally, more: Tally): void {
  tally.games += more.games;
  tally.draws += more.draws;
  tally.unfinished += more.unfinished;
  more.wins.forEach((wins, side) => (tally.wins[side] = (tally.wins[side] ?? 0) + wins));
  for (const [turns, games] of more.lengths) count(tally.lengths, turns, games);
  for (const [grade, games] of more.grades) count(tally.grades, grade, games);
  for (const [key, figure] of more.figures) addFigure(tally, key, figure);
}
