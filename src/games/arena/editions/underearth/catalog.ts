/** The game's tables, for `tenfoot list`, the reference and the builder. */
import type { CatalogEntry } from '../../../../core/module.ts';
import { capitalized, counted, signed } from '../../../../core/words.ts';
import { catalogOf } from '../../catalog.ts';
import { damageText } from '../../gear.ts';
import type { Spell } from '../../magic/spell.ts';
import { CRAFTS, dollars } from './characters/purse.ts';
import { SHIELDS, WEAPONS } from './data/arms.ts';
import { CREATURES, RACES } from './data/creatures.ts';
import { type Item, ITEMS } from './data/items.ts';
import { type Lore, SPELL_LIST } from './data/spell-list.ts';
import { UNDEREARTH_TABLES } from './data/tables.ts';
import { type Talent, talentNamed, TALENTS } from './data/talents.ts';
import { COMBAT_SPELLS } from './magic/spells.ts';
import { UNDEREARTH_TERMS } from './terms.ts';

export const NO_EFFECT = 'No effect in combat';

function talentEntry({ id, name, iq, cost, kind, effect, needs = {} }: Talent): CatalogEntry {
  const prerequisites = [
    needs.talent && talentNamed(needs.talent)?.name,
    needs.st && `ST ${needs.st}`,
    needs.adjDx && `DX ${needs.adjDx} in armor`,
  ].filter(Boolean);
  const needing = prerequisites.length > 0 ? `, needs ${prerequisites.join(' and ')}` : '';
  return {
    id,
    name,
    summary: `IQ ${iq}, costs ${cost}${needing}. ${effect ?? NO_EFFECT}.`,
    iq,
    cost,
    kind,
    prerequisites,
  };
}

function costText({ variable, cost, upkeep, turns, costFor }: Spell): string {
  const price = variable ? 'Any ST' : `${costFor ? 'From ' : ''}${cost} ST`;
  return `${price}${upkeep ? `, then ${upkeep} a round` : ''}${turns ? `, for ${counted(turns, 'round')}` : ''}`;
}

/** What a spell does, without its IQ. */
export function spellText({ id, use }: Lore): string {
  const spell = COMBAT_SPELLS.find((each) => each.id === id);
  if (spell) return `${costText(spell)}. ${spell.summary.replaceAll(/\bturn(s?\b)/g, 'round$1')}`;
  if (use === 'adventures') return `${NO_EFFECT}.`;
  const staff = WEAPONS.find((weapon) => weapon.id === id);
  const made = staff ? `a staff that does ${damageText(staff.damage)}` : CRAFTS.find((craft) => craft.id === id)?.what;
  return `Makes ${made}, before the fight.`;
}

function spellEntry(lore: Lore): CatalogEntry {
  const spell = COMBAT_SPELLS.find(({ id }) => id === lore.id);
  const numbers = spell && { kind: spell.kind, cost: spell.cost, upkeep: spell.upkeep };
  return { ...lore, summary: `IQ ${lore.iq}. ${spellText(lore)}`, ...numbers };
}

function itemEntry({ id, name, kind, price, effect }: Item): CatalogEntry {
  const cost =
    price === null ? 'Not for sale' : `${dollars(price)}${kind === 'enchantment' ? ', doubling with each +1' : ''}`;
  return { id, name, summary: `${cost}. ${capitalized(effect ?? NO_EFFECT)}.`, kind, price };
}

const shared = catalogOf(UNDEREARTH_TABLES, UNDEREARTH_TERMS);

/** The shared entries of one kind, each with more from the same row of this game's table. */
function amended<Row>(kind: string, rows: readonly Row[], more: (row: Row, summary: string) => object): CatalogEntry[] {
  return (shared[kind] ?? []).map((entry, place) => ({ ...entry, ...more(rows[place] as Row, entry.summary) }));
}

export const UNDEREARTH_CATALOG: Readonly<Record<string, readonly CatalogEntry[]>> = {
  talents: TALENTS.map(talentEntry),
  spells: SPELL_LIST.map(spellEntry),
  items: ITEMS.map(itemEntry),
  ...shared,
  weapons: amended('weapons', WEAPONS, ({ bothHands, talent = null }, summary) => ({
    summary: bothHands ? `${summary}, ${damageText(bothHands)} in both hands` : summary,
    talent,
  })),
  shields: amended('shields', SHIELDS, ({ dx }, summary) => ({
    summary: summary.replace(`${signed(dx)} DX when ready`, `${signed(dx)} DX even when slung`),
  })),
  monsters: amended('monsters', CREATURES, ({ iq, cost = null, standIn = false }, summary) => ({
    summary: `${summary}${cost ? `, costs ${cost}` : ''}${standIn ? ' (stand-in numbers)' : ''}`,
    iq,
    cost,
    standIn,
  })),
  races: amended('races', RACES, ({ leastIq }, summary) => ({
    summary: summary.replace(/DX at least \d+/, `$&, IQ at least ${leastIq}`),
    leastIq,
  })),
};
