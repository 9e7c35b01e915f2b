/** The DX adjustments and protections of Melee, section VII. An edition lists those that it uses. */
import { distance, megahexDistance } from '../../../hex/index.ts';
import { type Attack, isRanged } from '../attack.ts';
import { type AttackRule, editionOf, type FigureRule } from '../edition.ts';
import { approaches, arcFrom, fallenAt, nearestHex } from '../facing.ts';
import { mainGaucheOf, shieldIn, weaponOf } from '../figure.ts';
import type { Figure, Scene } from '../state.ts';

export const encumbrance: FigureRule = (_view, { sheet: { armor }, ready }, sum) => {
  const shield = shieldIn(ready);
  if (armor) sum.add(armor.name, armor.dx);
  if (shield) sum.add(shield.name, shield.dx);
};

export const reeling: FigureRule = (_view, figure, sum) => {
  if (figure.reeling > 0) sum.add('Reeling from a wound', -2);
};

export const weakness: FigureRule = (view, figure, sum) => {
  if (figure.st <= editionOf(view).thresholds.weak) sum.add('Weak from wounds', -3);
};

export const badFooting: FigureRule = (view, figure, sum) => {
  if (figure.posture === 'standing' && fallenAt(view, figure.hex, figure)) sum.add('Standing on a body', -2);
};

export const proneCrossbow: FigureRule = (_view, figure, sum) => {
  if (figure.posture === 'prone' && !figure.downed && weaponOf(figure)?.reload) sum.add('Prone with a crossbow', 1);
};

export const facingBonus: AttackRule = (_view, { attacker, target, manner }, sum) => {
  if (manner === 'shoot' || manner === 'spell' || manner === 'breath') return;
  if (manner === 'brawl') return sum.add('Hand to hand', 4);
  const arc = arcFrom(target, attacker.hex);
  if (arc === 'side') sum.add('From the side', 2);
  if (arc === 'rear') sum.add(target.posture === 'standing' ? 'From behind' : 'Target is down', 4);
};

export const elusiveTarget: AttackRule = (_view, { target }, sum) => sum.add('Hard to hit', target.sheet.elusive);

export const offHand: AttackRule = (_view, attack, sum) => {
  if (attack.offHand) sum.add('Left hand', -4);
};

export const thrower: AttackRule = (_view, { attacker, manner }, sum) => {
  if (manner === 'throw') sum.add('Born thrower', attacker.sheet.throwing);
};

/** A pole weapon's blow at an enemy that has just closed with its wielder. */
export function meetsCharge({ attacker, target, manner, weapon }: Attack): boolean {
  return weapon.kind === 'pole' && manner === 'strike' && target.turn.charged.includes(attacker.id);
}

/** A pole weapon's blow at an enemy that its wielder has just closed with. */
export function isPoleCharge({ attacker, target, manner, weapon }: Attack): boolean {
  return weapon.kind === 'pole' && manner === 'strike' && attacker.turn.charged.includes(target.id);
}

export const setAgainstCharge: AttackRule = (_view, attack, sum) => {
  if (meetsCharge(attack) && attack.attacker.turn.moved === 0) sum.add('Set against a charge', 2);
};

/** The body that the target of a missile lies or kneels behind. */
export function shelterOf(view: Scene, attack: Attack): Figure | undefined {
  const { attacker, target } = attack;
  if (!isRanged(attack) || target.posture === 'standing' || target.brawl !== null) return undefined;
  return approaches(nearestHex(target, attacker.hex), attacker.hex)
    .map((hex) => (hex === attacker.hex ? undefined : fallenAt(view, hex, target)))
    .find((body) => body !== undefined);
}

export const shelter: AttackRule = (view, attack, sum) => {
  if (shelterOf(view, attack)) sum.add('Sheltering behind a body', -4);
};

export const range: AttackRule = (_view, { attacker, target, manner }, sum) => {
  const aim = nearestHex(target, attacker.hex);
  if (manner === 'throw' || manner === 'breath') sum.add('Range', -distance(attacker.hex, aim));
  else sum.add('Range', -Math.max(0, (megahexDistance(attacker.hex, aim) - 1) >> 1));
};

export const armor: AttackRule = (_view, { target: { sheet } }, sum) => {
  if (sheet.armor) sum.add(sheet.armor.name, sheet.armor.stops);
  sum.add('Hide', sheet.hide);
};

/** A ready shield guards the front, and a slung one the rear. */
export const shields: AttackRule = (_view, { attacker, target, reversedBy }, sum) => {
  const ready = shieldIn(target.ready);
  const slung = shieldIn(target.slung);
  if (!ready && !slung) return;
  const arc = arcFrom(target, (reversedBy ?? attacker).hex);
  if (ready && arc === 'front') sum.add(ready.name, ready.stops);
  if (slung && arc === 'rear') sum.add('Slung shield', slung.stops);
};

export const parry: AttackRule = (_view, attack, sum) => {
  const dagger = mainGaucheOf(attack.target);
  if (!dagger || isRanged(attack) || attack.weapon.hands > 1) return;
  if (arcFrom(attack.target, attack.attacker.hex) === 'front') sum.add(dagger.name, dagger.parries);
};
