import { CONTINUE } from '../../../core/game.ts';
import { encounterOf } from '../encounter/meeting.ts';
import type { Chapter, PlaceRules } from '../engine/chapter.ts';
import { finishTask } from '../engine/game.ts';
import { halt } from '../explore/turns.ts';
import { homeTown } from '../setup/start.ts';
import { comeHome } from '../town/lodging.ts';
import { findBearings } from './bearings.ts';
import { wildsCommands } from './commands.ts';
import { dawn, daylightLeft, waitForDusk } from './day.ts';
import { endPursuit, evade, evasionOf, givesChase, mayEvade, outpaces } from './evasion.ts';
import { wildsNarrators } from './events.ts';
import { wayOf, wildsHooks } from './hooks.ts';
import { encampmentTask, journeyTask } from './journey.ts';
import { landHere, ON_LAND } from './lands.ts';
import { buryTrove, learnTheCountry } from './leads.ts';
import { MOUNT_EFFECTS, tendHorses } from './mounts.ts';
import { overland } from './overland.ts';
import { afterSiteEncounter, leaveHoard, SITES } from './sites.ts';
import type { WildsPlace } from './state.ts';
import { adviseWilds } from './tactics.ts';
import { WILDS_TERMS } from './terms.ts';
import { wander } from './wanderers.ts';
import { riskWildfire } from './wildfire.ts';

const OUT_OF_DOORS = { medium: 'land', feetPerInch: 30 } as const;

const wilds: PlaceRules<WildsPlace> = {
  view: (state) => ({ kind: 'wilds', evasion: state.encounter && !state.battle ? evasionOf(state) : undefined }),
  advise: adviseWilds,
  ground: (state) => ({
    ...{ abreast: 12, depth: 0, dark: false, setting: OUT_OF_DOORS },
    daylight: daylightLeft(state.record.minute) > 0,
    ...wayOf(state).ground?.(state),
  }),
  pursuit: { mayEvade, outpaces, givesChase, evade },
  afterEncounter(game) {
    const { state } = game;
    const { room, moves, ending } = encounterOf(state);
    for (const hooks of wildsHooks()) hooks.afterEncounter?.(game, landHere(state), room);
    const holdsTheSite = room !== undefined && ending === 'won';
    if (moves === undefined || ending === 'lost' || holdsTheSite || state.place.kind !== 'wilds') return;
    // A party that is caught before it gains any ground knows where it is, but must still rest.
    (moves > 0 ? endPursuit : waitForDusk)(game);
  },
  leave: (game, _, hoard) => leaveHoard(game, hoard),
  wonder(game, _, wonder) {
    const { state } = game;
    if (wonder.kind === 'bury') return buryTrove(game, wonder.hoard);
    if (wonder.kind === 'teleport-home' || wonder.kind === 'summon-foe')
      return state.tasks.unshift({ kind: 'portent', what: wonder }) > 0;
    // Friends who can be understood tell the party where it is.
    if (wonder.kind !== 'sense' || wonder.quietly || state.battle || !state.encounter?.tongue) return false;
    findBearings(game);
    learnTheCountry(game);
    return true;
  },
};

export const wildsChapter: Chapter = {
  places: { wilds },
  commands: wildsCommands,
  narrators: wildsNarrators,
  effects: MOUNT_EFFECTS,
  catalog: { terms: WILDS_TERMS },
  wilds: { ways: { [ON_LAND]: overland }, sites: SITES, afterEncounter: afterSiteEncounter, onMorning: riskWildfire },
  tasks: {
    journey: journeyTask,
    encampment: encampmentTask,
    portent: {
      next: () => CONTINUE,
      proceed(game, { what }) {
        const { state } = game;
        finishTask(state, 'portent');
        if (state.place.kind !== 'wilds') return;
        halt(state);
        if (what.kind === 'teleport-home') comeHome(game, homeTown(state));
        else if (what.entry) wander(game, [what.entry], { reaction: 'hostile' });
        else wayOf(state).encounter(game, landHere(state));
      },
    },
  },
  afterStep(game) {
    tendHorses(game);
    // As when the party comes out of a dungeon on a new day.
    if (game.state.place.kind === 'wilds' && game.state.tasks.length === 0) dawn(game);
  },
};
