/** Spells, items, curses and monsters' traits all act through one record of hooks, found by the effect's id. */
import type { Modifier } from '../../../core/modifiers.ts';
import type { CombatHooks } from '../combat/hooks.ts';
import { registry } from '../engine/registry.ts';
import type { Game } from '../state.ts';
import type { Ability, Creature } from './creature.ts';
import type { Item } from './item.ts';

export interface Effect {
  /** Its key in some chapter's `effects`. */
  id: string;
  /** Its one number, if it has one: a bonus, a caster's level, hit points a turn. */
  power?: number;
  /** The id of the creature that caused it. */
  by?: string;
  data?: Record<string, string | number | boolean>;
  /** Left out of the party's view. */
  secret?: boolean;
}

export interface Condition extends Effect {
  /** Counts down. Without it the condition lasts until it is lifted. */
  minutes?: number;
}

/** An effect as it bears on one creature. */
export interface Bearing {
  readonly self: Creature;
  readonly effect: Effect;
  /** Present when the effect is this item's nature. */
  readonly item?: Item;
}

/** Plain facts that rules ask about with `has`. A chapter may add its own; these are the ones that exploring honours. */
export type Flag =
  | 'helpless'
  | 'blind'
  | 'invisible'
  | 'silent'
  | 'darkvision'
  | 'flying'
  | 'tireless'
  | 'mighty'
  | 'finds-traps'
  | 'finds-secret-doors'
  | 'senses-creatures'
  | 'reads-languages'
  | 'speaks-with-animals'
  | 'breathes-water'
  | 'hated'
  | 'no-healing'
  | 'stuck-fast'
  /** The party is not told when it will end. */
  | 'untimed'
  | (string & {});

export interface Hooks extends CombatHooks {
  /** As a sheet shows it: "Asleep". */
  readonly name: string;
  readonly summary?: string;
  /** What can lift it. */
  readonly sort?: 'spell' | 'curse' | 'disease' | 'poison' | 'charm';
  /** On an item, `stuck-fast` means that it cannot be put away, given or dropped. */
  readonly flags?: readonly Flag[];
  /** An item's hooks act from the pack too. */
  readonly whileCarried?: boolean;
  /** The radius that it lights, in feet. */
  readonly light?: number;
  /** Pounds of treasure that it holds at no weight. */
  readonly holds?: number;
  /** How many times longer natural healing takes. */
  healingTime?(bearing: Bearing): number;
  ability?(bearing: Bearing, ability: Ability, score: number): number;
  speed?(bearing: Bearing, inches: number): number;
  armorClass?(bearing: Bearing, armorClass: number): number;
  /** On the reaction of those whom the bearer's party meets. */
  reaction?(bearing: Bearing): Modifier | undefined;
  /** Whether it may turn this caster's spell back. */
  turnsSpells?(bearing: Bearing, caster: Creature): boolean;
  /** Called before the condition counts down. `minutes` may be weeks' worth. */
  onTime?(game: Game, bearing: Bearing, minutes: number): void;
  /** The condition has run out or been lifted. */
  onEnd?(game: Game, bearing: Bearing): void;
  /** An item has been picked up, or put on or taken in hand. */
  onTaken?(game: Game, bearing: Bearing): void;
  onEquipped?(game: Game, bearing: Bearing): void;
  /** The referee has answered a question whose `sequel` this effect is. */
  onAnswer?(game: Game, bearing: Bearing, yes: boolean): void;
}

export interface Active extends Bearing {
  readonly hooks: Hooks;
}

export function hooksOf(effect: Effect): Hooks | undefined {
  return registry.effects.get(effect.id);
}

/** The hooks of a magic item that is acting on its bearer. */
function hooksAtWork({ nature, inUse }: Item): Hooks | undefined {
  const hooks = nature && hooksOf(nature);
  return hooks && (inUse || hooks.whileCarried) ? hooks : undefined;
}

/** Its traits, conditions and items in use. Given a view's creature, this lists only what the viewer knows. */
export function effectsOn(self: Creature): Active[] {
  const active: Active[] = [];
  for (const effect of self.traits) addActive(active, self, effect, hooksOf(effect));
  for (const effect of self.conditions) addActive(active, self, effect, hooksOf(effect));
  for (const item of self.items) if (item.nature) addActive(active, self, item.nature, hooksAtWork(item), item);
  return active;
}

function addActive(active: Active[], self: Creature, effect: Effect, hooks: Hooks | undefined, item?: Item): void {
  if (hooks) active.push({ self, effect, item, hooks });
}

/** The rules ask this more than anything else, so it builds no list. */
export function has({ traits, conditions, items }: Creature, flag: Flag): boolean {
  const bearers = registry.flagged.get(flag);
  if (!bearers) return false;
  for (const { id } of traits) if (bearers.has(id)) return true;
  for (const { id } of conditions) if (bearers.has(id)) return true;
  for (const item of items) if (item.nature && bearers.has(item.nature.id) && hooksAtWork(item)) return true;
  return false;
}

export function canAct(creature: Creature): boolean {
  return creature.status === 'alive' && !has(creature, 'helpless');
}

/** Like enchantments do not add up: the stronger and the longer stand. The caller tells of it. */
export function addCondition(creature: Creature, condition: Condition): void {
  const old = creature.conditions.find(({ id }) => id === condition.id);
  if (!old) return void creature.conditions.push(condition);
  const minutes = Math.max(old.minutes ?? Infinity, condition.minutes ?? Infinity);
  if ((condition.power ?? 0) >= (old.power ?? 0)) Object.assign(old, condition);
  if (minutes === Infinity) delete old.minutes;
  else old.minutes = minutes;
}

/** Lifts the conditions that match, and gives them back. */
export function endConditions(game: Game, self: Creature, matches: (condition: Condition) => boolean): Condition[] {
  const ended = self.conditions.filter(matches);
  if (ended.length > 0) self.conditions = self.conditions.filter((condition) => !ended.includes(condition));
  for (const effect of ended) hooksOf(effect)?.onEnd?.(game, { self, effect });
  return ended;
}
