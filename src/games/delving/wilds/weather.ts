/** Table 2.16. */
import { must } from '../../../core/errors.ts';
import { livingOf } from '../engine/game.ts';
import { MONTH, YEAR } from '../model/calendar.ts';
import { effectsOn } from '../model/effect.ts';
import type { Game } from '../state.ts';
import type { Weather } from './state.ts';

/** From a throw of 2. */
const WEATHER: readonly Weather[] = [
  'hot',
  'hot',
  'clear',
  'clear',
  'clear',
  'clearing',
  'overcast',
  'overcast',
  'light-rain',
  'rain',
  'hard-rain',
];

/** Leaffall and Mist. */
const WET_MONTHS = [7, 8];
/** Highsun and Reaping. */
const DRY_MONTHS = [4, 5];

const monthOf = (minute: number): number => Math.floor((minute % YEAR) / MONTH);

export const isRain = (weather: Weather): boolean => weather.endsWith('rain');
export const weatherName = (weather: Weather): string => weather.replace('-', ' ');

/** What a Control Weather spell has called for: weather, or a wind. */
export function commandedWeather({ state }: Game): string | undefined {
  const ruling = livingOf(state)
    .flatMap(effectsOn)
    .find(({ hooks }) => hooks.flags?.includes('controls-weather'));
  return ruling && String(ruling.effect.data?.to);
}

export function throwWeather(game: Game, yesterday: Weather | undefined): Weather {
  const commanded = commandedWeather(game);
  if (commanded) return commanded === 'storm' ? 'hard-rain' : (WEATHER.find((each) => each === commanded) ?? 'clear');
  const thrown = (dice: number): number => game.play.dice.roll(dice, 6, { why: 'for the weather' }).total;
  const lingering = yesterday === 'hot' ? 1 : yesterday && isRain(yesterday) && 6;
  return must(WEATHER[(lingering ? thrown(1) + lingering : thrown(2)) - 2]);
}

export const isFireWeather = (weather: Weather, minute: number): boolean =>
  weather === 'hot' && DRY_MONTHS.includes(monthOf(minute));

export function halvesMovement(weather: Weather, minute: number): boolean {
  const isWetSeason = WET_MONTHS.includes(monthOf(minute));
  return weather === 'hot' || weather === 'hard-rain' || (isWetSeason && isRain(weather));
}
