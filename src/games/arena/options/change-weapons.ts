/** Readying and picking up gear: options (e), (m) and (q). */
import { z } from 'zod';
import { listed } from '../../../core/words.ts';
import { distance, type Hex } from '../../../hex/index.ts';
import type { ActionOf } from '../actions.ts';
import { dropReady, leaveOnGround, tellGear } from '../combat/dropped.ts';
import { ROCK } from '../data/weapons.ts';
import type { Option } from '../edition.ts';
import type { ArenaPlay } from '../events.ts';
import { isEngaged, nearestHex } from '../facing.ts';
import { weaponOf } from '../figure.ts';
import { canCarry, type Gear, handsRefusal, isDagger, isForLeftHand, isWeapon, without } from '../gear.ts';
import type { ArenaState, Figure, Scene } from '../state.ts';
import { hexField, idField, unlessStanding, unlessWithin } from './common.ts';

const gearField = z.array(idField).min(1).max(4);

/** The items with these ids, each used once, or undefined if any is missing. */
function select(from: readonly Gear[], ids: readonly string[]): Gear[] | undefined {
  const chosen: Gear[] = [];
  for (const id of ids) {
    const item = from.find((gear) => gear.id === id);
    if (!item) return undefined;
    chosen.push(item);
    from = without(from, id);
  }
  return chosen.length > 0 ? chosen : undefined;
}

/** Each weapon with each shield, then each item alone, as lists of ids. */
function handfuls(gear: readonly Gear[]): string[][] {
  if (gear.length === 1) return [gear.map(({ id }) => id)];
  const distinct = gear.filter((item, index) => gear.findIndex(({ id }) => id === item.id) === index);
  const left = distinct.filter(isForLeftHand);
  const right = distinct.filter((item) => !isForLeftHand(item));
  const pairs = right.flatMap((weapon) => left.map((shield) => [weapon.id, shield.id]));
  return [...pairs, ...[...right, ...left].map(({ id }) => [id])];
}

function unlessFreeToChange(figure: Figure): string | undefined {
  return figure.sheet.usesGear ? (unlessStanding(figure) ?? unlessWithin(2, figure)) : 'It cannot use weapons.';
}

function wieldRefusal(view: Scene, figure: Figure, gear: readonly Gear[]): string | undefined {
  const missile = gear.some(({ kind }) => kind === 'missile');
  if (missile && view.stakes === 'practice') return 'Practice combat allows no missile weapons.';
  if (missile && isEngaged(view, figure)) return 'An engaged figure cannot ready a missile weapon.';
  return handsRefusal(gear);
}

/** An engaged figure drops the weapon that it was holding; otherwise it slings it. A shield is always slung. */
function putAway(state: ArenaState, figure: Figure, gear: readonly Gear[], play: ArenaPlay): void {
  const engaged = isEngaged(state, figure);
  for (const item of gear) {
    if (engaged && isWeapon(item)) dropReady(state, figure, [item], play);
    else {
      figure.ready = without(figure.ready, item.id);
      figure.slung = [...figure.slung, item];
    }
  }
}

export function namesOf(gear: readonly Gear[] = []): string {
  return listed(gear.map(({ name }) => name.toLowerCase()));
}

/** What a figure could ready. One with nothing in its weapon hand can always find a rock. */
function atHand(figure: Figure): Gear[] {
  return [...figure.ready, ...figure.slung, ...(weaponOf(figure) ? [] : [ROCK])];
}

function notYetReady(figure: Figure, gear: readonly Gear[]): readonly Gear[] {
  return figure.ready.reduce((rest, { id }) => without(rest, id), gear);
}

export const ready: Option<ActionOf<'ready'>> = {
  type: 'ready',
  name: 'Change weapons',
  fields: { gear: gearField },
  barred(view, figure) {
    const hasNothing = figure.slung.length === 0 && (weaponOf(figure) !== null || isEngaged(view, figure));
    return hasNothing ? 'It has nothing else to ready.' : unlessFreeToChange(figure);
  },
  candidates: (_view, figure) => handfuls(atHand(figure)).map((gear) => ({ type: 'ready', figure: figure.id, gear })),
  refusal(view, figure, action) {
    const gear = select(atHand(figure), action.gear);
    if (!gear) return 'It is not carrying that.';
    return notYetReady(figure, gear).length === 0 ? 'That is already ready.' : wieldRefusal(view, figure, gear);
  },
  label: (_view, figure, action) => `Ready the ${namesOf(select(atHand(figure), action.gear))}`,
  apply(state, figure, action, play) {
    const gear = select(atHand(figure), action.gear) ?? [];
    const drawn = notYetReady(figure, gear);
    for (const { id } of drawn) figure.slung = without(figure.slung, id);
    const replaced = gear.reduce((rest, { id }) => without(rest, id), figure.ready);
    putAway(state, figure, replaced, play);
    figure.ready = gear;
    tellGear(play, figure, 'ready', drawn);
  },
};

function lyingAt(view: Scene, hex: Hex): Gear[] {
  return view.dropped.filter((item) => item.hex === hex).map(({ gear }) => gear);
}

function withinReach(figure: Figure, hex: Hex): boolean {
  return distance(nearestHex(figure, hex), hex) <= 1;
}

/** Drops what a figure has slung, latest first, until it is within its load. */
function shedLoad(state: ArenaState, figure: Figure, play: ArenaPlay): void {
  while (!canCarry([...figure.ready, ...figure.slung])) {
    const spare = figure.slung.findLast((gear) => !isDagger(gear)) ?? figure.slung.at(-1);
    if (!spare) return;
    figure.slung = without(figure.slung, spare.id);
    leaveOnGround(state, figure.hex, [spare]);
    tellGear(play, figure, 'drop', [spare]);
  }
}

export const pickUp: Option<ActionOf<'pick-up'>> = {
  type: 'pick-up',
  name: 'Pick up',
  fields: { hex: hexField, gear: gearField },
  barred(view, figure) {
    if (!view.dropped.some(({ hex }) => withinReach(figure, hex))) return 'Nothing lies within its reach.';
    return figure.turn.shifted
      ? 'An engaged figure must stand still to pick something up.'
      : unlessFreeToChange(figure);
  },
  candidates(view, figure) {
    const actions: ActionOf<'pick-up'>[] = [];
    for (const { hex } of view.dropped) {
      if (!withinReach(figure, hex) || actions.some((action) => action.hex === hex)) continue;
      for (const gear of handfuls(lyingAt(view, hex))) actions.push({ type: 'pick-up', figure: figure.id, hex, gear });
    }
    return actions;
  },
  refusal(view, figure, action) {
    const gear = select(lyingAt(view, action.hex), action.gear);
    if (!gear || !withinReach(figure, action.hex)) return 'That does not lie within its reach.';
    if (gear.some((item) => isWeapon(item) && item.st > figure.sheet.st)) return 'It is not strong enough for that.';
    return wieldRefusal(view, figure, gear);
  },
  label: (view, _figure, action) => `Pick up the ${namesOf(select(lyingAt(view, action.hex), action.gear))}`,
  apply(state, figure, action, play) {
    const gear = select(lyingAt(state, action.hex), action.gear) ?? [];
    for (const { id } of gear) {
      const index = state.dropped.findIndex((item) => item.hex === action.hex && item.gear.id === id);
      state.dropped = state.dropped.toSpliced(index, 1);
    }
    const replaced = figure.ready.filter((held) => handsRefusal([...gear, held]));
    putAway(state, figure, replaced, play);
    figure.ready = [...gear, ...figure.ready];
    tellGear(play, figure, 'pick-up', gear);
    shedLoad(state, figure, play);
  },
};
