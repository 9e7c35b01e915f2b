import { describe, expect, it } from 'vitest';
import {
  arcAt,
  centerOf,
  cheapestTrails,
  coordinatesOf,
  DIRECTIONS,
  directionTo,
  distance,
  endsStraight,
  footprint,
  gridOf,
  hexAt,
  hexesBetween,
  hexesOfMegahex,
  hexUnder,
  isAhead,
  megahexDistance,
  megahexOf,
  neighbors,
  pathOf,
} from '../../src/hex/index.ts';

const span = (radius) => Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
const disc = (radius) =>
  span(radius)
    .flatMap((q) => span(radius).map((r) => hexAt(q, r)))
    .filter((hex) => distance(0, hex) <= radius);
const written = (hexes) => hexes.map((hex) => coordinatesOf(hex).join()).join(' ');

describe('hexes', () => {
  it('keep their coordinates, whatever the signs', () => {
    for (const q of [-1000, -1, 0, 7, 1000]) {
      for (const r of [-1000, -3, 0, 1, 1000]) expect(coordinatesOf(hexAt(q, r))).toEqual([q, r]);
    }
  });

  it('measure distance and direction', () => {
    expect(distance(hexAt(2, 0), hexAt(-10, 12))).toBe(12);
    expect(distance(hexAt(-1000, -1000), hexAt(1000, 1000))).toBe(4000);
    expect(neighbors(hexAt(3, 3)).map((hex) => directionTo(hexAt(3, 3), hex))).toEqual(DIRECTIONS);
  });

  it('are drawn with the chosen direction to the right', () => {
    expect(centerOf(hexAt(1, -1), 5)).toEqual({ x: Math.sqrt(3), y: 0 });
  });
});

describe('megahexes', () => {
  it('tile the plane', () => {
    for (const hex of disc(12)) expect(hexesOfMegahex(megahexOf(hex))).toContain(hex);
  });

  it('measure range between the megahexes, not the hexes', () => {
    expect(megahexDistance(hexAt(-1, 1), hexAt(1, 1))).toBe(0);
    expect(megahexDistance(hexAt(1, 1), hexAt(2, 1))).toBe(1);
  });
});

describe('a line', () => {
  it('runs along a row', () => expect(written(hexesBetween(0, hexAt(3, 0)))).toBe('1,0 2,0'));

  it('passes through no hex whose edge it runs along', () => {
    expect(written(hexesBetween(0, hexAt(2, 2)))).toBe('1,1');
  });

  it('passes through exactly the hexes that a ruler would', () => {
    const hexes = disc(4);
    for (const to of hexes) {
      const end = centerOf(to);
      const crossed = new Set();
      for (let step = 1; step < 400; step++) {
        const gap = (hex) => Math.hypot(centerOf(hex).x - (end.x * step) / 400, centerOf(hex).y - (end.y * step) / 400);
        const [nearest, next] = hexes.map((hex) => [hex, gap(hex)]).sort((a, b) => a[1] - b[1]);
        if (next[1] - nearest[1] > 1e-9 && nearest[0] !== 0 && nearest[0] !== to) crossed.add(nearest[0]);
      }
      expect(hexesBetween(0, to)).toEqual([...crossed]);
    }
  });
});

describe('footprints', () => {
  it.each([
    [1, 3, 2, 1],
    [2, 3, 2, 3],
    [3, 4, 2, 3],
    [4, 4, 2, 4],
    [7, 4, 6, 4],
  ])('give a figure of %i hexes %i front, %i side and %i rear hexes', (size, front, side, rear) => {
    for (const facing of DIRECTIONS) {
      const shape = footprint(size, facing);
      expect([shape.body, shape.front, shape.side, shape.rear].map(({ length }) => length)).toEqual([
        size,
        front,
        side,
        rear,
      ]);
    }
  });

  it('turn with the figure', () => {
    expect(
      neighbors(0)
        .map((hex) => arcAt(footprint(1, 3), hex))
        .join(),
    ).toBe('rear,side,front,front,front,side');
  });

  it('count a hex exactly abeam as in front', () => {
    expect(isAhead(footprint(1, 0), hexAt(-1, 2))).toBe(true);
    expect(isAhead(footprint(1, 0), hexAt(-1, 1))).toBe(false);
  });
});

describe('paths', () => {
  it('go round a wall by the cheapest way, within the budget', () => {
    const grid = gridOf(disc(4).filter((hex) => hex !== hexAt(1, 0)));
    const trails = cheapestTrails(grid, { hex: 0, cost: 0, previous: null }, 3, (previous, offer) => {
      for (const hex of neighbors(previous.hex)) offer({ hex, cost: previous.cost + 1, previous });
    });
    expect(pathOf(trails.find(({ hex }) => hex === hexAt(2, 0)))).toHaveLength(3);
    expect(trails.map(({ hex }) => hex)).not.toContain(hexAt(3, 0));
  });

  it('are straight with the grain or against it, but not round a bend', () => {
    expect(endsStraight(0, [hexAt(1, 0), hexAt(2, 0), hexAt(3, 0)])).toBe(true);
    expect(endsStraight(0, [hexAt(1, 0), hexAt(1, 1), hexAt(2, 1)])).toBe(true);
    expect(endsStraight(0, [hexAt(1, 0), hexAt(2, 0), hexAt(2, 1)])).toBe(false);
    expect(endsStraight(0, [hexAt(1, 0), hexAt(2, 0)])).toBe(false);
  });
});

describe('the hex under a point', () => {
  it('is the one drawn there, right up to its corners, however the map is turned', () => {
    for (const east of DIRECTIONS) {
      for (const hex of disc(3)) {
        const { x, y } = centerOf(hex, east);
        const corners = DIRECTIONS.map((sixth) => (sixth * Math.PI) / 3);
        const found = corners.map((angle) => hexUnder(x + 0.99 * Math.sin(angle), y + 0.99 * Math.cos(angle), east));
        expect(new Set(found)).toEqual(new Set([hex]));
      }
    }
  });
});
