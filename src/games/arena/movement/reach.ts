/** Where a figure can go. */
import {
  cheapestTrails,
  type Direction,
  DIRECTIONS,
  endsStraight,
  type Hex,
  neighbor,
  pathOf,
  stepDirection,
  type Trail,
  turned,
} from '../../../hex/index.ts';
import type { Gait, MoveAction } from '../actions.ts';
import { canForceBrawl } from '../combat/hand-to-hand.ts';
import { editionOf } from '../edition.ts';
import { bodyOf, frontHexes, isFloor, NEAREST_TURNS } from '../facing.ts';
import { foesOf, halfMove, isFallen, weaponOf } from '../figure.ts';
import type { Figure, Scene } from '../state.ts';
import { Ground, OVER_A_BODY } from './ground.ts';
import { routeOf } from './route.ts';
import { flyingMaOf } from '../magic/effects.ts';

/** A hex where a move can end. `moveTo` makes the action, and `pathOf` lists the hexes. */
export interface Destination extends Trail {
  readonly previous: Destination | null;
  /** A facing that fits there: the way that it was going, if it can. */
  readonly facing: Direction;
  readonly gait: Gait;
  /** Rolls that it must make on the way to keep its feet. */
  readonly stumbles: number;
  /** It would be engaged there, and so go no farther. */
  readonly halts: boolean;
  /** It would still be able to strike or dodge. */
  readonly canAttack: boolean;
  /** The enemy in that hex, whom it would fight hand to hand. */
  readonly grapples: string | null;
}

const ON_FOOT: Gait = {};
const FLYING: Gait = { fly: true };

/** A figure that is in the air stays there, unless it chooses to land. */
export function usualGait(figure: Figure): Gait {
  return figure.aloft ? FLYING : ON_FOOT;
}

function trailsOver(ground: Ground): Destination[] {
  const { view, figure, gait } = ground;
  const half = figure.posture === 'standing' ? halfMove(view, figure, gait.fly === true) : 0;
  const bodiesTrip = editionOf(view).customs?.bodiesTrip;
  const stride = (previous: Destination | null, hex: Hex, facing: Direction, cost: number): Destination => ({
    hex,
    cost,
    previous,
    facing,
    gait,
    stumbles: (previous?.stumbles ?? 0) + ((gait.hasty ?? bodiesTrip) && previous && ground.trips(hex) ? 1 : 0),
    halts: previous !== null && ground.halts(hex, facing),
    canAttack: cost <= half,
    grapples: null,
  });
  const start = stride(null, figure.hex, figure.facing, 0);
  return cheapestTrails(ground.grid, start, ground.budget, (from, offer, best) => {
    if (from.halts) return;
    // A move of one hex may end on a body for 1 MA. Going on from there costs the rest.
    const owes = from.previous === start && !gait.hasty && ground.trips(from.hex);
    const spent = owes ? OVER_A_BODY : from.cost;
    for (let heading = 0; heading < 6; heading++) {
      const hex = neighbor(from.hex, heading);
      const careful = !gait.hasty && ground.trips(hex);
      if (!careful && spent + 1 >= best(hex)) continue;
      const facing = ground.facingInto(hex, heading);
      if (facing < 0) continue;
      const step = stride(from, hex, facing, spent + (careful && from !== start ? OVER_A_BODY : 1));
      offer(step);
      if (!careful || step.halts) continue;
      const beyond = neighbor(hex, heading);
      const landing = ground.facingInto(beyond, heading);
      if (landing >= 0 && !ground.trips(beyond))
        offer({ ...stride(step, beyond, landing, spent + OVER_A_BODY), stumbles: from.stumbles });
    }
  });
}

function grapplesFrom(ground: Ground, ends: readonly Destination[]): Destination[] {
  const { view, figure, gait } = ground;
  if (ground.engagers.length > 0 || figure.posture !== 'standing' || figure.sheet.size > 1) return [];
  if (!editionOf(view).options.some(({ type }) => type === 'grapple')) return [];
  const half = halfMove(view, figure, gait.fly === true);
  const starts = ends.filter((end) => end.cost < half && !end.halts && !(end.previous && ground.trips(end.hex)));
  const found = new Map<Hex, Destination>();
  for (const foe of foesOf(view, figure)) {
    for (const hex of bodyOf(foe)) {
      const from = starts.find(
        (start) => stepDirection(start.hex, hex) >= 0 && (gait.fly || canForceBrawl(view, figure, foe, start.hex)),
      );
      if (!from || found.has(hex)) continue;
      const facing = stepDirection(from.hex, hex);
      found.set(hex, { ...from, hex, cost: from.cost + 1, previous: from, facing, halts: true, grapples: foe.id });
    }
  }
  return [...found.values()];
}

/** Each of these hexes that has room is one step away, whatever lies between. */
function leapsOver(ground: Ground, hexes: readonly Hex[]): Destination[] {
  const { figure, gait } = ground;
  const stay = { gait, stumbles: 0, halts: false, canAttack: true, grapples: null };
  const start: Destination = { ...stay, hex: figure.hex, facing: figure.facing, cost: 0, previous: null };
  const ends = hexes.flatMap((hex) => {
    const facing = hex === figure.hex ? -1 : ground.facingInto(hex, figure.facing);
    return facing < 0 ? [] : { ...stay, hex, facing, cost: 1, previous: start, halts: ground.halts(hex, facing) };
  });
  return [start, ...ends];
}

