/** A map as a few SVG paths and labels, for the table, the referee's page and the command line alike. */
import { clamp } from '../../../core/numbers.ts';
import { centerOf, type Hex, neighbors } from '../../../hex/index.ts';
import type { Scenery } from './land.ts';
import { isInClouds } from './layers.ts';

/** From a hex's centre to its corner, in the drawing's units. */
export const HEX_RADIUS = 40;

export interface MapPoint {
  readonly x: number;
  readonly y: number;
}

/** One path, with round caps and joins. */
export interface MapLayer {
  readonly d: string;
  readonly fill: string;
  readonly stroke?: string;
  readonly strokeWidth?: number;
  readonly strokeDasharray?: string;
}

/** Centred on its point. */
export interface MapLabel extends MapPoint {
  readonly text: string;
  readonly size: number;
}

export interface MapDrawing {
  readonly layers: readonly MapLayer[];
  readonly labels: readonly MapLabel[];
}

export function mapPoint(hex: Hex): MapPoint {
  const { x, y } = centerOf(hex);
  return { x: x * HEX_RADIUS, y: y * HEX_RADIUS };
}

const xy = ({ x, y }: MapPoint, dx = 0, dy = 0): string => `${(x + dx).toFixed(1)} ${(y + dy).toFixed(1)}`;
const between = (a: MapPoint, b: MapPoint): MapPoint => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const ACROSS = (HEX_RADIUS * Math.sqrt(3)) / 2;

/** Clockwise from the top of the side that faces direction 0. */
const CORNERS = [
  [ACROSS, -20],
  [ACROSS, 20],
  [0, 40],
  [-ACROSS, 20],
  [-ACROSS, -20],
  [0, -40],
] as const;

export const hexOutline = (hex: Hex): string => `M${CORNERS.map(([x, y]) => xy(mapPoint(hex), x, y)).join('L')}Z`;

export function mapBounds(hexes: readonly Hex[], margin = 0): MapPoint & { width: number; height: number } {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of hexes.map(mapPoint))
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  const edge = HEX_RADIUS + margin;
  return { x: left - edge, y: top - edge, width: right - left + 2 * edge, height: bottom - top + 2 * edge };
}

const INK = '#3a2f22';
const PAPER = '#fff7e3';
const WATER = '#4f8fb5';

interface Look {
  readonly wash: string;
  /** A relative path, drawn from each of the spots. */
  readonly sign: string;
  readonly signFill?: string;
  readonly signInk: string;
}

const TUFT = 'm-3 2l-1.5-4m4.5 4v-5.5m3 5.5l1.5-4';
const TREE = 'm-1 8v-4c-8 1-9-6-4-8c0-8 12-8 12 0c5 2 4 9-4 8v4z';
const PINE = 'm-1 8v-3h-6l4-6h-2l6-9l6 9h-2l4 6h-6v3z';
const PALM = 'm0 9q2-6 0-13q-6-2-9 4q1-8 9-5q-3-5-7-4q6-3 8 3q3-6 8-3q-5 0-7 4q8-2 8 5q-3-5-8-4q2 7 0 13z';
const PEAK = 'm-13 8l9-16l3 3l3-6l11 19zm15-19l-1 8l3 4l-1 7';
const DUNE = 'm-9 2q6-7 11-3q3 3 7 3m-11 3h.1m5 1h.1';
const REEDS = 'm-8 3h16m-12 3h8m-4-3v-9m-3 9l-2-6m8 6l2-6';
const WAVE = 'm-8 0q2-3 4 0t4 0t4 0t4 0';
const CLOUD = 'm-8 5a4.5 4.5 0 0 1 0-9a6.5 6.5 0 0 1 12-2a5.6 5.6 0 0 1 3 11z';
const WISP = 'm-10 1h12a3 3 0 1 0-3-3m-6 7h14';

const LOOKS = {
  open: { wash: '#dfdfae', sign: TUFT, signInk: '#9aa265' },
  wood: { wash: '#b4c993', sign: TREE, signFill: '#7fa568', signInk: '#44633a' },
  jungle: { wash: '#93bd8a', sign: PALM, signFill: '#4f9160', signInk: '#2f5c3c' },
  mountain: { wash: '#cdbfa6', sign: PEAK, signFill: '#e6dcc8', signInk: '#65553f' },
  desert: { wash: '#f1dca2', sign: DUNE, signInk: '#b8934d' },
  swamp: { wash: '#aebfa6', sign: REEDS, signInk: '#52705c' },
  tundra: { wash: '#e9eee8', sign: TUFT, signInk: '#a4b3ac' },
  pines: { wash: '#d3e0d6', sign: PINE, signFill: '#6f9484', signInk: '#3f5e52' },
  ice: { wash: '#d5dae0', sign: PEAK, signFill: '#ffffff', signInk: '#64707e' },
  snow: { wash: '#f6f8f8', sign: DUNE, signInk: '#a9bccb' },
  coast: { wash: '#b5d5de', sign: '', signInk: WATER },
  ocean: { wash: '#93bfd4', sign: WAVE, signInk: '#6a9fbd' },
  reef: { wash: '#a9d3d0', sign: 'm-7 3l3-6l2 4l3-7l4 9zm-3 3h4m3 0h4m3 0h4', signFill: '#8a8574', signInk: '#55605c' },
  storm: { wash: '#7f9db5', sign: 'm2-8l-6 9h5l-3 8l8-11h-5l4-6z', signFill: '#e9e2b8', signInk: '#4a6278' },
  air: { wash: '#a9cdea', sign: '', signInk: WATER },
  cloud: { wash: '#f3f5fa', sign: CLOUD, signFill: '#ffffff', signInk: '#8d9fbd' },
  wisps: { wash: '#d3e2f2', sign: WISP, signInk: '#8d9fbd' },
} satisfies Record<string, Look>;

