import { z } from 'zod';
import { type Cell, doorWithId } from '../../../dungeon/index.ts';
import type { DungeonAction } from '../actions.ts';
import { below } from '../dungeon/edit.ts';
import type { Mark } from '../dungeon/level.ts';
import type { Commands } from '../engine/chapter.ts';
import { command, idSchema } from '../engine/define.ts';
import { beginTask, heroesOf } from '../engine/game.ts';
import { canAct } from '../model/effect.ts';
import { emptyHoard } from '../model/item.ts';
import { memberOf } from '../party/commands.ts';
import { canTake } from '../party/loot.ts';
import type { DungeonView, Errand } from '../scenes.ts';
import type { DelvingView } from '../view.ts';
import { leaveHere } from './finds.ts';
import { kindle, lightLeft } from './light.ts';
import { lookAround, search } from './looking.ts';
import { routeFor } from './routes.ts';
import { endTurn } from './turns.ts';
import { setOff } from './walk.ts';

const cellSchema = z
  .number()
  .int()
  .min(0)
  .max(1 << 22);
const COINS = ['copper', 'silver', 'gold'] as const;
const HOURS_OF_SLEEP = 8;

export const dungeonOf = ({ place }: DelvingView): DungeonView => place as DungeonView;
const marked = (view: DelvingView, kind: Mark['kind']): Cell[] =>
  dungeonOf(view)
    .marks.filter((mark) => mark.kind === kind)
    .map(({ at }) => at);

function wayRefusal(view: DelvingView, errand: Errand): string | undefined {
  return routeFor(dungeonOf(view), errand) ? undefined : 'The party knows no way there.';
}

