/** A journey, a hex or a night at a time. */
import { must } from '../../../core/errors.ts';
import { CONTINUE } from '../../../core/game.ts';
import { type Hex, stepDirection } from '../../../hex/index.ts';
import type { TaskRules } from '../engine/chapter.ts';
import { finishTask } from '../engine/game.ts';
import { viewOf } from '../engine/seeing.ts';
import { passTime } from '../engine/time.ts';
import { halt } from '../explore/turns.ts';
import { PARTY } from '../model/creature.ts';
import type { Game } from '../state.ts';
import { buryTheDead } from '../town/burial.ts';
import type { DelvingView } from '../view.ts';
import { terrainName } from '../world/index.ts';
import { chartHexes, checkBearings, courseFor, findBearings, lookAbout, seemingHere, standAt } from './bearings.ts';
import { chartedAt, sketchOf } from './chart.ts';
import { countDayOnTheMove, dawn, daylightLeft, DAYS_BETWEEN_RESTS, MARCH, passTheNight, waitForDusk } from './day.ts';
import { wayOf, wildsHooks } from './hooks.ts';
import { hexOf, landHere, ON_LAND, overlandOf, reckonedHex, wildsOf } from './lands.ts';
import { learnTheCountry, tellOfADungeon } from './leads.ts';
import { planRoute } from './route.ts';
import type { WildsTask } from './state.ts';
import { checkForEncounters } from './wanderers.ts';

/** Takes to another way of travelling, out of doors. */
export function changeWay(game: Game, way: string): void {
  const { state } = game;
  Object.assign(wildsOf(state), { way, progress: undefined });
  if (!dawn(game)) wayOf(state).dawn?.(game);
  if (state.place.kind === 'wilds') lookAbout(game);
}

/** Leaves a town, knowing what its people know of the country. */
export function goOutside(game: Game, way = ON_LAND): void {
  const { state } = game;
  buryTheDead(game);
  state.record.expeditions++;
  state.place = { kind: 'wilds', at: hexOf(state) };
  Object.assign(wildsOf(state), { ventured: false, stayed: true, bound: undefined });
  findBearings(game);
  learnTheCountry(game);
  changeWay(game, way);
  game.play.tell({ type: 'town-left', name: must(landHere(state).landmark).name });
  if (way === ON_LAND) tellOfADungeon(game);
}

function arrive(game: Game, truly: Hex, reckoned: Hex): void {
  const { state, play } = game;
  const wilds = wildsOf(state);
  standAt(state, truly, reckoned);
  const corrected = checkBearings(game);
  const drawn = seemingHere(state);
  const arrived = reckonedHex(state) === wilds.bound;
  play.tell({ type: 'hex-entered', name: drawn.landmark?.name ?? terrainName(drawn).toLowerCase(), arrived });
  const isNews = lookAbout(game) || corrected;
  if (arrived) delete wilds.bound;
  if ((isNews && !wayOf(state).passesSights) || arrived) halt(state);
  const tasks = state.tasks.length;
  for (const hooks of wildsHooks()) hooks.onHex?.(game, landHere(state));
  if (!state.encounter && state.tasks.length === tasks && state.place.kind === 'wilds') checkForEncounters(game, 1);
}

function march(game: Game, view: DelvingView, toward: Hex): void {
  const { state, play } = game;
  const [wilds, way, here] = [wildsOf(state), wayOf(state), landHere(state)];
  const pace = way.pace(view);
  const next = courseFor(
    game,
    stepDirection(reckonedHex(state), toward),
    (land) => typeof pace(here, land) === 'number',
  );
  const days = pace(here, next);
  if (typeof days === 'string') {
    // A blank on the map is filled in and gone round. If the map was wrong, the party has been lost.
    if (chartHexes(state, [next.at]).length > 0) return;
    play.tell({ type: 'way-barred', why: days });
    findBearings(game);
    return halt(state);
  }
  countDayOnTheMove(game);
  // The step takes as long as the party's map says that it should, or the clock would tell a lost party so.
  const [from, to] = [
    seemingHere(state),
    chartedAt(overlandOf(state).chart, toward) ?? sketchOf(next, toward - next.at),
  ];
  const seeming = pace(from, to);
  const whole = ((typeof seeming === 'number' ? seeming : days) * MARCH) / way.headway(view, from, to);
  const share = wilds.progress?.toward === toward ? wilds.progress.share : 0;
  const [needed, left] = [Math.max(1, Math.floor(whole * (1 - share) + 1e-6)), daylightLeft(state.record.minute)];
  if (needed > left) {
    wilds.progress = { toward, share: share + left / whole };
    return waitForDusk(game);
  }
  passTime(game, needed);
  arrive(game, next.at, toward);
}

export const journeyTask: TaskRules<Extract<WildsTask, { kind: 'journey' }>> = {
  next: () => CONTINUE,
  proceed(game, { to }) {
    const { state, play } = game;
    if (state.place.kind !== 'wilds') return halt(state);
    if (dawn(game)) return;
    if (daylightLeft(state.record.minute) === 0) return void passTheNight(game);
    const [wilds, view] = [wildsOf(state), viewOf(state, PARTY)];
    if (wilds.movedOn !== wilds.day && wilds.daysOnTheMove >= (wayOf(state).endurance?.(view) ?? DAYS_BETWEEN_RESTS)) {
      play.tell({ type: 'rest-day' });
      return void passTheNight(game);
    }
    if (wilds.movedOn !== wilds.day && wayOf(state).setsOut?.(game) === false) return;
    const route = planRoute(view, to);
    if (typeof route !== 'string') return march(game, view, must(route.path[0]));
    play.tell({ type: 'way-barred', why: route });
    delete wilds.bound;
    halt(state);
  },
};

export const encampmentTask: TaskRules<Extract<WildsTask, { kind: 'encampment' }>> = {
  next: () => CONTINUE,
  proceed(game, task) {
    if (game.state.place.kind !== 'wilds') return halt(game.state);
    if (dawn(game)) return;
    if (passTheNight(game) && --task.days === 0) finishTask(game.state, 'encampment');
  },
};
