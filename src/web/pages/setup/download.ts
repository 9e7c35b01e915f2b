import { toId } from '../../../core/names.ts';
import type { ScenarioDocument } from '../../../core/scenario.ts';

export function download(title: string, extension: string, contents: BlobPart): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  link.download = `${toId(title) || 'untitled'}.${extension}`;
  link.click();
  URL.revokeObjectURL(link.href);
}

export async function downloadScenario(scenario: ScenarioDocument): Promise<void> {
  const { yamlText } = await import('../../../formats/yaml-writing.ts');
  download(toId(String(scenario.title ?? '')) || 'scenario', 'yaml', yamlText(scenario));
}