export const exploreCommands: Commands<DungeonAction> = {
  walk: command(
    'walk',
    { to: cellSchema },
    {
      during: ['dungeon'],
      offers: (view) =>
        Object.values(dungeonOf(view).rooms)
          .slice(-2)
          .map(({ at }) => ({ type: 'walk', to: at })),
      refusal: (view, { to }) =>
        to === dungeonOf(view).at ? 'The party is there already.' : wayRefusal(view, { to: 'cell', cell: to }),
      apply: (game, { to }) => setOff(game, { to: 'cell', cell: to }),
    },
  ),
  explore: command(
    'explore',
    {},
    {
      during: ['dungeon'],
      offers: () => [{ type: 'explore' }],
      refusal: (view) =>
        wayRefusal(view, { to: 'unknown' }) &&
        'Nothing is left to explore, short of secret doors, beaten doors and known monsters.',
      apply: (game) => setOff(game, { to: 'unknown' }),
    },
  ),
  door: command(
    'door',
    { door: cellSchema, how: z.enum(['open', 'listen', 'shut']) },
    {
      during: ['dungeon'],
      offers: (view) =>
        dungeonOf(view)
          .map.doors.slice(-2)
          .flatMap(({ id }) => (['open', 'listen', 'shut'] as const).map((how) => ({ type: 'door', door: id, how }))),
      refusal(view, { door: id, how }) {
        const door = doorWithId(dungeonOf(view).map, id);
        if (!door || door.kind === 'arch' || door.kind === 'way') return 'There is no door there.';
        if ((door.state === 'open') !== (how === 'shut'))
          return `That door is ${door.state === 'open' ? 'open' : 'shut'}.`;
        return wayRefusal(view, { to: 'door', door: id, then: how });
      },
      apply: (game, { door, how }) => setOff(game, { to: 'door', door, then: how }),
    },
  ),
  stairs: command(
    'stairs',
    { at: cellSchema },
    {
      during: ['dungeon'],
      offers: (view) => dungeonOf(view).map.stairs.map(({ at }) => ({ type: 'stairs', at })),
      refusal: (view, { at }) =>
        dungeonOf(view).map.stairs.some((each) => each.at === at && each.leads !== 'steps')
          ? wayRefusal(view, { to: 'cell', cell: at })
          : 'No stairs leave the level there.',
      apply: (game, { at }) => setOff(game, { to: 'cell', cell: at, then: 'stairs' }),
    },
  ),
  'go-home': command(
    'go-home',
    {},
    {
      during: ['dungeon'],
      offers: () => [{ type: 'go-home' }],
      apply: (game) => setOff(game, { to: 'depth', depth: 0 }),
    },
  ),
  search: command(
    'search',
    {},
    {
      during: ['dungeon'],
      offers: () => [{ type: 'search' }],
      apply: (game) => void search(game),
    },
  ),
  rest: command(
    'rest',
    {},
    {
      during: ['dungeon'],
      offers: () => [{ type: 'rest' }],
      apply(game) {
        game.play.tell({ type: 'notice', what: 'rested' });
        endTurn(game, true);
      },
    },
  ),
  camp: command(
    'camp',
    {},
    {
      during: ['dungeon'],
      offers: () => [{ type: 'camp' }],
      refusal: (view) =>
        dungeonOf(view).room === undefined ? 'A passage is no place to sleep. Find a room.' : undefined,
      apply: ({ state }) => beginTask(state, { kind: 'wait', hours: HOURS_OF_SLEEP }),
    },
  ),
  meddle: command(
    'meddle',
    { at: cellSchema, figure: idSchema },
    {
      during: ['dungeon'],
      offers: (view) =>
        marked(view, 'feature').flatMap((at) =>
          heroesOf(view)
            .filter(canAct)
            .slice(0, 1)
            .map(({ id }) => ({ type: 'meddle', at, figure: id })),
        ),
      refusal(view, { at, figure }) {
        const meddler = memberOf(view, figure);
        if (!meddler || !canAct(meddler) || meddler.role === 'animal') return 'Choose somebody who is able to try it.';
        return marked(view, 'feature').includes(at)
          ? wayRefusal(view, { to: 'cell', cell: at })
          : 'There is nothing there to meddle with.';
      },
      apply: (game, { at, figure }) => setOff(game, { to: 'cell', cell: at, then: 'meddle', figure }),
    },
  ),
  take: command(
    'take',
    { at: cellSchema },
    {
      during: ['dungeon'],
      offers: (view) => marked(view, 'treasure').map((at) => ({ type: 'take', at })),
      refusal(view, { at }) {
        if (!marked(view, 'treasure').includes(at)) return 'The party knows of no treasure there.';
        const pile = dungeonOf(view).piles.find((each) => each.at === at);
        if (pile && !canTake(view, pile.hoard))
          return 'The party can carry no more of that. It needs more sacks, or more backs.';
        return wayRefusal(view, { to: 'cell', cell: at });
      },
      apply: (game, { at }) => setOff(game, { to: 'cell', cell: at, then: 'take' }),
    },
  ),
  'drop-coins': command(
    'drop-coins',
    { coin: z.enum(COINS) },
    {
      during: ['dungeon'],
      offers: () => COINS.map((coin) => ({ type: 'drop-coins', coin })),
      refusal: ({ party }, { coin }) => (party.haul[coin] > 0 ? undefined : `The party is carrying no ${coin}.`),
      apply(game, { coin }) {
        const { haul } = game.state.party;
        leaveHere(game, { ...emptyHoard(), [coin]: haul[coin] });
        haul[coin] = 0;
      },
    },
  ),
  light: command(
    'light',
    { on: z.boolean() },
    {
      during: ['dungeon'],
      offers: (view) => [{ type: 'light', on: dungeonOf(view).doused }],
      refusal: (view, { on }) => (on && lightLeft(view) === 0 ? 'The party has nothing to light.' : undefined),
      apply(game, { on }) {
        const { state } = game;
        below(state).doused = !on;
        if (on) kindle(game);
        else delete state.party.flame;
        lookAround(game);
      },
    },
  ),
};
