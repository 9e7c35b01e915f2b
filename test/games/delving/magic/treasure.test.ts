import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { delving } from '../../../../src/games/delving/module.ts';
import { ARMOR } from '../../../../src/games/delving/treasure/data/arms.ts';
import * as hoards from '../../../../src/games/delving/treasure/data/hoards.ts';
import { ITEM_TABLES } from '../../../../src/games/delving/treasure/data/items.ts';
import * as swords from '../../../../src/games/delving/treasure/data/swords.ts';
import { CURSES } from '../../../../src/games/delving/treasure/data/writings.ts';
import {
  MAGIC_ITEM_IDS,
  makeMagicItem,
  rollGem,
  rollHoard,
  rollJewel,
} from '../../../../src/games/delving/treasure/hoard.ts';
import { magicItemPrice, seenItem } from '../../../../src/games/delving/treasure/nature.ts';

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const many = <T>(count: number, make: () => T) => Array.from({ length: count }, make);

/** Copper, silver and gold in thousands, gems and jewelry, as "needs:least-most"; then the throw needed for magic. */
const TABLE_4_1 = {
  A1: '5:1-4 5:1-6 5:1-12 4:3-36 4:1-8 5',
  A2: '5:1-4 5:1-4 5:1-6 4:2-40 4:1-10 3',
  A3: '- - 3:2-24 3:4-48 3:1-12 4',
  B: '4:1-8 5:1-4 5:1-2 5:1-4 5:1-1 6',
  C: '6:1-12 5:1-4 - 5:1-4 5:1-1 6',
  D: '6:1-4 6:1-10 3:1-6 5:1-8 5:1-2 6',
  E: '- 5:1-10 5:1-6 6:1-6 6:1-1 5',
  F: '- 6:1-12 4:1-10 6:3-30 6:1-6 5',
  G: '- - 2:3-36 5:2-12 5:1-8 5',
  H: '5:1-20 4:1-100 2:4-48 4:1-100 4:2-40 6',
  I: '- - - 4:2-16 4:1-4 6',
};

describe('treasure', () => {
  it('has tables that cover their dice', () => {
    const { GEM_VALUES, JEWELRY_VALUES, ANY_TREASURE, MAPS, CATEGORIES } = hoards;
    const tables = [
      GEM_VALUES,
      JEWELRY_VALUES,
      ANY_TREASURE,
      MAPS,
      CATEGORIES,
      ARMOR,
      CURSES,
      ...Object.values(ITEM_TABLES),
      ...Object.values(swords),
    ];
    expect(tables).toHaveLength(20);
    for (const { dice, sides, rows } of tables) {
      const bounds = rows.map(([upTo]) => upTo);
      expect(bounds).toEqual([...new Set(bounds)].sort((a, b) => a - b));
      expect(bounds[0]).toBeGreaterThanOrEqual(dice);
      expect(bounds.at(-1)).toBe(dice * sides);
    }
  });

  it.each(Object.entries(TABLE_4_1))('gives type %s the means of Table 4.1', (type, row) => {
    const random = seededDice(type);
    const rolled = many(3000, () => rollHoard(random, type));
    const columns = row.split(' ');
    (['copper', 'silver', 'gold', 'gems', 'jewelry'] as const).forEach((part, index) => {
      const amounts = rolled.map(({ [part]: amount }) => (Array.isArray(amount) ? amount.length : amount / 1000));
      if (columns[index] === '-') return expect(mean(amounts)).toBe(0);
      const [needs, least, most] = columns[index]!.split(/[:-]/).map(Number) as [number, number, number];
      const expected = (((7 - needs) / 6) * (least + most)) / 2;
      expect(Math.abs(mean(amounts) / expected - 1)).toBeLessThan(0.15);
      expect(Math.max(...amounts)).toBeLessThanOrEqual(most);
    });
    const withMagic = mean(rolled.map(({ items, maps }) => Math.sign(items.length + maps.length)));
    expect(withMagic).toBeCloseTo((7 - Number(columns[5])) / 6, 1);
  });

  it('values gems and jewelry by Tables 4.2 and 4.3', () => {
    const random = seededDice('gems');
    expect(mean(many(100_000, () => rollGem(random))) / 365.7).toBeCloseTo(1, 1);
    expect(mean(many(20_000, () => rollJewel(random))) / 4060).toBeCloseTo(1, 1);
  });

  it('makes every item, and neither its looks nor its price say what it is', () => {
    const random = seededDice('items');
    for (const id of MAGIC_ITEM_IDS) {
      const item = makeMagicItem(random, id)!;
      expect(item.nature!.id).toBe(id);
      expect(JSON.stringify(seenItem(item))).not.toMatch(/ of |\+|cursed|nature/i);
      expect(magicItemPrice(item)).toBe(25);
    }
  });

  it('gives a mind to swords that throw 7 or more, and a purpose to the greatest', () => {
    const random = seededDice('swords');
    const minds = many(3000, () => makeMagicItem(random, 'sword')!.nature!).flatMap(({ mind }) => mind ?? []);
    expect(minds.length / 3000).toBeCloseTo(21 / 36, 1);
    for (const { intelligence, ego, purpose, powers } of minds) {
      expect(purpose !== undefined).toBe(intelligence >= 9 && ego >= 9);
      if (purpose) expect([intelligence, ego]).toEqual([12, 12]);
      expect(powers.length).toBeGreaterThanOrEqual(Math.min(intelligence - 6, 3));
    }
  });

  it('generates a hoard with coins counted singly', () => {
    const { json, text } = delving.generators!.treasure!.generate(seededDice('3'), { type: 'H' });
    expect(Object.keys(json as object)).toEqual(
      expect.arrayContaining(['copper', 'silver', 'gold', 'gems', 'jewelry', 'maps', 'items']),
    );
    expect((json as { gold: number }).gold % 1000).toBe(0);
    expect(text()[0]).toMatch(/^Treasure type H/);
  });
});
