import type { Fate, GameModule } from '../../core/module.ts';
import { actionSchema } from './actions.ts';
import { catalog } from './catalog.ts';
import { documentOf, figureSchema } from './documents.ts';
import { type Figure, isAdventurer, isAlive } from './figures.ts';
import { narrate } from './narrate.ts';
import { POINTS_RULE, pointsOf } from './party.ts';
import { rules } from './rules.ts';
import { deathmazeScenario } from './scenario.ts';
import { type DeathmazeState, type DeathmazeTypes, MONSTERS, PARTY } from './state.ts';
import { hold, tactician } from './tactics/bots.ts';

function fateOf({ record }: DeathmazeState, figure: Figure): Fate {
  const { id, name, entry, wounds } = figure;
  const state = wounds > 0 ? 'wounded' : 'unhurt';
  return {
    side: isAdventurer(figure) ? PARTY : MONSTERS,
    entry: entry ?? undefined,
    name,
    alive: isAlive(figure),
    condition: isAlive(figure) ? state : `slain by ${record.slainBy[id] ?? 'the referee'}`,
    experience: isAdventurer(figure) ? figure.earned : 0,
    damageDealt: record.dealt[id] ?? 0,
    damageTaken: record.taken[id] ?? 0,
    figure: isAdventurer(figure) ? documentOf(figure) : undefined,
  };
}

export const deathmaze: GameModule<DeathmazeTypes> = {
  id: 'deathmaze',
  title: 'Deathmaze',
  rules,
  migrations: [],
  scenarioSchema: deathmazeScenario,
  figureSchema,
  points: pointsOf,
  pointsRule: POINTS_RULE,
  actionSchema,
  bots: { hold, tactician },
  catalog,
  narrate,
  fates: (state) => [...state.party, ...(state.fight?.monsters ?? [])].map((figure) => fateOf(state, figure)),
};
