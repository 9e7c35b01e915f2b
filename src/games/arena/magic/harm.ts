/** Where magic meets hits: what turns an attack aside, and damage that is no attack. */
import { neighbor } from '../../../hex/index.ts';
import { type Attack, attackOn } from '../attack.ts';
import { hitsStopped } from '../combat/damage.ts';
import { takeHits } from '../combat/injury.ts';
import type { Interception } from '../edition.ts';
import type { ArenaPlay } from '../events.ts';
import { actorOf, findFigure, isFighting } from '../figure.ts';
import { dice, naturalWeapon } from '../gear.ts';
import type { ArenaState, Figure, Scene } from '../state.ts';
import { effectWith, spellOf, unrealityOf } from './effects.ts';
import { endEffect, expose, removePatches, tellMagic, vanish } from './enchant.ts';
import type { Patch } from './state.ts';

/** An image is gone as soon as anything touches it. Returns whether the figure was one. */
export function touch(state: ArenaState, figure: Figure, play: ArenaPlay): boolean {
  if (unrealityOf(state, figure) !== 'image') return false;
  vanish(state, figure, play);
  return true;
}

/** Whether a Spell Shield keeps a spell off a figure. If so, it is a secret no longer. */
export function wardsOff(state: ArenaState, figure: Figure, play: ArenaPlay): boolean {
  const ward = effectWith(state, figure, 'wardsOffSpells');
  if (!ward) return false;
  expose(state, figure, ward, play);
  tellMagic(play, figure, 'warded', spellOf(state, ward.spell));
  return true;
}

/** A blow shows up protective spells, and wakes a sleeper. */
function feelBlow(state: ArenaState, figure: Figure, play: ArenaPlay): void {
  for (const effect of figure.effects) {
    const { stops, endsWhenHit } = spellOf(state, effect.spell);
    if (stops) expose(state, figure, effect, play);
    if (endsWhenHit) endEffect(state, figure, effect, play);
  }
}

/** For `Edition.intercept`: what the spells on either figure make of an attack that has hit. */
export function interceptBySpells(state: ArenaState, attack: Attack, play: ArenaPlay): Interception | undefined {
  const { attacker, target } = attack;
  if (attacker.effects.length === 0 && target.effects.length === 0) return undefined;
  const images = [attacker, target].filter((figure) => unrealityOf(state, figure) === 'image');
  if (images.length > 0) {
    const sequel = (): void => images.forEach((image) => vanish(state, image, play));
    return { lands: null, passesThrough: images.includes(target), sequel };
  }
  for (const effect of target.effects) {
    const spell = spellOf(state, effect.spell);
    const turned = spell.deflect?.(attack);
    if (!turned) continue;
    expose(state, target, effect, play);
    tellMagic(play, target, 'reflected', spell);
    return struckBy(state, turned, play);
  }
  return struckBy(state, attack, play);
}

function struckBy(state: ArenaState, attack: Attack, play: ArenaPlay): Interception {
  if (attack.manner === 'spell' && effectWith(state, attack.target, 'wardsOffSpells')) {
    return { lands: null, sequel: () => void wardsOff(state, attack.target, play) };
  }
  return { lands: attack, sequel: () => feelBlow(state, attack.target, play) };
}

/** What a figure's armour, ready shield and spells stop of some harm. Protection rules see the cause as a weapon's id. */
export function protectionFrom(view: Scene, figure: Figure, cause: string): number {
  const source = { ...figure, hex: neighbor(figure.hex, figure.facing) };
  return hitsStopped(view, attackOn(figure, source, 'spell', naturalWeapon(cause, cause, dice(0))));
}

export interface Harm {
  /** To finish "takes 3 hits from …". */
  readonly cause: string;
  readonly by: Figure | null;
  readonly faces?: readonly number[];
  readonly plus?: number;
  readonly multiplier?: number;
  /** What is stopped, if not the figure's usual protection. */
  readonly stopped?: number;
}

export function harm(state: ArenaState, figure: Figure, total: number, how: Harm, play: ArenaPlay): void {
  if (touch(state, figure, play)) return;
  const { cause, by, faces = [], multiplier = 1, stopped = protectionFrom(state, figure, cause) } = how;
  const hits = Math.max(0, total * multiplier - stopped);
  const wound = { faces, plus: faces.length > 0 ? 0 : total, multiplier, stopped, hits };
  if (play.listening) play.tell({ type: 'harm', figure: actorOf(figure), cause, wound });
  feelBlow(state, figure, play);
  takeHits(state, figure, hits, by, play);
}

/** Rolls dice of damage against a figure. */
export function rollHarm(state: ArenaState, figure: Figure, count: number, how: Harm, play: ArenaPlay): void {
  const { total, faces } = play.dice.roll(count, 6, { why: 'for damage', by: how.by?.side, wants: 'high' });
  harm(state, figure, total, { ...how, faces }, play);
}

export const HITS_PASSING_FIRE = 2;
export const HITS_STAYING_IN_FIRE = 4;

/** A turn's burns add up, and protection comes off their total just once. */
export function burn(state: ArenaState, figure: Figure, fire: Patch, amount: number, play: ArenaPlay): void {
  if (!isFighting(figure)) return;
  if (fire.unreal === 'image') return removePatches(state, ({ key }) => key === fire.key, play);
  const before = figure.turn.burned ?? 0;
  figure.turn.burned = before + amount;
  const stopped = Math.max(0, protectionFrom(state, figure, 'fire') - before);
  harm(state, figure, amount, { cause: 'fire', by: findFigure(state, fire.caster) ?? null, stopped }, play);
}
