/** Whom a power may be aimed at, and by whom. */
import { tellDeed } from '../../combat/deeds.ts';
import { type Field, standingOf } from '../../combat/field.ts';
import { isImmune } from '../../combat/harm.ts';
import type { Creature } from '../../model/creature.ts';
import { type Bearing, has } from '../../model/effect.ts';
import type { Game } from '../../state.ts';

export const anyone = (): boolean => true;

/** Whether this creature is the one that acts for a group of at least so many of its kind. */
export function speaksFor(field: Field, { id, side, kind }: Creature, least: number): boolean {
  const kin = standingOf(field, side).filter((other) => other.kind === kind);
  const place = kin.findIndex((other) => other.id === id);
  return place % least === 0 && kin.length - place >= least;
}

/** True if the gaze gets through. A mirror turns it on the gazer. */
export function gaze(game: Game, bearing: Bearing, target: Creature, backfires?: () => void): boolean {
  const { self } = bearing;
  tellDeed(game, 'gazes', self, { other: target });
  if (!has(target, 'reflects-gaze')) return !isImmune(target, 'gaze') && !has(target, 'blind');
  tellDeed(game, 'reflected', self);
  backfires?.();
  return false;
}
