/** The tables of DX modifiers and hits stopped, and what a hit does. */
import type { Attack, DamageRoll } from '../../attack.ts';
import type { AttackRule, FigureRule } from '../../edition.ts';
import { arcFrom } from '../../facing.ts';
import { shieldIn } from '../../figure.ts';
import { isWeapon, type Weapon } from '../../gear.ts';
import { effectNamed } from '../../magic/effects.ts';
import type { Outfit } from '../../setup/sheet.ts';
import type { Scene, Sheet } from '../../state.ts';
import type { Sum } from '../../sum.ts';
import { type Talent, talentsOf } from './data/talents.ts';
import { damageIn } from './hands.ts';

/** A shield costs DX even when it is slung. Great strength eases each penalty by itself. */
export function addBurden({ sheet, ready, slung }: Outfit, sum: Sum): void {
  const { armor, brawn = 0 } = sheet;
  if (armor) sum.add(armor.name, Math.min(0, armor.dx + brawn));
  for (const gear of ready) if (!isWeapon(gear)) sum.add(gear.name, Math.min(0, gear.dx + brawn));
  for (const gear of slung) if (!isWeapon(gear)) sum.add(gear.name, Math.min(0, gear.dx + brawn));
}

export const burden: FigureRule = (_view, figure, sum) => addBurden(figure, sum);

export const facing: AttackRule = (_view, { attacker, target, manner }, sum) => {
  if (manner !== 'strike') return;
  const arc = arcFrom(target, attacker.hex);
  if (arc === 'side') sum.add('From the side', 2);
  if (arc === 'rear') sum.add(target.posture === 'standing' ? 'From behind' : 'Target is down', 4);
};

function bestTalent(sheet: Sheet, value: (talent: Talent) => number | undefined): Talent | undefined {
  let best: Talent | undefined;
  for (const talent of talentsOf(sheet)) if ((value(talent) ?? 0) > ((best && value(best)) ?? 0)) best = talent;
  return best;
}

/** What the attacker and its weapon bring to an attack, whoever the target is. */
export const skill: AttackRule = (_view, attack, sum) => {
  const talent = bestTalent(attack.attacker.sheet, ({ aim }) => aim?.(attack));
  if (talent) sum.add(talent.name, talent.aim?.(attack) ?? 0);
  sum.add('Enchanted weapon', attack.weapon.dx ?? 0);
};

export const dividedEffort: AttackRule = (_view, { offHand, sweeping }, sum) => {
  if (offHand) sum.add('Second attack', -4);
  if (sweeping) sum.add('Sweeping blow', -4);
};

function toughness(sheet: Sheet): Talent | undefined {
  return bestTalent(sheet, ({ stops }) => stops);
}

export const hardiness: AttackRule = (_view, { target }, sum) => {
  const talent = toughness(target.sheet);
  if (talent) sum.add(talent.name, talent.stops ?? 0);
};

/** A ready shield guards the front and a slung one the rear. Neither helps a figure that is down. */
export const shields: AttackRule = (_view, { attacker, target }, sum) => {
  const ready = shieldIn(target.ready);
  const slung = shieldIn(target.slung);
  if ((!ready && !slung) || target.posture !== 'standing') return;
  const arc = arcFrom(target, attacker.hex);
  if (ready && arc === 'front') sum.add(ready.name, ready.stops);
  if (slung && arc === 'rear') sum.add('Slung shield', slung.stops);
};

export function frontalStops({ sheet, ready }: Outfit): number {
  return (sheet.armor?.stops ?? 0) + sheet.hide + (toughness(sheet)?.stops ?? 0) + (shieldIn(ready)?.stops ?? 0);
}

/** Combat 7.5: the two were not next to each other when the round began. */
export function isCharge({ attacker, target, manner, weapon }: Attack): boolean {
  return weapon.kind === 'pole' && manner === 'strike' && attacker.turn.beganBeside?.includes(target.id) === false;
}

export function isFiery({ id, reach }: Weapon): boolean {
  return id === 'fireball' || reach === 'breath';
}

export function damage(_view: Scene, attack: Attack): DamageRoll {
  const { attacker, target, weapon } = attack;
  const { dice, plus } = damageIn(attacker, weapon);
  let knack = 0;
  for (const talent of talentsOf(attacker.sheet)) knack += talent.damage?.(attack) ?? 0;
  const scale = (isCharge(attack) ? 2 : 1) * (weapon.broken ? 0.5 : 1);
  return { dice, plus: plus + knack, scale: isFiery(weapon) && effectNamed(target, 'fireproofing') ? 0 : scale };
}
