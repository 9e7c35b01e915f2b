/** The wilderness turn: a day, from its weather to its night's sleep. */
import { countOf } from '../characters/gear.ts';
import { heal } from '../combat/harm.ts';
import { livingOf } from '../engine/game.ts';
import { passTime } from '../engine/time.ts';
import { halt } from '../explore/turns.ts';
import { DAY, dayOf, HOUR, MORNING, untilMorning } from '../model/calendar.ts';
import { DAYS_BEFORE_STARVING, eats } from '../party/chapter.ts';
import type { DelvingState, Game } from '../state.ts';
import { daysPerHitPoint, wake } from '../town/lodging.ts';
import { lookAbout, loseTheWay, seemingHere } from './bearings.ts';
import { wayOf, wildsHooks } from './hooks.ts';
import { landHere, wildsOf } from './lands.ts';
import { checkForEncounters } from './wanderers.ts';
import { throwWeather } from './weather.ts';

/** The minutes in which a day's miles are covered. */
export const MARCH = 10 * HOUR;
export const DAYS_BETWEEN_RESTS = 6;

const sinceMorning = (minute: number): number => (minute + DAY - MORNING) % DAY;

/** A traveller's day runs from one morning to the next. */
export const travelDay = ({ record }: DelvingState): number => dayOf(record.minute - MORNING);

export const daylightLeft = (minute: number): number => Math.max(0, MARCH - sinceMorning(minute));

export function waitForDusk(game: Game): void {
  const minutes = daylightLeft(game.state.record.minute);
  if (minutes > 0) passTime(game, minutes);
}

/** Begins the day, unless it has been begun. True if it had not. */
export function dawn(game: Game): boolean {
  const { state, play } = game;
  const wilds = wildsOf(state);
  const day = travelDay(state);
  if (wilds.day === day) return false;
  const weather = throwWeather(game, wilds.day === day - 1 ? wilds.weather : undefined);
  if (wilds.movedOn < day - (wayOf(state).restNeeded?.(state) ?? 1)) wilds.daysOnTheMove = 0;
  Object.assign(wilds, { day, weather, checks: 0, veer: undefined });
  play.tell({ type: 'dawned', minute: state.record.minute, weather });
  if (wilds.chased) loseTheWay(game);
  delete wilds.chased;
  wayOf(state).dawn?.(game);
  return true;
}

/** Heat brings thirst: away from water, and without a skin apiece, the day tires the party as much as two. */
export function countDayOnTheMove({ state, play }: Game): void {
  const wilds = wildsOf(state);
  if (wilds.movedOn === wilds.day) return;
  const { river, landmark, terrain } = seemingHere(state);
  const living = livingOf(state);
  const isDry = river.length === 0 && !landmark && terrain !== 'sea' && terrain !== 'swamp';
  const thirsty = wilds.weather === 'hot' && isDry && countOf(living, 'water-skin') < living.filter(eats).length;
  if (thirsty) play.tell({ type: 'thirsted' });
  Object.assign(wilds, { movedOn: wilds.day, daysAtRest: 0, daysOnTheMove: wilds.daysOnTheMove + (thirsty ? 2 : 1) });
}

/** Spends the rest of the day where the party is, and then the night. False if something comes upon it first. */
export function passTheNight(game: Game): boolean {
  const { state } = game;
  const wilds = wildsOf(state);
  const isRestDay = wilds.movedOn !== wilds.day && sinceMorning(state.record.minute) < HOUR;
  waitForDusk(game);
  if (checkForEncounters(game)) return false;
  passTime(game, untilMorning(state.record.minute));
  wilds.daysAtRest = isRestDay ? wilds.daysAtRest + 1 : 0;
  if (isRestDay && state.party.hunger === 0)
    for (const member of livingOf(state)) if (wilds.daysAtRest % daysPerHitPoint(member) === 0) heal(member, 1);
  wake(game);
  state.turnOver = true;
  dawn(game);
  if (state.place.kind !== 'wilds') return true;
  if (lookAbout(game) || state.party.hunger === 1 || state.party.hunger > DAYS_BEFORE_STARVING) halt(state);
  for (const hooks of wildsHooks()) hooks.onMorning?.(game, landHere(state));
  return true;
}
