/** "Visibility" and "Becoming Lost". A lost party draws what it sees where it believes it is. */
import { type Direction, type Hex, neighbor, turned } from '../../../hex/index.ts';
import { chance, secretDie, whisper } from '../engine/game.ts';
import { viewOf } from '../engine/seeing.ts';
import { PARTY } from '../model/creature.ts';
import type { DelvingState, Game } from '../state.ts';
import { hexesAbout, type Land, type Scenery } from '../world/index.ts';
import { chartedAt, redraw, sketchOf } from './chart.ts';
import { wayOf } from './hooks.ts';
import { editOverland, hexOf, landAt, landHere, overlandOf, reckonedHex, wildsOf } from './lands.ts';
import { presumedAt } from './route.ts';
import type { Charted, Lead, WildsPlace } from './state.ts';

export const isLost = (state: DelvingState): boolean => wildsOf(state).astray !== 0 || !!wildsOf(state).veer;

/** Draws true hexes on the party's map, and gives those that are new to it. */
export function chartHexes(state: DelvingState, hexes: readonly Hex[]): Charted[] {
  const { astray, misdrawn } = wildsOf(state);
  const { chart } = overlandOf(state);
  const fresh = hexes.flatMap((hex) => {
    const [known, land] = [chartedAt(chart, hex + astray), landAt(state, hex)];
    const isStale = astray === 0 && known?.landmark?.name !== land.landmark?.name;
    return known && !isStale ? [] : sketchOf(land, astray);
  });
  if (astray !== 0) misdrawn.push(...fresh.map(({ at }) => ({ drawn: at, truly: at - astray })));
  redraw(state, fresh);
  return fresh;
}

/** The party learns where it is, and puts its map right. True if it had been wrong. */
export function findBearings({ state, play }: Game): boolean {
  const wilds = wildsOf(state);
  const { astray, misdrawn } = wilds;
  if (astray === 0 && misdrawn.length === 0) return false;
  Object.assign(wilds, { astray: 0, veer: 0, misdrawn: [], progress: undefined });
  redraw(
    state,
    [],
    misdrawn.map(({ drawn }) => drawn),
  );
  chartHexes(state, [...new Set([hexOf(state), ...misdrawn.map(({ truly }) => truly)])]);
  play.tell({ type: 'bearings-found' });
  return true;
}

const isUnmistakable = (hex: Scenery | undefined): boolean => !!hex && (hex.trail.length > 0 || !!hex.landmark);

/** It stands on a trail or at a landmark, or its map says that it should, or it sees a place that it knows, or misses one. */
function cannotBeMistaken(state: DelvingState, inSight: readonly Hex[]): boolean {
  const { chart, leads } = overlandOf(state);
  const isKnown = (hex: Hex): boolean => {
    const name = landAt(state, hex).landmark?.name;
    return name !== undefined && chartedAt(chart, hex)?.landmark?.name === name;
  };
  const isMissing = ({ kind, at }: Lead): boolean =>
    (kind === 'rumour' || kind === 'quest') && inSight.includes(at - wildsOf(state).astray);
  const isPlain = isUnmistakable(landHere(state)) || isUnmistakable(chartedAt(chart, reckonedHex(state)));
  return isPlain || inSight.some(isKnown) || leads.some(isMissing);
}

const inSightOf = (state: DelvingState): Hex[] => hexesAbout(hexOf(state), wayOf(state).sight(state, landHere(state)));

/** True if the party finds that it has been lost. */
export function checkBearings(game: Game): boolean {
  const { astray, misdrawn } = wildsOf(game.state);
  return (
    (astray !== 0 || misdrawn.length > 0) && cannotBeMistaken(game.state, inSightOf(game.state)) && findBearings(game)
  );
}

/** Charts what is in sight. True if the party has something new to think about; villages are too common to count. */
export function lookAbout(game: Game, inSight = inSightOf(game.state)): boolean {
  const { state, play } = game;
  const corrected = checkBearings(game);
  const places = chartHexes(state, inSight).flatMap(({ landmark }) => landmark ?? []);
  if (places.length > 0) play.tell({ type: 'places-sighted', places });
  const { chart, leads } = overlandOf(state);
  const open = leads.filter(({ kind, at }) => kind !== 'rumour' || !chartedAt(chart, at));
  if (open.length < leads.length) editOverland(state, { leads: open });
  return corrected || places.some(({ kind }) => kind !== 'village');
}

/** The party's hex as its map has it. Whatever the party can notice is judged from this, so as to give nothing away. */
export const seemingHere = (state: DelvingState): Scenery =>
  chartedAt(overlandOf(state).chart, reckonedHex(state)) ?? landHere(state);

const VEERS = [-1, 1, -1, 1, -2, 2];

export function loseTheWay(game: Game): void {
  wildsOf(game.state).veer = VEERS[secretDie(game, 'for the wrong direction') - 1];
  whisper(game, { type: 'way-lost' });
}

/** The hex that the party truly makes for when it means to go in a direction. A lost party still avoids the impassable. */
export function courseFor(game: Game, direction: Direction, isOpen: (land: Land) => boolean): Land {
  const { state } = game;
  const wilds = wildsOf(state);
  const here = landHere(state);
  const meant = landAt(state, neighbor(here.at, direction));
  const lostOn = isOpen(meant) ? wayOf(state).lostOn(state, here, meant) : 0;
  if (lostOn > 0 && wilds.veer === undefined) {
    if (secretDie(game, 'for becoming lost') <= lostOn) loseTheWay(game);
    else wilds.veer = 0;
  }
  if (!wilds.veer || here.trail.includes(meant.at)) return meant;
  const wrong = landAt(state, neighbor(here.at, turned(direction, wilds.veer)));
  return isOpen(wrong) ? wrong : meant;
}

export function standAt(state: DelvingState, truly: Hex, reckoned: Hex): void {
  (state.place as WildsPlace).at = truly;
  Object.assign(wildsOf(state), { astray: reckoned - truly, stayed: false, progress: undefined });
}

/** A pursuit or a storm drives the party so many hexes, unmapped. It knows only the general direction. */
export function scatter(game: Game, hexes: number): void {
  const { state } = game;
  const random = chance(game);
  const view = viewOf(state, PARTY);
  const pace = wayOf(state).pace(view);
  const general = random.below(6);
  const run = (from: Hex, read: (hex: Hex) => Scenery, wobbles: () => number[]): Hex => {
    let at = from;
    for (let step = 0; step < hexes; step++) {
      const here = read(at);
      const ahead = wobbles().map((sixths) => neighbor(here.at, turned(general, sixths)));
      at = ahead.find((hex) => typeof pace(here, read(hex)) === 'number') ?? at;
    }
    return at;
  };
  const wobbling = (): number[] => [...random.shuffled([-1, 0, 1]), 2, -2];
  const straight = (): number[] => [0, 1, -1, 2, -2];
  const truly = run(hexOf(state), (hex) => landAt(state, hex), wobbling);
  const reckoned = run(reckonedHex(state), (hex) => presumedAt(view, hex), straight);
  standAt(state, truly, reckoned);
  lookAbout(game);
}
