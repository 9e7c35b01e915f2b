/** Reads a map file in the browser, and makes its picture small enough for a scenario. */
import { sumBy } from '../../../core/lists.ts';
import { cellsIn, type Dungeon, type PictureTile, type Rect, terrainAt } from '../../../dungeon/index.ts';
import { LARGEST_SAVE_BYTES, LARGEST_SCENARIO_BYTES } from '../../../formats/limits.ts';
import { type ImportedMap, looksLikeMap, readMap } from '../../../formats/maps/index.ts';
import { decodeText } from '../../../formats/text.ts';
import { canvasOf, loadImage } from './canvas.ts';

/** Leaves the rest of a scenario room to grow. */
const PICTURE_BYTES = 0.6 * LARGEST_SCENARIO_BYTES;
const MOST_TILES = 300;
/** In squares. Players are sent a tile whole, so small ones keep secrets best. */
const SMALLEST_TILE = 3;
const PIXELS_PER_SQUARE = [80, 56, 40, 28, 20, 14, 10, 6, 3, 1];
const MOST_PIXELS = 16_000_000;

const sizeOf = (tiles: readonly PictureTile[]): number => sumBy(tiles, ({ image }) => image.length);

function tileAreas(map: Dungeon): Rect[] {
  const side = Math.max(SMALLEST_TILE, Math.ceil(Math.sqrt((map.width * map.height) / MOST_TILES)));
  const areas: Rect[] = [];
  for (let y = 0; y < map.height; y += side) {
    for (let x = 0; x < map.width; x += side) {
      areas.push([x, y, Math.min(side, map.width - x), Math.min(side, map.height - y)]);
    }
  }
  return areas.filter((area) => cellsIn([area]).some((cell) => terrainAt(map, cell) !== 'rock'));
}

async function cutPicture(map: Dungeon, pieces: readonly PictureTile[]): Promise<PictureTile[]> {
  const loaded = await Promise.all(pieces.map(async ({ area, image }) => ({ area, image: await loadImage(image) })));
  for (const scale of PIXELS_PER_SQUARE.filter((each) => map.width * map.height * each ** 2 <= MOST_PIXELS)) {
    const sheet = canvasOf(map.width * scale, map.height * scale);
    for (const {
      area: [x, y, width, height],
      image,
    } of loaded) {
      sheet.drawImage(image, x * scale, y * scale, width * scale, height * scale);
    }
    const tiles = tileAreas(map).map((area) => {
      const tile = canvasOf(area[2] * scale, area[3] * scale);
      tile.drawImage(sheet.canvas, -area[0] * scale, -area[1] * scale);
      return { area, image: tile.canvas.toDataURL('image/jpeg', 0.78) };
    });
    if (sizeOf(tiles) <= PICTURE_BYTES) return tiles;
  }
  throw new Error('The picture is too large.');
}

/** Undefined if the file is something other than a map. */
export async function readMapFile(file: File): Promise<ImportedMap | undefined> {
  const bytes = new Uint8Array(await file.slice(0, LARGEST_SAVE_BYTES + 1).arrayBuffer());
  if (bytes.length <= LARGEST_SAVE_BYTES && !looksLikeMap(decodeText(bytes, file.name))) return undefined;
  const imported = readMap(bytes, file.name);
  const { picture, ...bare } = imported.map;
  if (!picture || (picture.length !== 1 && sizeOf(picture) <= PICTURE_BYTES)) return imported;
  try {
    return { ...imported, map: { ...bare, picture: await cutPicture(bare, picture) } };
  } catch {
    const warnings = [...imported.summary.warnings, 'The picture is left out: this browser cannot read it.'];
    return { ...imported, map: bare, summary: { ...imported.summary, warnings } };
  }
}
