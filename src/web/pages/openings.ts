/** The ways into a game. */
import { navigate } from 'wouter/use-browser-location';
import type { ScenarioDocument } from '../../core/scenario.ts';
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
