/** "Encounters at Sea": what is met, and what it sails in. */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import type { Approach } from '../encounter/meeting.ts';
import { chance, foesOf } from '../engine/game.ts';
import { type Band, NON_PLAYER_PARTY } from '../monsters/bands.ts';
import { speciesOf } from '../monsters/bestiary.ts';
import type { Game } from '../state.ts';
import { confront } from '../wilds/wanderers.ts';
import { fightersAboard } from './fight/crews.ts';
import { newFight } from './fight/rules.ts';
import { shipName } from './names.ts';
import { launch, type Ship, vesselOf } from './ship.ts';
import type { SeaFight } from './state.ts';
import { isSmallCraft, postsOf, type VesselId, VESSELS } from './vessels.ts';

/** The book names only the pirates' sloops and galleys, and the buccaneers' skiffs. */
const FLEETS: Readonly<Record<string, readonly VesselId[]>> = {
  pirate: ['small-merchant', 'small-galley', 'large-galley', 'longship'],
  buccaneer: ['boat', 'small-galley', 'small-merchant'],
  berserker: ['longship'],
  mercenary: ['large-galley', 'warship'],
};
const TRADERS: readonly VesselId[] = ['small-merchant', 'large-merchant', 'small-galley'];
const FAIR_SHARE = 1.5;

function shipFor(random: Random, { monster }: Band, open: boolean): Ship | undefined {
  if (monster !== NON_PLAYER_PARTY && !speciesOf(monster).types.includes('man')) return undefined;
  const fleet = (FLEETS[monster] ?? TRADERS).filter((id) => VESSELS[id].seagoing || !open);
  const ship = launch(random, random.pick(fleet), shipName(random, monster in FLEETS));
  const vessel = vesselOf(ship);
  for (const post of postsOf(vessel)) ship.crew[post] = random.between(...must(vessel.crew[post]));
  ship.captain = !isSmallCraft(vessel);
  return ship;
}

/** The house rule `fairNumbers`: their fighting crew is at most half again the party's. */
function thinCrew(enemy: Ship, ours: Ship): void {
  const share = Math.min(1, (FAIR_SHARE * fightersAboard(ours)) / Math.max(1, fightersAboard(enemy)));
  for (const post of ['marines', 'sailors'] as const) enemy.crew[post] = Math.floor(share * enemy.crew[post]);
}

export interface Sighting extends Pick<SeaFight, 'force' | 'nearLand'> {
  readonly open: boolean;
}

export function meetAtSea(game: Game, band: Band, { open, ...weather }: Sighting, approach: Approach = {}): void {
  const { state, play } = game;
  const sea = must(state.sea);
  const enemy = shipFor(chance(game), band, open);
  if (enemy && state.options.fairNumbers) thinCrew(enemy, sea.ship);
  const upwind = play.dice.roll(1, 6, { why: 'for the weather gage' }).total >= 4;
  sea.fight = newFight(sea.ship, { ...weather, upwind, ...(enemy && { enemy }) });
  confront(game, band, { ...approach, doing: enemy && `aboard the ${vesselOf(enemy).name} ${enemy.name}` });
  for (const foe of foesOf(state)) if (foe.types.includes('swimmer')) foe.move = Math.max(...speciesOf(foe.kind).moves);
}
