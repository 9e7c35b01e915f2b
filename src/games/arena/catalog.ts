/** An edition's tables, as entries for `tenfoot list` and the reference. */
import type { CatalogEntry } from '../../core/module.ts';
import { counted, signed } from '../../core/words.ts';
import type { Monster, Race, Tables } from './edition.ts';
import { type Armor, damageText, isWeapon, type Shield, type Weapon } from './gear.ts';

function summary(...parts: (string | false | 0 | null | undefined)[]): string {
  return parts.filter(Boolean).join(', ');
}

function rateOfFire({ quickAt, reload }: Weapon): string | undefined {
  if (quickAt === null) return undefined;
  if (reload === 0) return `two shots a turn at adjDX ${quickAt}`;
  return `${counted(reload, 'turn')} to reload, one fewer at adjDX ${quickAt}`;
}

function weaponEntry(weapon: Weapon): CatalogEntry {
  const { id, name, kind, st, hands, throwable, jabs, inBrawl, parries } = weapon;
  const damage = damageText(weapon.damage);
  return {
    id,
    name,
    summary: summary(
      damage,
      st && `ST ${st}`,
      kind !== 'hand' && `${kind} weapon`,
      hands === 2 && 'two-handed',
      throwable && 'can be thrown',
      jabs && 'can jab',
      parries && `parries ${counted(parries, 'hit')}`,
      inBrawl && `${damageText(inBrawl)} hand to hand`,
      rateOfFire(weapon),
    ),
    kind,
    damage,
    st,
    hands,
    throwable,
  };
}

function shieldEntry({ id, name, stops, dx }: Shield): CatalogEntry {
  const stopped = `Stops ${counted(stops, 'hit')} from the front, or from the rear when slung`;
  return { id, name, summary: summary(stopped, dx && `${signed(dx)} DX when ready`), stops, dx };
}

function armorEntry({ id, name, stops, dx, ma }: Armor): CatalogEntry {
  return {
    id,
    name,
    summary: summary(`Stops ${counted(stops, 'hit')}`, `${signed(dx)} DX`, `MA ${ma}`),
    stops,
    dx,
    ma,
  };
}

function monsterEntry(monster: Monster): CatalogEntry {
  const { id, name, st, dx, ma, traits, note } = monster;
  const weapon = traits.natural ?? monster.arms?.(st).find(isWeapon);
  const attack = weapon ? `${weapon.name.toLowerCase()} ${damageText(weapon.damage)}` : null;
  const stops = traits.hide ?? 0;
  const words = summary(`ST ${st}`, `DX ${dx}`, `MA ${ma}`, attack, stops && `stops ${stops}`, note);
  return { id, name, summary: words, st, dx, ma, stops, attack, size: traits.size ?? 1 };
}

function raceEntry({ id, name, leastSt, leastDx, points, note }: Race): CatalogEntry {
  const words = summary(`${points} points`, `ST at least ${leastSt}`, `DX at least ${leastDx}`, note);
  return { id, name, summary: words, leastSt, leastDx, points };
}

export function catalogOf(tables: Tables, terms: readonly CatalogEntry[]): Record<string, readonly CatalogEntry[]> {
  return {
    weapons: tables.weapons.map(weaponEntry),
    armor: tables.armor.map(armorEntry),
    shields: tables.shields.map(shieldEntry),
    monsters: tables.monsters.map(monsterEntry),
    races: tables.races.map(raceEntry),
    terms,
  };
}
