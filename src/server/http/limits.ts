/** What one guest's address may ask of the server. The host is never limited. */
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { TooMany } from '../errors.ts';
import { HOST } from '../visitors.ts';

const REQUESTS_PER_MINUTE = 600;
const MOST_SOCKETS = 60;
const MESSAGES_PER_SECOND = 20;
const MESSAGES_IN_A_BURST = 100;

/** For a route that makes something, reads a file or a whole history, or tries a token. */
export const COSTLY = { config: { rateLimit: { max: 30, timeWindow: '1 minute' } } };

function isGuest({ visitor }: FastifyRequest): boolean {
  return visitor !== undefined && visitor.person !== HOST;
}

export async function limitRequests(app: FastifyInstance): Promise<void> {
  await app.register(rateLimit, {
    max: REQUESTS_PER_MINUTE,
    timeWindow: '1 minute',
    allowList: (request) => !isGuest(request),
    errorResponseBuilder: (_, { after }) => new TooMany(`Too many requests. Try again in ${after}.`),
  });
}

export class SocketLimits {
  private readonly open = new Map<string, number>();

  /** Counts a socket in, or throws. Call `release` when it closes. */
  admit(request: FastifyRequest): { allowsMessage(): boolean; release(): void } {
    if (!isGuest(request)) return { allowsMessage: () => true, release() {} };
    const { ip } = request;
    if ((this.open.get(ip) ?? 0) >= MOST_SOCKETS) throw new TooMany('Too many tables are open from your address.');
    this.count(ip, 1);
    let credit = MESSAGES_IN_A_BURST;
    let countedAt = performance.now();
    return {
      allowsMessage() {
        const now = performance.now();
        credit = Math.min(MESSAGES_IN_A_BURST, credit + ((now - countedAt) / 1000) * MESSAGES_PER_SECOND);
        countedAt = now;
        if (credit < 1) return false;
        credit--;
        return true;
      },
      release: () => this.count(ip, -1),
    };
  }

  private count(ip: string, change: number): void {
    const count = (this.open.get(ip) ?? 0) + change;
    if (count > 0) this.open.set(ip, count);
    else this.open.delete(ip);
  }
}
