/** A dungeon as files for other programs, drawn as it is on the table. */
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { must } from '../../../core/errors.ts';
import type { Dungeon } from '../../../dungeon/index.ts';
import { writeUniversalVtt } from '../../../formats/maps/vtt-writing.ts';
import { download } from '../../pages/setup/download.ts';
import drawingStyle from '../../widgets/dungeon/DungeonDrawing.css?inline';
import { DungeonDrawing, SQUARE } from '../../widgets/dungeon/index.ts';
import { canvasOf, loadImage } from './canvas.ts';
import type { TitledMap } from './place.ts';

const THEME = ['--paper', '--ink', '--ink-soft', '--table', '--serif'];
const PIXELS_PER_SQUARE = 70;
const LONGEST_SIDE_PIXELS = 4096;

/** Built as elements and then serialized, so that markup in a name stays text. */
function svgOf({ title, map }: TitledMap): string {
  const page = getComputedStyle(document.documentElement);
  const theme = THEME.map((name) => `${name}:${page.getPropertyValue(name)}`).join(';');
  const [width, height] = [map.width * SQUARE, map.height * SQUARE];
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() =>
    root.render(
      <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
        <title>{title}</title>
        <style>{`svg{${theme}}${drawingStyle}`}</style>
        <rect width={width} height={height} fill="#1c1a17" />
        <DungeonDrawing map={map} />
      </svg>,
    ),
  );
  const text = new XMLSerializer().serializeToString(must(holder.firstChild ?? undefined));
  root.unmount();
  return text.replace(/[\p{Cc}\p{Cs}]/gu, ' ');
}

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
  SVG: async (titled) => download(titled.title, 'svg', svgOf(titled)),
  PNG: async (titled) => {
    const bytes = Uint8Array.from(atob((await pngOf(titled)).image), (letter) => letter.charCodeAt(0));
    download(titled.title, 'png', bytes);
  },
};
