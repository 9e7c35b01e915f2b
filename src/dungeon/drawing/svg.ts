/** A dungeon as an SVG file: for `gen`, the editor and the referee's page. */
import { element, type Frame, type Svg, svgFile } from '../../core/svg.ts';
import {
  type Cell,
  type Door,
  type Dungeon,
  floorCells,
  type Ground,
  groundOf,
  groundWithOpen,
  knownMap,
  look,
  makeDoor,
  middleOf,
  reach,
  type Stairs,
  unexplored,
  withSeen,
} from '../index.ts';
import { BARS, DASHES, DETAILS, doorTurn, JAMBS, TREADS } from './fittings.ts';
import { BEARING, centerOf, doorCenter, SQUARE, translation } from './geometry.ts';
import { inkMap, type Patch } from './ink.ts';

/** Something that the key places on a square. */
export interface MapMark {
  readonly at: Cell;
  /** One character. */
  readonly sign: string;
  /** For the legend. */
  readonly means: string;
}

export interface SvgOptions {
  readonly title: string;
  /** `print` spares ink, and has a heading and a legend. `table` has the board's colours, and is the map's exact size. */
  readonly look?: 'print' | 'table';
  readonly marks?: readonly MapMark[];
  /** Such as "One square is 10 feet". */
  readonly scale?: string;
}

const INK = '#17120d';
const LOOKS = {
  print: { ground: '#fff', rock: undefined, floor: '#fff', water: '#e3eef2', wood: '#fff', chasm: '#bbb', pen: 0.7 },
  table: {
    ground: '#1c1a17',
    rock: '#594d3a',
    floor: '#f0e4c8',
    water: '#adc9b8',
    wood: '#b9803f',
    chasm: '#1c1a17',
    pen: 1.3,
  },
};
type Look = (typeof LOOKS)[keyof typeof LOOKS];

const MARGIN = { top: 120, side: 36, legendRow: 46 };
const LEGEND_COLUMN = 220;
const NARROWEST = 4 * LEGEND_COLUMN;

const line = (d: string | undefined, width: number, more: object = {}): Svg | false =>
  !!d && element('path', { d, stroke: INK, 'stroke-width': width, ...more });

function lettering(text: string, size: number, more: object = {}): Svg {
  const style = { 'font-size': size, 'font-weight': 700, 'text-anchor': 'middle', fill: INK };
  return element('text', { dy: '0.35em', ...style, ...more }, text);
}

const haloOf = ({ floor }: Look): object => ({ stroke: floor, 'stroke-width': 6, 'paint-order': 'stroke' });

const placed = (at: { x: number; y: number }, ...shapes: (Svg | false)[]): Svg =>
  element('g', { transform: translation(at) }, shapes);

/** Lettered, since stairs up look like stairs down that face the other way. */
function stairsShape(leads: Stairs['leads'], turn: number, look: Look): Svg {
  const letter = leads !== 'steps' && lettering(leads === 'up' ? 'U' : 'D', 21, haloOf(look));
  return element('g', {}, line(TREADS[leads], 2.2, { transform: `rotate(${turn})` }), letter);
}

function doorShape({ kind, state }: Door, turn: number, { floor, wood }: Look): Svg {
  const turned = (...shapes: (Svg | false)[]): Svg => element('g', { transform: `rotate(${turn})` }, shapes);
  const jambs = element('path', { d: JAMBS, fill: INK });
  if (kind === 'way') return turned();
  if (kind === 'arch') return turned(jambs, line(DASHES, 1.4, { 'stroke-dasharray': '3 5' }));
  if (kind === 'portcullis') return turned(jambs, line(BARS, 5, { 'stroke-dasharray': '0 7.3' }));
  if (kind === 'secret') {
    const seal = element('circle', { r: 11, fill: floor });
    return element('g', {}, turned(line('M-20 0h40', 4.6), seal), lettering('S', 26, { 'font-style': 'italic' }));
  }
  const leaf = line('M-15-5h30v10h-30z', 1.8, { fill: wood });
  return turned(jambs, leaf, state !== 'open' && line(DETAILS[kind], 1.8));
}

function markShape(sign: string, { floor }: Look): Svg {
  return element(
    'g',
    {},
    element('circle', { r: 14, fill: floor, stroke: INK, 'stroke-width': 1.4 }),
    lettering(sign, 21),
  );
}

function terrainOf(ground: Ground, look: Look): (Svg | false)[] {
  const patches = inkMap(ground, new Map());
  const layer = (name: Exclude<keyof Patch, 'key' | 'brinks'>): string => patches.map((patch) => patch[name]).join('');
  const pictures = (ground.map.picture ?? []).map(({ area: [x, y, width, height], image }) => {
    const place = { x: x * SQUARE, y: y * SQUARE, width: width * SQUARE, height: height * SQUARE };
    return element('image', { href: image, ...place, preserveAspectRatio: 'none' });
  });
  const water = line(layer('water'), 10.5, { stroke: look.water, fill: look.water });
  return [
    look.rock !== undefined && line(layer('rock'), 34, { stroke: look.rock }),
    line(layer('hatching'), look.pen),
    element('path', { d: layer('floor'), fill: look.floor }),
    element('clipPath', { id: 'floor' }, element('path', { d: layer('floor') })),
    element('g', { 'clip-path': 'url(#floor)' }, pictures, line(layer('water'), 13, { stroke: '#4f7a6c' }), water),
    line(layer('grid'), 0.9, { opacity: 0.35 }),
    line(layer('chasm'), 0, { fill: look.chasm }),
    pictures.length === 0 && line(layer('marks'), 1.1, { opacity: 0.5 }),
    line(layer('stones'), 1.4, { fill: look.floor }),
    line(layer('walls'), 4.6),
  ];
}

