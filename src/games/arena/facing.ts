/** Where figures stand, which way they face, and who is engaged: Melee, section VI. */
import { minBy } from '../../core/lists.ts';
import {
  alignment,
  type Arc,
  arcAt,
  type Direction,
  directionTo,
  distance,
  type Footprint,
  footprint,
  gridOf,
  type Hex,
  isAhead,
  neighbor,
  neighbors,
} from '../../hex/index.ts';
import { editionOf } from './edition.ts';
import { isFallen, isFighting, isFoe } from './figure.ts';
import type { Figure, Scene } from './state.ts';

/** A figure's place, real or imagined. */
export type Pose = Pick<Figure, 'sheet' | 'hex' | 'facing'>;

export function shapeOf({ sheet, facing }: Pose): Footprint {
  return footprint(sheet.size, facing);
}

export function bodyOf(pose: Pose): Hex[] {
  return shapeOf(pose).body.map((offset) => pose.hex + offset);
}

export function covers(pose: Pose, hex: Hex): boolean {
  return pose.hex === hex || (pose.sheet.size > 1 && shapeOf(pose).body.includes(hex - pose.hex));
}

/** The hex of a figure that is nearest to another hex. */
export function nearestHex(pose: Pose, to: Hex): Hex {
  if (pose.sheet.size === 1) return pose.hex;
  return minBy(bodyOf(pose), (hex) => distance(hex, to));
}

/** The distance between two figures' nearest hexes: 1 when they are adjacent. */
export function gapBetween(one: Pose, other: Pose): number {
  if (one.sheet.size === 1) return distance(one.hex, nearestHex(other, one.hex));
  return Math.min(...bodyOf(one).map((hex) => distance(hex, nearestHex(other, hex))));
}

/** A figure that is on the ground, or bending over, is all rear. */
export function hasFront(figure: Figure): boolean {
  return figure.posture === 'standing' && figure.status === 'fighting' && figure.turn.option !== 'pick-up';
}

export function frontHexes(pose: Pose): Hex[] {
  const { front, side } = shapeOf(pose);
  return (pose.sheet.sidesAreFront ? [...front, ...side] : front).map((offset) => pose.hex + offset);
}

function facesHex(pose: Pose, hex: Hex): boolean {
  const { front, side } = shapeOf(pose);
  return front.includes(hex - pose.hex) || (pose.sheet.sidesAreFront && side.includes(hex - pose.hex));
}

/** Whether any part of `other` is in one of a figure's front hexes. */
export function faces(pose: Pose, other: Pose): boolean {
  if (other.sheet.size > 1) return bodyOf(other).some((hex) => facesHex(pose, hex));
  return distance(pose.hex, other.hex) <= 2 && facesHex(pose, other.hex);
}

/** Whether a hex is "in front" for missiles and thrown weapons. */
export function hasAhead(pose: Pose, hex: Hex): boolean {
  return isAhead(shapeOf(pose), hex - pose.hex);
}

/** The neighbour of a hex through which a line from afar arrives; two, if it arrives along an edge. */
export function approaches(hex: Hex, from: Hex): Hex[] {
  const most = alignment(from - hex, neighbor(0, directionTo(hex, from)));
  return neighbors(hex).filter((next) => alignment(from - hex, next - hex) === most);
}

/** The arc in which a figure meets an attack from a hex. Between two arcs, it has the benefit of the doubt. */
export function arcFrom(target: Figure, from: Hex): Arc {
  if (!hasFront(target)) return 'rear';
  if (facesHex(target, from)) return 'front';
  const nearest = nearestHex(target, from);
  const entries = distance(nearest, from) === 1 ? [from] : approaches(nearest, from);
  if (entries.some((hex) => facesHex(target, hex))) return 'front';
  return entries.some((hex) => arcAt(shapeOf(target), hex - target.hex) === 'side') ? 'side' : 'rear';
}

/** The enemies that have a figure in their front hexes. */
export function engagersOf(view: Scene, figure: Figure, pose: Pose = figure): Figure[] {
  const edition = editionOf(view);
  const engagers = view.figures.filter((other) => isFoe(figure, other) && faces(other, pose) && edition.engages(other));
  return figure.aloft && !view.map.roofed ? engagers.filter(({ aloft }) => aloft) : engagers;
}

/** Whether these enemies are enough to engage a figure. */
export function areEnough(view: Scene, figure: Figure, engagers: readonly Figure[]): boolean {
  if (engagers.length === 0) return false;
  const edition = editionOf(view);
  if (engagers.length >= edition.foesToEngage(figure)) return true;
  return edition.customs?.largeFoesEngage === true && engagers.some(({ sheet }) => sheet.size > 1);
}

export function isEngaged(view: Scene, figure: Figure, pose: Pose = figure): boolean {
  return areEnough(view, figure, engagersOf(view, figure, pose));
}

export function isFloor(view: Scene, hex: Hex): boolean {
  if (view.terrain.length > 0 && view.terrain.some((patch) => patch.hex === hex && patch.kind === 'wall')) return false;
  return gridOf(view.map.hexes).has(hex);
}

export function isPit({ map: { pits } }: Scene, hex: Hex): boolean {
  return pits !== undefined && gridOf(pits).has(hex);
}

/** The figures still in the fight that cover a hex. */
export function occupantsOf(view: Scene, hex: Hex): Figure[] {
  return view.figures.filter((figure) => isFighting(figure) && covers(figure, hex));
}

export function fallenAt(view: Scene, hex: Hex, besides: Figure): Figure | undefined {
  for (const other of view.figures) if (isFallen(other) && covers(other, hex) && other.id !== besides.id) return other;
  return undefined;
}

/** Whether there is room for a figure. The dead and the unconscious take up none. */
export function fits(
  view: Scene,
  figure: Figure,
  hex: Hex,
  facing: Direction,
  ignores: (other: Figure) => boolean = () => false,
): boolean {
  return footprint(figure.sheet.size, facing).body.every(
    (offset) =>
      isFloor(view, hex + offset) &&
      !view.figures.some(
        (other) => covers(other, hex + offset) && isFighting(other) && other.id !== figure.id && !ignores(other),
      ),
  );
}

/** Turns to try, nearest first, when a large figure cannot fit facing the way that it would like. */
export const NEAREST_TURNS: readonly number[] = [0, -1, 1, -2, 2, 3];
