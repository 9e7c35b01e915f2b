/** Starting a hand-to-hand fight. */
import { type Direction, type Hex, stepDirection } from '../../../hex/index.ts';
import { attackOn } from '../attack.ts';
import type { ArenaPlay, GrappleResult } from '../events.ts';
import { arcFrom, isFloor, nearestHex, shapeOf } from '../facing.ts';
import { actorOf, movementAllowance, weaponOf } from '../figure.ts';
import { isDagger, without } from '../gear.ts';
import { facingThatFits, stepTo } from '../movement/step.ts';
import type { ArenaState, Figure, Scene } from '../state.ts';
import { land } from './blow.ts';
import { brawlingWeapon } from './brawl.ts';
import { dropReady, tellGear } from './dropped.ts';
import { touch } from '../magic/harm.ts';

/** Whether a figure coming from this hex can grapple a foe without its consent. */
export function canForceBrawl(view: Scene, figure: Figure, foe: Figure, from: Hex): boolean {
  return (
    arcFrom(foe, from) === 'rear' ||
    movementAllowance(view, foe, false) < movementAllowance(view, figure, false) ||
    shapeOf(foe).rear.every((offset) => !isFloor(view, foe.hex + offset))
  );
}

/** Where a figure would lie on top of an adjacent foe, if there is room for it. */
export function placeOnTop(view: Scene, figure: Figure, foe: Figure): { hex: Hex; facing: Direction } | undefined {
  const hex = nearestHex(foe, figure.hex);
  const heading = stepDirection(figure.hex, hex);
  if (heading < 0) return undefined;
  const inPile = (other: Figure): boolean => other === foe || (foe.brawl !== null && other.brawl === foe.brawl);
  const facing = facingThatFits(view, figure, hex, heading, inPile);
  return facing === undefined ? undefined : { hex, facing };
}

export function tellGrapple(
  play: ArenaPlay,
  figure: Figure,
  foe: Figure,
  result: GrappleResult,
  faces: number[] = [],
): void {
  if (play.listening) play.tell({ type: 'grapple', figure: actorOf(figure), target: actorOf(foe), faces, result });
}

/** Nothing but one dagger stays in hand. */
function emptyHands(state: ArenaState, figure: Figure, play: ArenaPlay): void {
  const weapon = weaponOf(figure);
  const kept = weapon && isDagger(weapon) ? weapon : figure.ready.find(isDagger);
  dropReady(state, figure, kept ? without(figure.ready, kept.id) : figure.ready, play);
}

export function drawDagger(figure: Figure, play: ArenaPlay): void {
  const dagger = figure.slung.find(isDagger);
  if (!dagger || figure.ready.length > 0) return;
  figure.slung = without(figure.slung, dagger.id);
  figure.ready = [dagger];
  tellGear(play, figure, 'ready', [dagger]);
}

const DEFENSES: readonly GrappleResult[] = ['bare-handed', 'bare-handed', 'dagger', 'dagger', 'held-off', 'struck'];

function rollDefense(figure: Figure, foe: Figure, play: ArenaPlay): GrappleResult {
  const note = { why: 'to fend off a grapple', by: foe.side, wants: 'high' } as const;
  const faces = [play.dice.roll(1, 6, note).total];
  while (faces.at(-1) === 6 && arcFrom(foe, figure.hex) === 'rear') faces.push(play.dice.roll(1, 6, note).total);
  const result = DEFENSES[(faces.at(-1) ?? 1) - 1] ?? 'held-off';
  tellGrapple(play, figure, foe, result, faces);
  return result;
}

function goToGround(figure: Figure, brawl: Hex): void {
  figure.brawl = brawl;
  figure.posture = 'prone';
  figure.downed = true;
  if (figure.aloft) figure.aloft = false;
}

/** A figure throws itself on an adjacent foe. Returns whether they are now fighting hand to hand. */
export function tackle(state: ArenaState, figure: Figure, foe: Figure, play: ArenaPlay): boolean {
  const place = placeOnTop(state, figure, foe);
  if (!place) return false;
  if ([figure, foe].filter((each) => touch(state, each, play)).length > 0) return false;
  const result = foe.brawl === null ? rollDefense(figure, foe, play) : 'joined';
  if (result === 'joined') tellGrapple(play, figure, foe, result);
  emptyHands(state, figure, play);
  if (result === 'struck') {
    const weapon = weaponOf(foe);
    const blow = attackOn(
      figure,
      foe,
      'strike',
      weapon && weapon.kind !== 'missile' ? weapon : brawlingWeapon(state, foe, [foe, figure]),
    );
    land(state, blow, { intent: 'free', check: null, multiplier: 1 }, play);
  }
  if (result === 'held-off' || result === 'struck') return false;
  if (result !== 'joined') emptyHands(state, foe, play);
  if (result === 'dagger') drawDagger(foe, play);
  const brawl = foe.brawl ?? place.hex;
  goToGround(foe, brawl);
  goToGround(figure, brawl);
  stepTo(figure, place, 'scramble', play);
  return true;
}
