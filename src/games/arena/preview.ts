/** What an action would involve, for showing before it is taken. */
import type { Modifier } from '../../core/modifiers.ts';
import type { OptionAction } from './actions.ts';
import { type Attack, type DamageRoll, isRanged } from './attack.ts';
import { chanceToMiss } from './combat/blow.ts';
import { brawlersWith } from './combat/brawl.ts';
import { expectedHits, hitsStopped } from './combat/damage.ts';
import { lineOfFlight } from './combat/flight.ts';
import { adjDx, chanceToRoll, diceToHit, neededToHit } from './combat/rolls.ts';
import { editionOf } from './edition.ts';
import { hasFront } from './facing.ts';
import { figureOf, shieldIn } from './figure.ts';
import type { Destination } from './movement/reach.ts';
import { actionsOf, attackOf, optionFor } from './options/choices.ts';
import { breaksFreeOn, DRAWS_DAGGER_ON } from './options/hand-to-hand.ts';
import type { Figure, Scene } from './state.ts';
import { castingOf, neededToCast } from './magic/casting.ts';

/** A roll of `needed` or less. The modifiers add up to `needed`. */
export interface RollPreview {
  readonly modifiers: readonly Modifier[];
  readonly dice: number;
  readonly needed: number;
  readonly chance: number;
}

export interface AttackPreview extends RollPreview {
  readonly weapon: string;
  /** Null for a shield rush. */
  readonly damage: DamageRoll | null;
  readonly stopped: number;
  readonly expectedHits: number;
  /** Those whom a missile must get past first, with the chance that it does. */
  readonly inTheWay: readonly { readonly figure: Figure; readonly chance: number }[];
  /** The attacker's friends in a brawl with the target, whom it may hit instead. */
  readonly atRisk: readonly Figure[];
}

export function previewAttack(view: Scene, attack: Attack, dice = diceToHit(attack)): AttackPreview {
  const modifiers: Modifier[] = [];
  const needed = neededToHit(view, attack, modifiers);
  const before = isRanged(attack) && !editionOf(view).figuresBlockMissiles ? lineOfFlight(view, attack).before : [];
  return {
    modifiers,
    dice,
    needed,
    chance: chanceToRoll(view, needed, dice),
    weapon: attack.weapon.name,
    damage: attack.manner === 'rush' ? null : editionOf(view).damage(view, attack),
    stopped: hitsStopped(view, attack),
    expectedHits: expectedHits(view, attack, dice),
    atRisk:
      attack.manner === 'brawl'
        ? []
        : brawlersWith(view, attack.target).filter(({ side }) => side === attack.attacker.side),
    inTheWay: before.map(({ figure }) => ({ figure, chance: chanceToMiss(view, { ...attack, target: figure }) })),
  };
}

/** The roll that a legal action calls for, if any. */
export function previewAction(view: Scene, action: OptionAction): AttackPreview | RollPreview | undefined {
  const attack = attackOf(view, action);
  if (attack) return previewAttack(view, attack);
  if (action.type === 'cast') {
    if (castingOf(view, action).spell.automatic) return { modifiers: [], dice: 0, needed: 0, chance: 1 };
    const modifiers: Modifier[] = [];
    const needed = neededToCast(view, castingOf(view, action), modifiers);
    return { modifiers, dice: 3, needed, chance: chanceToRoll(view, needed, 3) };
  }
  const oneDie = (needed: number): RollPreview => ({ modifiers: [], dice: 1, needed, chance: needed / 6 });
  if (action.type === 'draw-dagger') return oneDie(DRAWS_DAGGER_ON);
  return action.type === 'break-free' ? oneDie(breaksFreeOn(view, figureOf(view, action.figure))) : undefined;
}

/** Words for a legal action's button. */
export function labelOf(view: Scene, action: OptionAction): string {
  return optionFor(view, action.type)?.label(view, figureOf(view, action.figure), action) ?? action.type;
}

/** Each of the edition's options that a figure cannot take, and why. */
export function barredOptions(view: Scene, figure: Figure): { type: string; name: string; reason: string }[] {
  return editionOf(view)
    .options.filter((option) => !option.rare && actionsOf(view, figure, option).length === 0)
    .map((option) => {
      const [first] = option.barred(view, figure) ? [] : option.candidates(view, figure);
      const reason = option.barred(view, figure) ?? (first && option.refusal?.(view, figure, first));
      return { type: option.type, name: option.name, reason: reason ?? 'No enemy is in reach.' };
    });
}

/** The chance that a figure falls on its way somewhere. */
export function riskOf(view: Scene, figure: Figure, { stumbles }: Destination): number {
  return stumbles === 0 ? 0 : 1 - chanceToRoll(view, adjDx(view, figure), 3) ** stumbles;
}

/** The hits that a figure's armour, hide and shield stop from the front. */
export function frontalProtection(figure: Figure): number {
  const shield = hasFront(figure) ? shieldIn(figure.ready) : undefined;
  return (figure.sheet.armor?.stops ?? 0) + figure.sheet.hide + (shield?.stops ?? 0);
}
