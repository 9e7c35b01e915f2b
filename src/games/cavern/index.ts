import type { GameModule } from '../../core/module.ts';
import { actionSchema } from './actions.ts';
import { catalog } from './catalog.ts';
import { fatesOf } from './fates.ts';
import { generators } from './generators.ts';
import { lobbyPoints, POINTS_RULE, startingPoints } from './heroes/points.ts';
import { narrate } from './narrate.ts';
import { rules } from './rules.ts';
import { figureSchema } from './setup/figures.ts';
import { cavernScenario } from './setup/scenario.ts';
import type { CavernTypes } from './state.ts';
import { hold, tactician } from './tactics/bots.ts';
import { guide } from './tactics/guide.ts';

export const cavern: GameModule<CavernTypes> = {
  id: 'cavern',
  title: 'Cavern Crawl',
  rules,
  migrations: [],
  scenarioSchema: cavernScenario,
  figureSchema,
  points: lobbyPoints,
  startingPoints,
  pointsRule: POINTS_RULE,
  actionSchema,
  bots: { hold, tactician },
  guide,
  catalog,
  generators,
  narrate,
  fates: fatesOf,
};
