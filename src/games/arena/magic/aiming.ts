/** Where a spell can be put. */
import { remembered } from '../../../core/memory.ts';
import {
  type Direction,
  directionTo,
  distance,
  footprint,
  gridOf,
  type Hex,
  megahexDistance,
  neighbors,
} from '../../../hex/index.ts';
import { isClear } from '../combat/flight.ts';
import { fits, gapBetween, hasAhead, isFloor, nearestHex, occupantsOf } from '../facing.ts';
import { isOnMap, newFigure } from '../figure.ts';
import { editionOf, type Tables } from '../edition.ts';
import { type Outfit, outfitOf } from '../setup/sheet.ts';
import type { ArenaMap, Figure, Scene } from '../state.ts';
import type { Aim, Casting } from './spell.ts';
import { isHidden, NOWHERE, patchAt } from './terrain.ts';

export function aimOf(view: Scene, { spell, caster, target, action }: Casting): Aim {
  return spell.choices?.(view, caster, target).find(({ id }) => id === action.choice)?.aim ?? spell.aim;
}

/** Whether nothing solid stands between two hexes, though the second may itself be a created wall. */
function inSight(view: Scene, from: Hex, to: Hex, throughCreatedWalls = false): boolean {
  const terrain = throughCreatedWalls ? [] : view.terrain.filter(({ hex }) => hex !== to);
  return isClear(terrain.length === view.terrain.length ? view : { ...view, terrain }, from, to);
}

/** A creation appears within sight, in the wizard's megahex or one next to it. */
export function creationRefusal(view: Scene, caster: Figure, hex: Hex): string | undefined {
  if (!gridOf(view.map.hexes).has(hex)) return 'That is off the map.';
  if (megahexDistance(caster.hex, hex) > 1) return "A creation appears in the wizard's megahex, or one next to it.";
  return inSight(view, caster.hex, hex) ? undefined : 'There is a wall in the way.';
}

/** The most hexes between a wizard and what it makes. */
export const FARTHEST_CREATION = 5;

const reachByMap = new WeakMap<ArenaMap, Map<Hex, readonly Hex[]>>();

/** Until a wall is made they depend on the map alone, and so are remembered with it. */
export function creationHexes(view: Scene, caster: Figure): readonly Hex[] {
  const find = (): Hex[] =>
    view.map.hexes.filter(
      (hex) => distance(hex, caster.hex) <= FARTHEST_CREATION && !creationRefusal(view, caster, hex),
    );
  if (view.terrain.some(({ kind }) => kind === 'wall')) return find();
  return remembered(
    remembered(reachByMap, view.map, () => new Map()),
    caster.hex,
    find,
  );
}

/** Any other spell goes to the wizard's own hex, one next to it, or one in front. */
export function reachRefusal(view: Scene, { caster, spell, target }: Casting, hex: Hex): string | undefined {
  if (spell.kind === 'creation') return creationRefusal(view, caster, hex);
  if (!gridOf(view.map.hexes).has(hex)) return 'That is off the map.';
  if (distance(caster.hex, hex) > 1 && !hasAhead(caster, hex)) return 'That is not in front of the wizard.';
  if (spell.kind === 'missile' && megahexDistance(caster.hex, hex) > caster.sheet.st) return 'That is out of range.';
  const overWalls = !view.map.roofed && (caster.aloft === true || target?.aloft === true);
  const clear = inSight(view, caster.hex, hex, overWalls || spell.breaksWalls !== undefined);
  return clear ? undefined : 'There is a wall in the way.';
}

const outfitsByTables = new WeakMap<Tables, Map<string, Outfit>>();

/** One of the edition's monsters, as it would be if it were conjured. */
export function beingOf(view: Scene, monster: string, caster: Figure, hex: Hex, facing: Direction): Figure {
  const { tables } = editionOf(view);
  const outfits = remembered(outfitsByTables, tables, () => new Map());
  const { sheet, ready, slung } =
    caster.sheet.summons?.[monster] ?? remembered(outfits, monster, () => outfitOf(tables, { monster }));
  return newFigure({ id: '', side: caster.side, hex, facing, sheet, ready, slung });
}

/** The way to face the nearest enemy that is in plain view. */
export function facingFoe(view: Scene, caster: Figure, hex: Hex): Direction {
  const foes = view.figures.filter(
    (foe) => foe.side !== caster.side && foe.status === 'fighting' && !isHidden(view, foe),
  );
  const [nearest] = foes.toSorted((one, other) => distance(hex, one.hex) - distance(hex, other.hex));
  return nearest && nearest.hex !== hex ? directionTo(hex, nearest.hex) : caster.facing;
}

export function placeRefusal(view: Scene, caster: Figure, being: Figure): string | undefined {
  for (const offset of footprint(being.sheet.size, being.facing).body) {
    const refusal = creationRefusal(view, caster, being.hex + offset);
    if (refusal) return refusal;
  }
  return fits(view, being, being.hex, being.facing) ? undefined : 'There is no room there.';
}

