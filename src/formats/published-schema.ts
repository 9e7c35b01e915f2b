import type { GameModule } from '../core/module.ts';
import { type JsonSchema, jsonSchemaOf } from './json-schema.ts';

/** The JSON Schema of scenario files, for editors. It knows keys and types; only `check` knows what is legal. */
export function scenarioJsonSchema(games: readonly GameModule[]): JsonSchema {
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'Tenfoot scenario',
    type: 'object',
    required: ['format', 'game', 'sides'],
    properties: { game: { enum: games.map(({ id }) => id) } },
    allOf: games.map(({ id, title, scenarioSchema }) => ({
      if: { properties: { game: { const: id } }, required: ['game'] },
      then: { ...jsonSchemaOf(scenarioSchema), $schema: undefined, title: `${title} scenario` },
    })),
  };
}
