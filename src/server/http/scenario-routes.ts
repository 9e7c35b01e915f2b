import type { FastifyInstance } from 'fastify';
import type { ScenarioSummary } from '../../protocol/api.ts';
import { builtInScenarios } from '../built-in-scenarios.ts';
import type { Hall } from '../tables/hall.ts';
import { scenarioNamed } from '../tables/new-tables.ts';
import { COSTLY } from './limits.ts';
import { checked, fileBody, fileQuery, idParams } from './requests.ts';

export function scenarioRoutes(app: FastifyInstance, hall: Hall): void {
  app.get('/api/scenarios', (): ScenarioSummary[] =>
    builtInScenarios().map(({ id, scenario: { game, title, description, group, sideNames } }) => ({
      id,
      game,
      title,
      description,
      group,
      sideNames,
    })),
  );

  app.get('/api/scenarios/:id', ({ params }) => scenarioNamed(checked(idParams, params).id).document);

  app.post('/api/scenarios/read', COSTLY, ({ body, query }) =>
    hall.clerk.onFile('readScenario', checked(fileBody, body), checked(fileQuery, query).name ?? 'scenario'),
  );
}
