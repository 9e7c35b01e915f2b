/** Checks and prices one move. */
import { type Direction, endsStraight, type Hex, stepDirection } from '../../../hex/index.ts';
import type { MoveAction } from '../actions.ts';
import { canForceBrawl } from '../combat/hand-to-hand.ts';
import { gapBetween, isEngaged, occupantsOf } from '../facing.ts';
import { copyOf, halfMove, isFighting, isFoe, weaponOf } from '../figure.ts';
import type { Figure, Scene } from '../state.ts';
import { Ground, OVER_A_BODY } from './ground.ts';
import { editionOf } from '../edition.ts';
import { flyingMaOf, paceOf } from '../magic/effects.ts';
import { shovesOf } from './pushing.ts';

export interface Route {
  readonly cost: number;
  /** The hexes that it walks or flies through: all of its path, except for an enemy's hex at the end. */
  readonly path: readonly Hex[];
  /** Places in the path where it must roll to keep its feet. */
  readonly stumbles: readonly number[];
  readonly shifts: boolean;
  readonly crawls: boolean;
  /** The enemy that it ends by grappling. */
  readonly grapples: Figure | null;
}

const STANDING_STILL: Route = { cost: 0, path: [], stumbles: [], shifts: false, crawls: false, grapples: null };

export function canMove(figure: Figure): boolean {
  return isFighting(figure) && !figure.turn.hasMoved && figure.brawl === null && figure.turn.option === null;
}

function walk(ground: Ground, path: readonly Hex[], grapples: Figure | null): Route | string {
  const stumbles: number[] = [];
  let at = ground.figure.hex;
  let cost = grapples ? 1 : 0;
  let leaping: Direction = -1;
  let halted = false;
  const bodiesTrip = editionOf(ground.view).customs?.bodiesTrip;
  for (const [step, hex] of path.entries()) {
    if (halted) return 'A figure must stop when it becomes engaged.';
    const heading = stepDirection(at, hex);
    if (heading < 0) return 'Each hex of a path must be next to the one before.';
    const facing = ground.facingInto(hex, heading);
    if (facing < 0) return ground.grid.has(hex) ? 'There is no room to pass that way.' : 'There is a wall in the way.';
    const trips = ground.trips(hex) && (path.length > 1 || grapples !== null);
    const careful = trips && !ground.gait.hasty;
    if (careful) cost += OVER_A_BODY;
    else if (heading !== leaping) cost++;
    const leaps = careful && stepDirection(hex, path[step + 1] ?? hex) === heading;
    if (bodiesTrip ? ground.trips(hex) && !leaps : trips && !careful) stumbles.push(step);
    leaping = careful ? heading : -1;
    halted = ground.halts(hex, facing);
    at = hex;
  }
  if (halted && grapples) return 'A figure must stop when it becomes engaged.';
  const crawls = path.length > 0 && ground.figure.posture !== 'standing';
  return { cost, path, stumbles, shifts: ground.engagers.length > 0 && path.length > 0, crawls, grapples };
}

function grappleRefusal(ground: Ground, action: MoveAction, route: Route, foe: Figure): string | undefined {
  const { view, figure } = ground;
  const from = route.path.at(-1) ?? figure.hex;
  if (stepDirection(from, action.path.at(-1) ?? from) < 0) return 'Each hex of a path must be next to the one before.';
  if (ground.engagers.length > 0) return 'An engaged figure starts hand-to-hand combat when its turn to act comes.';
  if (figure.posture !== 'standing' || action.drop || action.escape) return 'It must be on its feet to grapple.';
  if (route.cost > halfMove(view, figure, action.fly === true)) return 'It can move only half its MA and grapple.';
  if (action.fly || canForceBrawl(view, figure, foe, from)) return undefined;
  return 'That enemy can be grappled only from behind, or if it is slower, down or backed against a wall.';
}

function endingRefusal(ground: Ground, action: MoveAction, route: Route, end: Hex): string | undefined {
  const { view, figure } = ground;
  const engaged = ground.engagers.length > 0;
  if (action.drop) {
    if (engaged) return 'An engaged figure cannot get down.';
    if (figure.posture !== 'standing') return 'It is already down.';
    if (route.cost > halfMove(view, figure, action.fly === true)) return 'It can move only half its MA and get down.';
  }
  if (action.push !== undefined) {
    if (action.drop || action.escape || action.fly || figure.posture !== 'standing')
      return 'It must be on foot to push.';
    const shoves = shovesOf(view, figure, { sheet: figure.sheet, hex: end, facing: action.facing }, action.push);
    return typeof shoves === 'string' ? shoves : undefined;
  }
  if (!action.escape) return undefined;
  if (view.stakes !== 'arena') return 'Only arena combat allows an escape.';
  if (!view.sides[figure.side]?.door.includes(end)) return 'It can escape only by the door that its side came in by.';
  if (engaged || ground.halts(end, action.facing)) return 'An engaged figure cannot escape.';
  return route.cost < ground.budget ? undefined : 'It needs 1 MA more to get through the door.';
}

