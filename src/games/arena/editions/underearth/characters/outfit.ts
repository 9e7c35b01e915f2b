/** From a written character to its sheet and gear. */
import { sumBy } from '../../../../../core/lists.ts';
import { signed } from '../../../../../core/words.ts';
import { type Armor, type Damage, type Gear, isWeapon, type Shield, type Weapon } from '../../../gear.ts';
import { type Outfit, outfitOf } from '../../../setup/sheet.ts';
import type { Sheet } from '../../../state.ts';
import { type Item, itemNamed } from '../data/items.ts';
import { WEAPONS } from '../data/arms.ts';
import { loreOf } from '../data/spell-list.ts';
import { UNDEREARTH_TABLES } from '../data/tables.ts';
import { talentsOf } from '../data/talents.ts';
import { talentFor } from '../hands.ts';
import { ITEM_SPELLS } from '../magic/items.ts';
import type { OptionalRules } from '../shapes.ts';
import {
  attributesOf,
  type Character,
  creatureOf,
  isWizard,
  peopleOf,
  type Possession,
  possessionsOf,
} from './document.ts';

const HUMAN_MA = 10;

/** Character module 9.2 and 10.2: the least ST, what it takes off each DX penalty, and the MA that it adds. */
const GREAT_STRENGTH = [
  { st: 26, dx: 3, ma: 4 },
  { st: 22, dx: 2, ma: 2 },
  { st: 18, dx: 1, ma: 1 },
];

export function takesPoison(gear: Gear): boolean {
  return (
    isWeapon(gear) && (gear.kind === 'pole' || gear.kind === 'missile' || /^(sword|knife)$/.test(gear.talent ?? ''))
  );
}

export function takesArrows(gear: Gear): boolean {
  return isWeapon(gear) && gear.talent === 'bow' && gear.hands === 2;
}

/** Which gear an item could be put on. Undefined for an item that stands alone. */
export function bearersOf(item: Item): ((gear: Gear | Armor) => boolean) | undefined {
  const isArm = (gear: Gear | Armor): gear is Weapon => 'damage' in gear;
  if (item.id === 'enchanted-armor') return (gear) => !isArm(gear);
  if (item.id === 'enchanted-weapon') return (gear) => isArm(gear) && gear.kind !== 'gem';
  if (item.id === 'weapon-poison') return (gear) => isArm(gear) && takesPoison(gear);
  return item.arrow && ((gear) => isArm(gear) && takesArrows(gear));
}

/** The place of the gear that an item is on: the one named, or else the first that suits it. */
export function bearerOf(possession: Possession, gear: readonly (Gear | Armor)[]): number {
  const item = itemNamed(possession.item);
  const suits = item && bearersOf(item);
  return suits ? gear.findIndex((each) => suits(each) && each.id === (possession.on ?? each.id)) : -1;
}

/** An enchantment's total. One that gives no numbers is +1. */
export function strengthOf({ dx = 0, damage = 0, stops = 0 }: Possession): number {
  return dx + damage + stops || 1;
}

function enchanted(weapon: Weapon, possession: Possession): Weapon {
  const { dx = 0 } = possession;
  const extra = strengthOf(possession) - dx;
  const more = ({ dice, plus }: Damage): Damage => ({ dice, plus: plus + extra });
  return {
    ...weapon,
    name: `${weapon.name} ${signed(dx + extra)}`,
    damage: more(weapon.damage),
    ...(weapon.bothHands && { bothHands: more(weapon.bothHands) }),
    dx,
    enchanted: true,
  };
}

function improved(gear: Gear | Armor, possession: Possession): Gear | Armor {
  if (!('damage' in gear)) {
    const extra = strengthOf(possession);
    return { ...gear, name: `${gear.name} ${signed(extra)}`, stops: gear.stops + extra, enchanted: true } as Shield;
  }
  if (possession.item === 'enchanted-weapon') return enchanted(gear, possession);
  if (gear.kind !== 'missile') return { ...gear, poisoned: true };
  return { ...gear, arrows: [...(gear.arrows ?? []), itemNamed(possession.item)?.arrow ?? 'poisoned-arrow'] };
}

function raisedBy(items: readonly Item[], key: 'st' | 'dx' | 'iq' | 'ma'): number {
  const raising = items.filter(({ raises }) => raises?.key === key);
  const bestRing = Math.max(0, ...raising.map(({ kind, raises }) => (kind === 'ring' ? (raises?.by ?? 0) : 0)));
  const doses = raising.filter(({ kind }) => kind !== 'ring');
  return bestRing + sumBy(doses.slice(0, doses[0]?.most), ({ raises }) => raises?.by ?? 0);
}