const ARCTIC = { open: 'tundra', wood: 'pines', mountain: 'ice', desert: 'snow', swamp: 'swamp' } as const;
const CLOUDS = { open: 'air', wood: 'cloud', mountain: 'ice', desert: 'wisps', swamp: 'storm' } as const;

function lookOf({ at, terrain, waters = 'ocean', climate }: Scenery): Look {
  if (terrain === 'sea') return LOOKS[waters];
  if (isInClouds(at)) return LOOKS[CLOUDS[terrain]];
  if (climate === 'arctic') return LOOKS[ARCTIC[terrain]];
  return LOOKS[climate === 'tropical' && terrain === 'wood' ? 'jungle' : terrain];
}

type Spot = readonly [x: number, y: number];
const SCATTERS: readonly (readonly Spot[])[] = [
  [
    [2, -19],
    [-15, 2],
    [15, 10],
  ],
  [
    [-9, -16],
    [16, -3],
    [-5, 16],
  ],
  [
    [11, -15],
    [-16, -4],
    [5, 17],
  ],
];
const ASIDE: readonly Spot[] = [
  [-19, -12],
  [19, -13],
];

/** Neighbouring hexes scatter their signs differently. */
function signsOf(hex: Scenery): string {
  const { sign } = lookOf(hex);
  const scatter = hex.landmark ? ASIDE : (SCATTERS[((hex.at % 3) + 3) % 3] ?? []);
  const spots = hex.terrain === 'sea' ? scatter.slice(1) : scatter;
  return sign && spots.map(([x, y]) => `M${xy(mapPoint(hex.at), x, y)}${sign}`).join('');
}

/** From −1 to 1, and unlike from one hex to the next. */
const sway = (at: Hex, cycle: number): number => 2 * (((Math.abs(at) * 3) % cycle) / (cycle - 1)) - 1;

/** It curves through the hex from side to side. Rivers run a little off the centre, so that trails cross them. */
function wayOf({ at }: Scenery, links: readonly Hex[], offset = 0, meander = 0): string {
  const middle = mapPoint(at);
  const [first, ...rest] = links.map((link) => xy(between(middle, mapPoint(link)), offset, offset));
  const bend = xy(middle, offset + meander * sway(at, 5), offset + meander * sway(at, 7));
  if (!first) return '';
  return rest.length === 0 ? `M${first}L${bend}` : rest.map((end) => `M${first}Q${bend} ${end}`).join('');
}

const RIVER_OFFSET = 5;

function riverOf(hex: Scenery): string {
  const { river, downstream } = hex;
  const links = downstream === undefined ? river : [downstream, ...river.filter((link) => link !== downstream)];
  return wayOf(hex, links, RIVER_OFFSET, hex.ford ? 3 : 16);
}

function shoreOf({ at }: Scenery, seas: ReadonlySet<Hex>): string {
  const corner = (index: number): string => xy(mapPoint(at), ...(CORNERS[index % 6] ?? [0, 0]));
  return neighbors(at)
    .map((next, side) => (seas.has(next) ? `M${corner(side)}L${corner(side + 1)}` : ''))
    .join('');
}

/** Each kind's body, its colour, and its doors and windows. */
const BUILDINGS = {
  town: [
    'm-17 10v-13l5-6l5 6v-8l6-11l6 11v9l6-6l6 6v12z',
    '#e2a65c',
    'm-4 10v-6a3 3 0 0 1 6 0v6zm2-19h2v4h-2zm-11 9h2v3h-2zm23 1h2v3h-2z',
  ],
  village: ['m-8 7v-7h-2l10-9l10 9h-2v7z', PAPER, 'm-2 7v-6h4v6z'],
  stronghold: [
    'm-13 11v-26h4v3h3v-3h4v9h4v-9h4v3h3v-3h4v26z',
    '#b9bcc4',
    'm-4 11v-7a4 4 0 0 1 8 0v7zm-4-19h1v5h-1zm15 0h1v5h-1z',
  ],
  dungeon: ['m-14 11v-14l4-2v-6l5 1l3-5h6l2 5l5 2v5l3 2v12z', '#b9533f', 'm-6 11v-11a6 6 0 0 1 12 0v11z'],
  lair: ['m-15 9q2-12 8-14q5-7 11-3q9 3 11 17z', '#a08a66', 'm-6 9q0-11 6-11t6 11z'],
} as const;
const LABEL_SIZES = { town: 14, village: 9, stronghold: 11, dungeon: 11, lair: 10 };
const ANCHOR = 'm23-2v12m-3-9h6m-8 5q5 8 10 0';
const FORD = 'm-3 4a5 5 0 1 0 10 0a5 5 0 1 0-10 0';

