import { must } from '../../../core/errors.ts';
import { CONTINUE } from '../../../core/game.ts';
import { currentMap, roomAt } from '../../../dungeon/index.ts';
import { countOf } from '../characters/gear.ts';
import { chartHere, levelHere } from '../dungeon/edit.ts';
import type { Chapter, PlaceRules } from '../engine/chapter.ts';
import { finishTask, livingOf } from '../engine/game.ts';
import { passTime } from '../engine/time.ts';
import { HOUR } from '../model/calendar.ts';
import { endConditions } from '../model/effect.ts';
import type { DungeonPlace } from '../scenes.ts';
import { adviseDelve } from '../tactics/delve.ts';
import { wake } from '../town/lodging.ts';
import { pay } from '../town/purse.ts';
import { AFFLICTIONS } from './afflictions.ts';
import { exploreCommands } from './commands.ts';
import { escape } from './escape.ts';
import { exploreNarrators } from './events.ts';
import { leaveHere, pileAt } from './finds.ts';
import { burn, lightFeet, sightFeet } from './light.ts';
import { seenHoard } from './looking.ts';
import { afterEncounter, standingPlace } from './occupants.ts';
import { leaveDungeon } from './travel.ts';
import { checkForWanderers, wanderIn } from './turns.ts';
import { bearingsOf, walkTask } from './walk.ts';
import { workDungeonWonder } from './wonders.ts';

const dungeon: PlaceRules<DungeonPlace> = {
  view(state, place, { seesAll }) {
    const level = levelHere(state);
    const { exploration, rooms, marks } = chartHere(state);
    const piles = marks
      .flatMap(({ kind, at }) => (kind === 'treasure' ? (pileAt(state, at) ?? []) : []))
      .map(({ at, hoard }) => ({ at, hoard: seenHoard(hoard) }));
    const room = roomAt(level.map, place.at)?.key;
    return {
      kind: 'dungeon',
      ...bearingsOf(state),
      siteName: must(state.atlas.sites[place.site]).name,
      name: level.name,
      lightFeet: sightFeet(state),
      doused: place.doused ?? false,
      homeward: place.homeward,
      foesAt: state.encounter && !state.battle ? standingPlace(state, state.encounter) : undefined,
      rooms,
      room: room !== undefined && Object.hasOwn(rooms, room) ? room : undefined,
      piles,
      pile: piles.find(({ at }) => at === place.at)?.hoard,
      ...(seesAll && { map: currentMap(level.map, exploration), level, seen: exploration.seen }),
    };
  },
  advise: adviseDelve,
  /** Three fight abreast in a passage or a doorway, and four in a room. */
  ground(state, { at }) {
    const { map, danger } = levelHere(state);
    return { abreast: roomAt(map, at) ? 4 : 3, depth: danger, daylight: false, dark: lightFeet(state) === 0 };
  },
  afterEncounter,
  onEscape: (game, _, room) => escape(game, room),
  leave: (game, _, hoard) => leaveHere(game, hoard),
  wonder: (game, _, wonder) => workDungeonWonder(game, wonder),
};

export const exploreChapter: Chapter = {
  places: { dungeon },
  commands: exploreCommands,
  narrators: exploreNarrators,
  effects: AFFLICTIONS,
  tasks: {
    walk: walkTask,
    /** A camp lies quiet: wanderers are checked for hourly, or every other hour behind spiked doors. */
    wait: {
      next: () => CONTINUE,
      proceed(game, task) {
        const { state, play } = game;
        state.turnOver = true;
        passTime(game, HOUR);
        if (--task.hours > 0)
          return task.hours % 2 === 0 || countOf(livingOf(state), 'iron-spike') === 0
            ? checkForWanderers(game)
            : undefined;
        finishTask(state, 'wait');
        play.tell({ type: 'notice', what: 'slept' });
        wake(game);
      },
    },
    happening: {
      next: () => CONTINUE,
      proceed(game, { what }) {
        finishTask(game.state, 'happening');
        if (game.state.place.kind !== 'dungeon') return;
        if (what.kind === 'teleport-home') leaveDungeon(game);
        else wanderIn(game, what.entry, { reaction: 'hostile' });
      },
    },
  },
  onTime(game, minutes) {
    const { place } = game.state;
    burn(game, minutes);
    if (place.kind === 'dungeon' && place.warded !== undefined && (place.warded -= minutes) < 0) delete place.warded;
  },
  onHomecoming(game) {
    const { state, play } = game;
    for (const member of livingOf(state)) {
      if (endConditions(game, member, ({ id }) => id === 'geas-to-tithe').length === 0) continue;
      play.tell({ type: 'fee-paid', what: `${member.name}’s geas`, gold: Math.floor(state.party.gold / 10) });
      pay(state, Math.floor(state.party.gold / 10));
    }
  },
};
