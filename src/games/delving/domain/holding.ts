/** What can be read off a holding, from a state or a view. */
import { must } from '../../../core/errors.ts';
import { sumBy, totalOf } from '../../../core/lists.ts';
import { findCreature } from '../engine/game.ts';
import { type Creature, levelIn, levelOf } from '../model/creature.ts';
import type { DelvingView } from '../view.ts';
import { type Structure, STRUCTURES } from './data/structures.ts';
import type { Domain, Holding } from './state.ts';

export const NAME_LEVEL = 9;
/** A stand-in for "patrolled satisfactorily". */
export const PATROL = 20;
const SLITS_FOR_COVER = 10;
export const NO_HOLDING = 'The party has no such holding.';

type Household = Pick<DelvingView, 'creatures'>;

export const findHolding = ({ holdings }: Domain, id?: string): Holding | undefined =>
  holdings.find((each) => each.id === id);
export const holdingOf = (domain: Domain, id: string): Holding => must(findHolding(domain, id), 'a holding');
export const lordOf = (household: Household, { lord }: Holding): Creature | undefined => findCreature(household, lord);

export const standingAt = ({ built }: Holding): Structure[] => STRUCTURES.filter(({ id }) => built[id]);

/** What attacks on its defenders lose. */
export function coverOf(holding: Holding): number {
  const walls = Math.max(0, ...standingAt(holding).map(({ cover = 0 }) => cover));
  return walls + Number(walls > 0 && (holding.built['arrow-slit'] ?? 0) >= SLITS_FOR_COVER);
}

/** It has a roof and a wall, as any tower does. */
export const isEstablished = (holding: Holding): boolean =>
  coverOf(holding) > 0 && standingAt(holding).some(({ roofed }) => roofed);

export const soldiersAt = ({ garrison }: Holding): number => totalOf(Object.values(garrison));
export const peopleOf = ({ villages }: Holding): number => sumBy(villages, ({ people }) => people);

/** Its lord is a cleric of name level, whose workforce and followers come for their faith. */
export function isHallowed(household: Household, holding: Holding): boolean {
  const lord = lordOf(household, holding);
  return lord !== undefined && levelIn(lord, 'cleric') >= NAME_LEVEL;
}

/** Why it yields no taxes, if it does not. */
export function taxRefusal(household: Household, holding: Holding): string | undefined {
  const lord = lordOf(household, holding);
  if (!isEstablished(holding)) return 'Nobody pays taxes until a tower, or a walled house, stands.';
  if (!lord || levelOf(lord) < NAME_LEVEL) return 'Only a lord of the 9th level may collect taxes.';
  return soldiersAt(holding) < PATROL
    ? `Nobody pays for protection until ${PATROL} soldiers patrol the land.`
    : undefined;
}

/** A month's: a gold piece a head, and another for a cleric. */
export function taxesOf(household: Household, holding: Holding): number {
  return taxRefusal(household, holding) ? 0 : peopleOf(holding) * (isHallowed(household, holding) ? 2 : 1);
}
