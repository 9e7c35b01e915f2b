/** Rolls against adjusted DX. A preview, a bot and the roll itself all get their numbers here. */
import { totalChances } from '../../../core/dice/odds.ts';
import type { Modifier } from '../../../core/modifiers.ts';
import { type Attack, isRanged } from '../attack.ts';
import { editionOf } from '../edition.ts';
import type { ArenaPlay } from '../events.ts';
import { actorOf } from '../figure.ts';
import type { Figure, Scene } from '../state.ts';
import { Sum } from '../sum.ts';

function ownDx(view: Scene, figure: Figure, parts?: Modifier[]): Sum {
  const sum = new Sum(parts);
  sum.add('DX', figure.sheet.dx);
  for (const rule of editionOf(view).dxRules) rule(view, figure, sum);
  return sum;
}

/** A figure's adjDX apart from any attack. Each of these functions lists its modifiers in `parts`, if given. */
export function adjDx(view: Scene, figure: Figure, parts?: Modifier[]): number {
  return ownDx(view, figure, parts).total;
}

function attackDx(view: Scene, attack: Attack, parts?: Modifier[]): Sum {
  const sum = ownDx(view, attack.attacker, parts);
  for (const rule of editionOf(view).attackRules) rule(view, attack, sum);
  return sum;
}

function withRange(view: Scene, attack: Attack, sum: Sum): number {
  if (isRanged(attack)) for (const rule of editionOf(view).rangeRules) rule(view, attack, sum);
  return sum.total;
}

/** The adjDX that sets an attack's place in the order: everything but range. */
export function speedOf(view: Scene, attack: Attack): number {
  return attackDx(view, attack).total;
}

export function neededToHit(view: Scene, attack: Attack, parts?: Modifier[]): number {
  return withRange(view, attack, attackDx(view, attack, parts));
}

/** To get a missile past someone only the range matters. A blow into a brawl keeps all its modifiers. */
export function neededToMiss(view: Scene, attack: Attack, parts?: Modifier[]): number {
  if (!isRanged(attack)) return neededToHit(view, attack, parts);
  const sum = ownDx(view, attack.attacker, parts);
  for (const rule of editionOf(view).sparingRules ?? []) rule(view, attack, sum);
  return withRange(view, attack, sum);
}

/** The option that protects a figure against this attack. */
export function guardAgainst(attack: Attack): 'defend' | 'dodge' {
  return isRanged(attack) ? 'dodge' : 'defend';
}

export function diceToHit(attack: Attack): number {
  return attack.target.turn.option === guardAgainst(attack) && attack.target.brawl === null ? 4 : 3;
}

/** The chance of making a roll, automatic results included. */
export function chanceToRoll(view: Scene, needed: number, dice: number): number {
  const edition = editionOf(view);
  const chances = totalChances(dice, 6);
  let chance = 0;
  for (let total = dice; total < chances.length; total++) {
    if (edition.readRoll(total, needed, dice).multiplier > 0) chance += chances[total] as number;
  }
  return chance;
}

export function chanceToHit(view: Scene, attack: Attack): number {
  return chanceToRoll(view, neededToHit(view, attack), diceToHit(attack));
}

/** A saving roll against adjDX. */
export function keepsFeet(view: Scene, figure: Figure, dice: number, play: ArenaPlay): boolean {
  const modifiers: Modifier[] = [];
  const needed = adjDx(view, figure, modifiers);
  const { total, faces } = play.dice.roll(dice, 6, { why: 'to stay standing', by: figure.side, wants: 'low' });
  const passed = editionOf(view).readRoll(total, needed, dice).multiplier > 0;
  if (play.listening) {
    const check = { faces, needed, modifiers };
    play.tell({ type: 'check', figure: actorOf(figure), what: 'keep-feet', check, passed });
  }
  return passed;
}

/** A roll of one die that succeeds on `needed` or less. */
export function manages(figure: Figure, what: 'draw-dagger' | 'break-free', needed: number, play: ArenaPlay): boolean {
  const why = what === 'draw-dagger' ? 'to draw a dagger' : 'to break free';
  const { total, faces } = play.dice.roll(1, 6, { why, by: figure.side, wants: 'low' });
  const passed = total <= needed;
  if (play.listening) {
    play.tell({ type: 'check', figure: actorOf(figure), what, check: { faces, needed, modifiers: [] }, passed });
  }
  return passed;
}
