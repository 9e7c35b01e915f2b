/** A character's derived numbers, its advancement (13.3) and its cost in a force (14.0). */
import type { z } from 'zod';
import { Refusal } from '../../../../../core/errors.ts';
import { fields } from '../../../../../core/schema.ts';
import {
  type Appraisal,
  type Creation,
  type FigureFault,
  reportFaults,
  withPointBought,
} from '../../../setup/creation.ts';
import { Sum } from '../../../sum.ts';
import { addBurden, frontalStops } from '../adjustments.ts';
import { isWeapon } from '../../../gear.ts';
import { attributesOf, attributeTotal, type Character, characterShape, creatureOf, possessionsOf } from './document.ts';
import { faultsOf, pointsAllowed } from './legality.ts';
import { outfitCharacter } from './outfit.ts';
import { itemOf, priceOf } from './purse.ts';

export function appraise(character: Character): Appraisal {
  const outfit = outfitCharacter(character);
  const dx = new Sum();
  addBurden(outfit, dx);
  return {
    ...outfit,
    adjDx: outfit.sheet.dx + dx.total + (outfit.ready.find(isWeapon)?.dx ?? 0),
    ma: outfit.sheet.ma,
    stops: frontalStops(outfit),
    pointsLeft: character.monster ? 0 : pointsAllowed(character) - attributeTotal(character),
    faults: faultsOf(character, outfit) as FigureFault[],
  };
}

export const characterSchema: z.ZodType<Character> = fields(characterShape).superRefine((character, context) =>
  reportFaults(appraise(character).faults, character, context),
);

const ADVANCE_COSTS = [
  { upTo: 36, cost: 125 },
  { upTo: 40, cost: 250 },
  { upTo: 45, cost: 1000 },
  { upTo: 50, cost: 3000 },
];

/** The experience that buys a character's next attribute point. From 51 it doubles with every five. */
export function advanceCostOf(character: Character): number {
  const total = attributeTotal(character);
  return ADVANCE_COSTS.find(({ upTo }) => total <= upTo)?.cost ?? 5000 * 2 ** Math.floor((total - 51) / 5);
}

export function advanceRefusal(character: Character): string | undefined {
  const [cost, { experience = 0 }] = [advanceCostOf(character), character];
  return experience >= cost ? undefined : `The next point costs ${cost} experience; this figure has ${experience}.`;
}

/** The character after it trades experience for a point. Throws a `Refusal` if it cannot. */
export function advance(character: Character, attribute: 'st' | 'dx' | 'iq'): Character {
  const refusal = advanceRefusal(character);
  if (refusal) throw new Refusal(refusal);
  return withPointBought(character, attribute, attributesOf(character)[attribute], advanceCostOf(character));
}

/** For attribute totals of 28, 32 and so on. Totals between or beyond these are in proportion. */
const PERSON_COSTS = [1, 1.5, 2, 3.5, 6, 9];

function personCost(total: number): number {
  const steps = Math.max(0, (total - 28) / 4);
  const step = Math.min(Math.floor(steps), PERSON_COSTS.length - 2);
  const [low = 0, high = 0] = PERSON_COSTS.slice(step);
  return low + (high - low) * (steps - step);
}

const DOLLARS_A_POINT: Readonly<Record<string, number>> = {
  enchantment: 4000,
  ring: 4000,
  arrow: 4000,
  gem: 500,
  explosive: 500,
};

/** What one such figure counts for when forces are matched. A creature that the book does not price counts as a person. */
export function forceCost(character: Character): number {
  const own = creatureOf(character)?.cost ?? personCost(attributeTotal(character));
  return possessionsOf(character).reduce(
    (sum, possession) => sum + priceOf(possession) / (DOLLARS_A_POINT[itemOf(possession).kind] ?? Infinity),
    own,
  );
}

export const underearthCreation: Creation = {
  appraise,
  advanceCost: advanceCostOf({}),
  mostAdvances: Infinity,
  advanceRefusal,
  advance,
  // Experience comes of hits and spells, whoever wins.
  winnersExperience: () => 0,
};
