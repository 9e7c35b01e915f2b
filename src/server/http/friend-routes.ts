/** Links, lobbies, and the host's claim. A token always travels in a body, so that no proxy logs it. */
import type { FastifyInstance } from 'fastify';
import type { AddressInfo } from 'node:net';
import type { Site } from '../../protocol/api.ts';
import { acceptInvitation, leaveSeat, readInvitation } from '../company/invitations.ts';
import {
  bring,
  changeLobbySeats,
  createLobby,
  deleteLobby,
  listLobbies,
  readLobby,
  startFromLobby,
} from '../lobbies/lobbies.ts';
import type { Hall } from '../tables/hall.ts';
import { claimHost } from '../visitors.ts';
import { friendsAddress, type Reach } from './guard.ts';
import { COSTLY } from './limits.ts';
import { checked, entrantsBody, idIn, newLobbyBody, seatCommand, tokenBody } from './requests.ts';
import { summaryOf } from './table-routes.ts';

export function friendRoutes(app: FastifyInstance, hall: Hall, reach: Reach): void {
  app.get('/api/site', (): Site => ({ address: friendsAddress(reach, (app.server.address() as AddressInfo).port) }));

  app.post('/api/host', COSTLY, async ({ body, visitor }, reply) => {
    await hall.db.transaction().execute((db) => claimHost(db, checked(tokenBody, body).token, visitor));
    await hall.reopenTablesOf(visitor.browser);
    return reply.status(204).send();
  });

  app.post('/api/invitations/read', COSTLY, ({ body, visitor }) =>
    readInvitation(hall, checked(tokenBody, body).token, visitor),
  );

  app.post('/api/invitations/accept', COSTLY, ({ body, visitor }) => {
    const { token, name } = checked(tokenBody, body);
    return acceptInvitation(hall, token, visitor, name);
  });

  app.delete('/api/tables/:id/seat', async (request, reply) => {
    await leaveSeat(hall, idIn(request), request.visitor);
    return reply.status(204).send();
  });

  app.get('/api/lobbies', ({ visitor }) => listLobbies(hall, visitor));

  app.post('/api/lobbies', COSTLY, ({ body, visitor }) => createLobby(hall, visitor, checked(newLobbyBody, body)));

  app.get('/api/lobbies/:id', (request) => readLobby(hall, idIn(request), request.visitor));

  app.put('/api/lobbies/:id/figures', (request) => {
    const { entrants, ready } = checked(entrantsBody, request.body);
    return bring(hall, idIn(request), request.visitor, entrants, ready);
  });

  app.post('/api/lobbies/:id/seats', (request) =>
    changeLobbySeats(hall, idIn(request), request.visitor, checked(seatCommand, request.body)),
  );

  app.post('/api/lobbies/:id/start', COSTLY, async (request) =>
    summaryOf(hall, await startFromLobby(hall, idIn(request), request.visitor), request.visitor),
  );

  app.delete('/api/lobbies/:id', async (request, reply) => {
    await deleteLobby(hall, idIn(request), request.visitor);
    return reply.status(204).send();
  });
}
