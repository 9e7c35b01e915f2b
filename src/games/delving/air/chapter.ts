import type { Chapter } from '../engine/chapter.ts';
import type { DelvingAction } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import { chartedHere, wildsIn } from '../wilds/chart.ts';
import { isHomesick } from '../wilds/tactics.ts';
import { roostOnCloud } from './clouds.ts';
import { AIR_EFFECTS, dropTheUnsupported, skyFightRules } from './combat.ts';
import { flightCommands, groundIfUnseated, heightOf, isFlying, keepOffTheClouds } from './commands.ts';
import { airNarrators } from './events.ts';
import { buyAirShip, buySteed, STEED_PRICES } from './eyrie.ts';
import { seatingOf } from './fliers.ts';
import { flying, ON_THE_WING } from './flight.ts';
import { wingOrder } from './heights.ts';
import { beginAloft } from './outset.ts';
import { AIR_SHIP_EFFECTS } from './ships.ts';

const FLY: DelvingAction = { type: 'fly', altitude: 'low' };
const GOLD_TO_SPARE = 500;

/** The tactician replaces lost mounts when it can seat everyone, and flies low, where a fall is not certain death. */
function saddleWings(view: DelvingView): (DelvingAction | false)[] {
  const { carriers, grounded } = seatingOf(view);
  const isAffordable = grounded.length * STEED_PRICES.hippogriff + GOLD_TO_SPARE <= view.party.gold;
  const isMountable = carriers.length > 0 && grounded.every(({ types }) => !types.includes('large'));
  return [FLY, grounded.length > 0 && isMountable && isAffordable && { type: 'buy-steed', steed: 'hippogriff' }];
}

/** Its dungeons are below. It stays among the clouds only to finish a journey, or to go into the town where one ended. */
function isDoneWithClouds(view: DelvingView): boolean {
  const { bound, stayed } = wildsIn(view);
  const isAtTheGates = chartedHere(view)?.landmark?.kind === 'town' && !stayed && isHomesick(view);
  return heightOf(view) === 'clouds' && bound === undefined && !isAtTheGates;
}

export const airChapter: Chapter = {
  commands: { ...flightCommands, 'buy-steed': buySteed, 'buy-air-ship': buyAirShip, wings: wingOrder },
  narrators: airNarrators,
  effects: { ...AIR_EFFECTS, ...AIR_SHIP_EFFECTS },
  battle: skyFightRules,
  wilds: { ways: { [ON_THE_WING]: flying }, departure: saddleWings, onMorning: roostOnCloud },
  onOutset: (game, outset) => outset.flying && beginAloft(game, outset.meets),
  suggest: (view) => (view.place.kind === 'wilds' && (!isFlying(view) || isDoneWithClouds(view)) ? FLY : undefined),
  afterStep(game) {
    const { state } = game;
    if (!state.sky) return;
    if (state.encounter) return dropTheUnsupported(game);
    delete state.sky.fight;
    groundIfUnseated(game);
    keepOffTheClouds(game);
  },
};
