/** Turns a map into pen strokes, a patch of squares at a time, so that a change redraws only its own patch. */
import {
  beside,
  type Cell,
  cellAt,
  COMPASS,
  type Compass,
  type Ground,
  SIDE_BIT,
  type Terrain,
  terrainAt,
  wallsAround,
  xOf,
  yOf,
} from '../index.ts';
import { SQUARE, squaresPath } from './geometry.ts';

/** Path data, by what it draws. */
export interface Patch {
  readonly key: number;
  /** All that its strokes depend on. */
  readonly signature: string;
  floor: string;
  grid: string;
  walls: string;
  /** A line through the rock behind the walls. */
  rock: string;
  hatching: string;
  water: string;
  chasm: string;
  /** Ripples and specks. */
  marks: string;
  /** Columns and rubble. */
  stones: string;
  /** Sides that open onto the unknown. */
  readonly brinks: { readonly cell: Cell; readonly side: Compass }[];
}

const PATCH = 16;
/** Past this many squares, hatching costs more than it shows. */
const MOST_HATCHED = 150 * 150;
/** Each side's first and last corner, clockwise, and the way out through it. */
const SIDES: Readonly<Record<Compass, readonly [number, number, number, number, number, number]>> = {
  north: [0, 0, 1, 0, 0, -1],
  east: [1, 0, 1, 1, 1, 0],
  south: [1, 1, 0, 1, 0, 1],
  west: [0, 1, 0, 0, -1, 0],
};

/** From -1 to 1, and always the same for a place, so the map does not shimmer as it grows. */
function tremor(x: number, y: number, salt: number): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b9);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) / 0x8000_0000;
}

const point = (x: number, y: number): string => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
const shaky = (x: number, y: number, by: number): string => point(x + tremor(x, y, 0) * by, y + tremor(x, y, 1) * by);

/** A tuft of parallel strokes, turned its own way. */
function tuft(x: number, y: number): string {
  const angle = tremor(x, y, 2) * Math.PI;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let path = '';
  for (let stroke = -1; stroke <= 1; stroke++) {
    const half = 7.5 + tremor(x, y, 4 + stroke) * 2;
    path += `M${point(x - sin * stroke * 4.4 - cos * half, y + cos * stroke * 4.4 - sin * half)}l${point(cos * half * 2, sin * half * 2)}`;
  }
  return path;
}

function stone(x: number, y: number, radius: number, corners: number, roughness: number): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const [angle, reach] = [(corner * 2 * Math.PI) / corners, radius * (1 + tremor(x, y, corner) * roughness)];
    return point(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach);
  });
  return `M${points.join('L')}z`;
}

function drawTerrain(patch: Patch, cell: Cell, terrain: Terrain): void {
  const [x, y] = [(xOf(cell) + 0.5) * SQUARE, (yOf(cell) + 0.5) * SQUARE];
  const scattered = (salt: number, by: number): [number, number] => [
    x + tremor(x, y, salt) * by,
    y + tremor(x, y, salt + 9) * by,
  ];
  if (terrain === 'water') {
    patch.water += `M${shaky(x - 16, y - 16, 2)}L${shaky(x + 16, y - 16, 2)}L${shaky(x + 16, y + 16, 2)}L${shaky(x - 16, y + 16, 2)}z`;
    patch.marks += `M${shaky(x - 9, y, 8)}q3-4 6 0t6 0t6 0`;
  } else if (terrain === 'chasm') patch.chasm += stone(x, y, 24, 11, 0.14);
  else if (terrain === 'column') patch.stones += stone(x, y, 12, 16, 0.04) + stone(x, y, 7.5, 12, 0.05);
  else if (terrain === 'rubble') {
    for (let piece = 0; piece < 5; piece++) patch.stones += stone(...scattered(piece, 14), 5 - piece * 0.7, 5, 0.3);
  } else if (tremor(x, y, 7) > 0.6) patch.marks += `M${point(...scattered(1, 14))}l1 .5m3 2l.6 0`;
}

function drawSide(patch: Patch, ground: Ground, cell: Cell, side: Compass): void {
  const [fromX, fromY, toX, toY, outX, outY] = SIDES[side];
  const [x, y] = [(xOf(cell) + fromX) * SQUARE, (yOf(cell) + fromY) * SQUARE];
  const [dx, dy] = [(toX - fromX) * SQUARE, (toY - fromY) * SQUARE];
  const beyond = terrainAt(ground.map, beside(cell, side));
  if (!(wallsAround(ground, cell) & SIDE_BIT[side])) {
    if (beyond === 'unknown') patch.brinks.push({ cell, side });
    else if (side === 'north' || side === 'west')
      patch.grid += `M${shaky(x + dx / 10, y + dy / 10, 0.7)}l${point(dx * 0.8, dy * 0.8)}`;
    return;
  }
  patch.walls += `M${shaky(x, y, 1.3)}Q${shaky(x + dx / 2, y + dy / 2, 2.6)} ${shaky(x + dx, y + dy, 1.3)}`;
  if (beyond !== 'rock' && beyond !== 'unknown') return;
  patch.rock += `M${shaky(x + outX * 4, y + outY * 4, 2)}l${dx} ${dy}`;
  if (ground.map.width * ground.map.height > MOST_HATCHED) return;
  for (const along of [0.12, 0.5, 0.88]) {
    const depth = 9 + tremor(x, y, along * 100) * 2.5;
    patch.hatching += tuft(Math.round(x + dx * along + outX * depth), Math.round(y + dy * along + outY * depth));
  }
}

function drawPatch(ground: Ground, key: number, signature: string, cells: readonly Cell[]): Patch {
  const blank = { grid: '', walls: '', rock: '', hatching: '', water: '', chasm: '', marks: '', stones: '' };
  const patch: Patch = { key, signature, floor: squaresPath(cells), ...blank, brinks: [] };
  for (const cell of cells) {
    drawTerrain(patch, cell, terrainAt(ground.map, cell));
    for (const side of COMPASS) drawSide(patch, ground, cell, side);
  }
  return patch;
}

export function isDrawn({ map }: Ground, cell: Cell): boolean {
  const terrain = terrainAt(map, cell);
  return terrain !== 'rock' && terrain !== 'unknown';
}

/** Keeps each patch in `drawn`, and draws it again only when it has changed. */
export function inkMap(ground: Ground, drawn: Map<number, Patch>): Patch[] {
  const { rows, width, height } = ground.map;
  const patches: Patch[] = [];
  for (let top = 0; top < height; top += PATCH) {
    for (let left = 0; left < width; left += PATCH) {
      const withBorder = rows.slice(Math.max(0, top - 1), top + PATCH + 1);
      let signature = withBorder.map((row) => row.slice(Math.max(0, left - 1), left + PATCH + 1)).join();
      if (!/[^ #,]/.test(signature)) continue;
      const cells: Cell[] = [];
      for (let y = top; y < top + PATCH; y++) {
        for (let x = left; x < left + PATCH; x++) if (isDrawn(ground, cellAt(x, y))) cells.push(cellAt(x, y));
      }
      signature += String.fromCharCode(...cells.map((cell) => wallsAround(ground, cell)));
      const key = cellAt(left, top);
      if (drawn.get(key)?.signature !== signature) drawn.set(key, drawPatch(ground, key, signature, cells));
      patches.push(drawn.get(key) as Patch);
    }
  }
  return patches;
}
