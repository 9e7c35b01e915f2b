/** Plain facts about a figure. */
import { must } from '../../core/errors.ts';
import { editionOf } from './edition.ts';
import type { ArenaPlay, FigureActor, Happening } from './events.ts';
import { isWeapon, type Shield, type Weapon } from './gear.ts';
import type { Entrant, Figure, Scene, TurnSoFar } from './state.ts';

const NOBODY: readonly string[] = [];
const NO_EFFECTS: Figure['effects'] = [];

export function freshTurn(): TurnSoFar {
  return {
    beganEngaged: false,
    hasMoved: false,
    moved: 0,
    flew: false,
    shifted: false,
    gotDown: false,
    ranStraight: false,
    charged: NOBODY,
    option: null,
    askedIn: null,
    unguarded: false,
    rebuffed: false,
    hits: 0,
    hurt: NOBODY,
    retreated: false,
  };
}

export function newFigure({ id, side, sheet, hex, facing, ready, slung }: Omit<Entrant, 'origin'>): Figure {
  return {
    id,
    side,
    sheet,
    st: sheet.st,
    status: 'fighting',
    hex,
    facing,
    posture: 'standing',
    downed: false,
    brawl: null,
    ready,
    slung,
    reeling: 0,
    stunned: 0,
    turn: freshTurn(),
    effects: NO_EFFECTS,
  };
}

export function copyOf(figure: Figure): Figure {
  return { ...figure, turn: { ...figure.turn } };
}

/**
 * A copy with every field, always in the same order. Magic gives figures their optional fields in many orders, and code
 * that meets many shapes of object runs slowly. It shares its `turn` with the original.
 */
export function uniformCopyOf(figure: Figure): Figure {
  return {
    id: figure.id,
    side: figure.side,
    sheet: figure.sheet,
    st: figure.st,
    status: figure.status,
    hex: figure.hex,
    facing: figure.facing,
    posture: figure.posture,
    downed: figure.downed,
    brawl: figure.brawl,
    ready: figure.ready,
    slung: figure.slung,
    reeling: figure.reeling,
    stunned: figure.stunned,
    turn: figure.turn,
    effects: figure.effects,
    fatigue: figure.fatigue,
    spent: figure.spent,
    hasCast: figure.hasCast,
    aloft: figure.aloft,
    conjured: figure.conjured,
    twinned: figure.twinned,
    lurking: figure.lurking,
    lastSeen: figure.lastSeen,
    doubted: figure.doubted,
    burns: figure.burns,
  } satisfies Record<keyof Figure, unknown>;
}

export function findFigure(view: Scene, id: string): Figure | undefined {
  for (const figure of view.figures) if (figure.id === id) return figure;
  return undefined;
}

/** For an id that has been checked. */
export function figureOf(view: Scene, id: string): Figure {
  return must(findFigure(view, id), 'a figure in the fight');
}

export function actorOf({ id, side, sheet }: Figure): FigureActor {
  return { id, name: sheet.name, side };
}

export function announce(play: ArenaPlay, figure: Figure, what: Happening): void {
  if (play.listening) play.tell({ type: 'figure', figure: actorOf(figure), what });
}

export function isFighting(figure: Figure): boolean {
  return figure.status === 'fighting';
}

export function isOnMap({ status }: Figure): boolean {
  return status !== 'fled' && status !== 'yielded' && status !== 'vanished';
}

/** Dead, unconscious or lying down, and so an obstacle. */
export function isFallen(figure: Figure): boolean {
  return figure.posture === 'prone' && figure.brawl === null && isOnMap(figure);
}

/** Whether `other` is an enemy that is still in the fight. */
export function isFoe(figure: Figure, other: Figure): boolean {
  return other.side !== figure.side && other.status === 'fighting';
}

export function foesOf(view: Scene, figure: Figure): Figure[] {
  return view.figures.filter((other) => isFoe(figure, other));
}

/** What it fights with: the weapon in its right hand, or else its main-gauche, or else its teeth. */
export function weaponOf(figure: Figure): Weapon | null {
  let fallback = figure.sheet.natural;
  for (const gear of figure.ready) {
    if (!isWeapon(gear)) continue;
    if (gear.parries === 0) return gear;
    fallback = gear;
  }
  return fallback;
}

export function mainGaucheOf(figure: Figure): Weapon | undefined {
  return figure.ready.find((gear): gear is Weapon => isWeapon(gear) && gear.parries > 0);
}

export function shieldIn(gear: Figure['ready']): Shield | undefined {
  for (const item of gear) if (!isWeapon(item)) return item;
  return undefined;
}

export function movementAllowance(view: Scene, figure: Figure, flying = figure.turn.flew): number {
  return editionOf(view).movementAllowance(view, figure, flying);
}

/** The farthest that a figure can move and still attack or dodge. */
export function halfMove(view: Scene, figure: Figure, flying = figure.turn.flew): number {
  return Math.max(1, movementAllowance(view, figure, flying) >> 1);
}

export function movedOverHalf(view: Scene, figure: Figure): boolean {
  return figure.turn.moved > 1 && figure.turn.moved > halfMove(view, figure);
}
