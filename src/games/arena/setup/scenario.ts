/** From a scenario file to the setup of a fight. */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { toId } from '../../../core/names.ts';
import type { ReportFault } from '../../../core/scenario.ts';
import { fields, givenName, oneOf } from '../../../core/schema.ts';
import { type Direction, directionTo, distance, type Hex, hexAt } from '../../../hex/index.ts';
import type { Edition, Tables } from '../edition.ts';
import type { ArenaMap, ArenaSetup, Entrant, HouseRules, Stakes } from '../state.ts';
import type { ArenaFigureDocument } from './figure-document.ts';
import { mapSchema } from './map-document.ts';
import { doorsOf, middleOf, Muster, type Place } from './placement.ts';
import type { Outfit } from './sheet.ts';
import { type VictoryDocument, victorySchema, withVictory } from './victory.ts';

export interface SideDocument<Document> {
  readonly name: string;
  readonly figures: readonly Document[];
}

export interface ArenaDocument<Document> {
  readonly start?: 'engaged';
  readonly map?: ArenaMap;
  readonly stakes: Stakes;
  readonly options?: HouseRules;
  readonly victory?: VictoryDocument;
  readonly sides: readonly SideDocument<Document>[];
}

export function sideSchema<Document>(figure: z.ZodType<Document>): z.ZodType<SideDocument<Document>> {
  return fields({ name: givenName, figures: z.array(figure).min(1, 'A side needs at least one figure.') });
}

/** The top-level keys that every edition has, besides its own `options`. */
export function arenaFields(tables: Tables): {
  map: z.ZodOptional<z.ZodType<ArenaMap>>;
  stakes: z.ZodType<Stakes>;
  victory: typeof victorySchema;
} {
  return {
    map: mapSchema(tables).optional(),
    stakes: oneOf('stakes', ['death', 'arena', 'practice'], { 'to-the-death': 'death' }).default('death'),
    victory: victorySchema,
  };
}

interface Recruit extends Outfit {
  readonly id: string;
  readonly side: number;
  readonly entry: number;
  readonly document: ArenaFigureDocument;
  /** The first of a `count` stands on its `at`, and the rest around it. */
  readonly leads: boolean;
}

/** One recruit for each figure, with namesakes numbered so that the story can tell them apart. */
function recruitsOf<Document extends ArenaFigureDocument>(
  sides: readonly SideDocument<Document>[],
  outfit: (document: Document) => Outfit,
): Recruit[] {
  const listed = sides.flatMap(({ figures }, side) =>
    figures.flatMap((document, entry) => {
      const recruit = { ...outfit(document), side, entry, document };
      return Array.from({ length: document.count ?? 1 }, (_, index) => ({ ...recruit, leads: index === 0 }));
    }),
  );
  const namesakes = new Map<string, number>();
  for (const { sheet } of listed) namesakes.set(sheet.name, (namesakes.get(sheet.name) ?? 0) + 1);
  const numbered = new Map<string, number>();
  const ids = new Set<string>();
  return listed.map((recruit) => {
    let { name } = recruit.sheet;
    numbered.set(name, (numbered.get(name) ?? 0) + 1);
    if (namesakes.get(name) !== 1) name = `${name} ${numbered.get(name)}`;
    let id = toId(name) || 'figure';
    while (ids.has(id)) id += `-${ids.size}`;
    ids.add(id);
    return { ...recruit, id, sheet: { ...recruit.sheet, name } };
  });
}

function placeAll(
  recruits: readonly Recruit[],
  map: ArenaMap,
  doors: readonly Hex[][],
  engaged: boolean,
): Map<Recruit, Place | undefined> {
  const muster = new Muster(map);
  const middle = middleOf(map.hexes);
  const places = new Map<Recruit, Place | undefined>();
  const wished = ({ document: { at } }: Recruit): Hex | undefined => at && hexAt(...at);
  const towardsFoe = (side: number, hex: Hex): Direction => {
    const foes = recruits.filter((other) => other.side !== side).map((foe) => wished(foe) ?? doors[foe.side]?.[0]);
    const nearest = foes.reduce((a = middle, b = middle) => (distance(hex, b) < distance(hex, a) ? b : a));
    return directionTo(hex, nearest ?? middle);
  };
  for (const recruit of recruits) {
    const { document, sheet, side, leads } = recruit;
    const hex = wished(recruit);
    if (hex === undefined || !leads) continue;
    const facing = document.facing ?? towardsFoe(side, hex);
    places.set(recruit, muster.take(sheet.size, hex, facing, document.facing === undefined));
  }
  const lines = doors.map((door, side) =>
    engaged
      ? muster.battleLine(side, doors.length, map.east)
      : { hexes: muster.around(door), facingFrom: (hex: Hex) => directionTo(hex, middle) },
  );
  const beside = new Map<Hex, Hex[]>();
  for (const recruit of recruits.filter((each) => !places.has(each))) {
    const { document, sheet, side } = recruit;
    const line = must(lines[side], 'a side');
    const at = wished(recruit);
    if (at !== undefined && !beside.has(at)) beside.set(at, muster.around([at]));
    const facingFrom = (hex: Hex): Direction =>
      document.facing ?? (at === undefined ? line.facingFrom(hex) : towardsFoe(side, hex));
    places.set(recruit, muster.takeFirst(sheet.size, (at !== undefined && beside.get(at)) || line.hexes, facingFrom));
  }
  return places;
}

export function arenaSetup<Document extends ArenaFigureDocument>(
  edition: Edition,
  file: ArenaDocument<Document>,
  outfit: (document: Document) => Outfit,
  report: ReportFault,
): ArenaSetup {
  const map = file.map ?? must(Object.values(edition.tables.maps)[0], 'a map');
  const doors = doorsOf(map, file.sides.length);
  const recruits = recruitsOf(file.sides, outfit);
  const places = placeAll(recruits, map, doors, file.start === 'engaged');
  const reported = new Set<ArenaFigureDocument>();
  const figures = recruits.flatMap((recruit): Entrant[] => {
    const { id, side, entry, document, sheet, ready, slung, leads } = recruit;
    const path = ['sides', side, 'figures', entry];
    if (leads && file.stakes === 'practice' && [...ready, ...slung].some(({ kind }) => kind === 'missile')) {
      report(path, 'Practice combat allows no missile weapons.');
    }
    const place = places.get(recruit);
    if (place) return [{ id, side, sheet, ready, slung, ...place, origin: { entry, document } }];
    if (reported.has(document)) return [];
    reported.add(document);
    if (document.at && leads) report([...path, 'at'], `${sheet.name} cannot start there: it is off the map or taken.`);
    else report(path, `The map has no room for ${sheet.name}.`);
    return [];
  });
  const sides = file.sides.map(({ name }, side) => ({ name, door: doors[side] ?? [] }));
  const setup = { edition: edition.id, map, stakes: file.stakes, options: file.options ?? {}, sides, figures };
  return withVictory(setup, file.victory, report);
}
