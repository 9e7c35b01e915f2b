/** A dungeon as files for other programs. A PNG's squares start at its corner, to fit a virtual table's grid. */
import { dungeonSvg } from '../../../dungeon/drawing/svg.ts';
import type { Dungeon } from '../../../dungeon/index.ts';
import { writeUniversalVtt } from '../../../formats/maps/vtt-writing.ts';
import { download } from '../../pages/setup/download.ts';
import { canvasOf, loadImage } from './canvas.ts';
import type { TitledMap } from './place.ts';

const PIXELS_PER_SQUARE = 70;
const LONGEST_SIDE_PIXELS = 4096;

const svgOf = ({ title, map }: TitledMap): string => dungeonSvg(map, { title, look: 'table' });

async function pngOf(titled: TitledMap): Promise<{ image: string; pixelsPerSquare: number }> {
  const { width, height } = titled.map;
  const pixelsPerSquare = Math.min(PIXELS_PER_SQUARE, Math.floor(LONGEST_SIDE_PIXELS / Math.max(width, height)));
  const sheet = canvasOf(width * pixelsPerSquare, height * pixelsPerSquare);
  const drawing = await loadImage(`data:image/svg+xml,${encodeURIComponent(svgOf(titled))}`);
  sheet.drawImage(drawing, 0, 0, sheet.canvas.width, sheet.canvas.height);
  return { image: sheet.canvas.toDataURL('image/png').replace(/^.*?,/, ''), pixelsPerSquare };
}

/** Players will see this picture, so it has no room keys and no marks for secret doors. */
function forPlayers(map: Dungeon): Dungeon {
  return { ...map, rooms: [], doors: map.doors.filter(({ kind }) => kind !== 'secret') };
}

export const EXPORTS: Readonly<Record<string, (titled: TitledMap) => Promise<void>>> = {
  'Universal VTT': async ({ title, map }) =>
    download(title, 'dd2vtt', writeUniversalVtt(map, await pngOf({ title, map: forPlayers(map) }))),
  SVG: async ({ title, map }) => download(title, 'svg', dungeonSvg(map, { title })),
  PNG: async (titled) => {
    const bytes = Uint8Array.from(atob((await pngOf(titled)).image), (letter) => letter.charCodeAt(0));
    download(titled.title, 'png', bytes);
  },
};
