import { randomBytes } from 'node:crypto';
import { Refusal } from '../core/errors.ts';

export class NotFound extends Refusal {}

export class Forbidden extends Refusal {}

/** The request is sound, but not while things stand as they do. */
export class Conflict extends Refusal {}

/** A limit on rates or counts. */
export class TooMany extends Refusal {}

/** A stored game that cannot be opened. */
export class Damaged extends Refusal {}

/** Puts a failure's cause on the server's console, and gives a tag by which to find it there. */
export function report(what: string, error: unknown): string {
  const tag = randomBytes(3).toString('hex');
  console.error(`[${tag}] ${what}:`, error);
  return tag;
}

/** What a player may be told of an error. A bug's own message could hold a secret, so it stays on the server. */
export function explain(error: unknown, what: string): string {
  if (error instanceof Refusal) return error.message;
  if (error instanceof Error && /disk is full|ENOSPC/.test(error.message)) {
    report(what, error);
    return `${what} failed because the server’s disk is full, and nothing was changed.`;
  }
  return `${what} failed, and nothing was changed. The server’s console has the cause, under ${report(what, error)}.`;
}
