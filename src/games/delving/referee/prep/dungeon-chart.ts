import { z } from 'zod';
import { centerOf } from '../../../../dungeon/drawing/geometry.ts';
import { dungeonSvg, frameOf, keySquares, playersMap } from '../../../../dungeon/drawing/svg.ts';
import { cellAt, type DungeonDocument, dungeonSchema, fromDocument, mapText } from '../../../../dungeon/index.ts';
import type { Drawing } from './drawing.ts';

const SIGNS = { trap: ['T', 'Trap'], treasure: ['$', 'Treasure'], feature: ['?', 'Curiosity'] } as const;

export const dungeonChart = z.object({
  kind: z.literal('dungeon'),
  map: z.custom<DungeonDocument>((map) => dungeonSchema.safeParse(map).success, 'This is not a dungeon.'),
  marks: z.array(z.object({ at: z.tuple([z.int(), z.int()]), kind: z.enum(['trap', 'treasure', 'feature']) })),
});

export type Mark = z.infer<typeof dungeonChart>['marks'][number];

export function dungeonDrawing(chart: z.infer<typeof dungeonChart>): Drawing {
  const map = fromDocument(chart.map);
  const marks = chart.marks.map(({ at, kind }) => ({ at: cellAt(...at), sign: SIGNS[kind][0], means: SIGNS[kind][1] }));
  const scale = 'One square is 10 feet';
  return {
    svg: (title, reader) =>
      reader === 'players' ? dungeonSvg(playersMap(map), { title, scale }) : dungeonSvg(map, { title, scale, marks }),
    plan: () => mapText(map),
    pins() {
      const frame = frameOf(map, { marks });
      return [...keySquares(map, marks)].map(([key, cell]) => {
        const { x, y } = centerOf(cell);
        return { key, x: (x - frame.x) / frame.width, y: (y - frame.y) / frame.height };
      });
    },
  };
}
