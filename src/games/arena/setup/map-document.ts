/** A map as people write it: the name of a printed one, or their own. */
import { z } from 'zod';
import { looseKey, unknownName } from '../../../core/names.ts';
import { fields, givenName, wholeNumber } from '../../../core/schema.ts';
import { type Hex, hexAt, hexesOfMegahex, qOf, rOf } from '../../../hex/index.ts';
import type { Tables } from '../edition.ts';
import type { ArenaMap } from '../state.ts';
import { coordinates } from './figure-document.ts';

const WIDEST_MAP = 500;

const hex = coordinates.transform(([q, r]) => hexAt(q, r));
const megahex = z.tuple([wholeNumber(-200, 200), wholeNumber(-200, 200)], 'Expected a megahex as [a, b].');
const row = z
  .string()
  .max(2 * WIDEST_MAP, `A map can be at most ${WIDEST_MAP} hexes wide.`)
  .regex(/^ *([.#1-8]( +|$))*$/, 'Draw a row with "." for floor, "#" for wall and 1 to 8 for entrances, spaced apart.');

const drawnMap = fields({
  name: givenName.default('The field'),
  rows: z.array(row).max(WIDEST_MAP, `A map can have at most ${WIDEST_MAP} rows.`).default([]),
  megahexes: z.array(megahex).default([]),
  hexes: z.array(hex).default([]),
  walls: z.array(hex).default([]),
  pits: z.array(hex).default([]),
  doorway: z.array(hex).default([]),
  entrances: z.array(z.array(hex).min(1)).max(8).default([]),
  east: wholeNumber(0, 5).default(0),
  roofed: z.boolean().optional(),
});

/** Each row is indented by one character from the rows on either side, and its hexes are two characters apart. */
function* cellsOf(rows: readonly string[]): Generator<[Hex, string]> {
  for (const [r, text] of rows.entries()) {
    for (const [column, mark] of [...text].entries()) if (mark !== ' ') yield [hexAt((column - r) >> 1, r), mark];
  }
}

function spanOf(hexes: readonly Hex[], part: (hex: Hex) => number): number {
  const values = hexes.map(part);
  return values.reduce((a, b) => Math.max(a, b)) - values.reduce((a, b) => Math.min(a, b)) + 1;
}

function build(drawn: z.output<typeof drawnMap>): ArenaMap | string {
  const floor = new Set([...drawn.megahexes.flatMap(([a, b]) => hexesOfMegahex(hexAt(a, b))), ...drawn.hexes]);
  const entrances = drawn.entrances.map((entrance) => [...entrance]);
  for (const [cell, mark] of cellsOf(drawn.rows)) {
    if (mark !== '#') floor.add(cell);
    if (mark !== '#' && mark !== '.') (entrances[Number(mark) - 1] ??= []).push(cell);
  }
  for (const cell of entrances.flat()) floor.add(cell);
  for (const wall of [...drawn.walls, ...drawn.pits]) floor.delete(wall);
  const hexes = [...floor];
  if (hexes.length < 2) return 'A map needs some floor: give "rows", "megahexes" or "hexes".';
  const width = spanOf(hexes, (cell) => qOf(cell) + (rOf(cell) >> 1));
  if (Math.max(spanOf(hexes, rOf), width - 1) > WIDEST_MAP) return `A map can be at most ${WIDEST_MAP} hexes each way.`;
  const open = Array.from(entrances, (entrance = []) => entrance.filter((cell) => floor.has(cell)));
  const pits = drawn.pits.length > 0 ? { pits: drawn.pits } : {};
  const doorway = drawn.doorway.filter((cell) => floor.has(cell));
  const fittings = { ...pits, ...(doorway.length > 0 && { doorway }), ...(drawn.roofed && { roofed: true }) };
  return { name: drawn.name, hexes, entrances: open, east: drawn.east, ...fittings };
}

export function mapSchema({ maps }: Pick<Tables, 'maps'>): z.ZodType<ArenaMap> {
  return z
    .unknown()
    .meta({ description: 'The name of a map, or a map of your own.', examples: Object.keys(maps) })
    .transform((given, context) => {
      let map: ArenaMap | string;
      if (typeof given === 'string') {
        const known = Object.entries(maps).find(([id]) => looseKey(id) === looseKey(given));
        map = known?.[1] ?? unknownName('map', given, Object.keys(maps));
      } else {
        const drawn = drawnMap.safeParse(given);
        for (const { path, message } of drawn.error?.issues ?? []) context.addIssue({ code: 'custom', path, message });
        if (!drawn.success) return z.NEVER;
        map = build(drawn.data);
      }
      if (typeof map !== 'string') return map;
      context.addIssue({ code: 'custom', message: map });
      return z.NEVER;
    });
}
