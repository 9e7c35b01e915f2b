import { z } from 'zod';
import type { GameModule } from '../../../../core/module.ts';
import { scenarioSchema } from '../../../../core/scenario.ts';
import { fields } from '../../../../core/schema.ts';
import { actionSchemaOf } from '../../action-schema.ts';
import { pointsOf } from '../../career/gladiators.ts';
import { catalogOf } from '../../catalog.ts';
import { fatesOf } from '../../fates.ts';
import { narrate } from '../../narrate.ts';
import { arenaRules } from '../../rules.ts';
import { arenaFields, arenaSetup, sideSchema } from '../../setup/scenario.ts';
import { outfitOf } from '../../setup/sheet.ts';
import type { ArenaTypes } from '../../state.ts';
import { guideFor } from '../../tactics/guide.ts';
import { hold } from '../../tactics/hold.ts';
import { MELEE_DOCTRINE, tacticianOf } from '../../tactics/tactician.ts';
import { meleeFigureSchema } from './creation.ts';
import { meleeEdition } from './edition.ts';
import { startingFighters } from './starters.ts';
import { MELEE_TABLES } from './tables.ts';
import { MELEE_TERMS } from './terms.ts';

export const MELEE_HOUSE_RULES = {
  guided: 'The table explains each rule as it first comes up.',
  defendAfterHalfMove: 'A figure may defend after moving up to half its MA, not just one hex.',
  quickHeavyCrossbow: 'A heavy crossbow shoots every other turn from adjDX 14, not 16.',
};

const options = fields({
  guided: z.boolean().describe(MELEE_HOUSE_RULES.guided).optional(),
  defendAfterHalfMove: z.boolean().describe(MELEE_HOUSE_RULES.defendAfterHalfMove).optional(),
  quickHeavyCrossbow: z.boolean().describe(MELEE_HOUSE_RULES.quickHeavyCrossbow).optional(),
});

const rules = arenaRules(meleeEdition, meleeFigureSchema);

export const melee: GameModule<ArenaTypes> = {
  id: meleeEdition.id,
  title: meleeEdition.title,
  rules,
  migrations: [],
  scenarioSchema: scenarioSchema({
    game: meleeEdition.id,
    side: sideSchema(meleeFigureSchema),
    fields: { ...arenaFields(MELEE_TABLES), options: options.optional() },
    setup: (file, report) => arenaSetup(meleeEdition, file, (figure) => outfitOf(MELEE_TABLES, figure), report),
  }),
  figureSchema: meleeFigureSchema,
  points: (figure) => pointsOf(meleeEdition, meleeFigureSchema.parse(figure)),
  actionSchema: actionSchemaOf(meleeEdition),
  bots: { hold, tactician: tacticianOf(MELEE_DOCTRINE) },
  guide: guideFor(rules, { steps: 12_000 }),
  rosters: { 'melee-starters': startingFighters },
  catalog: catalogOf(MELEE_TABLES, MELEE_TERMS),
  narrate,
  fates: fatesOf,
};
