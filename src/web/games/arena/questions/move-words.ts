/** What the table says of a move, and how it colours the hexes within reach. */
import { counted, percent } from '../../../../core/words.ts';
import {
  type ArenaView,
  type Destination,
  type Figure,
  figureOf,
  isEngaged,
  labelOf,
  type MoveAction,
  riskOf,
  stoppingHexes,
} from '../../../../games/arena/index.ts';
import { effectWith, paceOf, spellOf } from '../../../../games/arena/magic/effects.ts';
import { missileWeaponOf } from '../../../../games/arena/options/shoot.ts';
import type { Hex } from '../../../../hex/index.ts';
import type { SumShown, Tint } from '../kit.ts';
import { attackAfter, destinationsFor, endOf } from './move-plans.ts';
import { sumOf } from './sums.ts';

export const GRAPPLING = 'Both go down with nothing but daggers, unless it is fended off with a 5 or 6.';

/** Before the first turn, a move only puts a figure in its place. */
export function isPlacing({ turn }: ArenaView): boolean {
  return turn === 0;
}

export function verbOf(view: ArenaView, move: MoveAction): string {
  const { path, drop, escape, fly, land, push } = move;
  if (isPlacing(view)) return 'Place here';
  if (escape) return 'Flee';
  if (destinationsFor(view, move.figure).get(endOf(view, move))?.grapples) return 'Grapple';
  const going = path.length === 0 ? 'Stay here' : `${fly ? 'Fly' : 'Move'} ${path.length}`;
  if (push !== undefined || land) return `${going} and ${land ? 'land' : 'push'}`;
  return drop ? `${going} and ${drop === 'prone' ? 'lie down' : 'kneel'}` : going;
}

/** What a figure gives up by moving more than a hex. */
function craftOf(view: ArenaView, figure: Figure): string | undefined {
  if (figure.sheet.spells?.some((id) => !spellOf(view, id).automatic)) return 'can still cast';
  return missileWeaponOf(figure) && 'can still shoot';
}

function isOneStep(view: ArenaView, figure: Figure, { cost, canAttack }: Destination): boolean {
  return canAttack && cost <= Math.max(1, paceOf(view, figure));
}

function afterHalfMove(figure: Figure): string {
  return missileWeaponOf(figure) ? 'half its MA or less' : 'can still attack';
}

export function outlook(view: ArenaView, figure: Figure, destination: Destination): string {
  if (destination.grapples) return `Hand to hand with ${figureOf(view, destination.grapples).sheet.name}`;
  const risk = riskOf(view, figure, destination);
  const craft = isOneStep(view, figure, destination) ? craftOf(view, figure) : undefined;
  return [
    counted(destination.cost, 'hex', 'hexes'),
    craft ?? (destination.canAttack ? afterHalfMove(figure) : 'move only'),
    ...(destination.halts ? ['engaged there'] : []),
    ...(risk > 0 ? [`${percent(risk)} to fall over a body`] : []),
  ].join(', ');
}

export function advice(view: ArenaView, figure: Figure, destination: Destination | undefined): string {
  if (destination?.previous) return destination.grapples ? GRAPPLING : `${outlook(view, figure, destination)}.`;
  if (effectWith(view, figure, 'repels')) return 'Averted: it must end two hexes farther from the wizard.';
  if (figure.posture !== 'standing') return 'Crawl, or stay here to act or stand up this turn.';
  return isEngaged(view, figure) ? 'Engaged: shift one hex or turn. Attacks come next.' : 'Pick a hex, then a facing.';
}

export function sumAfter(view: ArenaView, move: MoveAction, target: string | undefined): SumShown | undefined {
  const way = attackAfter(view, move, target);
  if (!way || destinationsFor(view, move.figure).get(endOf(view, move))?.grapples) return undefined;
  const attack = labelOf(way.scene, way.action).replace(/^./, (letter) => letter.toLowerCase());
  return sumOf(`${move.path.length > 0 ? `Move ${move.path.length}` : 'Stay'}, then ${attack}`, way.preview);
}

export function tintsFor(view: ArenaView, figure: Figure): Tint[] {
  const ends = [...destinationsFor(view, figure.id).values()].filter(({ grapples }) => !grapples);
  const where = (holds: (end: Destination) => boolean): Hex[] => ends.filter(holds).map(({ hex }) => hex);
  const craft = craftOf(view, figure);
  return [
    { name: 'near', legend: afterHalfMove(figure), hexes: where((end) => end.canAttack) },
    { name: 'step', legend: craft, hexes: craft ? where((end) => isOneStep(view, figure, end)) : [] },
    { name: 'far', legend: 'move only', hexes: where((end) => !end.canAttack) },
    { name: 'front', legend: 'stops you: enemy front', hexes: stoppingHexes(view, figure) },
  ];
}