/** A wizard who knows a staff spell has that staff, in hand unless its gear is given. */
export function withStaff(character: Character): Character {
  const { spells = [], ready, slung = [] } = character;
  const staff = WEAPONS.findLast(({ id }) => spells.includes(id))?.id;
  if (!staff || [...(ready ?? []), ...slung].some((id) => id.startsWith('staff'))) return character;
  return ready ? { ...character, slung: [...slung, staff] } : { ...character, ready: [staff] };
}

/** Combat 18.3: whoever knows a large barrier knows its smaller forms. */
function withSmallerForms(spell: string): string[] {
  const [, hexes, kind] = /^([37])-hex-(.*)/.exec(spell) ?? [];
  if (!kind) return [spell];
  return [kind === 'wall' ? 'create-wall' : kind, `3-hex-${kind}`, `${hexes}-hex-${kind}`];
}

/** The spells that it can cast in a fight, and the items that it can set off like spells. */
function castable({ spells = [] }: Character, items: readonly Item[]): string[] {
  const known = spells.filter((id) => loreOf(id)?.use === 'combat').flatMap(withSmallerForms);
  return [
    ...new Set([
      ...known,
      ...items.filter(({ id }) => ITEM_SPELLS.some((spell) => spell.id === id)).map(({ id }) => id),
    ]),
  ];
}

function creatureSheet(sheet: Sheet, character: Character, rules: OptionalRules): Sheet {
  const plain = rules.creatures === false;
  return {
    ...sheet,
    ...(sheet.teleports && { teleports: character.ma === undefined && !plain }),
    ...(plain && { limbs: [] }),
  };
}

function personSheet(sheet: Sheet, character: Character, gear: readonly Gear[], rules: OptionalRules): Sheet {
  const people = peopleOf(rules.nonHumans === false ? {} : character);
  // A figure that is not held to the rules of character generation knows how to use whatever it carries.
  const assumed = character.custom ? gear.flatMap((item) => talentFor(item) ?? []) : [];
  const talents = [...new Set([...(character.talents ?? []), ...assumed, people.id])];
  const might = character.greatStrength === false ? undefined : GREAT_STRENGTH.find(({ st }) => sheet.st >= st);
  const unarmored = people.ma?.none ?? HUMAN_MA;
  const armored = sheet.armor ? (people.ma?.[sheet.armor.id] ?? sheet.armor.ma) + (might?.ma ?? 0) : unarmored;
  const running = sumBy(talentsOf({ talents }), ({ ma = 0 }) => ma);
  return { ...sheet, talents, brawn: might?.dx ?? 0, ma: Math.min(armored, unarmored) + running };
}

export function outfitCharacter(written: Character, rules: OptionalRules = {}): Outfit {
  const character = withStaff(written);
  const isUsed = ({ item }: Possession): boolean =>
    (item === 'weapon-poison' ? rules.poison : rules.magicItems) !== false;
  const possessions = possessionsOf(character).filter(isUsed);
  const items = possessions.flatMap(({ item }) => itemNamed(item) ?? []);
  const plain = outfitOf(UNDEREARTH_TABLES, character);
  const gear = [...(plain.sheet.armor ? [plain.sheet.armor] : []), ...plain.ready, ...plain.slung];
  for (const possession of possessions) {
    const place = bearerOf(possession, gear);
    if (place >= 0) gear[place] = improved(gear[place] as Gear | Armor, possession);
  }
  const armor = plain.sheet.armor && (gear.shift() as Armor);
  const carried = [...(gear as Gear[]), ...items.flatMap((item) => item.gear ?? [])];
  const { st, dx, iq } = attributesOf(character);
  const charms = items.filter(({ kind, effect, raises }) => /^(ring|alchemical)$/.test(kind) && effect && !raises);
  const spells = castable(character, items);
  const common: Sheet = {
    ...plain.sheet,
    name: character.name ?? (isWizard(character) && !character.monster ? 'Wizard' : plain.sheet.name),
    st: st + raisedBy(items, 'st'),
    dx: dx + raisedBy(items, 'dx'),
    iq: iq + raisedBy(items, 'iq'),
    armor,
    ...(isWizard(character) && { isWizard: true }),
    ...(spells.length > 0 && { spells }),
    ...(charms.length > 0 && { charms: [...new Set(charms.map(({ id }) => id))] }),
  };
  const sheet = creatureOf(character)
    ? creatureSheet(common, character, rules)
    : personSheet(common, character, carried, rules);
  return {
    sheet: { ...sheet, ma: sheet.ma + raisedBy(items, 'ma') },
    ready: carried.slice(0, plain.ready.length),
    slung: carried.slice(plain.ready.length),
  };
}
