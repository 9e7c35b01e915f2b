import type { FastifyInstance } from 'fastify';
import { readScenario } from '../../formats/scenario.ts';
import type { ScenarioSummary } from '../../protocol/api.ts';
import { builtInScenarios } from '../built-in-scenarios.ts';
import { scenarioNamed } from '../tables/new-tables.ts';
import { checked, fileBody, fileQuery, idParams } from './requests.ts';

export function scenarioRoutes(app: FastifyInstance): void {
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

  app.post(
    '/api/scenarios/read',
    ({ body, query }) => readScenario(checked(fileBody, body), checked(fileQuery, query).name ?? 'scenario').document,
  );
}
