/** The map that goes with a write-up, as plain data that can be saved and drawn again. */
import { z } from 'zod';
import type { Generated } from '../../../../core/generator.ts';
import type { Part } from '../../../../core/write-up.ts';
import type { Drawing } from './drawing.ts';
import { dungeonChart, dungeonDrawing } from './dungeon-chart.ts';
import { regionChart, regionDrawing } from './region-chart.ts';

export const chartSchema = z.discriminatedUnion('kind', [dungeonChart, regionChart]);
export type Chart = z.infer<typeof chartSchema>;

export interface Charted extends Generated {
  readonly chart?: Chart;
}

/** A place that the key has renamed is renamed on the map. */
export function drawingOf(chart: Chart, parts: readonly Part[] = []): Drawing {
  return chart.kind === 'dungeon' ? dungeonDrawing(chart) : regionDrawing(chart, parts);
}
