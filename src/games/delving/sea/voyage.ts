/** "Seafaring Exploration": a ship as a way of travelling. */
import { must } from '../../../core/errors.ts';
import { type Hex, stepDirection } from '../../../hex/index.ts';
import { halt } from '../explore/turns.ts';
import { PARTY, REFEREE } from '../model/creature.ts';
import type { DelvingState, Game } from '../state.ts';
import type { DelvingView } from '../view.ts';
import { isLost } from '../wilds/bearings.ts';
import { DAYS_BETWEEN_RESTS } from '../wilds/day.ts';
import type { Pace, Way } from '../wilds/hooks.ts';
import { landAt, landHere, wildsOf } from '../wilds/lands.ts';
import { throwForBand, wander } from '../wilds/wanderers.ts';
import { countryTable, hexesAbout, type Land, type Scenery, WILDERNESS_ENCOUNTERS } from '../world/index.ts';
import { FEET_AN_INCH, shipOf } from './fight/engagement.ts';
import { shipActor, sink } from './fight/hull.ts';
import { meetAtSea } from './meeting.ts';
import { isFriendlyTown, isPort } from './ports.ts';
import { hexesADay, ratesOf, type Ship, vesselOf } from './ship.ts';
import { SEAFARING_ENCOUNTERS, type SeaTable } from './tables.ts';
import { adviseVoyage } from './tactics.ts';
import { isSmallCraft } from './vessels.ts';
import {
  driveBeforeStorm,
  type Force,
  lostInTheWind,
  type Point,
  pointOf,
  raiseWind,
  windOf,
  withstandsWind,
} from './wind.ts';
import { isNearLand } from './wreck.ts';

export const isOpenOcean = ({ waters }: Scenery): boolean => waters === 'ocean' || waters === 'storm';

/** Stand-ins: the largest hull that a river will float, and how a route shuns perpetual storms and needless landfalls. */
const RIVER_HULL_DICE = 6;
const DREAD_OF_STORMS = 12;
const SHORE_DETOUR = 2;
const PORT_PATROLS = 3;

const shipIn = ({ sea }: Pick<DelvingView, 'sea'>): Ship => must(sea, 'a ship').ship;

/** A current adds or takes a hex a day. */
export const currentBetween = (from: Scenery, to: Scenery): number =>
  Number(from.downstream === to.at) - Number(to.downstream === from.at);

/** Reefs halve the rate, as a stand-in. */
function dayRun(ship: Ship, force: Force, point: Point, from: Scenery, to: Scenery): number {
  const hexes = hexesADay(ship, force, point, isOpenOcean(to)) / (to.waters === 'reef' ? 2 : 1);
  return Math.max(0, hexes + currentBetween(from, to));
}

function barrier(view: DelvingView, from: Scenery, to: Scenery): string | undefined {
  const { name, seagoing, hullDice } = vesselOf(shipIn(view));
  if (from.terrain !== 'sea' && to.terrain !== 'sea') {
    if (!from.river.includes(to.at) || to.terrain === 'mountain') return 'No water that a ship can sail leads there.';
    if (hullDice > RIVER_HULL_DICE) return `A ${name} draws too much water for a river.`;
  }
  const ventures = isOpenOcean(to) && !isOpenOcean(from) && windOf(view).force !== 'calm';
  return ventures && !seagoing ? `A ${name} cannot face the open ocean, except in a dead calm.` : undefined;
}

/** It is padded to steer routes, and `headway` takes the padding off again. */
function paceAtSea(view: DelvingView): Pace {
  return (from, to) => {
    const hexes = dayRun(shipIn(view), 'fresh', 'before', from, to);
    const detour = from.terrain === 'sea' && to.terrain !== 'sea' ? SHORE_DETOUR : 1;
    const caution = to.waters === 'storm' ? DREAD_OF_STORMS : detour;
    return barrier(view, from, to) ?? (hexes > 0 ? caution / hexes : 'The current is too strong for her.');
  };
}

