import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NotFound } from '../errors.ts';

/** The same folder whether this runs from src or from dist. */
export const WEB_ROOT = fileURLToPath(new URL('../../../dist/web', import.meta.url));

/** Serves the built client. The client has routes of its own, so any path that is not a file gets its page. */
export async function pageRoutes(app: FastifyInstance, root: string): Promise<void> {
  await app.register(fastifyStatic, { root, preCompressed: true });
  app.setNotFoundHandler((request, reply) => {
    const path = request.url.replace(/\?.*/s, '');
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets)(\/|$)|\.\w+$/.test(path);
    if (!isPage) throw new NotFound('There is nothing at this address.');
    if (!existsSync(join(root, 'index.html'))) throw new NotFound('The table is not built. Run "npm run build".');
    return reply.sendFile('index.html');
  });
}
