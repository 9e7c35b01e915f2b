import type { GameModule } from '../../../../core/module.ts';
import { heading, type Line, say } from '../../../../core/story.ts';
import { actionSchemaOf } from '../../action-schema.ts';
import type { ArenaEvent } from '../../events.ts';
import { fatesOf } from '../../fates.ts';
import { narrate } from '../../narrate.ts';
import { arenaRules } from '../../rules.ts';
import type { ArenaTypes } from '../../state.ts';
import { guideFor } from '../../tactics/guide.ts';
import { hold } from '../../tactics/hold.ts';
import { tacticianOf } from '../../tactics/tactician.ts';
import { UNDEREARTH_CATALOG } from './catalog.ts';
import { characterSchema, forceCost } from './characters/creation.ts';
import { underearthEdition } from './edition.ts';
import { underearthScenario } from './scenario.ts';
import { UNDEREARTH_DOCTRINE } from './tactics/doctrine.ts';

function narrateInRounds(event: ArenaEvent, sideNames: readonly string[]): Line | undefined {
  if (event.type === 'turn') return heading(`Round ${event.turn}`);
  if (event.type === 'figure' && event.what === 'fled') return say`${event.figure} leaves the fight.`;
  return narrate(event, sideNames);
}

const rules = arenaRules(underearthEdition, characterSchema);

const SEARCH_STEPS = 4000;

export const underearth: GameModule<ArenaTypes> = {
  id: underearthEdition.id,
  title: underearthEdition.title,
  rules,
  migrations: [],
  scenarioSchema: underearthScenario,
  figureSchema: characterSchema,
  points: (figure) => Math.ceil(forceCost(characterSchema.parse(figure))),
  actionSchema: actionSchemaOf(underearthEdition),
  bots: { hold, tactician: tacticianOf(UNDEREARTH_DOCTRINE) },
  guide: guideFor(rules, { steps: SEARCH_STEPS }),
  catalog: UNDEREARTH_CATALOG,
  narrate: narrateInRounds,
  // Combat 9.2: the unconscious recover only among friends, whoever was allowed to retreat.
  fates: (state) => fatesOf({ ...state, stakes: 'death' }),
};
