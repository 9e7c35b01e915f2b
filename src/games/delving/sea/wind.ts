/** The wind of Tables 2.20 and 2.24, which sailors and fliers share. */
import type { Actor } from '../../../core/story.ts';
import { angleBetween, type Direction } from '../../../hex/index.ts';
import { secretDie } from '../engine/game.ts';
import { PARTY } from '../model/creature.ts';
import type { DelvingState, Game } from '../state.ts';
import { scatter } from '../wilds/bearings.ts';
import { waitForDusk } from '../wilds/day.ts';
import { wildsOf } from '../wilds/lands.ts';
import { commandedWeather } from '../wilds/weather.ts';

export type Force = 'calm' | 'moderate' | 'fresh' | 'strong' | 'storm';

export interface Wind {
  /** The day that it was thrown for. */
  readonly day: number;
  readonly force: Force;
  /** The hex face that it blows from. */
  readonly from: Direction;
}

export function forceOf(total: number): Force {
  if (total <= 3) return 'calm';
  if (total <= 7) return 'moderate';
  if (total <= 9) return 'fresh';
  return total <= 11 ? 'strong' : 'storm';
}

/** What each choice of Control Weather makes of the wind. Any other leaves it moderate. */
const COMMANDED: Readonly<Record<string, Force>> = { calm: 'calm', 'fresh-wind': 'fresh', storm: 'storm' };

/** Throws the day's wind, unless it has been thrown. */
export function raiseWind(game: Game): Wind {
  const { state, play } = game;
  const { day } = wildsOf(state);
  if (state.wind?.day === day) return state.wind;
  const commanded = commandedWeather(game);
  const from = play.dice.roll(1, 6, { why: 'for the wind’s quarter' }).total - 1;
  const force = commanded
    ? (COMMANDED[commanded] ?? 'moderate')
    : forceOf(play.dice.roll(2, 6, { why: 'for the wind’s strength' }).total);
  state.wind = { day, from, force };
  play.tell({ type: 'wind-rose', wind: windText(state.wind) });
  return state.wind;
}

const CALM: Wind = { day: 0, from: 0, force: 'calm' };

export const windOf = ({ wind }: { readonly wind?: Wind }): Wind => wind ?? CALM;

export const FORCE_NAMES: Readonly<Record<Force, string>> = {
  calm: 'Dead calm',
  moderate: 'Moderate wind',
  fresh: 'Fresh wind',
  strong: 'Strong wind',
  storm: 'Storm',
};
const QUARTERS = ['east', 'south-east', 'south-west', 'west', 'north-west', 'north-east'];

export function windText({ force, from }: Wind): string {
  return force === 'calm' ? FORCE_NAMES.calm : `${FORCE_NAMES[force]} from the ${QUARTERS[from]}`;
}

/** A storm wrecks a ship or a flier on 1-2, and so does a strong wind the frailer sorts. */
export function withstandsWind({ play }: Game, who: Actor): boolean {
  const face = play.dice.roll(1, 6, { why: 'to ride out the wind', by: PARTY, wants: 'high' }).total;
  play.tell({ type: 'wind-braved', who, face, withstood: face > 2 });
  return face > 2;
}

/** A storm drives whatever it spares 2-7 hexes, and leaves it lost. */
export function driveBeforeStorm(game: Game): void {
  game.play.tell({ type: 'storm-driven' });
  scatter(game, secretDie(game, 'for the storm’s reach') + 1);
  wildsOf(game.state).chased = true;
  waitForDusk(game);
}

/** In a strong wind the way is lost on 1-2. */
export const lostInTheWind = (state: DelvingState): number => (windOf(state).force === 'strong' ? 2 : 0);

export type Point = 'before' | 'across' | 'into';

/** Each of the three leeward faces is before the wind. */
export function pointOf({ from }: Wind, heading: Direction): Point {
  const angle = angleBetween(from, heading);
  if (angle === 0) return 'into';
  return angle === 1 ? 'across' : 'before';
}
