/** "Hot weather will also increase the risk of fire in the dry season." The numbers are stand-ins. */
import { harm } from '../combat/harm.ts';
import { savingThrow } from '../combat/saves.ts';
import { livingOf, secretDie } from '../engine/game.ts';
import { halt } from '../explore/turns.ts';
import { PARTY } from '../model/creature.ts';
import type { Game } from '../state.ts';
import type { Scenery } from '../world/index.ts';
import { scatter, seemingHere } from './bearings.ts';
import { countDayOnTheMove, waitForDusk } from './day.ts';
import { ON_LAND, wildsOf } from './lands.ts';
import { marchingSpeed } from './mounts.ts';
import { isFireWeather } from './weather.ts';

const FIRE_INCHES = 12;

const isTinder = ({ terrain, river, landmark }: Scenery): boolean =>
  (terrain === 'open' || terrain === 'wood') && river.length === 0 && !landmark;

function scorch(game: Game): void {
  for (const member of livingOf(game.state)) {
    if (savingThrow(game, member, { save: 'breath' })) continue;
    const { total } = game.play.dice.roll(1, 6, { why: 'for damage', by: PARTY, wants: 'low' });
    harm(game, member, total, { cause: 'a wildfire', element: 'fire' });
  }
}

/** A fire drives the party a hex off its way, and burns one that is too slow. */
export function riskWildfire(game: Game): void {
  const { state, play } = game;
  const { way, weather } = wildsOf(state);
  if (way !== ON_LAND || state.encounter || !isFireWeather(weather, state.record.minute)) return;
  if (!isTinder(seemingHere(state)) || secretDie(game, 'for wildfire') < 6) return;
  const outrun = marchingSpeed(state) >= FIRE_INCHES;
  halt(state);
  play.tell({ type: 'wildfire', outrun });
  if (!outrun) scorch(game);
  countDayOnTheMove(game);
  scatter(game, 1);
  waitForDusk(game);
}
