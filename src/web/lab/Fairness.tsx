import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { DEFAULT_BOT } from '../../bots/index.ts';
import type { GameModule } from '../../core/module.ts';
import type { SimulationReport } from '../../lab/simulation.ts';
import type { Draft } from '../pages/setup/draft.ts';
import { OutcomeBar } from './OutcomeBar.tsx';
import { simulationOf, useSimulation } from './use-simulation.ts';

const SETTINGS = { seed: 'fair', games: 300 };
const MOST_SECONDS = 4;
const ENOUGH_TO_JUDGE = 20;

function verdict({ sides, games }: SimulationReport): string {
  const [first, second] = sides.toSorted((one, other) => other.wins - one.wins);
  if (games < ENOUGH_TO_JUDGE) return 'Too few games yet to tell.';
  if (!first || !second || first.wins === 0) return 'Nobody wins this.';
  const share = first.wins / (first.wins + second.wins);
  if (share < 0.6) return 'An even fight.';
  return share < 0.8 ? `The odds favour ${first.name}.` : `The odds are heavily with ${first.name}.`;
}

/** A quick estimate, between equal players, of the game being set up. */
export function Fairness({ game, draft }: { readonly game: GameModule; readonly draft: Draft }): ReactNode {
  const equals = { ...draft, sides: draft.sides.map((side) => ({ ...side, player: DEFAULT_BOT })) };
  const simulation = simulationOf(game, equals, SETTINGS);
  const { reports, failure } = useSimulation(simulation, 1, MOST_SECONDS);
  const report = reports.at(-1);
  if (!simulation) return null;
  return (
    <section className="panel draft-options" aria-label="Fairness">
      <h2>How fair is it?</h2>
      <div>
        {failure ?? (report ? verdict(report) : 'Playing it through…')}{' '}
        <Link href={`/games/${game.id}/lab`}>Study it in the lab</Link>
      </div>
      {report && <OutcomeBar report={report} gameTitle={game.title} />}
    </section>
  );
}
