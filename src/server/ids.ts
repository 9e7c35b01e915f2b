import { randomBytes } from 'node:crypto';

/** For tables, roster entries and seeds, none of which may be guessed. */
export function randomId(bytes = 8): string {
  return randomBytes(bytes).toString('hex');
}

/** The secret in a link or a cookie: 144 bits. */
export function randomToken(): string {
  return randomBytes(18).toString('base64url');
}
