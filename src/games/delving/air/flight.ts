/** "Aerial Exploration": wings as a way of travelling. */
import { must } from '../../../core/errors.ts';
import { stepDirection } from '../../../hex/index.ts';
import { beginTask, type Company, foesOf } from '../engine/game.ts';
import { halt } from '../explore/turns.ts';
import { actorOf, PARTY, statureOf } from '../model/creature.ts';
import { dragonOf } from '../monsters/dragons.ts';
import { FEET_AN_INCH } from '../sea/fight/engagement.ts';
import { currentBetween, isOpenOcean } from '../sea/voyage.ts';
import {
  driveBeforeStorm,
  type Force,
  lostInTheWind,
  pointOf,
  raiseWind,
  windOf,
  withstandsWind,
} from '../sea/wind.ts';
import type { Game } from '../state.ts';
import type { DelvingView } from '../view.ts';
import { DAYS_BETWEEN_RESTS, passTheNight } from '../wilds/day.ts';
import type { Pace, Way } from '../wilds/hooks.ts';
import { hexOf, landHere, wildsOf } from '../wilds/lands.ts';
import { isRain } from '../wilds/weather.ts';
import { isInClouds, type Scenery } from '../world/index.ts';
import { isOverSea, isStormy, isThinCloud } from './clouds.ts';
import { fall } from './falling.ts';
import {
  AIR_SHIP,
  type Carrier,
  hexesOnTheWing,
  inchesOf,
  isAirElemental,
  isTireless,
  seatingOf,
  wingsOf,
} from './fliers.ts';
import { encounterAloft, isAboveTheClouds } from './meeting.ts';
import type { Sky } from './state.ts';

export const ON_THE_WING = 'air';
const DRAGONS_FLY_FOR = 42;
const DRAGONS_SLEEP_FOR = 7;
const DREAD_OF_THIN_CLOUD = 3;

export const skyOf = ({ sky }: Pick<DelvingView, 'sky'>): Sky => must(sky, 'a flight');

const isDragon = ({ creature }: Carrier): boolean => dragonOf(creature.kind) !== undefined;

const needsNoRestDay = (company: Company): boolean =>
  seatingOf(company).carriers.every((each) => isTireless(each) || isDragon(each));

/** The party flies at the rate of its slowest carrier. */
export function flyingInches(company: Company): number {
  const { carriers } = seatingOf(company);
  return carriers.length > 0 ? Math.min(...carriers.map(inchesOf)) : 0;
}

/** Those that a wind could bring down: in a strong one, devices and normal-types; in a storm, all but air elementals. */
export function imperilledBy(company: Company, force: Force): Carrier[] {
  const isFrail = ({ device, creature }: Carrier): boolean => device !== undefined || statureOf(creature) === 'normal';
  return seatingOf(company).carriers.filter((each) =>
    force === 'storm' ? !isAirElemental(each.creature) : force === 'strong' && isFrail(each),
  );
}

/** In the cloud tops a current adds or takes a hex a day, as at sea. */
const driftBetween = (from: Scenery, to: Scenery): number => (isInClouds(to.at) ? currentBetween(from, to) : 0);

/** It is padded to steer routes off thin cloud, and `headway` takes the padding off again. */
function paceAloft(view: DelvingView): Pace {
  const hexes = hexesOnTheWing(flyingInches(view), skyOf(view).altitude, 'calm', 'before');
  const mustRoost = !seatingOf(view).carriers.every(isTireless);
  return (from, to) => {
    if (hexes === 0) return 'The party has nothing to fly on.';
    const isTunnel = isInClouds(to.at) && to.trail.includes(from.at);
    const isCaughtIn = isStormy(from) && !isInClouds(from.at);
    if (isStormy(to) && !isTunnel && !isCaughtIn) return 'Nothing can fly through a storm that never ends.';
    const strays = mustRoost && isOpenOcean(to) && !isOpenOcean(from);
    if (strays) return 'The mounts must roost each night, and the open ocean has nowhere to do it.';
    return (mustRoost && isThinCloud(to) ? DREAD_OF_THIN_CLOUD : 1) / (hexes + driftBetween(from, to));
  };
}

