import { totalChances } from '../../../core/dice/odds.ts';
import type { Modifier } from '../../../core/modifiers.ts';
import type { Attack, DamageRoll } from '../attack.ts';
import { editionOf } from '../edition.ts';
import type { ArenaPlay, Wound } from '../events.ts';
import type { Scene } from '../state.ts';
import { Sum } from '../sum.ts';
import { diceToHit, neededToHit } from './rolls.ts';

export function hitsStopped(view: Scene, attack: Attack, parts?: Modifier[]): number {
  const sum = new Sum(parts);
  for (const rule of editionOf(view).protectionRules) rule(view, attack, sum);
  return sum.total;
}

/** Damage is at least 0, is multiplied, and then armour is taken off. */
function hitsFrom(total: number, { plus, scale }: DamageRoll, multiplier: number, stopped: number): number {
  return Math.max(0, Math.floor(Math.max(0, total + plus) * multiplier * scale) - stopped);
}

/** For a bolt whose damage was rolled against a wall. */
const NO_DICE = { total: 0, faces: [] };

export function rollWound(view: Scene, attack: Attack, multiplier: number, play: ArenaPlay): Wound {
  const damage = editionOf(view).damage(view, attack);
  const stopped = hitsStopped(view, attack);
  const { total, faces } =
    damage.dice === 0
      ? NO_DICE
      : play.dice.roll(damage.dice, 6, {
          why: 'for damage',
          by: attack.attacker.side,
          wants: 'high',
        });
  const hits = hitsFrom(total, damage, multiplier, stopped);
  return { faces, plus: damage.plus, multiplier: multiplier * damage.scale, stopped, hits };
}

function averageHits(damage: DamageRoll, multiplier: number, stopped: number): number {
  const chances = totalChances(damage.dice, 6);
  let average = 0;
  for (let total = damage.dice; total < chances.length; total++) {
    average += (chances[total] as number) * hitsFrom(total, damage, multiplier, stopped);
  }
  return average;
}

/** The hits that an attack does on average, counting misses, double damage and armour, but nobody in the way. */
export function expectedHits(view: Scene, attack: Attack, dice = diceToHit(attack)): number {
  if (attack.manner === 'rush') return 0;
  const edition = editionOf(view);
  const damage = edition.damage(view, attack);
  const stopped = hitsStopped(view, attack);
  const needed = neededToHit(view, attack);
  const chances = totalChances(dice, 6);
  const plainHit = averageHits(damage, 1, stopped);
  let expected = 0;
  for (let total = dice; total < chances.length; total++) {
    const { multiplier } = edition.readRoll(total, needed, dice);
    if (multiplier === 0) continue;
    expected += (chances[total] as number) * (multiplier === 1 ? plainHit : averageHits(damage, multiplier, stopped));
  }
  return expected;
}
