/** Small maps in each tool's format, written for these tests. */
export const WATABOU = {
  title: 'Two cells',
  story: 'A test.',
  rects: [
    { x: 0, y: 0, w: 1, h: 1 },
    { x: -3, y: -1, w: 3, h: 3 },
    { x: -4, y: 0, w: 1, h: 1 },
    { x: -9, y: -2, w: 5, h: 5, rotunda: true },
    { x: -2, y: 2, w: 1, h: 1 },
  ],
  doors: [
    { x: 0, y: 0, dir: { x: -1, y: 0 }, type: 3 },
    { x: -4, y: 0, dir: { x: -1, y: 0 }, type: 6 },
    { x: -2, y: 2, dir: { x: 0, y: 1 }, type: 5 },
  ],
  notes: [{ text: 'A bell.', ref: '1', pos: { x: -6.5, y: 0.5 } }],
  columns: [{ x: -2, y: 0 }],
  water: [
    { x: -3, y: -1 },
    { x: -9, y: -2 },
    { x: 40, y: 40 },
  ],
};

const [ROOM, HALL, LOCKED, UP, LABEL] = [2 + 64, 4, 262144, 8388608, 0xf1000000];

export const DONJON = {
  cell_bit: {
    room: 2,
    corridor: 4,
    room_id: 65472,
    door: 131072,
    locked: LOCKED,
    secret: 1048576,
    stair_up: UP,
    label: 0xff000000,
  },
  cells: [
    [0, 0, 0, 0, 0, 0, 0],
    [0, ROOM + LABEL, ROOM, 16, 0, 0, 0],
    [0, ROOM, ROOM, LOCKED, HALL, UP, 0],
  ],
  settings: { name: 'Cellar', bleed: 1, map_cols: '51' },
  rooms: [
    null,
    {
      id: 1,
      contents: { summary: 'Rats', detail: { monster: ['3 x Rat', '--'] } },
      doors: { east: [{ col: 2, row: 1, trap: 'Needle' }] },
    },
  ],
  corridor_features: { a: { detail: 'Mushrooms', marks: [{ col: 4, row: 2 }] } },
};

export const TSV = '\t\t\t\t\n\tF\tF\t\t\n\tF\tF\tDSL\tF\n\tSU\t\t\tDPT\n\tSUU\t\t\tF\n';

const line = (...points) => points.map(([x, y]) => ({ x, y }));

/** Cropped from a larger map: a wall down the middle, with a narrow door in it. */
export const VTT = {
  format: 0.3,
  resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 4, y: 3 }, pixels_per_grid: 70 },
  line_of_sight: [line([12.2, 15], [12.2, 21.2]), line([12.2, 21.8], [11.9, 30]), line([50, 50], [60, 50])],
  portals: [
    { position: { x: 0, y: 0 }, bounds: line([12.2, 21.2], [12.2, 21.8]), closed: true },
    { bounds: line([55, 50], [56, 50]), closed: true },
  ],
  image: 'iVBORw0KGgo=',
};
