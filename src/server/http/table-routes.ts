import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Viewer } from '../../core/game.ts';
import { toId } from '../../core/names.ts';
import { isGzip } from '../../formats/gzip.ts';
import { LARGEST_SAVE_BYTES } from '../../formats/limits.ts';
import type { TableSummary } from '../../protocol/api.ts';
import { Forbidden } from '../errors.ts';
import { noSuchTable } from '../storage/tables.ts';
import type { Visitor } from '../visitors.ts';
import { type Access, accessTo, permittedViewer, summaryFor } from '../tables/access.ts';
import type { Hall } from '../tables/hall.ts';
import { createTable, importTable, playOpening, rematch } from '../tables/new-tables.ts';
import type { SavedGame } from '../tables/saved-game.ts';
import { COSTLY, SocketLimits } from './limits.ts';
import { checked, fileBody, fileQuery, idIn, newTableBody, viewerQuery } from './requests.ts';
import { serveSocket } from './socket.ts';

interface Visit {
  readonly saved: SavedGame;
  readonly access: Access;
  readonly table: TableSummary;
}

/** Runs a task while the table, and so the visitor's rights at it, cannot change. */
async function visiting<Result>(
  hall: Hall,
  id: string,
  visitor: Visitor,
  task: (visit: Visit) => Result | Promise<Result>,
): Promise<Result> {
  const open = await hall.tableFor(id, visitor);
  return open.exclusively(() => {
    const { saved } = open;
    const access = accessTo(saved.listing, visitor);
    if (!access) throw noSuchTable();
    return task({ saved, access, table: summaryFor(saved.listing, access) });
  });
}

export function summaryOf(hall: Hall, id: string, visitor: Visitor): Promise<TableSummary> {
  return visiting(hall, id, visitor, ({ table }) => table);
}

function viewerIn({ query }: FastifyRequest, { access, table }: Visit): Viewer {
  return permittedViewer(access, table, checked(viewerQuery, query).viewer);
}

/** The name is plain ASCII, so that no title can reach a header as anything but a name. */
function asDownload(reply: FastifyReply, { title, game }: TableSummary, type: string, extension: string): FastifyReply {
  const name = toId(toId(title).replace(/[^a-z0-9-]/g, '')) || game;
  return reply.type(type).header('content-disposition', `attachment; filename="${name}.${extension}"`);
}

export function tableRoutes(app: FastifyInstance, hall: Hall): void {
  const { clerk } = hall;
  const at = <Result>(request: FastifyRequest, task: (visit: Visit) => Result | Promise<Result>): Promise<Result> =>
    visiting(hall, idIn(request), request.visitor, task);

  app.get('/api/tables', ({ visitor }) => hall.list(visitor));

  app.post('/api/tables', COSTLY, async ({ body, visitor }) =>
    summaryOf(hall, await createTable(hall, visitor.person, checked(newTableBody, body)), visitor),
  );

  app.post('/api/tables/import', { ...COSTLY, bodyLimit: LARGEST_SAVE_BYTES }, async ({ body, query, visitor }) => {
    const id = await importTable(
      hall,
      visitor.person,
      checked(fileBody, body),
      checked(fileQuery, query).name ?? 'save',
    );
    return summaryOf(hall, id, visitor);
  });

  app.get('/api/tables/:id', (request) => at(request, ({ table }) => table));

  app.delete('/api/tables/:id', async (request, reply) => {
    const { manages } = await hall.accessTo(idIn(request), request.visitor);
    if (!manages) throw new Forbidden('Only the host can delete this game.');
    await hall.delete(idIn(request));
    return reply.status(204).send();
  });

  app.post('/api/tables/:id/rematch', COSTLY, async (request) => {
    const id = await at(request, ({ saved, access }) => {
      if (access.seat) throw new Forbidden('A rematch with friends needs everyone’s consent. Propose it at the table.');
      return rematch(hall, saved);
    });
    return summaryOf(hall, await playOpening(hall, id), request.visitor);
  });

  app.get('/api/tables/:id/export', COSTLY, (request, reply) =>
    at(request, async ({ saved: { game, listing }, access, table }) => {
      if (!access.exports) throw new Forbidden('A full export shows every secret, so it needs every seat’s consent.');
      const save = await clerk.onTable(
        'export',
        game,
        table.id,
        listing.steps,
        table.sides.map(({ player }) => player),
      );
      const [type, extension] = isGzip(save) ? ['application/gzip', 'json.gz'] : ['application/json', 'json'];
      void asDownload(reply, table, type, `tenfoot.${extension}`);
      return Buffer.from(save.buffer, save.byteOffset, save.length);
    }),
  );

  app.get('/api/tables/:id/log', (request) =>
    at(request, (visit) => visit.saved.logPage(viewerIn(request, visit), checked(viewerQuery, request.query).before)),
  );

  for (const chore of ['replay', 'story'] as const) {
    app.get(`/api/tables/:id/${chore}`, COSTLY, (request, reply) =>
      at(request, async (visit) => {
        const { saved, table } = visit;
        const viewer = viewerIn(request, visit);
        const text = await clerk.onTable(chore, saved.game, table.id, saved.listing.steps, { table, viewer });
        void (chore === 'story'
          ? asDownload(reply, table, 'text/plain; charset=utf-8', 'txt')
          : reply.type('application/json'));
        return text;
      }),
    );
  }

  const limits = new SocketLimits();
  app.get('/api/tables/:id/socket', { websocket: true }, (socket, request) =>
    serveSocket(socket, request, hall, limits),
  );
}
