import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Viewer } from '../../core/game.ts';
import { toId } from '../../core/names.ts';
import { replayFor } from '../../core/record/history.ts';
import { isGzip } from '../../formats/gzip.ts';
import { LARGEST_SAVE_BYTES } from '../../formats/limits.ts';
import { readSave, writeSave } from '../../formats/save.ts';
import type { TableReplay, TableSummary } from '../../protocol/api.ts';
import { readSegments } from '../storage/history.ts';
import { readRecord } from '../storage/tables.ts';
import { accessTo, permittedViewer } from '../tables/access.ts';
import type { Hall } from '../tables/hall.ts';
import { createTable, importTable, rematch } from '../tables/new-tables.ts';
import type { Table } from '../tables/table.ts';
import { checked, fileBody, fileQuery, idParams, newTableBody, viewerQuery } from './requests.ts';
import { serveSocket } from './socket.ts';

function idIn({ params }: FastifyRequest): string {
  return checked(idParams, params).id;
}

function viewerIn({ query }: FastifyRequest, { saved: { summary } }: Table): Viewer {
  return permittedViewer(accessTo(summary), summary, checked(viewerQuery, query).viewer);
}

/** Plain ASCII, so that no title can reach a header as anything but a name. */
function saveName({ title, game }: TableSummary): string {
  return toId(toId(title).replace(/[^a-z0-9-]/g, '')) || game;
}

export function tableRoutes(app: FastifyInstance, hall: Hall): void {
  app.get('/api/tables', () => hall.list());

  app.post('/api/tables', ({ body }) => createTable(hall, checked(newTableBody, body)));

  app.post('/api/tables/import', { bodyLimit: LARGEST_SAVE_BYTES }, ({ body, query }) =>
    importTable(hall, readSave(checked(fileBody, body), checked(fileQuery, query).name ?? 'save')),
  );

  app.delete('/api/tables/:id', async (request, reply) => {
    await hall.delete(idIn(request));
    return reply.status(204).send();
  });

  app.post('/api/tables/:id/rematch', (request) => rematch(hall, idIn(request)));

  app.get('/api/tables/:id/export', async (request, reply) => {
    const { summary } = (await hall.table(idIn(request))).saved;
    const { record, document } = await hall.db.transaction().execute((db) => readRecord(db, summary.id));
    const save = writeSave(record, { document, players: summary.sides.map(({ player }) => player) });
    const [type, extension] = isGzip(save) ? ['application/gzip', 'json.gz'] : ['application/json', 'json'];
    return reply
      .type(type)
      .header('content-disposition', `attachment; filename="${saveName(summary)}.tenfoot.${extension}"`)
      .send(Buffer.from(save.buffer, save.byteOffset, save.length));
  });

  app.get('/api/tables/:id/log', async (request) => {
    const table = await hall.table(idIn(request));
    const { before } = checked(viewerQuery, request.query);
    return table.exclusively(() => table.saved.logPage(viewerIn(request, table), before));
  });

  app.get('/api/tables/:id/replay', async (request) => {
    const table = await hall.table(idIn(request));
    return table.exclusively(async (): Promise<TableReplay> => {
      const viewer = viewerIn(request, table);
      const { game, summary } = table.saved;
      return { table: summary, ...replayFor(game, await readSegments(hall.db, summary.id), viewer) };
    });
  });

  app.get('/api/tables/:id/socket', { websocket: true }, (socket, request) => serveSocket(socket, hall, idIn(request)));
}
