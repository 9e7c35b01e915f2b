/** Where the party's ship lies, and going aboard and ashore. */
import { must } from '../../../core/errors.ts';
import { dismount } from '../combat/mounted.ts';
import { command } from '../engine/define.ts';
import { livingOf, membersOf, placeRules } from '../engine/game.ts';
import { PARTY } from '../model/creature.ts';
import type { Game } from '../state.ts';
import type { DelvingView } from '../view.ts';
import { findBearings } from '../wilds/bearings.ts';
import { chartedHere, wildsIn } from '../wilds/chart.ts';
import { unfitToTravel } from '../wilds/commands.ts';
import { travelDay } from '../wilds/day.ts';
import { changeWay, goOutside } from '../wilds/journey.ts';
import { hexOf, landAt, landHere, ON_LAND } from '../wilds/lands.ts';
import { whereText } from '../wilds/leads.ts';
import { isInClouds } from '../world/index.ts';
import { AT_SEA, isAboard } from './aboard.ts';
import { shipActor } from './fight/hull.ts';
import { manning, vesselOf } from './ship.ts';
import { isSmallCraft, type Vessel } from './vessels.ts';

export const NO_SHIP = 'The party has no ship.';
/** The book gives no number. */
const SMALL_CRAFT_HOLD = 8;

/** Ships are built in ports, and rafts and boats on any river too. */
export function yardRefusal(view: DelvingView, vessel: Vessel): string | undefined {
  const onRiver = (chartedHere(view)?.river.length ?? 0) > 0 && !isInClouds(wildsIn(view).at);
  if (view.place.kind === 'town' && (view.place.port || (onRiver && isSmallCraft(vessel)))) return undefined;
  return `Only a port sells ships${onRiver ? ', but rafts and boats are built on the river' : ', and this is no port'}.`;
}

export function berthRefusal(view: DelvingView): string | undefined {
  const { at } = wildsIn(view);
  const { ship, berth = at } = must(view.sea);
  return berth === at ? undefined : `${ship.name} lies ${whereText(at, berth)}.`;
}

export function sailingRefusal(view: DelvingView): string | undefined {
  if (!view.sea) return NO_SHIP;
  if (isAboard(view)) return 'The party is aboard already.';
  const { ship } = view.sea;
  const vessel = vesselOf(ship);
  const living = livingOf(view);
  const refusal = berthRefusal(view) ?? unfitToTravel(view);
  if (refusal) return refusal;
  if (isSmallCraft(vessel)) {
    const giant = living.find(({ types }) => types.includes('large'));
    if (giant) return `A ${vessel.name} has no room for ${giant.name}.`;
    return living.length > SMALL_CRAFT_HOLD ? `A ${vessel.name} holds ${SMALL_CRAFT_HOLD} at most.` : undefined;
  }
  if (!ship.captain) return `${ship.name} has no captain. Sign on a crew in port.`;
  return view.place.kind === 'town' && manning(ship) < 0.5
    ? `${ship.name} has too few hands to leave port.`
    : undefined;
}

export function setSail(game: Game): void {
  const { state, play } = game;
  const sea = must(state.sea);
  if (state.place.kind === 'wilds') findBearings(game);
  if (hexOf(state) !== sea.berth) return;
  for (const member of membersOf(state)) dismount(game, member);
  play.tell({ type: 'embarked', ship: shipActor(sea.ship, PARTY) });
  if (state.place.kind === 'wilds') return changeWay(game, AT_SEA);
  sea.sailedOn = travelDay(state);
  goOutside(game, AT_SEA);
}

/** The ship goes where the party sails her. One that is on the open water while the party is at home is lost. */
export function trackShip({ state, play }: Game): void {
  const { sea } = state;
  if (!sea) return;
  if (isAboard(state)) sea.berth = hexOf(state);
  else if (placeRules(state).haven && landAt(state, must(sea.berth)).terrain === 'sea') {
    play.tell({ type: 'ship-abandoned', ship: shipActor(sea.ship, PARTY) });
    delete state.sea;
  }
}

export const berthCommands = {
  'set-sail': command(
    'set-sail',
    {},
    { during: ['town', 'wilds'], offers: () => [{ type: 'set-sail' }], refusal: sailingRefusal, apply: setSail },
  ),
  'go-ashore': command(
    'go-ashore',
    {},
    {
      during: ['wilds'],
      offers: () => [{ type: 'go-ashore' }],
      refusal(view) {
        if (!isAboard(view)) return 'The party is not aboard a ship.';
        return chartedHere(view)?.terrain === 'sea' ? 'There is no shore here. Sail into a land hex first.' : undefined;
      },
      apply(game) {
        const { state, play } = game;
        findBearings(game);
        if (landHere(state).terrain === 'sea') return;
        play.tell({ type: 'disembarked', ship: shipActor(must(state.sea).ship, PARTY) });
        changeWay(game, ON_LAND);
      },
    },
  ),
};
