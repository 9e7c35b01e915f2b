import cookie from '@fastify/cookie';
import type { FastifyInstance } from 'fastify';
import { randomToken } from '../ids.ts';
import type { Db } from '../storage/schema.ts';
import { digest, HOST, personNow, type Visitor } from '../visitors.ts';
import { isPrivate, type Reach } from './guard.ts';

declare module 'fastify' {
  interface FastifyRequest {
    visitor: Visitor;
  }
}

const COOKIE = 'tenfoot';
/** The longest that browsers allow. Every page that is opened renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Gives each request its `visitor`. On a private server everyone is the host, and the cookie only holds seats. */
export async function identifyVisitors(app: FastifyInstance, db: Db, reach: Reach): Promise<void> {
  await app.register(cookie);
  app.decorateRequest('visitor');
  const secure = reach.publicUrl?.protocol === 'https:';
  app.addHook('onRequest', async (request, reply) => {
    const isFile = !request.routeOptions.url?.startsWith('/api/') && /\.\w+$/.test(request.url);
    if (isFile || request.routeOptions.url === '/api/health') return;
    const known = request.cookies[COOKIE]?.match(/^[\w-]{24}$/)?.[0];
    const key = known ?? randomToken();
    if (!known || !request.url.startsWith('/api/')) {
      reply.setCookie(COOKIE, key, { path: '/', httpOnly: true, sameSite: 'lax', secure, maxAge: COOKIE_SECONDS });
    }
    const browser = digest(key);
    request.visitor = { browser, person: isPrivate(reach) ? HOST : await personNow(db, browser) };
  });
}
