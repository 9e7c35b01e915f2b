import type { ScenarioDocument } from '../../../core/scenario.ts';
import { api } from '../../shell/api.ts';
import { type Draft, draftOf } from './draft.ts';

export async function builtInDraft(id: string): Promise<Draft> {
  return draftOf(await api<ScenarioDocument>('GET', `/scenarios/${id}`), id);
}
