/** How many of a figure make a fight even. */
import { must, Refusal } from '../core/errors.ts';
import type { FigureDocument } from '../core/module.ts';
import { looseKey, unknownName } from '../core/names.ts';
import { MOST_FIGURES, type Scenario, type ScenarioDocument } from '../core/scenario.ts';
import { BadInput } from '../formats/faults.ts';
import { checkScenario } from '../formats/scenario.ts';
import type { SimulationReport } from './simulation.ts';

export interface Balance {
  readonly figure: string;
  readonly side: string;
  /** Of the counts tried, the one nearest to even. */
  readonly count: number;
  /** `share` is the figure's side's part of the decided games. */
  readonly trials: readonly { count: number; games: number; wins: number; losses: number; share: number }[];
  /** Why no count can be even, if none can. */
  readonly note?: string;
}

type Sides = readonly { readonly name: string; readonly figures?: readonly FigureDocument[] }[];

function labelOf({ name, monster, class: trade }: FigureDocument, entry: number): string {
  return String(name ?? monster ?? trade ?? `figure ${entry + 1}`);
}

/** Without a name, the last figure of the last side that has any. */
function findFigure(sides: Sides, wanted: string | undefined): { side: number; entry: number; label: string } {
  const all = sides.flatMap(({ figures = [] }, side) =>
    figures.map((figure, entry) => ({ side, entry, label: labelOf(figure, entry) })),
  );
  const found = all.findLast(({ label }) => wanted === undefined || looseKey(label) === looseKey(wanted));
  if (found) return found;
  if (wanted === undefined) throw new Refusal('This scenario lists no figure to vary.');
  throw new Refusal(
    unknownName(
      'figure',
      wanted,
      all.map(({ label }) => label),
    ),
  );
}

/** Doubles the count until the figure's side is ahead, then halves the gap. */
export async function findBalance(
  document: ScenarioDocument,
  figureName: string | undefined,
  simulate: (scenario: Scenario, count: number) => Promise<SimulationReport>,
): Promise<Balance> {
  const sides = document.sides as Sides;
  const { side, entry, label } = findFigure(sides, figureName);
  const { name, figures = [] } = must(sides[side]);
  const trials: Balance['trials'][number][] = [];
  let obstacle: string | undefined;

  const isEnough = async (count: number): Promise<boolean> => {
    // Copies cannot all stand where the original did.
    const copies = { ...figures[entry], count, ...(count > 1 && { at: undefined }) };
    const varied = JSON.parse(
      JSON.stringify({
        ...document,
        sides: sides.with(side, { ...must(sides[side]), figures: figures.with(entry, copies) }),
      }),
    );
    try {
      const { games, draws, unfinished, sides: results } = await simulate(checkScenario(varied), count);
      const [wins, decided] = [results[side]?.wins ?? 0, games - draws - unfinished];
      trials.push({ count, games, wins, losses: decided - wins, share: decided > 0 ? wins / decided : 0.5 });
      return 2 * wins >= decided;
    } catch (error) {
      if (!(error instanceof BadInput) || trials.length === 0) throw error;
      obstacle = error.faults[0]?.message;
      return true;
    }
  };

  let [tooFew, enough] = [0, 1];
  while (enough <= MOST_FIGURES && !(await isEnough(enough))) [tooFew, enough] = [enough, enough * 2];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (await isEnough(middle)) enough = middle;
    else tooFew = middle;
  }
  trials.sort((one, other) => one.count - other.count);
  const fairest = trials.reduce((best, trial) =>
    Math.abs(trial.share - 0.5) <= Math.abs(best.share - 0.5) ? trial : best,
  );
  const balance = { figure: label, side: name, count: fairest.count, trials };
  if (trials.every(({ share }) => share < 0.5))
    return { ...balance, note: `Even ${tooFew} are too few, and no more can be added. ${obstacle ?? ''}`.trim() };
  return tooFew === 0 && fairest.share > 0.6 ? { ...balance, note: 'Even one is too many.' } : balance;
}