const LONGEST_LINE = 12;
/** The most letters, times their size, that fit across a hex. */
const LABEL_ROOM = 135;

/** A long name breaks at its last space, so as to keep to its hex. */
function linesOf(name: string): string[] {
  const gap = name.length > LONGEST_LINE ? name.lastIndexOf(' ') : -1;
  return gap < 0 ? [name] : [name.slice(0, gap), name.slice(gap + 1)];
}

/** `inkLight` leaves out the washes of colour, for printing. */
export function drawMap(hexes: readonly Scenery[], { inkLight = false } = {}): MapDrawing {
  const all = (some: readonly Scenery[], draw: (hex: Scenery) => string): string => some.map(draw).join('');
  const stamped = (some: readonly Scenery[], sign: string): string =>
    all(some, ({ at }) => `M${xy(mapPoint(at))}${sign}`);
  const line = (d: string, stroke: string, strokeWidth: number, strokeDasharray?: string): MapLayer => ({
    d,
    fill: 'none',
    stroke,
    strokeWidth,
    strokeDasharray,
  });
  const shape = (d: string, fill: string, stroke = INK): MapLayer => ({
    d,
    fill: inkLight ? '#ffffff' : fill,
    stroke,
    strokeWidth: 1.3,
  });
  const outlines = (some: readonly Scenery[]): string => all(some, ({ at }) => hexOutline(at));
  const byLook = Object.values<Look>(LOOKS).map((look) => [look, hexes.filter((hex) => lookOf(hex) === look)] as const);
  // Currents and routes are drawn alike at sea and in the clouds.
  const isFluid = ({ at, terrain }: Scenery): boolean => terrain === 'sea' || isInClouds(at);
  const [land, sea] = [hexes.filter((hex) => !isFluid(hex)), hexes.filter(isFluid)];
  const seas = new Set(sea.map(({ at }) => at));
  const layers: MapLayer[] = [
    ...(inkLight ? [] : byLook.map(([{ wash }, some]) => ({ d: outlines(some), fill: wash }))),
    line(outlines(hexes), inkLight ? '#bbbbbb' : '#3a2f222b', 1),
    ...byLook.map(([{ signFill, signInk }, some]) =>
      signFill ? shape(all(some, signsOf), signFill, signInk) : line(all(some, signsOf), signInk, 1.3),
    ),
    line(
      all(land, (hex) => shoreOf(hex, seas)),
      '#47708a',
      2.5,
    ),
    line(
      all(
        hexes.filter(({ at }) => isInClouds(at)),
        riverOf,
      ),
      '#6f9fcf',
      4,
      '12 7',
    ),
    line(all(sea, riverOf), '#e6f3f7', 2, '12 7'),
    line(all(land, riverOf), '#3d7294', inkLight ? 2 : 6.5),
    line(inkLight ? '' : all(land, riverOf), '#8fc3dd', 4),
    line(
      all(sea, (hex) => wayOf(hex, hex.trail)),
      '#3d6580',
      1.6,
      '1 6',
    ),
    shape(
      stamped(
        land.filter(({ ford, landmark, river, trail }) => ford && !landmark && river.length + trail.length > 1),
        FORD,
      ),
      PAPER,
      '#3d7294',
    ),
    line(
      all(land, (hex) => wayOf(hex, hex.trail)),
      '#7b4a22',
      2.4,
      '5 5',
    ),
    ...Object.entries(BUILDINGS).flatMap(([kind, [body, fill, openings]]) => {
      const some = hexes.filter(({ landmark }) => landmark?.kind === kind);
      return [shape(stamped(some, body), fill), { d: stamped(some, openings), fill: INK }];
    }),
    line(
      stamped(
        hexes.filter(({ landmark }) => landmark?.port),
        ANCHOR,
      ),
      '#1f4a66',
      1.8,
    ),
  ];
  const labels = hexes.flatMap(({ at, landmark }): MapLabel[] => {
    const { x, y } = mapPoint(at);
    if (!landmark) return [];
    const lines = linesOf(landmark.name);
    const letters = Math.max(...lines.map((text) => text.length));
    const size = clamp(Math.floor(LABEL_ROOM / letters), LABEL_SIZES.village, LABEL_SIZES[landmark.kind]);
    const top = y + (landmark.kind === 'village' ? 8 : 10) + size;
    return lines.map((text, line) => ({ x, y: top + line * size, text, size }));
  });
  return { layers: layers.filter(({ d }) => d !== ''), labels };
}
