/** The game's charts, and how a scenario file writes them. */
import { z } from 'zod';
import { looseKey, toId, unknownName } from '../../core/names.ts';
import { fields, givenName, oneOf, wholeNumber } from '../../core/schema.ts';

export const WEAPONS = ['sword', 'ax', 'hammer', 'dagger', 'bow', 'throwing-dagger'] as const;
export type Weapon = (typeof WEAPONS)[number];
export const weaponSchema = oneOf('weapon', WEAPONS, { axe: 'ax' });

export const COLUMNS = [...WEAPONS, 'monster'] as const;
export type Column = (typeof COLUMNS)[number];

export const CHITS = [
  'room-one-door',
  'room-opposite-doors',
  'room-adjacent-doors',
  'room-three-doors',
  'room-four-doors',
  'straight',
  'straight-one-door',
  'straight-two-doors',
  'corner',
  'corner-one-door',
  'corner-two-doors',
] as const;
export type ChitKind = (typeof CHITS)[number];

export const TRAPS = ['arrow', 'poisoned-arrow', 'gas', 'blast', 'oil', 'roll-twice'] as const;
export type Trap = (typeof TRAPS)[number];

/** So many dice plus a number, as in 2D6+1. */
export interface Amount {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
}

/** Each row holds from its own roll up to the next row's. */
export type Table<Cell> = readonly { readonly from: number; readonly cell: Cell }[];

export function lookUp<Cell>(table: Table<Cell>, roll: number): Cell {
  const row = table.findLast(({ from }) => from <= roll) ?? table[0];
  if (!row) throw new Error('A table has at least one row.');
  return row.cell;
}

export function amountText({ count, sides, plus }: Amount): string {
  if (count === 0) return String(plus);
  return `${count}D${sides}${plus > 0 ? '+' : ''}${plus === 0 ? '' : String(plus).replace('-', '−')}`;
}

const AMOUNT = /^(?:(\d{1,2})d([2-9]|[1-9]\d)([+-]\d{1,3})?|(\d{1,4}))$/;

const amount = z
  .union([z.string(), z.number()], 'Expected dice, such as 2D6+1.')
  .transform((given, context): Amount => {
    const match = AMOUNT.exec(String(given).toLowerCase().replace(/\s/g, '').replace('−', '-'));
    if (match)
      return { count: Number(match[1] ?? 0), sides: Number(match[2] ?? 6), plus: Number(match[3] ?? match[4] ?? 0) };
    context.addIssue({ code: 'custom', message: `"${given}" is not a number or dice, such as 2D6+1.` });
    return z.NEVER;
  });

const ROLLS = /^(\d{1,2})(?:[-–](\d{1,2})|(\+))?$/;

/** A mapping from rolls (`4`, `6-9`, `17+`) to cells, which must cover `least` to `most` exactly once. */
function table<Cell>(title: string, least: number, most: number, cell: z.ZodType<Cell>): z.ZodType<Table<Cell>> {
  return z.record(z.string(), cell).transform((cells, context) => {
    const fault = (path: string[], message: string): void => context.addIssue({ code: 'custom', path, message });
    const rows = Object.entries(cells).flatMap(([key, value]) => {
      const [, first, last, open] = ROLLS.exec(key.replace(/\s/g, '')) ?? [];
      const [from, to] = [Number(first), open ? most : Number(last ?? first)];
      if (from >= least && to >= from && to <= most) return { key, from, to, cell: value };
      fault([key], `${title} has a cell for "${key}", which is not a roll that it can get.`);
      return [];
    });
    let wanted = least;
    for (const { key, from, to } of rows.sort((one, other) => one.from - other.from)) {
      if (from > wanted) fault([key], `${title} has no cell for a roll of ${wanted}.`);
      if (from < wanted) fault([key], `${title} has two cells for a roll of ${from}.`);
      wanted = Math.max(wanted, to + 1);
    }
    const advice = most === Infinity ? ' End it with a row such as "17+".' : '';
    if (wanted <= most && wanted !== Infinity) fault([], `${title} has no cell for a roll of ${wanted}.${advice}`);
    return rows.map(({ from, cell: value }) => ({ from, cell: value }));
  });
}

function forEach<Key extends string, Value>(
  keys: readonly Key[],
  schema: (key: Key) => z.ZodType<Value>,
): z.ZodType<Record<Key, Value>> {
  return fields(Object.fromEntries(keys.map((key) => [key, schema(key)]))) as z.ZodType<Record<Key, Value>>;
}

const monster = fields({
  name: givenName,
  /** Its combat bonus. A monster with weapons has "W" on its counter instead. */
  bonus: wholeNumber(0, 30).default(0),
  weapons: z.array(weaponSchema).max(2).default([]),
  /** 8.9: it rolls a die for its weapon skill. */
  skilled: z.boolean().default(false),
  woundPoints: amount,
}).refine(({ weapons }) => weapons.length < 2 || weapons.includes('bow'), 'Of a monster’s two weapons, one is a bow.');

const treasure = fields({
  bezants: amount.optional(),
  times: wholeNumber(1, 1000).default(1),
  potions: wholeNumber(0, 9).default(0),
  magicWeapon: wholeNumber(0, 9).default(0),
});

const chance = wholeNumber(0, 6);
const encounter = fields({ monster: z.string().transform(toId), number: amount });

const chartFields = {
  combatResults: forEach(COLUMNS, (column) => table(`The ${column} column`, 1, Infinity, wholeNumber(0, 4))),
  monsters: z.array(monster).min(1).max(200),
  roomMonsters: table('The room monsters table', 2, 12, encounter),
  wanderingMonsters: table('The wandering monsters table', 2, 12, encounter),
  treasure: table('The treasure table', 2, 12, treasure),
  traps: table('The traps table', 1, 6, oneOf('trap', TRAPS)),
  chits: forEach(CHITS, () => wholeNumber(0, 200)),
  /** Each happens on this or less on one die. */
  chances: fields({ monstersInRoom: chance, monstersElsewhere: chance, trap: chance, disarm: chance }),
  /** The wounds that a potion heals. */
  potion: amount,
  training: fields({ cost: wholeNumber(1, 1000), mostWoundPoints: wholeNumber(1, 99), mostSkill: wholeNumber(1, 20) }),
};

export const chartsSchema = fields(chartFields);
export type Charts = z.output<typeof chartsSchema>;
export type MonsterKind = Charts['monsters'][number];

/** A scenario's `charts`: any of them, each one whole. */
export const replacementsSchema = fields(z.object(chartFields).partial().shape);

export function monsterKind(charts: Charts, name: string): MonsterKind | undefined {
  return charts.monsters.find((kind) => looseKey(kind.name) === looseKey(name));
}

export function unknownMonster(charts: Charts, name: string): string {
  const ids = charts.monsters.map((kind) => toId(kind.name));
  return unknownName('monster', name, ids);
}
