/** How a sea fight stands. Everything here reads a state or a view alike. */
import { must } from '../../../../core/errors.ts';
import type { Side } from '../../../../core/game.ts';
import { type Field, isEngaged, otherSide, standingOf } from '../../combat/field.ts';
import { type Creature, PARTY, REFEREE } from '../../model/creature.ts';
import { ratesOf, type Ship, vesselOf } from '../ship.ts';
import type { Handling, Sea, SeaFight } from '../state.ts';
import { isSmallCraft } from '../vessels.ts';

export interface Waters extends Field {
  readonly sea?: Sea;
}

/** The wilderness scale, until the ships are grappled. */
export const FEET_AN_INCH = 30;
export const BURST_TURNS = 3;
const BURST_INCHES = 6;

export const fightOf = ({ sea }: Pick<Waters, 'sea'>): SeaFight => must(sea?.fight, 'a sea fight');
export const handlingOf = (waters: Pick<Waters, 'sea'>, side: Side): Handling => must(fightOf(waters).handling[side]);

/** A side's ship, so long as it floats. */
export function shipOf({ sea }: Pick<Waters, 'sea'>, side: Side): Ship | undefined {
  const ship = side === PARTY ? sea?.ship : sea?.fight?.enemy;
  return ship?.lostTo === undefined ? ship : undefined;
}

export function inchesApart({ battle }: Waters): number {
  return isEngaged(battle) ? 1 : battle.feet / FEET_AN_INCH;
}

export function canBurst(waters: Waters, side: Side): boolean {
  const ship = shipOf(waters, side);
  if (!ship || isSmallCraft(vesselOf(ship))) return false;
  return vesselOf(ship).drive === 'oars' && handlingOf(waters, side).bursts < BURST_TURNS;
}

const NIXIES_TO_GRAPPLE = 40;

/** A water elemental holds any ship still, as do mermen, enough nixies, and a monster that has seized it. */
function isHeldFast(waters: Waters, side: Side): boolean {
  const alongside = isEngaged(waters.battle) ? standingOf(waters, otherSide(side)) : [];
  const beset =
    alongside.some(({ kind }) => kind.startsWith('water-elemental') || kind === 'merman') ||
    alongside.filter(({ kind }) => kind === 'nixie').length >= NIXIES_TO_GRAPPLE;
  return beset || (side === PARTY && fightOf(waters).seized !== undefined);
}

/** In inches a turn. Exhausted rowers make half their rate. */
export function paceOf(waters: Waters, side: Side, way: 'toward' | 'away'): number {
  const ship = shipOf(waters, side);
  if (!ship || isHeldFast(waters, side)) return 0;
  const { force, upwind } = fightOf(waters);
  const { burst, bursts } = handlingOf(waters, side);
  const running = (upwind === (side === PARTY)) === (way === 'toward');
  const { sail, oars } = ratesOf(ship, force, running ? 'before' : 'across');
  if (bursts >= BURST_TURNS) return Math.max(sail, oars / 2);
  return Math.max(sail, oars + (burst ? BURST_INCHES : 0));
}

/** The greatest of the monsters, if it is big enough for a catapult or a ram. */
export function quarryOf(waters: Waters): Creature | undefined {
  const large = standingOf(waters, REFEREE).filter(({ types }) => types.includes('large'));
  const seizing = large.find(({ id }) => id === fightOf(waters).seized?.by);
  return seizing ?? large.toSorted((a, b) => b.hitDice.dice - a.hitDice.dice)[0];
}
