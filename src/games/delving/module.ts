import './chapters.ts';
import { z } from 'zod';
import type { Rules } from '../../core/game.ts';
import type { CatalogEntry, GameModule } from '../../core/module.ts';
import { cloneState } from './engine/clone.ts';
import { registry } from './engine/registry.ts';
import { viewOf } from './engine/seeing.ts';
import { apply, nextOf, offersOf, proceed, refusalOf } from './engine/turns.ts';
import { partyRules } from './party/friends.ts';
import { refereeing } from './referee/edicts.ts';
import { carryOn } from './referee/goal.ts';
import { fatesOf } from './setup/fates.ts';
import { figureSchema } from './setup/figure.ts';
import { POINTS_RULE, pointsOf } from './setup/points.ts';
import { delvingScenario } from './setup/scenario.ts';
import { start } from './setup/start.ts';
import { hold, tactician } from './tactics/bots.ts';

import type { DelvingAction, DelvingTypes } from './unions.ts';

const rules: Rules<DelvingTypes> = {
  revision: 2,
  start,
  next: nextOf,
  view: viewOf,
  offers: offersOf,
  refusal: refusalOf,
  reveals: (_, { type }) => !registry.commands.get(type)?.undoable,
  apply: (state, action, play) => apply({ state, play }, action),
  proceed: (state, play) => proceed({ state, play }),
  carryOn,
  clone: cloneState,
  referee: refereeing,
  party: partyRules,
};

const catalog: Record<string, CatalogEntry[]> = {};
for (const chapter of registry.chapters) {
  for (const [kind, entries] of Object.entries(chapter.catalog ?? {})) (catalog[kind] ??= []).push(...entries);
}

const schemas = [...registry.commands.values()].map(({ schema }) => schema) as unknown as [z.ZodObject];

export const delving: GameModule<DelvingTypes> = {
  id: 'delving',
  title: 'Delving Deeper',
  rules,
  migrations: [],
  scenarioSchema: delvingScenario,
  figureSchema,
  points: pointsOf,
  pointsRule: POINTS_RULE,
  actionSchema: z.discriminatedUnion('type', schemas) as unknown as z.ZodType<DelvingAction>,
  bots: { hold, tactician },
  catalog,
  generators: Object.fromEntries(registry.chapters.flatMap(({ generators }) => Object.entries(generators ?? {}))),

  narrate: (event, sideNames) => registry.narrators.get(event.type)?.(event, sideNames),
  fates: fatesOf,
};
