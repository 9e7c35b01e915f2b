import { createReadStream } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { BadInput } from '../formats/faults.ts';
import { LARGEST_SAVE_BYTES, TOO_LARGE } from '../formats/limits.ts';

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

/** A pipe has no size, so it is read to one byte past the limit. */
async function contentsOf(file: string): Promise<Uint8Array | undefined> {
  const found = await stat(file);
  if (found.isFile()) return found.size > LARGEST_SAVE_BYTES ? undefined : readFile(file);
  const bytes = Buffer.concat(await createReadStream(file, { end: LARGEST_SAVE_BYTES }).toArray());
  return bytes.length > LARGEST_SAVE_BYTES ? undefined : bytes;
}

export async function readBytes(file: string): Promise<Uint8Array> {
  const bytes = await contentsOf(file).catch((error: unknown) => {
    throw new BadInput([{ message: `This cannot be read: ${causeOf(error)}.` }], file);
  });
  if (bytes) return bytes;
  throw new BadInput([{ message: TOO_LARGE }], file);
}

export async function writeBytes(file: string, bytes: Uint8Array): Promise<void> {
  try {
    await writeFile(file, bytes);
  } catch (error) {
    throw new BadInput([{ message: `This cannot be written: ${causeOf(error)}.` }], file);
  }
}
