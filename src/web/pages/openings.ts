/** The ways into a game. */
import { navigate } from 'wouter/use-browser-location';
import type { ScenarioDocument } from '../../core/scenario.ts';
import { counted } from '../../core/words.ts';
import { LARGEST_SCENARIO_BYTES } from '../../formats/limits.ts';
import type { NewLobby, NewTable, TableSummary } from '../../protocol/api.ts';
import { api, ApiError } from '../shell/api.ts';

/** With terms, it opens the table's lobby instead. */
export async function startTable(table: NewTable | NewLobby): Promise<void> {
  const route = 'terms' in table ? '/lobbies' : '/tables';
  const { id } = await api<{ id: string }>('POST', route, table);
  navigate(`${route}/${id}`);
}

/** Sends a file to be read. Its faults come back under its name. */
async function upload<Reply>(route: string, file: File): Promise<Reply> {
  try {
    return await api<Reply>('POST', `${route}?name=${encodeURIComponent(file.name)}`, file);
  } catch (error) {
    if (!(error instanceof ApiError) || error.faults.length === 0) throw error;
    const { faults } = error;
    throw new ApiError({
      message: `${file.name} has ${counted(faults.length, 'fault')}. Nothing was changed.`,
      faults,
    });
  }
}

export async function importSave(file: File): Promise<void> {
  const { id } = await upload<TableSummary>('/tables/import', file);
  navigate(`/tables/${id}`);
}

export function readScenario(file: File): Promise<ScenarioDocument> {
  return upload('/scenarios/read', file);
}

/** Tells a save, plain or gzipped, from a scenario without loading any game. The server checks the rest. */
export async function isSave(file: File): Promise<boolean> {
  const start = await file.slice(0, LARGEST_SCENARIO_BYTES).text();
  // Dropping the zero bytes lets UTF-16 be searched too.
  return start.startsWith('\x1f') || start.replaceAll('\0', '').includes('"tenfootSave"');
}
