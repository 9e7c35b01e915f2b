/** The port that is nearest home, and the welcome at a town on an island or in the clouds. */
import { seededDice } from '../../../core/dice/seeded.ts';
import { must } from '../../../core/errors.ts';
import { distance, type Hex, neighbors } from '../../../hex/index.ts';
import { reactionFor } from '../encounter/reaction.ts';
import { worthOf } from '../model/item.ts';
import type { DelvingState, Game } from '../state.ts';
import { takeFromHaul } from '../strongholds/tolls.ts';
import type { SiteRules } from '../wilds/hooks.ts';
import { landAt, overlandOf } from '../wilds/lands.ts';
import { SITES } from '../wilds/sites.ts';
import { hexesAbout, HOME, isInClouds, type Land } from '../world/index.ts';

const PORT_WITHIN = 12;
/** Land with room to walk this many hexes counts as mainland. */
const MAINLAND = 30;

export const isPort = ({ landmark }: Land): boolean => landmark?.kind === 'town' && landmark.port === true;

export function homePort(state: DelvingState): Land {
  const hexes = hexesAbout(HOME, PORT_WITHIN).sort((a, b) => distance(HOME, a) - distance(HOME, b));
  return landAt(
    state,
    must(
      hexes.find((hex) => isPort(landAt(state, hex))),
      'a port',
    ),
  );
}

/** All the hexes that are joined to one, if they are too few for a mainland. */
export function islandAbout(start: Hex, joins: (from: Hex, to: Hex) => boolean): Hex[] | undefined {
  const reached = new Set([start]);
  for (const hex of reached) {
    if (reached.size >= MAINLAND) return undefined;
    for (const next of neighbors(hex)) if (joins(hex, next)) reached.add(next);
  }
  return [...reached];
}

/** A town at sea or in the air has one throw on Table 2.8, for good. It is unfriendly if hostile or negative. */
export function isFriendlyTown(state: DelvingState, at: Hex): boolean {
  const isRemote = isInClouds(at) || islandAbout(at, (_, hex) => landAt(state, hex).terrain !== 'sea');
  if (!isRemote) return true;
  const reaction = reactionFor(seededDice(`${overlandOf(state).seed} welcome ${at}`).roll(2, 6).total);
  return reaction !== 'hostile' && reaction !== 'negative';
}

/** A stand-in for dues and fares alike: a tenth of the treasure that the party carries. Gives the gold that was taken. */
export function tithe({ state }: Game): number {
  const { haul } = state.party;
  const worth = worthOf(haul);
  takeFromHaul(haul, Math.floor(worth / 10));
  return Math.round(worth - worthOf(haul));
}

export const townWithDues: SiteRules = {
  verb: 'Enter',
  refusal: (view) => SITES?.town?.refusal?.(view),
  visit(game, land) {
    if (!isFriendlyTown(game.state, land.at))
      game.play.tell({ type: 'dues-exacted', town: must(land.landmark).name, gold: tithe(game) });
    must(SITES?.town).visit(game, land);
  },
};