/** Any vessel may capsize in a storm, and a frail one in a strong wind on the open ocean. A shore gives shelter. */
export function faceTheWeather(game: Game): void {
  const { state } = game;
  const [land, wilds, ship] = [landHere(state), wildsOf(state), shipIn(state)];
  if (land.waters === 'storm' && windOf(state).force !== 'storm') {
    state.wind = { ...windOf(state), force: 'storm' };
    game.play.tell({ type: 'wind-rose', wind: 'In these waters the storm never ends' });
  }
  const { force } = windOf(state);
  const isOvermatched = force === 'strong' && isOpenOcean(land) && !vesselOf(ship).seagoing;
  if (land.terrain !== 'sea' || (force !== 'storm' && !isOvermatched)) return;
  halt(state);
  if (!withstandsWind(game, shipActor(ship, PARTY)))
    return sink(game, PARTY, force === 'storm' ? 'the storm' : 'the high seas');
  if (force !== 'storm') return;
  driveBeforeStorm(game);
  Object.assign(wilds, { movedOn: wilds.day, daysOnTheMove: DAYS_BETWEEN_RESTS });
}

function seaTable(land: Scenery): SeaTable {
  if (land.terrain !== 'sea' && land.river.length > 0) return 'waterway';
  return isOpenOcean(land) ? 'ocean' : 'coast';
}

function checksAtSea(state: DelvingState, land: Land): number {
  const isHaven = (hex: Hex): boolean => isPort(landAt(state, hex)) && isFriendlyTown(state, hex);
  if (!shipOf(state, PARTY) || hexesAbout(land.at, PORT_PATROLS).some(isHaven)) return 0;
  return (isOpenOcean(land) ? 1 : 2) + Number(isLost(state));
}

function encounterAtSea(game: Game, land: Land): void {
  const { state, play } = game;
  const open = isOpenOcean(land);
  if (!open && play.dice.roll(1, 6, { why: 'for ashore or afloat', secret: true }).total <= 3)
    return wander(game, WILDERNESS_ENCOUNTERS[countryTable(land)], {
      doing: 'on the shore where the party has put in',
    });
  const band = throwForBand(game, SEAFARING_ENCOUNTERS[seaTable(land)]);
  meetAtSea(game, band, { open, force: windOf(state).force, nearLand: isNearLand(state) });
}

/** In a chase each ship runs before the wind. */
function chaseRate(state: DelvingState, side: number): number | undefined {
  const ship = shipOf(state, side);
  return ship && Math.max(...Object.values(ratesOf(ship, windOf(state).force, 'before')));
}

export const seafaring: Way = {
  presumes: 'sea',
  pace: paceAtSea,
  headway(view, from, to) {
    const wind = windOf(view);
    if (wind.force === 'storm') return 0;
    const hexes = dayRun(shipIn(view), wind.force, pointOf(wind, stepDirection(from.at, to.at)), from, to);
    const days = paceAtSea(view)(from, to);
    return typeof days === 'number' ? hexes * days : 1;
  },
  dawn(game) {
    raiseWind(game);
    faceTheWeather(game);
  },
  lostOn: lostInTheWind,
  sight(state) {
    const isClear = ['hot', 'clear', 'clearing'].includes(wildsOf(state).weather);
    return isClear && !isSmallCraft(vesselOf(shipIn(state))) ? 2 : 1;
  },
  checks: checksAtSea,
  encounter: encounterAtSea,
  ground: ({ sea }) => (sea?.fight ? { distanceDice: 4, setting: { medium: 'deck', feetPerInch: FEET_AN_INCH } } : {}),
  flight: (state) => ({
    inches: chaseRate(state, PARTY) ?? 0,
    theirs: chaseRate(state, REFEREE),
    hidden: windOf(state).force === 'storm',
  }),
  advise: adviseVoyage,
};
