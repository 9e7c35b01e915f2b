import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { BadInput } from '../formats/faults.ts';
import { LARGEST_SAVE_BYTES } from '../formats/limits.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'its name is too long',
};

/** Why the system refused, to finish a sentence. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** Stops one byte past the largest file of any kind, which is enough for its reader to refuse it. */
export async function readBytes(file: string): Promise<Uint8Array> {
  try {
    return Buffer.concat(await createReadStream(file, { end: LARGEST_SAVE_BYTES }).toArray());
  } catch (error) {
    throw new BadInput([{ message: `This cannot be read: ${causeOf(error)}.` }], file);
  }
}

export async function writeBytes(file: string, bytes: Uint8Array): Promise<void> {
  try {
    await writeFile(file, bytes);
  } catch (error) {
    throw new BadInput([{ message: `This cannot be written: ${causeOf(error)}.` }], file);
  }
}
