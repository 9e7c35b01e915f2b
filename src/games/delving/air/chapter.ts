import type { Chapter } from '../engine/chapter.ts';
import type { DelvingAction } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import { AIR_EFFECTS, dropTheUnsupported, skyFightRules } from './combat.ts';
import { flightCommands, groundIfUnseated, isFlying } from './commands.ts';
import { airNarrators } from './events.ts';
import { buySteed, STEED_PRICES } from './eyrie.ts';
import { seatingOf } from './fliers.ts';
import { flying, ON_THE_WING } from './flight.ts';
import { beginAloft } from './outset.ts';

const FLY: DelvingAction = { type: 'fly', altitude: 'low' };
const GOLD_TO_SPARE = 500;

/** The tactician replaces lost mounts when it can seat everyone, and flies low, where a fall is not certain death. */
function saddleWings(view: DelvingView): (DelvingAction | false)[] {
  const { carriers, grounded } = seatingOf(view);
  const isAffordable = grounded.length * STEED_PRICES.hippogriff + GOLD_TO_SPARE <= view.party.gold;
  const isMountable = carriers.length > 0 && grounded.every(({ types }) => !types.includes('large'));
  return [FLY, grounded.length > 0 && isMountable && isAffordable && { type: 'buy-steed', steed: 'hippogriff' }];
}

export const airChapter: Chapter = {
  commands: { ...flightCommands, 'buy-steed': buySteed },
  narrators: airNarrators,
  effects: AIR_EFFECTS,
  battle: skyFightRules,
  wilds: { ways: { [ON_THE_WING]: flying }, departure: saddleWings },
  onOutset: (game, outset) => outset.flying && beginAloft(game, outset.meets),
  suggest: (view) => (view.place.kind === 'wilds' && !isFlying(view) ? FLY : undefined),
  afterStep(game) {
    const { state } = game;
    if (!state.sky) return;
    if (state.encounter) return dropTheUnsupported(game);
    delete state.sky.fight;
    groundIfUnseated(game);
  },
};
