/** Buying, crewing, refitting and selling a ship, and paying her crew. */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { command } from '../engine/define.ts';
import { chance, heroesOf, placeRules } from '../engine/game.ts';
import { MONTH } from '../model/calendar.ts';
import { PARTY } from '../model/creature.ts';
import type { Game } from '../state.ts';
import { costRefusal, pay } from '../town/purse.ts';
import type { DelvingView } from '../view.ts';
import { hexOf } from '../wilds/lands.ts';
import { CREW_SIZES, type CrewSize } from './actions.ts';
import { berthRefusal, NO_SHIP, yardRefusal } from './berth.ts';
import { shipActor } from './fight/hull.ts';
import { shipName } from './names.ts';
import { headcount, launch, type Ship, vesselOf, wagesOf } from './ship.ts';
import { crewOf, isSmallCraft, POSTS, VESSEL_IDS, VESSELS, WAGES } from './vessels.ts';

type Manning = Pick<Ship, 'crew' | 'captain'>;

const NOBODY = { sailors: 0, rowers: 0, marines: 0 };
/** Stand-ins: a whole hull's repair costs this share of her price, and she sells for half, less repairs. */
const REFIT_SHARE = 0.1;

export function refitCost(ship: Ship): number {
  return Math.ceil((REFIT_SHARE * vesselOf(ship).gold * (ship.maxHull - ship.hull)) / ship.maxHull);
}

export const resalePrice = (ship: Ship): number => vesselOf(ship).gold / 2 - refitCost(ship);

export function manningFor(ship: Pick<Ship, 'vessel'>, size: CrewSize): Manning {
  const vessel = vesselOf(ship);
  if (size === 'none') return { crew: { ...NOBODY }, captain: false };
  return { crew: crewOf(vessel, size), captain: !isSmallCraft(vessel) };
}

/** Each new hand is paid a month down. */
export function signingCost(ship: Ship, size: CrewSize): number {
  const { crew, captain } = manningFor(ship, size);
  const officer = captain && !ship.captain ? WAGES.captain : 0;
  return POSTS.reduce((sum, post) => sum + Math.max(0, crew[post] - ship.crew[post]) * WAGES[post], officer);
}

/** Wages run with the calendar, and are paid whenever the party is in a town. */
export function payCrew(game: Game, minutes: number): void {
  const { state, play } = game;
  const { sea } = state;
  if (!sea) return;
  sea.owed += (wagesOf(sea.ship) * minutes) / MONTH;
  const gold = Math.floor(sea.owed);
  if (!placeRules(state).haven || gold === 0) return;
  sea.owed -= gold;
  if (gold <= state.party.gold) play.tell({ type: 'crew-paid', gold });
  else {
    Object.assign(sea.ship, manningFor(sea.ship, 'none'));
    play.tell({ type: 'crew-quit', ship: shipActor(sea.ship, PARTY) });
  }
  pay(state, gold);
}

function dockRefusal(view: DelvingView, more: (ship: Ship) => string | undefined): string | undefined {
  const ship = view.sea?.ship;
  return ship ? (berthRefusal(view) ?? more(ship)) : NO_SHIP;
}

export const harborCommands = {
  'buy-ship': command(
    'buy-ship',
    { vessel: z.enum(VESSEL_IDS) },
    {
      during: ['town'],
      offers: () => VESSEL_IDS.map((vessel) => ({ type: 'buy-ship', vessel })),
      refusal(view, { vessel }) {
        if (heroesOf(view).length === 0) return 'Roll a hero first, to do the buying.';
        if (view.sea) return `The party has ${view.sea.ship.name} already. Sell her first.`;
        return yardRefusal(view, VESSELS[vessel]) ?? costRefusal(view, VESSELS[vessel].gold);
      },
      apply(game, { vessel }) {
        const { state, play } = game;
        const { name, gold } = VESSELS[vessel];
        const ship = launch(play.dice, vessel, shipName(chance(game)));
        pay(state, gold);
        state.sea = { ship, berth: hexOf(state), owed: 0, sailedOn: 0 };
        play.tell({ type: 'ship-bought', ship: shipActor(ship, PARTY), vessel: name, gold, hull: ship.hull });
      },
    },
  ),
  'sell-ship': command(
    'sell-ship',
    {},
    {
      during: ['town'],
      offers: () => [{ type: 'sell-ship' }],
      refusal: (view) => (view.sea ? undefined : NO_SHIP),
      apply({ state, play }) {
        const ship = must(state.sea?.ship);
        pay(state, -resalePrice(ship));
        play.tell({ type: 'ship-sold', ship: shipActor(ship, PARTY), gold: resalePrice(ship) });
        delete state.sea;
      },
    },
  ),
  'sign-crew': command(
    'sign-crew',
    { size: z.enum(CREW_SIZES) },
    {
      during: ['town'],
      offers: () => CREW_SIZES.map((size) => ({ type: 'sign-crew', size })),
      refusal: (view, { size }) =>
        dockRefusal(view, (ship) => {
          const { crew, captain } = manningFor(ship, size);
          const unchanged = captain === ship.captain && POSTS.every((post) => crew[post] === ship.crew[post]);
          if (unchanged) return size === 'none' ? 'She has no crew.' : 'She has that crew already.';
          return costRefusal(view, signingCost(ship, size));
        }),
      apply({ state, play }, { size }) {
        const ship = must(state.sea?.ship);
        pay(state, signingCost(ship, size));
        Object.assign(ship, manningFor(ship, size));
        play.tell({
          type: 'crew-signed',
          ship: shipActor(ship, PARTY),
          men: headcount(ship.crew),
          wages: wagesOf(ship),
        });
      },
    },
  ),
  refit: command(
    'refit',
    {},
    {
      during: ['town'],
      offers: () => [{ type: 'refit' }],
      refusal: (view) =>
        dockRefusal(view, (ship) =>
          ship.hull < ship.maxHull ? costRefusal(view, refitCost(ship)) : 'Her hull is whole.',
        ),
      apply({ state, play }) {
        const ship = must(state.sea?.ship);
        play.tell({ type: 'refitted', ship: shipActor(ship, PARTY), gold: refitCost(ship) });
        pay(state, refitCost(ship));
        ship.hull = ship.maxHull;
      },
    },
  ),
};
