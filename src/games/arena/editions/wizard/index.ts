import { z } from 'zod';
import { must } from '../../../../core/errors.ts';
import type { Rules } from '../../../../core/game.ts';
import type { GameModule } from '../../../../core/module.ts';
import { scenarioSchema } from '../../../../core/scenario.ts';
import { fields } from '../../../../core/schema.ts';
import { actionSchemaOf } from '../../action-schema.ts';
import { catalogOf } from '../../catalog.ts';
import { isStaff } from '../../data/staffs.ts';
import { fatesOf } from '../../fates.ts';
import { figureOf } from '../../figure.ts';
import { spellEntry } from '../../magic/catalog.ts';
import { narrate } from '../../narrate.ts';
import { arenaRules } from '../../rules.ts';
import { arenaFields, arenaSetup, sideSchema } from '../../setup/scenario.ts';
import { SPELLS } from '../../spells/index.ts';
import type { ArenaState, ArenaTypes } from '../../state.ts';
import { hold } from '../../tactics/hold.ts';
import { MELEE_HOUSE_RULES } from '../melee/index.ts';
import { wizardFigureSchema, wizardOutfit } from './creation.ts';
import { wizardEdition } from './edition.ts';
import { guessSecrets } from './guessing.ts';
import { discreetly } from './hidden-movement.ts';
import { WIZARD_TABLES } from './tables.ts';
import { wizardGuide } from './tactics/guide.ts';
import { wizardTactician } from './tactics/tactician.ts';
import { WIZARD_TERMS } from './terms.ts';
import { isAlwaysAsked, mayHaveLurkers } from './turn.ts';
import { wizardView } from './view.ts';

export const WIZARD_OPTIONS = {
  courtesy: "Optional rule. A wizard's first spell cannot be a missile.",
  timeLimits: 'Optional rule. Images, illusions, fire, walls and shadow vanish after 12 turns.',
  ironHindersMagic: 'House rule. A wizard in metal armor, or holding a metal weapon, has −4 DX.',
  cappedMissiles: 'House rule. A missile spell takes at most 3 ST, as in later editions.',
};

const switches = Object.entries({ ...WIZARD_OPTIONS, ...MELEE_HOUSE_RULES });
const options = fields(
  Object.fromEntries(switches.map(([key, words]) => [key, z.boolean().describe(words).optional()])),
);

/** Whether being asked, or not, would tell an enemy something. */
function mustAlwaysAsk(state: ArenaState): boolean {
  const { question } = state;
  if (question?.type === 'move') return mayHaveLurkers(state, question.side);
  return (
    question?.type === 'renew' || (question?.type === 'act' && isAlwaysAsked(state, figureOf(state, question.figure)))
  );
}

const open = arenaRules(wizardEdition, wizardFigureSchema);
const referee = must(open.referee, 'a referee');

const rules: Rules<ArenaTypes> = {
  ...open,
  start(setup, play) {
    const state = open.start(setup, play);
    for (const figure of state.figures) {
      for (const held of ['ready', 'slung'] as const) {
        figure[held] = figure[held].map((gear) => (isStaff(gear) ? { ...gear, owner: figure.id } : gear));
      }
    }
    return state;
  },
  next(state) {
    const next = open.next(state);
    return next.kind === 'prompt' && mustAlwaysAsk(state) ? { ...next, alwaysAsk: true } : next;
  },
  view: wizardView,
  /** Once an enemy has cast anything, any step might find a slippery floor or someone unseen. */
  reveals: (view, action) =>
    action.type !== 'initiative' && view.figures.some(({ side, hasCast }) => hasCast && side !== view.viewer),
  apply: (state, action, play) => open.apply(state, action, discreetly(state, play)),
  proceed: (state, play) => open.proceed(state, discreetly(state, play)),
  imagine: (view, random) => guessSecrets(must(open.imagine?.(view, random), 'a state'), view.viewer, random),
  referee: { ...referee, overrule: (state, edict, play) => referee.overrule(state, edict, discreetly(state, play)) },
};

export const wizard: GameModule<ArenaTypes> = {
  id: wizardEdition.id,
  title: wizardEdition.title,
  rules,
  migrations: [],
  scenarioSchema: scenarioSchema({
    game: wizardEdition.id,
    side: sideSchema(wizardFigureSchema),
    fields: { ...arenaFields(WIZARD_TABLES), options: options.optional() },
    setup: (file, report) => arenaSetup(wizardEdition, file, wizardOutfit, report),
  }),
  figureSchema: wizardFigureSchema,
  points(figure) {
    const { st, dx, iq } = wizardEdition.creation.appraise(wizardFigureSchema.parse(figure)).sheet;
    return st + dx + iq;
  },
  actionSchema: actionSchemaOf(wizardEdition),
  bots: { hold, tactician: wizardTactician },
  guide: wizardGuide(rules),
  catalog: { spells: [...SPELLS.values()].map(spellEntry), ...catalogOf(WIZARD_TABLES, WIZARD_TERMS) },
  narrate,
  fates: fatesOf,
};
