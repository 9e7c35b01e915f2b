import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../core/errors.ts';
import type { FigureDocument, GameModule } from '../../core/module.ts';
import { valueAt } from '../../formats/checking.ts';
import { respelled } from '../../formats/json-schema.ts';
import { checkFigure } from '../../formats/scenario.ts';
import { checkQuota } from '../storage/quotas.ts';
import {
  deleteEntry,
  insertEntry,
  readEntry,
  readFreeEntry,
  readRoster,
  requireOwner,
  updateEntry,
} from '../storage/roster.ts';
import type { Hall } from '../tables/hall.ts';
import { checked, editedEntryBody, idParams, newEntryBody, rosterQuery } from './requests.ts';

function rosterFigure(game: GameModule, figure: FigureDocument): FigureDocument {
  checkFigure(game, figure);
  if ((valueAt(figure, ['count']) ?? 1) !== 1) throw new Refusal('A roster entry is one figure, so it has no count.');
  return respelled(figure, game.figureSchema);
}

export function rosterRoutes(app: FastifyInstance, hall: Hall): void {
  app.get('/api/roster', ({ query, visitor }) => {
    const { game } = checked(rosterQuery, query);
    return readRoster(hall.db, visitor.person, game && hall.gameNamed(game).id);
  });

  app.post('/api/roster', async ({ body, visitor }) => {
    const entry = checked(newEntryBody, body);
    const game = hall.gameNamed(entry.game);
    await checkQuota(hall.db, 'roster', visitor.person);
    return readEntry(hall.db, await insertEntry(hall.db, visitor.person, game.id, rosterFigure(game, entry.figure)));
  });

  app.put('/api/roster/:id', ({ params, body, visitor }) => {
    const { id } = checked(idParams, params);
    const { figure } = checked(editedEntryBody, body);
    return hall.db.transaction().execute(async (db) => {
      await requireOwner(db, id, visitor.person);
      const { game } = await readFreeEntry(db, id);
      await updateEntry(db, id, rosterFigure(hall.gameNamed(game), figure));
      return readEntry(db, id);
    });
  });

  app.delete('/api/roster/:id', async ({ params, visitor }, reply) => {
    const { id } = checked(idParams, params);
    await hall.db.transaction().execute(async (db) => {
      await requireOwner(db, id, visitor.person);
      await deleteEntry(db, id);
    });
    return reply.status(204).send();
  });
}
