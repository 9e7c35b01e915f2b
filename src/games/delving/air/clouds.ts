/** Flying among the cloud tops, which can be reached in no other way. */
import { must } from '../../../core/errors.ts';
import { chance } from '../engine/game.ts';
import { halt } from '../explore/turns.ts';
import { actorOf, PARTY } from '../model/creature.ts';
import type { DelvingState, Game } from '../state.ts';
import { lookAbout, standAt } from '../wilds/bearings.ts';
import { hexOf, landAt, wildsOf } from '../wilds/lands.ts';
import { beneath, isInClouds, overhead, type Scenery } from '../world/index.ts';
import { fall } from './falling.ts';
import { isTireless, seatingOf } from './fliers.ts';

export const isStormy = ({ at, terrain, waters }: Scenery): boolean =>
  waters === 'storm' || (isInClouds(at) && terrain === 'swamp');

export const isThinCloud = ({ at, terrain }: Scenery): boolean => isInClouds(at) && terrain === 'desert';

export const isOverSea = (state: DelvingState): boolean => landAt(state, beneath(hexOf(state))).terrain === 'sea';

/** Takes the party straight up into the cloud tops, or straight down out of them. A storm overhead turns it back. */
export function changeLayer(game: Game): void {
  const { state, play } = game;
  const [wilds, from] = [wildsOf(state), hexOf(state)];
  const to = isInClouds(from) ? beneath(from) : overhead(from);
  const land = landAt(state, to);
  if (isInClouds(to) && isStormy(land) && land.trail.length === 0) return play.tell({ type: 'storm-overhead' });
  standAt(state, to, to + wilds.astray);
  delete wilds.bound;
  play.tell({ type: 'crossed-clouds', up: isInClouds(to) });
  lookAbout(game);
}

/** The book calls such cloud dangerous, and no more. As a stand-in, a night on it drops one rider through on a 1. */
export function roostOnCloud(game: Game, land: Scenery): void {
  const { state, play } = game;
  const roosting = seatingOf(state).carriers.filter((each) => !isTireless(each) && each.riders.length > 0);
  if (!isThinCloud(land) || state.place.kind !== 'wilds' || roosting.length === 0) return;
  if (play.dice.roll(1, 6, { why: 'for the cloud to hold', by: PARTY, wants: 'high' }).total > 1) return;
  const random = chance(game);
  const { creature, riders } = random.pick(roosting);
  const rider = must(random.pick(riders));
  halt(state);
  play.tell({ type: 'cloud-gave-way', who: actorOf(rider) });
  fall(game, rider, { altitude: 'high', overSea: isOverSea(state) }, creature);
}
