/** Going into towns, villages, dungeons and lairs, and digging up treasure. */
import { must } from '../../../core/errors.ts';
import type { Hex } from '../../../hex/index.ts';
import { activeFoes, encounterOf, mightOf } from '../encounter/meeting.ts';
import { copyOf } from '../engine/clone.ts';
import { chance, foesOf } from '../engine/game.ts';
import { bandName } from '../engine/seeing.ts';
import { passTime } from '../engine/time.ts';
import { enterLevel } from '../explore/travel.ts';
import { HOUR } from '../model/calendar.ts';
import { PARTY } from '../model/creature.ts';
import { addHoard, type Hoard, isEmpty } from '../model/item.ts';
import type { Band } from '../monsters/bands.ts';
import { lairHoard } from '../monsters/lairs.ts';
import { takeHoard } from '../party/loot.ts';
import { chronicle } from '../referee/oracle.ts';
import { homeTown } from '../setup/start.ts';
import type { DelvingState, Game } from '../state.ts';
import { comeHome } from '../town/lodging.ts';
import { HOME, type Lair, type Land, type Ruin, type Settlement } from '../world/index.ts';
import { findBearings, lookAbout } from './bearings.ts';
import { countDayOnTheMove } from './day.ts';
import type { WildsHooks } from './hooks.ts';
import { editLand, editOverland, hexOf, overlandOf, reckonedHex, setTrove, wildsOf } from './lands.ts';
import { isTreasure, learnTheCountry, markLead, tellOfTheWilds } from './leads.ts';
import { confront } from './wanderers.ts';

export const SITES: WildsHooks['sites'] = {
  town: {
    verb: 'Enter',
    visit(game, { at, landmark }) {
      const { name, port } = landmark as Settlement;
      comeHome(game, at === HOME ? homeTown(game.state) : { kind: 'town', name, at, ...(port && { port }) });
      tellOfTheWilds(game);
    },
  },
  village: {
    verb: 'Call at',
    visit(game, { landmark }) {
      const { name, elder, people } = landmark as Settlement;
      passTime(game, HOUR);
      game.play.tell({ type: 'village-visited', name, elder, people });
      learnTheCountry(game);
    },
  },
  dungeon: {
    verb: 'Go down into',
    visit(game, { at, landmark }) {
      const { state } = game;
      const { name, danger } = landmark as Ruin;
      const id = `hex ${at}`;
      const site = state.atlas.sites[id] ?? { name, danger, exit: { kind: 'wilds', at } };
      state.atlas = { ...state.atlas, sites: { ...state.atlas.sites, [id]: site } };
      wildsOf(state).ventured = true;
      countDayOnTheMove(game);
      enterLevel(game, id, 1);
    },
  },
  lair: {
    verb: 'Go up to',
    visit(game, { landmark }) {
      wildsOf(game.state).ventured = true;
      confront(game, (landmark as Lair).band, { room: 'lair', doing: 'at home', aware: [PARTY] });
    },
  },
};

/** What the party cannot carry stays in the hex. It takes its bearings, and puts a cross on its map. */
export function leaveHoard(game: Game, hoard: Hoard): void {
  if (isEmpty(hoard)) return;
  const { state } = game;
  const at = hexOf(state);
  const trove = overlandOf(state).troves[at];
  const all = copyOf(hoard);
  if (trove) addHoard(all, copyOf(trove.hoard));
  setTrove(state, at, { ...trove, hoard: all });
  findBearings(game);
  if (!trove) markLead(state, { at, kind: 'cache', text: 'Treasure that the party left behind.' });
}

/** A party that digs in the wrong hex learns that it is lost. */
export function dig(game: Game): void {
  const { state } = game;
  passTime(game, HOUR);
  const cross = reckonedHex(state);
  if (findBearings(game) && hexOf(state) !== cross) return;
  const trove = overlandOf(state).troves[cross];
  if (trove?.guard) return confront(game, trove.guard, { room: 'trove', doing: 'on top of the treasure' });
  setTrove(state, cross, undefined);
  editOverland(state, { leads: overlandOf(state).leads.filter((lead) => lead.at !== cross || !isTreasure(lead)) });
  wildsOf(state).ventured = true;
  if (trove) leaveHoard(game, takeHoard(game, copyOf(trove.hoard)));
}

/** Those who are left of a band that the party has met at home, if any. */
function remnantOf({ state }: Game, band: Band): Band | undefined {
  if (encounterOf(state).ending === 'won' || activeFoes(state).length === 0) return undefined;
  return { ...band, count: Math.max(1, band.count - foesOf(state).filter(({ status }) => status === 'dead').length) };
}

/** The party's map says who holds a treasure, as a warning to it and to its heirs. */
function noteGuard(state: DelvingState, at: Hex, isHeld: boolean): void {
  const guard = isHeld ? { name: bandName(state, encounterOf(state)), might: mightOf(activeFoes(state)) } : undefined;
  editOverland(state, {
    leads: overlandOf(state).leads.map((lead) => (lead.at === at && isTreasure(lead) ? { ...lead, guard } : lead)),
  });
}

export function afterSiteEncounter(game: Game, { at, landmark }: Land, room: string | undefined): void {
  const { state } = game;
  const trove = overlandOf(state).troves[at];
  if (room === 'trove') {
    const { hoard, guard } = must(trove);
    const left = remnantOf(game, must(guard));
    noteGuard(state, at, left !== undefined);
    return setTrove(state, at, { hoard, ...(left && { guard: left }) });
  }
  if (room !== 'lair' || landmark?.kind !== 'lair') return;
  const band = remnantOf(game, landmark.band);
  editLand(state, at, { landmark: band && { ...landmark, band } });
  if (band) return;
  chronicle(game, `${landmark.name} is cleared of its ${landmark.band.name}.`);
  const hoard = lairHoard(chance(game), landmark.band);
  if (!isEmpty(hoard)) leaveHoard(game, takeHoard(game, hoard));
  lookAbout(game);
}
