import { randomBytes } from 'node:crypto';

/** For tables, roster entries and seeds, none of which may be guessed. */
export function randomId(bytes = 8): string {
  return randomBytes(bytes).toString('hex');
}
