/** The tactician underground: clear rooms, take what is safe to take, and go home in good time. */
import { sumBy } from '../../../core/lists.ts';
import { type Cell, distance } from '../../../dungeon/index.ts';
import { heroesOf, membersOf } from '../engine/game.ts';
import { lightLeft } from '../explore/light.ts';
import { routeFor } from '../explore/routes.ts';
import { DAY, HOUR, MORNING } from '../model/calendar.ts';
import { isAlive, levelOf } from '../model/creature.ts';
import { canAct } from '../model/effect.ts';
import { worthOf } from '../model/item.ts';
import { bestHaul } from '../party/haul.ts';
import type { DungeonView } from '../scenes.ts';
import type { DelvingAction } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import { firstLegal } from './encounter.ts';

const GO_HOME: DelvingAction = { type: 'go-home' };
const LONGEST_DAY = 9 * HOUR;
const SOMETHING_TO_SHOW = 100;
const GOOD_HAUL = 1000;
/** A share of the heroes' hit points. */
const DESPERATE = 0.25;

/** The deepest level that the party is fit for, or that its goal calls for. */
export function fitDepth(view: DelvingView): number {
  const heroes = heroesOf(view);
  const level = Math.floor(sumBy(heroes, levelOf) / Math.max(1, heroes.length));
  return Math.max(1, level, Math.min(view.campaign?.goal?.reach ?? 0, level + 1));
}

const minutesOut = ({ record }: DelvingView): number => (record.minute + DAY - MORNING) % DAY;

/** To go home without the goal's gold would be to give the goal up. */
function isLastChance({ campaign, record, party }: DelvingView): boolean {
  const { gold = 0, within } = campaign?.goal ?? {};
  return within === record.homecomings + 1 && record.goldRecovered + worthOf(party.haul) < gold;
}

function isSpent(view: DelvingView, { depth }: DungeonView): boolean {
  const heroes = membersOf(view).filter(({ role }) => role === 'hero');
  const health = sumBy(heroes, ({ hp }) => hp) / sumBy(heroes, ({ maxHp }) => maxHp);
  const casualties = heroes.some((hero) => !isAlive(hero)) || heroes.length < 4;
  const weary = minutesOut(view) >= LONGEST_DAY || view.party.hunger > 0 || lightLeft(view) < HOUR * depth;
  const rich =
    worthOf(view.party.haul) >=
    Math.max(GOOD_HAUL * depth, (view.campaign?.goal?.gold ?? 0) - view.record.goldRecovered);
  if (isLastChance(view) && !weary && depth <= fitDepth(view) + 1) return health < DESPERATE;
  return (
    health < (worthOf(view.party.haul) < SOMETHING_TO_SHOW ? 0.55 : 0.65) ||
    rich ||
    ((casualties || weary) && minutesOut(view) >= HOUR / 2) ||
    depth > fitDepth(view) + 1
  );
}

export function adviseDelve(view: DelvingView): DelvingAction {
  const place = view.place as DungeonView;
  const { marks, piles, map, at: here } = place;
  const isSafe = (cell: Cell): boolean => routeFor(place, { to: 'cell', cell }, false) !== undefined;
  const spent = place.homeward === true || isSpent(view, place);
  const isWorthIt = (at: Cell): boolean => {
    const hoard = piles.find((pile) => pile.at === at)?.hoard;
    if (!hoard) return !spent && !marks.some((mark) => mark.kind === 'neighbors' && distance(mark.at, at) <= 5);
    return (
      hoard.items.length + hoard.maps.length > 0 || worthOf(bestHaul(view, hoard).haul) >= worthOf(view.party.haul) + 10
    );
  };
  const loot = marks.filter(
    ({ kind, at }) => kind === 'treasure' && (!spent || distance(at, here) <= 8) && isWorthIt(at) && isSafe(at),
  );
  const take = firstLegal(
    view,
    loot.map(({ at }) => ({ type: 'take', at })),
  );
  const room = place.rooms[place.room ?? ''];
  if (take && piles.some(({ at }) => take.type === 'take' && at === take.at)) return take;
  if (!spent && room && room.clues.length > 0 && room.searches === 0) return { type: 'search' };
  if (take) return take;
  if (spent) return GO_HOME;
  const [boldest] = heroesOf(view)
    .filter(canAct)
    .sort((a, b) => b.hp - a.hp);
  const curio = marks.find(({ kind, at }) => kind === 'feature' && distance(at, here) <= 6 && isSafe(at));
  const down = map.stairs.find(({ leads, at }) => leads === 'down' && isSafe(at));
  const descend: DelvingAction | undefined = down && { type: 'stairs', at: down.at };
  // Monsters that it has left may be in a better mood another day. It calls on one band, and a different one each time.
  const dens = marks.filter(({ kind }) => kind === 'monsters');
  const hasCalled = dens.some(({ leftOn }) => leftOn === view.record.expeditions);
  const rematch = hasCalled ? undefined : dens.toSorted((a, b) => (a.leftOn ?? 0) - (b.leftOn ?? 0))[0]?.at;
  return (
    firstLegal(view, [
      curio && boldest && { type: 'meddle', at: curio.at, figure: boldest.id },
      place.depth < fitDepth(view) && descend,
      { type: 'explore' },
      rematch !== undefined && { type: 'walk', to: rematch },
      place.depth <= fitDepth(view) && descend,
    ]) ?? GO_HOME
  );
}
