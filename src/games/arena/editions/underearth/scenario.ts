/** The keys that Underearth adds to a scenario file: optional rules, set-up, retreat and victory. */
import { z } from 'zod';
import { type ReportFault, type Scenario, scenarioSchema } from '../../../../core/scenario.ts';
import { fields, givenName, oneOf } from '../../../../core/schema.ts';
import { centerOf, type Hex } from '../../../../hex/index.ts';
import { mapSchema } from '../../setup/map-document.ts';
import { arenaSetup } from '../../setup/scenario.ts';
import { Directory, victorySchema } from '../../setup/victory.ts';
import type { ArenaMap, ArenaSetup, ArenaSide } from '../../state.ts';
import { stepsTo } from '../../tactics/walking.ts';
import { characterSchema } from './characters/creation.ts';
import { type Character, possessionsOf } from './characters/document.ts';
import { outfitCharacter } from './characters/outfit.ts';
import { overspending } from './characters/purse.ts';
import { UNDEREARTH_TABLES } from './data/tables.ts';
import { underearthEdition } from './edition.ts';
import type { OptionalRules } from './shapes.ts';

export const OPTIONAL_RULES: Readonly<Record<keyof OptionalRules, { label: string; hint: string }>> = {
  sweepingBlows: { label: 'Sweeping blows', hint: 'A two-handed weapon can strike every enemy in front, at −4 DX.' },
  twoWeapons: { label: 'Two weapons', hint: 'The talent gives a second attack, at −4 DX.' },
  forcedRetreats: { label: 'Forced retreats', hint: 'An unhurt figure can push back an enemy that it hurt.' },
  poison: { label: 'Poison', hint: 'A poisoned weapon that breaks the skin does 3d more.' },
  creatures: { label: 'Creatures’ powers', hint: 'Breath, tails, extra limbs and teleporting.' },
  bareHands: { label: 'Bare hands', hint: 'A figure with no weapon can still attack.' },
  magicItems: { label: 'Magic items', hint: 'Without this, they are left at the door.' },
  nonHumans: { label: 'Races’ abilities', hint: 'Without this, elves, dwarves and halflings fight as humans.' },
  experience: { label: 'Experience', hint: 'Survivors earn points for hits, kills and spells.' },
};

const switches = Object.entries(OPTIONAL_RULES).map(([key, { hint }]) => [key, z.boolean().describe(hint).optional()]);

const side = fields({
  name: givenName,
  figures: z.array(characterSchema).min(1, 'A side needs at least one figure.'),
  setUp: oneOf('set-up', ['as-placed', 'anywhere']).optional(),
  retreatsAfter: givenName.optional(),
});

type Path = readonly (string | number)[];

/** The hexes nearer to a side's entrance than to any other, short of any bridge. */
function groundOf(map: ArenaMap, sides: readonly ArenaSide[], own: ArenaSide): Hex[] {
  const steps = sides.map(({ door }) => stepsTo({ map }, door[0] ?? 0));
  const ours = stepsTo({ map }, own.door[0] ?? 0);
  const along = (hex: Hex): number => Math.round(2 * centerOf(hex, map.east).x);
  const levelWithPits = new Set(map.pits?.map(along));
  const isOurs = (hex: Hex): boolean => steps.filter((to) => to(hex) <= ours(hex)).length === 1;
  return map.hexes.filter((hex) => isOurs(hex) && !levelWithPits.has(along(hex)));
}

/** Character module 11.2: what a companion gives comes out of its own craft and budget. */
function checkGifts(figures: readonly Character[], path: Path, report: ReportFault): void {
  const gifts = figures.flatMap((figure, entry) =>
    possessionsOf(figure).flatMap((gift) => (gift.from && !figure.custom ? { gift, entry, count: figure.count } : [])),
  );
  for (const giver of new Set(gifts.map(({ gift }) => gift.from))) {
    const given = gifts.filter(({ gift }) => gift.from === giver);
    const maker = figures.find(({ name }) => name === giver);
    const all = given.flatMap(({ gift, count: copies = 1 }) => Array.from({ length: copies }, () => gift));
    const fault = maker ? !maker.custom && overspending(maker, all) : `No figure on this side is named "${giver}".`;
    if (fault) report([...path, given[0]?.entry ?? 0, 'items'], maker ? `${giver}: ${fault}` : fault);
  }
}

export const underearthScenario: z.ZodType<Scenario<ArenaSetup>> = scenarioSchema({
  game: underearthEdition.id,
  side,
  fields: {
    map: mapSchema(UNDEREARTH_TABLES).optional(),
    options: fields({
      ...(Object.fromEntries(switches) as Record<keyof OptionalRules, z.ZodOptional<z.ZodBoolean>>),
      firstRoundTruce: z.boolean().describe('No missile spell may be cast in the first round.').optional(),
    }).optional(),
    victory: victorySchema,
  },
  setup(file, report) {
    // The shared rules let a figure leave by its door only at the stakes of an arena.
    const stakes = file.sides.some(({ retreatsAfter }) => retreatsAfter) ? 'arena' : 'death';
    const setup = arenaSetup(
      underearthEdition,
      { ...file, stakes },
      (each) => outfitCharacter(each, file.options),
      report,
    );
    const directory = new Directory(setup, report);
    const sides = setup.sides.map((own, place): ArenaSide => {
      const { setUp, retreatsAfter, figures = [] } = file.sides[place] ?? {};
      checkGifts(figures, ['sides', place, 'figures'], report);
      return {
        ...own,
        ...(setUp === 'anywhere' && !file.start && { ground: groundOf(setup.map, setup.sides, own) }),
        ...(retreatsAfter && { retreatsAfter: directory.figure(retreatsAfter, ['sides', place, 'retreatsAfter']) }),
      };
    });
    return { ...setup, sides };
  },
});
