import { must } from '../../../core/errors.ts';
import { chance } from '../engine/game.ts';
import { rollBand } from '../monsters/bands.ts';
import type { Game } from '../state.ts';
import { setSail } from './berth.ts';
import { manningFor } from './harbor.ts';
import { meetAtSea } from './meeting.ts';
import { shipName } from './names.ts';
import { homePort } from './ports.ts';
import { launch } from './ship.ts';
import type { VesselId } from './vessels.ts';
import { windOf } from './wind.ts';

/** Begins a campaign aboard a fully manned ship, off the port that is nearest to home. */
export function beginAtSea(game: Game, vessel: VesselId, meets?: string): void {
  const { state, play } = game;
  const { at, landmark } = homePort(state);
  const ship = { ...launch(play.dice, vessel, shipName(chance(game))), ...manningFor({ vessel }, 'most') };
  state.place = { kind: 'town', name: must(landmark).name, at, port: true };
  state.sea = { ship, berth: at, owed: 0, sailedOn: 0 };
  setSail(game);
  if (meets === undefined) return;
  const sighting = { open: false, nearLand: true, force: windOf(state).force };
  meetAtSea(game, rollBand(chance(game), meets, { depth: 1 }), sighting, { reaction: 'hostile' });
}