function endsOver(ground: Ground): Destination[] {
  const leaps = editionOf(ground.view).leaps?.(ground.view, ground.figure);
  if (leaps) return leapsOver(ground, leaps);
  const ends: Destination[] = [];
  for (const trail of trailsOver(ground)) {
    if (ground.canEnd(trail.hex, trail.facing)) ends.push(trail);
    else if (ground.figure.sheet.size > 1) {
      const turn = NEAREST_TURNS.find((sixths) => ground.canEnd(trail.hex, turned(trail.facing, sixths)));
      if (turn !== undefined) ends.push({ ...trail, facing: turned(trail.facing, turn) });
    }
  }
  if (ground.figure.sheet.size === 1) return ends;
  const half = halfMove(ground.view, ground.figure, ground.gait.fly === true);
  return ends.map((end) => (ground.sweep(end.hex, end.facing) > half ? { ...end, canAttack: false } : end));
}

/** The cheapest way to each empty hex where a move at one gait can end, nearest first. The first is to stay put. */
export function reach(view: Scene, figure: Figure, gait = usualGait(figure)): Destination[] {
  return endsOver(new Ground(view, figure, gait));
}

/** Everywhere that a figure can go, enemies' hexes included. It flies or hurries only where that gains something. */
export function destinationsOf(view: Scene, figure: Figure): Destination[] {
  const onFoot = new Ground(view, figure, usualGait(figure));
  const grounds = [onFoot];
  if (onFoot.engagers.length === 0 && figure.posture === 'standing' && !figure.aloft) {
    if (flyingMaOf(view, figure) > 0) grounds.push(new Ground(view, figure, FLYING));
    else if (!editionOf(view).clearsTheFallen && view.figures.some(isFallen))
      grounds.push(new Ground(view, figure, { hasty: true }));
  }
  const best = new Map<Hex, Destination>();
  for (const ground of grounds) {
    const ends = endsOver(ground);
    for (const end of [...ends, ...grapplesFrom(ground, ends)]) {
      const known = best.get(end.hex);
      if (!known || (end.canAttack && !known.canAttack)) best.set(end.hex, end);
    }
  }
  return [...best.values()];
}

/** The facings that a figure may end with at a destination. Only a large figure has fewer than six. */
export function facingsAt(view: Scene, figure: Figure, destination: Destination): readonly Direction[] {
  if (figure.sheet.size === 1) return destination.grapples === null ? DIRECTIONS : [destination.facing];
  const ground = new Ground(view, figure, destination.gait);
  if (editionOf(view).leaps?.(view, figure)) return DIRECTIONS.filter((way) => ground.hasRoom(destination.hex, way));
  return DIRECTIONS.filter((facing) => ground.canEnd(destination.hex, facing));
}

export function moveAlong({ id }: Figure, path: readonly Hex[], facing: Direction, gait: Gait): MoveAction {
  const move: MoveAction = { type: 'move', figure: id, path, facing };
  return gait === ON_FOOT ? move : { ...move, ...gait };
}

/** The same move by a path that ends in a straight run, if there is one within half the figure's MA. */
function straightened(view: Scene, figure: Figure, move: MoveAction, end: Hex): MoveAction {
  const most = halfMove(view, figure) - 3;
  const runUps = reach(view, figure).filter(({ cost, halts }) => cost <= most && !halts);
  for (const from of runUps) {
    for (const heading of DIRECTIONS) {
      const first = neighbor(from.hex, heading);
      const second = neighbor(end, turned(heading, 3));
      if (stepDirection(first, second) < 0 || !endsStraight(from.hex, [first, second, end])) continue;
      const charge = { ...move, path: [...pathOf(from), first, second, end] };
      const route = routeOf(view, figure, charge);
      if (typeof route !== 'string' && route.cost <= most + 3) return charge;
    }
  }
  return move;
}

/** The action for a move to a destination. A figure with a pole weapon charges in a straight line where it can. */
export function moveTo(view: Scene, figure: Figure, destination: Destination, facing = destination.facing): MoveAction {
  const { hex, gait, canAttack, grapples, cost } = destination;
  const move = moveAlong(figure, pathOf(destination), facing, gait);
  const mayCharge = weaponOf(figure)?.kind === 'pole' && canAttack && cost > 1 && !grapples && gait === ON_FOOT;
  if (!mayCharge || endsStraight(figure.hex, move.path)) return move;
  const nearFoe = foesOf(view, figure).some((foe) => bodyOf(foe).some((part) => stepDirection(hex, part) >= 0));
  return nearFoe ? straightened(view, figure, move, hex) : move;
}

/** The enemy front hexes: where a figure of one hex must stop. */
export function stoppingHexes(view: Scene, figure: Figure): Hex[] {
  const foes = foesOf(view, figure).filter((foe) => editionOf(view).engages(foe));
  return [...new Set(foes.flatMap(frontHexes))].filter((hex) => isFloor(view, hex));
}