/** True if the wind has ended the day's flying. */
function braveTheWind(game: Game): boolean {
  const { state } = game;
  const { force } = windOf(state);
  const drop = {
    altitude: skyOf(state).altitude,
    overSea: isOverSea(state),
    storm: force === 'storm',
  };
  const crashed = imperilledBy(state, force).filter(({ creature }) => !withstandsWind(game, actorOf(creature)));
  for (const { creature, riders } of crashed) for (const each of [creature, ...riders]) fall(game, each, drop);
  if (crashed.length === 0 && force !== 'storm') return false;
  halt(state);
  if (crashed.length === 0) driveBeforeStorm(game);
  return true;
}

/** Before the day's first mile. Over the open ocean the wind has been faced at dawn. */
function takeOff(game: Game): boolean {
  const { state, play } = game;
  const wilds = wildsOf(state);
  const { force } = windOf(state);
  if (wilds.daysOnTheMove >= DRAGONS_FLY_FOR && seatingOf(state).carriers.some(isDragon)) {
    play.tell({ type: 'dragons-sleep' });
    beginTask(state, { kind: 'encampment', days: Math.max(1, wilds.movedOn + 1 + DRAGONS_SLEEP_FOR - wilds.day) });
    return false;
  }
  if (isOpenOcean(landHere(state)) || (force !== 'storm' && imperilledBy(state, force).length === 0)) return true;
  if (skyOf(state).daring) return !braveTheWind(game);
  play.tell({ type: 'weatherbound' });
  passTheNight(game);
  return false;
}

/** 2-6 hexes in clear weather, and from on high, 11-16 when the day is perfect: clear and dead calm. */
function scanHorizon({ state, play }: Game): void {
  const [sky, { weather }] = [skyOf(state), wildsOf(state)];
  const die = (sides: number): number => play.dice.roll(1, sides, { why: 'for visibility', by: PARTY }).total;
  const isPerfect = sky.altitude === 'high' && weather === 'clear' && windOf(state).force === 'calm';
  if (!isInClouds(hexOf(state)) && (isRain(weather) || isAboveTheClouds(state))) sky.horizon = 1;
  else sky.horizon = isPerfect ? die(6) + 10 : die(5) + 1;
}

export const flying: Way = {
  presumes: 'open',
  passesSights: true,
  pace: paceAloft,
  headway(view, from, to) {
    const [wind, inches, { altitude }] = [windOf(view), flyingInches(view), skyOf(view)];
    const point = pointOf(wind, stepDirection(from.at, to.at));
    const hexes = hexesOnTheWing(inches, altitude, wind.force, point);
    const days = paceAloft(view)(from, to);
    if (typeof days === 'string') return hexes / hexesOnTheWing(inches, altitude, 'calm', point);
    return hexes > 0 ? Math.max(0, hexes + driftBetween(from, to)) * days : 0;
  },
  dawn(game) {
    raiseWind(game);
    scanHorizon(game);
    if (isOpenOcean(landHere(game.state))) braveTheWind(game);
  },
  setsOut: takeOff,
  lostOn: lostInTheWind,
  sight: (state, { at }) => Math.max(skyOf(state).horizon, isInClouds(at) ? 2 : 1),
  endurance: (view) => (needsNoRestDay(view) ? Infinity : DAYS_BETWEEN_RESTS),
  restNeeded: (state) => (needsNoRestDay(state) && seatingOf(state).carriers.some(isDragon) ? DRAGONS_SLEEP_FOR : 1),
  checks: () => 1,
  encounter: encounterAloft,
  ground: ({ sky }) => (sky?.fight ? { distanceDice: 4, setting: { medium: 'air', feetPerInch: FEET_AN_INCH } } : {}),
  flight: (state, land) => ({
    inches: flyingInches(state),
    theirs:
      state.sky?.fight?.foes === 'wing' && !foesOf(state).some(({ types }) => types.includes('flier'))
        ? wingsOf({ kind: AIR_SHIP })?.inches
        : undefined,
    hidden: isInClouds(land.at) ? land.terrain !== 'open' : isAboveTheClouds(state),
    outOfReach: state.sky?.fight?.foes === 'ground',
  }),
};
