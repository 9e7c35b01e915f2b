import { z } from 'zod';
import type { Reader } from '../../../../core/generator.ts';
import { element, type Frame, type Svg, svgFile } from '../../../../core/svg.ts';
import type { Part } from '../../../../core/write-up.ts';
import { drawMap, hexOutline, type MapLabel, type MapLayer, mapBounds, mapPoint } from '../../world/index.ts';
import type { Drawing } from './drawing.ts';

const hexSchema = z.object({
  key: z.string().regex(/^\d{4}$/),
  at: z.int(),
  terrain: z.enum(['open', 'wood', 'mountain', 'desert', 'swamp', 'sea']),
  waters: z.enum(['ocean', 'coast', 'reef', 'storm']).optional(),
  climate: z.enum(['arctic', 'tropical']).optional(),
  river: z.array(z.int()).readonly(),
  trail: z.array(z.int()).readonly(),
  downstream: z.int().optional(),
  ford: z.boolean().optional(),
  landmark: z
    .object({
      kind: z.enum(['town', 'village', 'stronghold', 'dungeon', 'lair']),
      name: z.string(),
      port: z.boolean().optional(),
    })
    .optional(),
});
type ChartedHex = z.infer<typeof hexSchema>;

export const regionChart = z.object({ kind: z.literal('region'), hexes: z.array(hexSchema).min(1) });

const HEADING_HEIGHT = 64;
const SECRET_PLACES = ['dungeon', 'lair'];
const TERRAIN_MARKS = { open: '.', wood: '&', mountain: '^', desert: ':', swamp: '%', sea: '~' };
const PLACE_MARKS = { town: 'T', village: 'v', stronghold: 'S', dungeon: 'D', lair: 'L' };

function frameOf(hexes: readonly ChartedHex[]): Frame {
  const { x, y, width, height } = mapBounds(
    hexes.map(({ at }) => at),
    12,
  );
  return { x, y: y - HEADING_HEIGHT, width, height: height + HEADING_HEIGHT };
}

const pathOf = ({ d, fill, stroke, strokeWidth, strokeDasharray }: MapLayer): Svg =>
  element('path', { d, fill, stroke, 'stroke-width': strokeWidth, 'stroke-dasharray': strokeDasharray });

/** A long name takes two lines, to keep clear of its neighbours'. */
function wrapped(label: MapLabel): MapLabel[] {
  const [first = '', ...rest] = label.text.split(' ');
  const size = Math.min(label.size, rest.length > 0 ? 10 : 12);
  if (rest.length === 0) return [{ ...label, size }];
  return [
    { ...label, size, text: first, y: label.y - 3 },
    { ...label, size, text: rest.join(' '), y: label.y + 7 },
  ];
}

function regionSvg(all: readonly ChartedHex[], title: string, reader: Reader): string {
  const isKnown = ({ landmark }: ChartedHex): boolean =>
    reader === 'referee' || !SECRET_PLACES.includes(landmark?.kind ?? '');
  const hexes = all.map((hex) => (isKnown(hex) ? hex : { ...hex, landmark: undefined }));
  const { layers, labels } = drawMap(hexes, { inkLight: true });
  const sea = hexes.filter(({ terrain }) => terrain === 'sea');
  const frame = frameOf(hexes);
  const [left, top] = [frame.x + 18, frame.y];
  const halo = { stroke: '#fff', 'stroke-width': 3.5, 'paint-order': 'stroke', 'text-anchor': 'middle' };
  const numbers = hexes.map(({ at, key }) => element('text', { x: mapPoint(at).x, y: mapPoint(at).y - 24 }, key));
  const titleSize = Math.min(28, (1.6 * frame.width) / title.length);
  return svgFile(
    title,
    frame,
    element('rect', { ...frame, fill: '#fff' }),
    element('path', { d: sea.map(({ at }) => hexOutline(at)).join(''), fill: '#eaf3f8' }),
    layers.map(pathOf),
    element('g', { ...halo, fill: '#555', 'font-size': 9 }, numbers),
    element(
      'g',
      { fill: '#17120d', 'font-weight': 700 },
      labels
        .flatMap(wrapped)
        .map(({ x, y, text, size }) => element('text', { x, y, ...halo, 'font-size': size }, text)),
      element('text', { x: left, y: top + 40, 'font-size': titleSize }, title),
      element(
        'text',
        { x: left, y: top + 62, 'font-size': 14, 'font-weight': 400 },
        'North is up. One hex is 6 miles. Solid lines are rivers, dashes are trails, and rings are fords.',
      ),
    ),
  );
}

function planOf(hexes: readonly ChartedHex[]): string[] {
  const left = Math.min(...hexes.map(({ at }) => mapPoint(at).x));
  const rows = new Map<string, string>();
  for (const { key, at, terrain, landmark } of hexes) {
    const start = rows.get(key.slice(2)) ?? `${key.slice(2)}  ${mapPoint(at).x > left + 1 ? '  ' : ''}`;
    rows.set(key.slice(2), `${start}${landmark ? PLACE_MARKS[landmark.kind] : TERRAIN_MARKS[terrain]}   `);
  }
  const legend = (marks: object): string =>
    Object.entries(marks)
      .map(([name, mark]) => `${mark} ${name}`)
      .join('  ');
  return [...[...rows.values()].map((row) => row.trimEnd()), legend(TERRAIN_MARKS), legend(PLACE_MARKS)];
}

export function regionDrawing(chart: z.infer<typeof regionChart>, parts: readonly Part[]): Drawing {
  const names = new Map(parts.map(({ key, title }) => [key, title]));
  const hexes = chart.hexes.map(({ landmark, ...hex }) => ({
    ...hex,
    landmark: landmark && { ...landmark, name: names.get(hex.key) ?? landmark.name },
  }));
  return {
    svg: (title, reader) => regionSvg(hexes, title, reader),
    plan: () => planOf(hexes),
    pins() {
      const frame = frameOf(hexes);
      return hexes.flatMap(({ key, at, landmark }) => {
        const { x, y } = mapPoint(at);
        return landmark ? { key, x: (x - frame.x) / frame.width, y: (y - frame.y) / frame.height } : [];
      });
    },
  };
}
