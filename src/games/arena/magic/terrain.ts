/** Fire, wall, shadow and slippery floor, and what can be seen among them. */
import { type Hex, hexAt, hexesBetween, neighbors } from '../../../hex/index.ts';
import type { Side } from '../../../core/game.ts';
import { type AttackRule, editionOf, type FigureRule } from '../edition.ts';
import { bodyOf, gapBetween, nearestHex } from '../facing.ts';
import { findFigure, isFighting, isFoe } from '../figure.ts';
import type { Figure, Scene } from '../state.ts';
import type { Sum } from '../sum.ts';
import { effectWith, homeSideOf, originOf, spellOf, unrealityOf } from './effects.ts';
import type { Patch, TerrainKind } from './state.ts';

/** Where a view puts a figure that its viewer cannot see. It is far off every map. */
export const NOWHERE: Hex = hexAt(2000, 0);

export function patchAt(view: Scene, hex: Hex, kind: TerrainKind): Patch | undefined {
  for (const patch of view.terrain) if (patch.hex === hex && patch.kind === kind) return patch;
  return undefined;
}

/** The terrain of a kind that any part of a figure is in. One that flies is above it all. */
export function patchUnder(view: Scene, figure: Figure, kind: TerrainKind): Patch | undefined {
  if (view.terrain.length === 0 || (figure.aloft && (kind === 'slippery' || !view.map.roofed))) return undefined;
  const body = bodyOf(figure);
  return view.terrain.find((patch) => patch.kind === kind && body.includes(patch.hex));
}

const LEAST_IQ_TO_BRAVE_FIRE = 8;

export function fearsFire(view: Scene, figure: Figure): boolean {
  if (editionOf(view).customs?.onlyAnimalsFearFire) return figure.sheet.nature === 'animal';
  return figure.sheet.iq < LEAST_IQ_TO_BRAVE_FIRE && !unrealityOf(view, figure);
}

export const standingInFire: FigureRule = (view, figure, sum) => {
  if (patchUnder(view, figure, 'fire')) sum.add('Standing in fire', -2);
};

/** A wizard's creations share its Mage Sight. */
export function seesAll(view: Scene, figure: Figure): boolean {
  if (effectWith(view, figure, 'seesAll')) return true;
  const maker = findFigure(view, originOf(view, figure)?.caster ?? '');
  return maker !== undefined && effectWith(view, maker, 'seesAll') !== undefined;
}

function isDeepInShadow(view: Scene, figure: Figure): boolean {
  if (!patchUnder(view, figure, 'shadow') || !bodyOf(figure).every((hex) => patchAt(view, hex, 'shadow'))) return false;
  return figure.lurking === true || neighbors(figure.hex).some((hex) => patchAt(view, hex, 'shadow'));
}

/** Whether a figure is invisible, or somewhere among several hexes of shadow. */
export function isConcealed(view: Scene, figure: Figure): boolean {
  if (!isFighting(figure) || (figure.effects.length === 0 && view.terrain.length === 0)) return false;
  if (!editionOf(view).magic?.secrets) return false;
  return effectWith(view, figure, 'conceals') !== undefined || isDeepInShadow(view, figure);
}

/** Whether a figure's place is a secret. It is not while an enemy is next to it, or flames outline it. */
export function isHidden(view: Scene, figure: Figure): boolean {
  if (figure.hex === NOWHERE) return true;
  if (!isConcealed(view, figure)) return false;
  if (patchUnder(view, figure, 'fire') && !patchUnder(view, figure, 'shadow')) return false;
  return !view.figures.some((other) => isFoe(figure, other) && gapBetween(figure, other) <= 1);
}

export function hasMageSight(view: Scene, side: Side): boolean {
  return view.figures.some(
    (figure) => figure.side === side && isFighting(figure) && effectWith(view, figure, 'seesAll'),
  );
}

export function isHiddenFrom(view: Scene, figure: Figure, side: Side): boolean {
  return figure.side !== side && isHidden(view, figure) && homeSideOf(figure) !== side && !hasMageSight(view, side);
}

/** The sides that know where a hidden figure is. */
export function sidesSeeing(view: Scene, figure: Figure): Side[] {
  return [...view.sides.keys()].filter(
    (side) => side === figure.side || side === homeSideOf(figure) || hasMageSight(view, side),
  );
}

export function crossesShadow(view: Scene, from: Hex, to: Hex): boolean {
  return view.terrain.length > 0 && hexesBetween(from, to).some((hex) => patchAt(view, hex, 'shadow'));
}

/** The whole penalty for what cannot be seen at all. It replaces the others of sight, Dazzle's included. */
export function addUnseen(view: Scene, looker: Figure, sum: Sum): void {
  const glare = effectWith(view, looker, 'blinds');
  sum.add('Target is unseen', -6 - (glare ? (spellOf(view, glare.spell).dx?.(glare) ?? 0) : 0));
}

/** Adds what makes a figure, or a bare hex, hard to see. */
export function addSight(view: Scene, looker: Figure, target: Figure | undefined, hex: Hex, sum: Sum): void {
  if ((view.terrain.length === 0 && !target?.effects.length) || seesAll(view, looker)) return;
  const other = target?.id === looker.id ? undefined : target;
  if (other && (effectWith(view, other, 'conceals') || isHidden(view, other))) return addUnseen(view, looker, sum);
  if (patchUnder(view, looker, 'shadow')) sum.add('In shadow', -6);
  else if (crossesShadow(view, looker.hex, hex)) sum.add('Through shadow', -6);
  else if (other ? patchUnder(view, other, 'shadow') : patchAt(view, hex, 'shadow')) sum.add('Into shadow', -4);
  for (const effect of other?.effects ?? []) {
    const { name, obscures = 0 } = spellOf(view, effect.spell);
    sum.add(name, obscures);
  }
}

export const poorSight: AttackRule = (view, { attacker, target }, sum) =>
  addSight(view, attacker, target, nearestHex(target, attacker.hex), sum);

/** Adds the penalties for flying by a spell, and for a target in the air. */
export function addFlight(view: Scene, figure: Figure, target: Figure | undefined, ranged: boolean, sum: Sum): void {
  if (figure.aloft && figure.sheet.flyingMa === 0) sum.add('Unused to flight', ranged ? -4 : -2);
  if (!target?.aloft || target.id === figure.id || view.map.roofed) return;
  sum.add('Target is flying', target.sheet.size > 1 ? -1 : -4);
}

export const inFlight: AttackRule = (view, { attacker, target, manner }, sum) =>
  addFlight(view, attacker, target, manner === 'shoot' || manner === 'throw', sum);
