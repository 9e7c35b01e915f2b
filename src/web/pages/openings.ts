/** The ways into a game. */
import { navigate } from 'wouter/use-browser-location';
import type { ScenarioDocument } from '../../core/scenario.ts';
import { LARGEST_SCENARIO_BYTES } from '../../formats/limits.ts';
import type { NewTable, TableSummary } from '../../protocol/api.ts';
import { api } from '../shell/api.ts';

export async function startTable(table: NewTable): Promise<void> {
  const { id } = await api<TableSummary>('POST', '/tables', table);
  navigate(`/tables/${id}`);
}

export async function importSave(file: File): Promise<void> {
  const { id } = await api<TableSummary>('POST', `/tables/import?name=${encodeURIComponent(file.name)}`, file);
  navigate(`/tables/${id}`);
}

export function readScenario(file: File): Promise<ScenarioDocument> {
  return api('POST', `/scenarios/read?name=${encodeURIComponent(file.name)}`, file);
}

/** Tells a save, plain or gzipped, from a scenario without loading any game. The server checks the rest. */
export async function isSave(file: File): Promise<boolean> {
  const start = await file.slice(0, LARGEST_SCENARIO_BYTES).text();
  // Dropping the zero bytes lets UTF-16 be searched too.
  return start.startsWith('\x1f') || start.replaceAll('\0', '').includes('"tenfootSave"');
}