const DOOR_NAMES = {
  door: 'Door',
  stuck: 'Stuck',
  locked: 'Locked',
  barred: 'Barred',
  portcullis: 'Portcullis',
  arch: 'Arch',
  secret: 'Secret door',
};
const STAIR_NAMES = { up: 'Stairs up', down: 'Stairs down', steps: 'Steps' };

/** Only what this map has. */
function legendOf({ doors, stairs }: Dungeon, marks: readonly MapMark[]): [string, Svg | false][] {
  const entries = new Map<string, Svg | false>();
  for (const { kind } of doors.toSorted((a, b) => a.kind.localeCompare(b.kind))) {
    if (kind !== 'way') entries.set(DOOR_NAMES[kind], doorShape(makeDoor(kind, 0), 0, LOOKS.print));
  }
  for (const { leads } of stairs) entries.set(STAIR_NAMES[leads], stairsShape(leads, 0, LOOKS.print));
  for (const { sign, means } of marks) entries.set(means, markShape(sign, LOOKS.print));
  return [...entries];
}

/** Where a room's number goes: its middle, or the nearest square of it that nothing else marks. */
export function keySquares(map: Dungeon, marks: readonly MapMark[] = []): Map<string, Cell> {
  const taken = new Set([...marks, ...map.stairs].map(({ at }) => at));
  return new Map(
    map.rooms.flatMap((room) => {
      const middle = middleOf(map, room);
      if (middle === undefined) return [];
      const near = [...reach(groundOf(map), middle, { limit: 2 }).keys()];
      return [[room.key, near.find((cell) => !taken.has(cell)) ?? middle]];
    }),
  );
}

/** The part of the drawing's plane that the file shows. */
export function frameOf(map: Dungeon, { look = 'print', marks = [] }: Omit<SvgOptions, 'title'>): Frame {
  const [width, height] = [map.width * SQUARE, map.height * SQUARE];
  if (look === 'table') return { x: 0, y: 0, width, height };
  const across = Math.max(width, NARROWEST);
  const rows = Math.ceil(legendOf(map, marks).length / Math.floor(across / LEGEND_COLUMN));
  return {
    x: (width - across) / 2 - MARGIN.side,
    y: -MARGIN.top,
    width: across + 2 * MARGIN.side,
    height: MARGIN.top + height + rows * MARGIN.legendRow + 2 * MARGIN.side,
  };
}

function margins(map: Dungeon, frame: Frame, { title, scale, marks = [] }: SvgOptions): Svg[] {
  const [left, across] = [frame.x + MARGIN.side, frame.width - 2 * MARGIN.side];
  const columns = Math.floor(across / LEGEND_COLUMN);
  const plain = { 'font-weight': 400, 'text-anchor': 'start' };
  return [
    lettering(title, Math.min(48, (1.6 * across) / title.length), { x: left, y: -66, 'text-anchor': 'start' }),
    lettering(`North is up.${scale ? ` ${scale}.` : ''}`, 26, { ...plain, x: left, y: -20 }),
    ...legendOf(map, marks).map(([label, shape], index) => {
      const x = left + 20 + (index % columns) * LEGEND_COLUMN;
      const y = map.height * SQUARE + 36 + Math.floor(index / columns) * MARGIN.legendRow;
      return placed({ x, y }, shape, lettering(label, 24, { ...plain, x: 28 }));
    }),
  ];
}

export function dungeonSvg(map: Dungeon, options: SvgOptions): string {
  const { title, look: name = 'print', marks = [] } = options;
  const look = LOOKS[name];
  const frame = frameOf(map, options);
  const ground = groundWithOpen(map);
  return svgFile(
    title,
    frame,
    element('rect', { ...frame, fill: look.ground }),
    terrainOf(ground, look),
    map.stairs.map((stairs) =>
      placed(centerOf(stairs.at), stairsShape(stairs.leads, BEARING[stairs.facing ?? 'north'], look)),
    ),
    map.doors.map((door) => placed(doorCenter(door), doorShape(door, doorTurn(ground, door), look))),
    marks.map(({ at, sign }) => placed(centerOf(at), markShape(sign, look))),
    [...keySquares(map, marks)].map(([key, cell]) => lettering(key, 34, { ...centerOf(cell), ...haloOf(look) })),
    name === 'print' && margins(map, frame, options),
  );
}

/** What a party could map without finding a secret door. Its doors all look plain, and its rooms have no numbers. */
export function playersMap(map: Dungeon): Dungeon {
  const ground = groundWithOpen(map, ({ kind }) => kind !== 'secret');
  const walked = map.start === undefined ? floorCells(ground) : [...reach(ground, map.start).keys()];
  const blank = unexplored(map);
  // Nobody walks on a column or a chasm, but they are seen from beside them.
  const seen = walked.reduce((so, cell) => look(map, so, cell, 2), withSeen(blank, walked));
  return knownMap(map, seen);
}
