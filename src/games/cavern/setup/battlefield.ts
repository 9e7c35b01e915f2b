/** The bare hall in which a set fight takes place. */
import { type Cell, cellAt, type Dungeon, STRIDE, yOf } from '../../../dungeon/index.ts';
import { type Crawl, LOCKS } from '../crawls/crawl.ts';

export function bareCrawl(map: Dungeon): Crawl {
  const quest = { title: 'A set fight', hook: '', task: 'Be the last side standing.', reward: 0 };
  const start = map.start ?? 0;
  return {
    quest,
    map,
    start,
    goal: {},
    ending: '',
    areas: {},
    groups: [],
    traps: [],
    chests: [],
    people: [],
    wandering: [],
    locks: LOCKS.medium,
  };
}

const LONGEST_LINE = 40;
const MARGIN = 4;
const APART = 8;
/** Ahead first, then the flanks and the rear. */
const AROUND = [STRIDE, STRIDE - 1, STRIDE + 1, -1, 1, -STRIDE, -STRIDE - 1, -STRIDE + 1];

function ranks(count: number, top: number, spacing: number, left: number): Cell[] {
  return Array.from({ length: count }, (_, index) =>
    cellAt(left + (index % LONGEST_LINE), top + Math.floor(index / LONGEST_LINE) * spacing),
  );
}

/** The larger side closes round the smaller, and any who find no room stand behind. */
function surround(few: readonly Cell[], count: number, behind: Cell[]): Cell[] {
  const ring = AROUND.flatMap((step) => few.map((cell) => cell + step));
  const taken = new Set(few);
  return [...new Set([...ring, ...behind])].filter((cell) => !taken.has(cell)).slice(0, count);
}

const halls = new Map<number, Crawl>();

function hall(width: number, height: number): Crawl {
  const rows = new Array<string>(height).fill('.'.repeat(width));
  const crawl =
    halls.get(cellAt(width, height)) ??
    bareCrawl({ width, height, rows, walls: [], doors: [], stairs: [], rooms: [], notes: [] });
  halls.set(cellAt(width, height), crawl);
  return crawl;
}

export function battlefield(
  [first = 0, second = 0]: readonly number[],
  engaged: boolean,
): { crawl: Crawl; places: Cell[][] } {
  const [few, many] = [Math.min(first, second), Math.max(first, second)];
  const widest = Math.min(many, LONGEST_LINE);
  const leftOf = (count: number): number => MARGIN + Math.floor((widest - Math.min(count, LONGEST_LINE)) / 2);
  const small = ranks(few, MARGIN, engaged ? 3 : 1, leftOf(few));
  const front = yOf(small.at(-1) ?? 0);
  const behind = ranks(many, front + (engaged ? 2 : APART), 1, MARGIN);
  const large = engaged ? surround(small, many, behind) : behind;
  const depth = Math.max(...large.map(yOf)) + 1;
  return {
    crawl: hall(widest + 2 * MARGIN, depth + MARGIN),
    places: first <= second ? [small, large] : [large, small],
  };
}
