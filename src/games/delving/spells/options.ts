/** What a creature can cast or use just now, on whom, and why not. It reads only a view. */
import { fieldOf, inchesBetween, inMelee } from '../combat/field.ts';
import { findCreature } from '../engine/game.ts';
import { type Creature, isAlive } from '../model/creature.ts';
import { canAct, has } from '../model/effect.ts';
import { itemName } from '../treasure/nature.ts';
import type { DelvingView } from '../view.ts';
import { type Choice, isByTouch, type Power } from './power.ts';
import { type MagicSource, sourceFor, sourceRefusal, sourcesOf } from './sources.ts';
import type { Use } from './use.ts';

/** One line of a menu of magic. A `Use` is its `power` and `item`, with one of its targets and choices if it has any. */
export interface MagicOption {
  readonly power: string;
  readonly item?: string;
  readonly name: string;
  readonly summary: string;
  /** The item's name. Absent for a spell in memory. */
  readonly from?: string;
  /** Castings or charges left, if they are limited. */
  readonly left?: number;
  /** Why it cannot be used just now on anyone. */
  readonly refusal?: string;
  /** Absent if it is not aimed. */
  readonly targets?: readonly { readonly id: string; readonly refusal?: string }[];
  readonly choices?: readonly Choice[];
  /** The player must type the `choice`. */
  readonly asks?: Power['asks'];
}

function momentRefusal(view: DelvingView, user: Creature, from: MagicSource): string | undefined {
  const { power, spends, item } = from;
  if (!canAct(user)) return `${user.name} can do nothing just now.`;
  const refusal = sourceRefusal(user, from);
  if (refusal) return refusal;
  if (!view.battle) {
    if (view.encounter && power.when !== 'parley') return 'There is no time for that, short of a fight.';
    return power.when === 'battle' || power.aim === 'foe' ? `${power.name} is for a fight.` : undefined;
  }
  if (power.when === 'leisure' || power.aim === 'fallen') return `${power.name} cannot be used in a fight.`;
  const spoken = spends === 'memory' || item?.gear === 'scroll';

  return spoken && !isByTouch(power.id) && inMelee(fieldOf(view), user)
    ? `${user.name} cannot cast a spell in melee.`
    : undefined;
}

function isCandidate({ aim }: Power, user: Creature, other: Creature): boolean {
  const friend = other.side === user.side;
  if (aim === 'fallen') return friend && (other.status === 'dead' || other.status === 'stone');
  if (!isAlive(other) || has(other, 'out-of-reach')) return false;
  return { self: other === user, friend, foe: !friend, anyone: true }[aim];
}

function targetRefusal(
  view: DelvingView,
  user: Creature,
  { power, item, clerical }: MagicSource,
  target: Creature,
): string | undefined {
  if (!isCandidate(power, user, target)) return `${power.name} cannot be aimed at ${target.name}.`;
  if (target.side !== user.side) {
    if (!view.battle) return 'That would start a fight.';
    if (inchesBetween(fieldOf(view), user, target) > ((clerical && power.clericRange) || power.range || 1))
      return `${target.name} is out of ${power.range ? 'range' : 'reach'}.`;
    const unseen = has(target, 'invisible') && (!has(user, 'sees-invisible') || has(target, 'undetectable'));
    if (unseen && !power.area) return `${user.name} cannot see ${target.name}.`;
  }
  return power.unfit?.(target, view, user, item);
}

function optionOf(view: DelvingView, user: Creature, from: MagicSource): MagicOption {
  const { power, item, left } = from;
  const { id, name, summary, asks, aim } = power;
  const aimed = Object.values(view.creatures)
    .filter((other) => isCandidate(power, user, other))
    .map((other) => ({ id: other.id, refusal: targetRefusal(view, user, from, other) }));
  const choices = power.choices?.(view, user, item);
  const noTarget = aimed.every(({ refusal }) => refusal)
    ? (aimed[0]?.refusal ?? `There is nobody to use ${name} on.`)
    : undefined;
  const refusal =
    momentRefusal(view, user, from) ??
    noTarget ??
    (choices?.length === 0 ? `There is nothing to use ${name} on.` : undefined);
  const targets = aim === 'self' ? undefined : aimed;
  return {
    power: id,
    item: item?.id,
    name,
    summary,
    from: item && itemName(item),
    left,
    refusal,
    targets,
    choices,
    asks,
  };
}

export function magicOptions(view: DelvingView, user: Creature): MagicOption[] {
  return sourcesOf(user).map((from) => optionOf(view, user, from));
}

export function useOf({ power, item }: Pick<Use, 'power' | 'item'>, target?: string, choice?: string): Use {
  return {
    power,
    ...(item !== undefined && { item }),
    ...(target !== undefined && { target }),
    ...(choice !== undefined && { choice }),
  };
}

/** Every legal use, with a sample wherever words are asked for. `view.battle` says whether it is fighting. */
export function usesOf(view: DelvingView, user: Creature): Use[] {
  return magicOptions(view, user).flatMap((option) => {
    if (option.refusal) return [];
    const targets = option.targets?.filter(({ refusal }) => !refusal).map(({ id }) => id) ?? [undefined];
    const choices = option.choices?.map(({ value }) => value) ?? [option.asks?.sample];
    return targets.flatMap((target) => choices.map((choice) => useOf(option, target, choice)));
  });
}

export function useRefusal(view: DelvingView, user: Creature, use: Use): string | undefined {
  const from = sourceFor(user, use);
  if (!from)
    return use.item === undefined
      ? `${user.name} has no such spell in mind.`
      : `${user.name} has nothing that can do that.`;
  const { power, item } = from;
  const target = use.target === undefined ? user : findCreature(view, use.target);
  if (!target || (use.target === undefined && (power.aim === 'foe' || power.aim === 'fallen'))) {
    return momentRefusal(view, user, from) ?? `${power.name} needs a target.`;
  }
  const refusal = momentRefusal(view, user, from) ?? targetRefusal(view, user, from, target);
  if (refusal) return refusal;
  if (power.asks) return use.choice?.trim() ? undefined : `${power.asks.prompt} It must be put in words.`;
  const choices = power.choices?.(view, user, item);
  if (!choices || choices.some(({ value }) => value === use.choice)) return undefined;
  return choices.length > 0
    ? `Choose from: ${choices.map(({ label }) => label).join(', ')}.`
    : `There is nothing to use ${power.name} on.`;
}
