/** The commands that look after a data folder. */
import { counted } from '../../core/words.ts';
import { defaultDataDir } from '../../server/index.ts';
import { backUp, type Contents, restore as restoreFrom } from '../../server/storage/backup.ts';
import { openDatabase } from '../../server/storage/database.ts';
import { newHostToken } from '../../server/visitors.ts';
import type { Output } from '../output.ts';

interface DataOptions {
  readonly data?: string;
}

function described({ games, figures }: Contents): string {
  return `${counted(games, 'game')} and ${counted(figures, 'roster figure')}`;
}

export async function backup(file: string, { data = defaultDataDir() }: DataOptions): Promise<Output> {
  const contents = await backUp(data, file);
  return { json: { file, ...contents }, lines: [`Backed up ${described(contents)} to ${file}.`] };
}

export async function restore(file: string, { data = defaultDataDir() }: DataOptions): Promise<Output> {
  const restored = await restoreFrom(data, file);
  const kept = restored.setAside ? [`What was there before is kept in ${restored.setAside}.`] : [];
  return { json: { data, ...restored }, lines: [`Restored ${described(restored)} to ${data}.`, ...kept] };
}

export async function hostLink(options: DataOptions & { url: URL; forget?: boolean }): Promise<Output> {
  const { data = defaultDataDir(), url, forget } = options;
  const db = await openDatabase(data);
  const token = await newHostToken(db, { forget }).finally(() => db.destroy());
  const link = `${url.origin}/host#${token}`;
  return { json: { link }, lines: ['Open this in the browser that should have your games. It works once.', link] };
}
