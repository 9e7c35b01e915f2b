/** Everyone against everyone, one to a side, from both sides. */
import { botNamed } from '../bots/index.ts';
import { seededDice } from '../core/dice/seeded.ts';
import { playOut } from '../core/match.ts';
import type { FigureDocument, GameModule } from '../core/module.ts';
import { wilsonInterval } from './wilson.ts';

export interface Tournament {
  readonly game: string;
  readonly figures: readonly FigureDocument[];
  readonly bot: string;
  readonly seed: string;
  /** For each pair, from each side. */
  readonly games: number;
  readonly engaged: boolean;
  /** How many others each figure meets from each side. */
  readonly opponents: number;
}

export interface Score {
  wins: number;
  losses: number;
  draws: number;
}

export interface Standing extends Score {
  readonly rank: number;
  readonly name: string;
  /** The share of its games that it won, with its 95% interval. */
  readonly rate: number;
  readonly interval: [low: number, high: number];
}

/** One figure's score, from the first side, against each in turn. A pairing that the game cannot seat scores nothing. */
export function playRow(game: GameModule, tournament: Tournament, first: number): Score[] {
  const { figures, seed, games, engaged } = tournament;
  const bot = botNamed(tournament.bot, game);
  const side = (name: string, index: number): unknown => ({ name, figures: [{ ...figures[index], count: 1 }] });
  // The same distances round the roster for everyone, so that all play equally often.
  const distances = new Set(
    seededDice(seed)
      .shuffled([...figures.keys()].slice(1))
      .slice(0, tournament.opponents),
  );
  return figures.map((_, second) => {
    const score = { wins: 0, losses: 0, draws: 0 };
    if (!distances.has((second - first + figures.length) % figures.length)) return score;
    const sides = [side('First', first), side('Second', second)];
    const { data: scenario } = game.scenarioSchema.safeParse({
      format: 1,
      game: game.id,
      sides,
      ...(engaged && { start: 'engaged' }),
    });
    for (let index = 0; scenario && index < games; index++) {
      const { winner } = playOut(
        game.rules,
        scenario,
        [bot, bot],
        `${seed}/${first + 1}/${second + 1}/${index + 1}`,
      ).outcome;
      if (winner === null) score.draws++;
      else score[winner === 0 ? 'wins' : 'losses']++;
    }
    return score;
  });
}

export function addRow(totals: readonly Score[], first: number, row: readonly Score[]): void {
  row.forEach(({ wins, losses, draws }, second) => {
    for (const [total, won, lost] of [
      [totals[first], wins, losses],
      [totals[second], losses, wins],
    ] as const) {
      if (!total) continue;
      total.wins += won;
      total.losses += lost;
      total.draws += draws;
    }
  });
}

export function standingsOf({ figures }: Tournament, totals: readonly Score[]): Standing[] {
  return totals
    .map((score, index) => {
      const played = score.wins + score.losses + score.draws;
      const { name, monster } = figures[index] ?? {};
      const interval = wilsonInterval(score.wins, played);
      return {
        name: String(name ?? monster ?? `Figure ${index + 1}`),
        ...score,
        rate: score.wins / Math.max(1, played),
        interval,
      };
    })
    .sort((one, other) => other.rate - one.rate)
    .map((standing, index) => ({ rank: index + 1, ...standing }));
}
