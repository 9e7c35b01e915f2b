import { gameNamed } from '../../games/index.ts';
import { type Batch, playBatch, type Simulation, type Tally } from '../simulation.ts';

export interface Task {
  readonly simulation: Simulation;
  readonly batch: Batch;
}

export default function playTask({ simulation, batch }: Task): Tally {
  return playBatch(gameNamed(simulation.scenario.game), simulation, batch);
}