export function areConnected(hexes: readonly Hex[]): boolean {
  const reached = new Set(hexes.slice(0, 1));
  for (const hex of reached) for (const next of neighbors(hex)) if (hexes.includes(next)) reached.add(next);
  return reached.size === hexes.length;
}

type BarrierAim = Extract<Aim, { at: 'barrier' }>;

export function terrainRefusal(view: Scene, { terrain }: BarrierAim, hex: Hex): string | undefined {
  if (patchAt(view, hex, terrain)) return `There is ${terrain} there already.`;
  return terrain === 'fire' && patchAt(view, hex, 'wall') ? 'A wall stands there.' : undefined;
}

function barrierRefusal(view: Scene, casting: Casting, aim: BarrierAim): string | undefined {
  const { caster, action } = casting;
  const { hexes = [] } = action;
  if (hexes.length === 0 || hexes.length > aim.most) {
    return aim.most === 1 ? 'Choose one hex.' : `Choose up to ${aim.most} hexes.`;
  }
  if (!areConnected(hexes)) return 'The hexes must be different, and connected.';
  for (const hex of hexes) {
    const refusal = terrainRefusal(view, aim, hex) ?? creationRefusal(view, caster, hex);
    if (refusal) return refusal;
    // An enemy's creation may be an image, which a wall would destroy.
    const solid = (figure: Figure): boolean => figure.side === caster.side || !(figure.conjured ?? figure.twinned);
    if (aim.terrain === 'wall' && occupantsOf(view, hex).some(solid)) return 'A wall cannot be made on a figure.';
  }
  return undefined;
}

function doubleRefusal(view: Scene, { caster, target, action }: Casting, most: number): string | undefined {
  if (!target || target.status !== 'fighting' || target.hex === NOWHERE) return 'Choose a figure to copy.';
  if (target.sheet.size > most) return 'That figure is too large for this spell.';
  if (target.brawl !== null) return 'A figure in a brawl cannot be copied.';
  if (isHidden(view, target)) return 'A hidden figure cannot be copied.';
  if (action.swap && target.side !== caster.side) return 'Only a friend will change places with its double.';
  if (action.hex === undefined) return 'Choose a hex next to the original.';
  const double = { ...target, id: '', hex: action.hex };
  if (gapBetween(double, target) !== 1) return 'A double appears next to its original.';
  return (
    creationRefusal(view, caster, target.hex) ??
    (fits(view, double, double.hex, double.facing) ? undefined : 'There is no room there.')
  );
}

function figureRefusal(view: Scene, casting: Casting, target: Figure): string | undefined {
  const { caster, spell } = casting;
  if (!isOnMap(target) || target.status === 'dead') return 'That figure is out of the fight.';
  if (target.hex === NOWHERE) return 'That figure is hidden: guess at a hex.';
  if (target.id === caster.id)
    return (spell.friendly ?? spell.onSelf) ? undefined : 'A wizard cannot cast that on itself.';
  return reachRefusal(view, casting, nearestHex(target, caster.hex));
}

/** Why a spell cannot be pointed where the action points it. */
export function aimingRefusal(view: Scene, casting: Casting): string | undefined {
  const { caster, target, action } = casting;
  const { hex, facing } = action;
  const aim = aimOf(view, casting);
  const takesTarget = aim.at === 'figure' || aim.at === 'double' || (aim.at === 'megahex' && aim.orFigure);
  if (action.target !== undefined && !(target && takesTarget)) return 'That is not a target for this spell.';
  switch (aim.at) {
    case 'nothing':
      return undefined;
    case 'barrier':
      return barrierRefusal(view, casting, aim);
    case 'double':
      return doubleRefusal(view, casting, aim.most);
    case 'being':
      if (hex === undefined || facing === undefined) return 'Choose where it appears, and which way it faces.';
      return placeRefusal(view, caster, beingOf(view, aim.monster, caster, hex, facing));
    case 'destination':
      if (hex === undefined || hex === caster.hex || !isFloor(view, hex)) return 'Choose another hex of the floor.';
      return undefined;
    default: {
      if (target)
        return hex === undefined ? figureRefusal(view, casting, target) : 'Choose a figure or a hex, not both.';
      const mayGuess = aim.at === 'figure' && !casting.spell.friendly && mayHideFoes(view, caster);
      const atWall = hex !== undefined && casting.spell.breaksWalls !== undefined && patchAt(view, hex, 'wall');
      if (hex === undefined || !(aim.at === 'megahex' || aim.orHex || mayGuess || atWall)) return 'Choose a target.';
      if (casting.spell.kind === 'missile' && hex === caster.hex) return 'Choose a target.';
      return reachRefusal(view, casting, hex);
    }
  }
}

/** Whether there is any point in guessing at a hex. */
export function mayHideFoes(view: Scene, figure: Figure): boolean {
  if (!editionOf(view).magic?.secrets) return false;
  return (
    view.terrain.some(({ kind }) => kind === 'shadow') ||
    view.figures.some((other) => other.side !== figure.side && other.hex === NOWHERE)
  );
}
