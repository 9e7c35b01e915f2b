/** Where a creature's magic comes from: its memory and its items. Given a view's creature, this lists only what it knows. */
import { gearOf } from '../data/equipment.ts';
import { inUse } from '../characters/gear.ts';
import { type Creature, levelIn, levelOf, PARTY } from '../model/creature.ts';
import { has } from '../model/effect.ts';
import type { Item } from '../model/item.ts';
import { MAGIC_ITEMS } from '../treasure/data/items.ts';
import { itemName } from '../treasure/nature.ts';
import { devisedPower } from './devised.ts';
import { leastCasterLevel } from './lists.ts';
import { classOf, listOf } from './memory.ts';
import { type Power, POWERS } from './power.ts';
import type { Devised } from './state.ts';

export interface MagicSource {
  readonly power: Power;
  /** Absent for a spell in memory. */
  readonly item?: Item;
  readonly level: number;
  readonly clerical: boolean;
  /** What a use costs. A number is the uses allowed in a day. */
  readonly spends?: 'memory' | 'writing' | 'itself' | 'charge' | number;
  /** Uses left, if they are limited. */
  readonly left?: number;
}

/** The things that must be worn or in hand to work. */
export const WORN: ReadonlySet<string> = new Set([
  'ring',
  'amulet',
  'boots',
  'mantle',
  'gauntlets',
  'girdle',
  'helm',
  'broom',
  'carpet',
]);
const ARMS: ReadonlySet<string | undefined> = new Set(['weapon', 'launcher', 'ammunition', 'armor', 'shield']);
const SWORD_LEVEL = 8;
const SWORD_COSTS: Readonly<Record<string, 'charge' | 1>> = { wish: 'charge', 'finger-of-death': 1 };

export const isArms = ({ gear }: Item): boolean => ARMS.has(gearOf(gear)?.sort) && gear !== 'staff';

/** Whether an item may hold a secret, judged by its looks alone. */
export function isMystery(item: Item): boolean {
  return !item.known && item.name !== gearOf(item.gear)?.name;
}

const devisedIn = (holder: { readonly devised?: readonly Devised[] } | undefined, id: string): Devised | undefined =>
  holder?.devised?.find((spell) => spell.id === id);

function source(id: string, rest: Omit<MagicSource, 'power'>, devised?: Devised): MagicSource[] {
  const power = POWERS.get(id) ?? (devised && devisedPower(devised));
  return power ? [{ power, ...rest }] : [];
}

function counts(ids: readonly string[]): [id: string, count: number][] {
  return [...new Set(ids)].map((id) => [id, ids.filter((other) => other === id).length]);
}

function fromMemory(user: Creature, only?: string): MagicSource[] {
  const memorized = user.casting?.memorized.filter((id) => only === undefined || id === only);
  if (!memorized) return [];
  const list = listOf(user);
  const level = list ? levelIn(user, classOf(list)) : levelOf(user);
  const clerical = list !== undefined && list !== 'magic-user';
  return counts(memorized).flatMap(([id, left]) =>
    source(id, { level, clerical, spends: 'memory', left }, devisedIn(user.casting, id)),
  );
}

function fromItem(user: Creature, item: Item): MagicSource[] {
  const plain = { item, level: 6, clerical: false };
  if (user.side === PARTY && isMystery(item)) {
    return isArms(item)
      ? []
      : [...source('try-item', plain), ...(item.gear === 'potion' ? source('drink-unknown', plain) : [])];
  }
  const { nature } = item;
  if (!nature) return [];
  if (nature.unread && user.side === PARTY) return source('decipher', plain);
  const { list = 'magic-user', spells = [], mind, charges, used } = nature;
  const record = MAGIC_ITEMS.get(nature.seems ?? nature.id);
  const costing = (id: string, spends: MagicSource['spends'], level: number): MagicSource[] => {
    const left = typeof spends === 'number' ? spends - (used?.[id] ?? 0) : undefined;
    return source(id, { ...plain, level, spends, left: spends === 'charge' ? charges : left });
  };
  const swordCost = (id: string): MagicSource['spends'] => SWORD_COSTS[id] ?? 3;
  return [
    ...counts(spells).flatMap(([id, left]) =>
      source(
        id,
        {
          item,
          level: leastCasterLevel(list, id, devisedIn(nature, id)?.level),
          clerical: list !== 'magic-user',
          spends: 'writing',
          left,
        },
        devisedIn(nature, id),
      ),
    ),
    ...(record?.powers ?? []).flatMap((id) => costing(id, record?.spends, record?.level ?? 9)),
    ...(mind?.powers ?? []).flatMap((id) => costing(id, swordCost(id), SWORD_LEVEL)),
    ...(nature.id === 'potion-of-extra-curing' ? source('third-of-extra-curing', plain) : []),
    ...(nature.id === 'ring-of-spell-storing' ? source('store-spell', plain) : []),
    ...(nature.trove ? source('follow-map', plain) : []),
  ];
}

export function sourcesOf(user: Creature): MagicSource[] {
  return [...fromMemory(user), ...user.items.flatMap((item) => fromItem(user, item))];
}

export function sourceFor(
  user: Creature,
  use: { readonly power: string; readonly item?: string },
): MagicSource | undefined {
  const item = use.item === undefined ? undefined : user.items.find(({ id }) => id === use.item);
  const sources = use.item === undefined ? fromMemory(user, use.power) : item && fromItem(user, item);
  return sources?.find(({ power }) => power.id === use.power);
}

function armorRefusal(user: Creature): string | undefined {
  const armor = levelIn(user, 'magic-user') > 0 ? inUse(user, 'armor') : undefined;
  if (!armor || (user.kind === 'elf' && (armor.nature || isMystery(armor)))) return undefined;
  return `${user.name} cannot cast a magic-user’s spells in ${user.kind === 'elf' ? 'common armor' : 'armor'}.`;
}

function itemRefusal(user: Creature, item: Item, { power, spends, left }: MagicSource): string | undefined {
  const { nature } = item;
  if (!nature || (!item.known && user.side === PARTY)) return undefined;
  const name = itemName(item).toLowerCase();
  if ((WORN.has(item.gear) || nature.mind) && !item.inUse) return `The ${name} must be worn or in hand.`;
  if (left === 0)
    return spends === 'charge' ? `The ${name} has no charges left.` : `The ${name} can do that no more today.`;
  const users = MAGIC_ITEMS.get(nature.id)?.users;
  if (users && !users.some((classId) => levelIn(user, classId) > 0))
    return `Only a ${users.join(' or ')} can use the ${name}.`;
  if (item.gear !== 'scroll' || spends !== 'writing') return undefined;
  if (has(user, 'blind')) return `${user.name} cannot see to read.`;
  const canRead = listOf(user) === nature.list || (nature.list === 'magic-user' && levelIn(user, 'thief') >= 9);
  return canRead ? undefined : `${user.name} is no ${nature.list}, and cannot cast ${power.name} from a scroll.`;
}

/** Why the user cannot draw on this source at all, whatever the target. */
export function sourceRefusal(user: Creature, from: MagicSource): string | undefined {
  const drinking = from.item?.gear === 'potion';
  if (!drinking && has(user, 'witless')) return `${user.name} is in no state to work magic.`;
  if (!drinking && has(user, 'anti-magic')) return `No magic can pass the barrier around ${user.name}.`;
  if (has(user, 'gaseous')) return `${user.name} is a cloud of gas.`;
  if (from.item) return itemRefusal(user, from.item, from);
  return has(user, 'blind') && from.power.aim === 'foe' ? `${user.name} cannot see the target.` : armorRefusal(user);
}
