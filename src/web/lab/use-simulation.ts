import { useEffect, useRef, useState } from 'react';
import { DEFAULT_BOT } from '../../bots/index.ts';
import type { GameModule } from '../../core/module.ts';
import { runSimulation, type Simulation, type SimulationReport } from '../../lab/simulation.ts';
import { HUMAN } from '../../protocol/api.ts';
import { type Draft, scenarioOf } from '../pages/setup/draft.ts';
import { workerCrew } from './crew.ts';

export interface Estimate {
  /** The report as it grew, the latest last. */
  readonly reports: readonly SimulationReport[];
  readonly running: boolean;
  readonly failure?: string;
}

/** Undefined while the draft has a fault. The tactician stands in for a person. */
export function simulationOf(
  game: GameModule,
  draft: Draft,
  settings: Pick<Simulation, 'seed' | 'games'>,
): Simulation | undefined {
  const { data: scenario } = game.scenarioSchema.safeParse(scenarioOf(draft));
  const bots = draft.sides.map(({ player }) => (player === HUMAN ? DEFAULT_BOT : player));
  return scenario && { scenario, bots, ...settings };
}

/** Time for a person to finish a change before it is simulated. */
const PAUSE_MILLISECONDS = 400;
const REDRAW_MILLISECONDS = 250;
const NOT_YET: Estimate = { reports: [], running: true };

/** Runs a simulation, and again whenever it changes. `seconds` bounds a run that nobody asked for. */
export function useSimulation(
  simulation: Simulation | undefined,
  threads: number,
  seconds = Infinity,
): Estimate & { stop(): void } {
  const key = JSON.stringify(simulation);
  const [latest, setLatest] = useState<{ readonly key: string; readonly estimate: Estimate }>();
  const stopping = useRef<AbortController>(undefined);

  useEffect(() => {
    if (key === undefined) return undefined;
    const controller = (stopping.current = new AbortController());
    const { signal } = controller;
    let [reports, drawnAt, wanted]: [SimulationReport[], number, boolean] = [[], -Infinity, true];
    const show = (report: SimulationReport, running: boolean): void => {
      if (report.games > 0) reports = [...reports, report];
      if (wanted) setLatest({ key, estimate: { reports, running } });
    };
    const onProgress = (report: SimulationReport): void => {
      if (report.seconds > seconds) controller.abort();
      if (performance.now() - drawnAt < REDRAW_MILLISECONDS) return;
      drawnAt = performance.now();
      show(report, true);
    };
    const timer = setTimeout(() => {
      runSimulation(JSON.parse(key) as Simulation, workerCrew(signal.aborted ? 0 : threads, signal), {
        signal,
        onProgress,
      })
        .then((report) => show(report, false))
        .catch(({ message }: Error) => setLatest({ key, estimate: { reports, running: false, failure: message } }))
        .finally(() => controller.abort());
    }, PAUSE_MILLISECONDS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      controller.abort();
    };
  }, [key, threads, seconds]);

  return { ...(latest && latest.key === key ? latest.estimate : NOT_YET), stop: () => stopping.current?.abort() };
}
