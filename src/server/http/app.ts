import helmet from '@fastify/helmet';
import websocket from '@fastify/websocket';
import fastify, { type FastifyInstance } from 'fastify';
import { LARGEST_SCENARIO_BYTES } from '../../formats/limits.ts';
import { LARGEST_MESSAGE_BYTES } from '../../protocol/socket.ts';
import { Forbidden } from '../errors.ts';
import type { Hall } from '../tables/hall.ts';
import { sendFailure } from './failures.ts';
import { friendRoutes } from './friend-routes.ts';
import { type Reach, strangerRefusal } from './guard.ts';
import { identifyVisitors } from './identity.ts';
import { limitRequests } from './limits.ts';
import { pageRoutes, WEB_ROOT } from './pages.ts';
import { rosterRoutes } from './roster-routes.ts';
import { scenarioRoutes } from './scenario-routes.ts';
import { tableRoutes } from './table-routes.ts';

/** A message over the limit is refused in words. One that is far over it loses its socket unread. */
const LARGEST_PAYLOAD_BYTES = 16 * LARGEST_MESSAGE_BYTES;

export async function buildApp(hall: Hall, reach: Reach, webRoot = WEB_ROOT): Promise<FastifyInstance> {
  // A proxy on this machine or its network says whose request it is, which the limits go by.
  const trustProxy = reach.publicUrl ? 'loopback, linklocal, uniquelocal' : false;
  const app = fastify({ bodyLimit: LARGEST_SCENARIO_BYTES, forceCloseConnections: true, trustProxy });
  app.setErrorHandler(sendFailure);
  app.removeContentTypeParser('text/plain');
  app.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_, bytes, done) => done(null, bytes));

  await app.register(helmet, {
    // Both would break plain HTTP on a LAN.
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      directives: { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'", "'unsafe-inline'"] },
    },
  });
  await app.register(websocket, {
    options: { maxPayload: LARGEST_PAYLOAD_BYTES },
    preClose(done) {
      // A polite close would wait on peers that no longer answer.
      for (const client of this.websocketServer.clients) client.terminate();
      this.websocketServer.close(() => done());
    },
  });
  app.addHook('onRequest', async (request, reply) => {
    const refusal = strangerRefusal(request.headers, reach);
    if (refusal) throw new Forbidden(refusal);
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store');
  });
  await identifyVisitors(app, hall.db, reach);
  await limitRequests(app);

  app.get('/api/health', async () => {
    await hall.db.selectFrom('tables').select('id').limit(1).execute();
    return { ok: true };
  });
  scenarioRoutes(app, hall);
  friendRoutes(app, hall, reach);
  tableRoutes(app, hall);
  rosterRoutes(app, hall);
  await pageRoutes(app, webRoot);
  return app;
}