function leap(ground: Ground, { path, facing }: MoveAction, allowed: readonly Hex[]): Route | string {
  if (path.length > 1 || path.some((hex) => !allowed.includes(hex)))
    return 'It goes straight to one hex that is open to it.';
  if (!ground.hasRoom(path[0] ?? ground.figure.hex, facing)) return 'There is no room to stop there.';
  return { ...STANDING_STILL, cost: path.length, path };
}

/** What a move involves, or why it is not allowed. */
export function routeOf(view: Scene, figure: Figure, action: MoveAction): Route | string {
  const last = action.path.at(-1);
  const onlyTurns = last === undefined && !action.drop && !action.escape && !action.fly && action.push === undefined;
  if (onlyTurns && (figure.sheet.size === 1 || action.facing === figure.facing)) return STANDING_STILL;
  if (action.fly && flyingMaOf(view, figure) === 0) return 'It cannot fly.';
  if (action.fly && !figure.aloft && (figure.posture !== 'standing' || isEngaged(view, figure))) {
    return 'It must be on its feet, and not engaged, to take off.';
  }
  const ground = new Ground(view, figure, action);
  const leaps = action.escape ? undefined : editionOf(view).leaps?.(view, figure);
  if (leaps) return leap(ground, action, leaps);
  const occupants = last === undefined || figure.sheet.size > 1 ? [] : occupantsOf(view, last);
  const foe = occupants.find((other) => isFoe(figure, other)) ?? null;
  const walked = walk(ground, foe ? action.path.slice(0, -1) : action.path, foe);
  if (typeof walked === 'string') return walked;
  const end = walked.path.at(-1) ?? figure.hex;
  const cost = ground.costOf(walked.cost, end, action.facing) + (action.push === undefined ? 0 : 1);
  const route = cost === walked.cost ? walked : { ...walked, cost };
  if (route.cost > ground.budget) {
    if (figure.aloft && !action.fly) return 'A flier cannot move on the ground in the turn that it lands.';
    if (ground.engagers.length > 0) return 'An engaged figure can shift only one hex.';
    return `That move costs ${route.cost}, and ${figure.sheet.name} can move only ${ground.budget}.`;
  }
  const staysPut = end === figure.hex && action.facing === figure.facing;
  if (!staysPut && !ground.hasRoom(end, action.facing)) return 'There is no room to stop there.';
  if (!ground.keepsContact(end, action.facing)) return 'A shift must stay next to every enemy that engages the figure.';
  return (foe ? grappleRefusal(ground, action, route, foe) : endingRefusal(ground, action, route, end)) ?? route;
}

function takeWing(view: Scene, figure: Figure, action: MoveAction, route: Route): void {
  if (!editionOf(view).customs?.staysAloft) return;
  figure.turn.tookOff = !figure.aloft;
  figure.aloft =
    action.fly === true && !action.land && !action.drop && !route.grapples && figure.posture === 'standing';
}

/** Puts a figure at the end of a route, and notes what the move means for the rest of its turn. */
export function travel(view: Scene, figure: Figure, action: MoveAction, route: Route): void {
  const { turn, sheet } = figure;
  const { path } = route;
  const start = { sheet, hex: figure.hex, facing: figure.facing };
  figure.hex = path.at(-1) ?? figure.hex;
  figure.facing = action.facing;
  turn.hasMoved = true;
  turn.moved = route.cost;
  turn.flew = action.fly === true;
  turn.shifted = route.shifts;
  if (paceOf(view, figure) > 1) turn.hastened = true;
  if (action.fly || figure.aloft) takeWing(view, figure, action, route);
  if (path.length > 0) {
    turn.ranStraight = endsStraight(start.hex, path);
    turn.charged = view.figures
      .filter((other) => isFoe(figure, other) && gapBetween(figure, other) === 1 && gapBetween(start, other) > 1)
      .map(({ id }) => id);
  }
  if (route.crawls) {
    figure.posture = 'prone';
    turn.option = 'crawl';
  }
  if (action.drop) {
    figure.posture = action.drop;
    turn.gotDown = true;
    if (weaponOf(figure)?.kind !== 'missile') turn.option = 'drop';
  }
}

/** The fight as it would be after a legal move, if no roll went wrong. A grappler is left next to its foe. */
export function afterMove<View extends Scene>(view: View, figure: Figure, action: MoveAction): View {
  const route = routeOf(view, figure, action);
  if (typeof route === 'string') return view;
  const moved = copyOf(figure);
  travel(view, moved, action, route);
  return { ...view, figures: view.figures.map((other) => (other.id === figure.id ? moved : other)) };
}
