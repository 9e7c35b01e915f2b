import { Refusal } from '../../core/errors.ts';
import { BadInput, type Fault } from '../../formats/faults.ts';
import { gameNamed } from '../../games/index.ts';
import { openForReading } from '../storage/database.ts';
import { doTableChore, type FileChores, fileChores, type TableChores } from './chores.ts';

export type Task =
  | { readonly chore: keyof FileChores; readonly bytes: Uint8Array; readonly name: string }
  | {
      readonly chore: keyof TableChores;
      readonly dataDir: string;
      readonly game: string;
      readonly id: string;
      readonly detail: unknown;
    };

/** An error loses its class between threads, so those that are for the player travel as data. */
export type Answer = { result: unknown } | { refusal: string } | { faults: Fault[]; file?: string };

async function resultOf(task: Task): Promise<unknown> {
  if ('bytes' in task) return fileChores[task.chore](task.bytes, task.name);
  const db = openForReading(task.dataDir);
  try {
    return await doTableChore(task.chore, { db, game: gameNamed(task.game), id: task.id }, task.detail);
  } finally {
    await db.destroy();
  }
}

export default async function work(task: Task): Promise<Answer> {
  try {
    return { result: await resultOf(task) };
  } catch (error) {
    if (error instanceof BadInput) return { faults: error.faults, file: error.file };
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
