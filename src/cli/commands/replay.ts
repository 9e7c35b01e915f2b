import { readSave } from '../../formats/save.ts';
import { readBytes } from '../files.ts';
import { narration } from '../narration.ts';
import type { Output } from '../output.ts';

export async function replay(file: string): Promise<Output> {
  return narration(readSave(await readBytes(file), file).record);
}
