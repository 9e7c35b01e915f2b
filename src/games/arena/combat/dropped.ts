/** Gear leaving a figure's hands. */
import type { Hex } from '../../../hex/index.ts';
import type { RollResult } from '../attack.ts';
import { ROCK } from '../data/weapons.ts';
import type { ArenaPlay, GearChange } from '../events.ts';
import { actorOf, isFighting } from '../figure.ts';
import { type Gear, isWeapon, type Weapon, without } from '../gear.ts';
import type { ArenaState, Figure } from '../state.ts';
import { editionOf } from '../edition.ts';

export function tellGear(play: ArenaPlay, figure: Figure, change: GearChange, gear: readonly Gear[]): void {
  if (!play.listening || gear.length === 0) return;
  play.tell({ type: 'gear', figure: actorOf(figure), change, names: gear.map(({ name }) => name) });
}

export function leaveOnGround(state: ArenaState, hex: Hex, gear: readonly Gear[]): void {
  const items = gear.filter(({ id }) => id !== ROCK.id);
  if (items.length > 0) state.dropped = [...state.dropped, ...items.map((item) => ({ hex, gear: item }))];
}

export function dropReady(state: ArenaState, figure: Figure, gear: readonly Gear[], play: ArenaPlay): void {
  for (const { id } of gear) figure.ready = without(figure.ready, id);
  leaveOnGround(state, figure.hex, gear);
  tellGear(play, figure, 'drop', gear);
}

const USABLE_WHEN_BROKEN = /sword|rapier|saber|club/;

export function breakReady(state: ArenaState, figure: Figure, gear: Gear, play: ArenaPlay): void {
  const usable =
    editionOf(state).customs?.brokenBlades && isWeapon(gear) && !gear.broken && USABLE_WHEN_BROKEN.test(gear.id);
  const rest = without(figure.ready, gear.id);
  figure.ready = usable ? [{ ...gear, name: `Broken ${gear.name.toLowerCase()}`, broken: true }, ...rest] : rest;
  tellGear(play, figure, 'break', [gear]);
}

/** A weapon in the hand is dropped or broken by a very bad roll. */
export function fumble(state: ArenaState, figure: Figure, weapon: Weapon, roll: RollResult, play: ArenaPlay): void {
  if (roll.mishap === null || !isFighting(figure) || weapon.kind === 'natural' || weapon.id === ROCK.id) return;
  if (roll.mishap === 'drop') return dropReady(state, figure, [weapon], play);
  breakReady(state, figure, weapon, play);
}
