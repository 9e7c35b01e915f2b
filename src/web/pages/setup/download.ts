import { toId } from '../../../core/names.ts';
import type { ScenarioDocument } from '../../../core/scenario.ts';

export async function downloadScenario(scenario: ScenarioDocument): Promise<void> {
  const { stringify } = await import('yaml');
  const text = stringify(scenario, { aliasDuplicateObjects: false });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/yaml' }));
  link.download = `${toId(String(scenario.title ?? '')) || 'scenario'}.yaml`;
  link.click();
  URL.revokeObjectURL(link.href);
}
