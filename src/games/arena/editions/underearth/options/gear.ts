/** Readying and picking up: combat 4.0 and 7.1. */
import { z } from 'zod';
import { distance } from '../../../../../hex/index.ts';
import type { ActionOf } from '../../../actions.ts';
import { leaveOnGround, tellGear } from '../../../combat/dropped.ts';
import { nearestHex } from '../../../facing.ts';
import { type Gear, isWeapon, without } from '../../../gear.ts';
import { namesOf } from '../../../options/change-weapons.ts';
import { hexField, idField } from '../../../options/common.ts';
import type { DroppedGear, Figure, Scene } from '../../../state.ts';
import { tellRound } from '../events.ts';
import { canCarry, holdRefusal, wieldRefusal } from '../hands.ts';
import { declare, type RoundOption, unlessFreeWithinHalf } from './common.ts';

/** The items with these ids, each used once, or undefined if any is missing. */
export function gearNamed({ ready, slung }: Figure, ids: readonly string[]): Gear[] | undefined {
  const left = [...ready, ...slung];
  const chosen = ids.flatMap((id) => {
    const place = left.findIndex((gear) => gear.id === id);
    return place < 0 ? [] : left.splice(place, 1);
  });
  return chosen.length === ids.length ? chosen : undefined;
}

function less(gear: readonly Gear[], taken: readonly Gear[]): readonly Gear[] {
  return taken.reduce((rest, { id }) => without(rest, id), gear);
}

/** Everything at once for a creature with many hands; then each pair, weapon first; then each item alone. */
function handfuls({ sheet, ready, slung }: Figure): string[][] {
  const all = [...ready, ...slung];
  const ids = [...all.filter(isWeapon), ...all.filter((gear) => !isWeapon(gear))].map(({ id }) => id);
  const pairs = ids.flatMap((one, place) => ids.slice(place + 1).map((other) => [one, other]));
  const lists = [...(sheet.hands && ids.length === sheet.hands ? [ids] : []), ...pairs, ...ids.map((id) => [id])];
  return [...new Map(lists.map((list) => [list.join(), list])).values()];
}

export const ready: RoundOption<ActionOf<'ready'>> = {
  type: 'ready',
  name: 'Ready a weapon',
  fields: { gear: z.array(idField).min(1).max(4) },
  barred: (view, figure) =>
    figure.ready.length < 2 && figure.slung.length === 0
      ? 'It has nothing else to ready.'
      : unlessFreeWithinHalf(view, figure),
  candidates: (_view, figure) => handfuls(figure).map((gear) => ({ type: 'ready', figure: figure.id, gear })),
  refusal(_view, figure, action) {
    const gear = gearNamed(figure, action.gear);
    if (!gear) return 'It is not carrying that.';
    // Slinging a shield is worth a round only if it frees a hand for the weapon.
    const freesHand = gear.length < figure.ready.length && gear.some((item) => isWeapon(item) && item.bothHands);
    return less(gear, figure.ready).length > 0 || freesHand
      ? holdRefusal(figure.sheet, gear)
      : 'That is already ready.';
  },
  label: (_view, figure, action) => `Ready the ${namesOf(gearNamed(figure, action.gear))}`,
  apply: declare,
  settle(_state, figure, action, play) {
    const gear = gearNamed(figure, action.gear);
    if (!gear) return;
    figure.slung = less([...figure.ready, ...figure.slung], gear);
    figure.ready = gear;
    tellGear(play, figure, 'ready', gear);
  },
};

type PickUp = ActionOf<'pick-up'>;

function isInReach(figure: Figure, { hex }: DroppedGear): boolean {
  return distance(nearestHex(figure, hex), hex) <= 1;
}

export function wantedBy(view: Scene, { hex, gear: [id] }: PickUp): DroppedGear | undefined {
  return view.dropped.find((item) => item.hex === hex && item.gear.id === id);
}

/** What a figure holds once it has picked something up: that, and whatever it still has a hand for. */
export function holdingAlso({ sheet, ready: held }: Figure, gear: Gear): Gear[] {
  return held.reduce<Gear[]>((kept, item) => (holdRefusal(sheet, [...kept, item]) ? kept : [...kept, item]), [gear]);
}

export const pickUp: RoundOption<PickUp> = {
  type: 'pick-up',
  name: 'Pick up',
  fields: { hex: hexField, gear: z.array(idField).length(1) },
  barred(view, figure) {
    if (!figure.sheet.usesGear) return 'It cannot use weapons.';
    const nothing = !view.dropped.some((item) => isInReach(figure, item));
    return unlessFreeWithinHalf(view, figure) ?? (nothing ? 'Nothing lies within its reach.' : undefined);
  },
  candidates: (view, figure) =>
    view.dropped
      .filter((item) => isInReach(figure, item))
      .filter((item, place, near) => near.findIndex(({ gear }) => gear.id === item.gear.id) === place)
      .map(({ hex, gear }) => ({ type: 'pick-up', figure: figure.id, hex, gear: [gear.id] })),
  refusal(view, figure, action) {
    const item = wantedBy(view, action);
    if (!item || !isInReach(figure, item)) return 'That does not lie within its reach.';
    const refusal = wieldRefusal(figure.sheet, item.gear);
    return refusal && `The ${item.gear.name.toLowerCase()} ${refusal}.`;
  },
  label: (view, _figure, action) => `Pick up the ${wantedBy(view, action)?.gear.name.toLowerCase()}`,
  apply(state, figure, action) {
    // It is the same option as readying, and does not turn the figure's back as it would in Melee.
    figure.turn.option = 'ready';
    declare(state, figure, action);
  },
  settle(state, figure, action, play) {
    const item = wantedBy(state, action);
    if (!item) return tellRound(play, figure, 'thwarted');
    state.dropped = state.dropped.toSpliced(state.dropped.indexOf(item), 1);
    const held = holdingAlso(figure, item.gear);
    figure.slung = [...figure.slung, ...less(figure.ready, held.slice(1))];
    figure.ready = held;
    tellGear(play, figure, 'pick-up', [item.gear]);
    while (!canCarry(figure.sheet, [...held, ...figure.slung])) {
      const spare = figure.slung.findLast(({ kind }) => kind !== 'gem');
      if (!spare) return;
      figure.slung = without(figure.slung, spare.id);
      leaveOnGround(state, figure.hex, [spare]);
      tellGear(play, figure, 'drop', [spare]);
    }
  },
};
