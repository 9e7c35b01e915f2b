/** Taking wing and coming down. */
import { z } from 'zod';
import { listed } from '../../../core/words.ts';
import { dismount } from '../combat/mounted.ts';
import { command } from '../engine/define.ts';
import { type Company, livingOf, membersOf } from '../engine/game.ts';
import { canAct } from '../model/effect.ts';
import { isAboard } from '../sea/aboard.ts';
import { reachMainland } from '../sea/wreck.ts';
import type { DelvingState, Game } from '../state.ts';
import type { DelvingView } from '../view.ts';
import { findBearings } from '../wilds/bearings.ts';
import { chartedHere, wildsIn } from '../wilds/chart.ts';
import { unfitToTravel } from '../wilds/commands.ts';
import { changeWay, goOutside } from '../wilds/journey.ts';
import { hexOf, landHere, ON_LAND } from '../wilds/lands.ts';
import { isInClouds } from '../world/index.ts';
import { changeLayer } from './clouds.ts';
import { type Height, HEIGHTS, seatingOf } from './fliers.ts';
import { ON_THE_WING, skyOf } from './flight.ts';

const MOST_NAMED = 3;
const NOT_FLYING = 'The party is not flying.';

export function isFlying({ wilds, place }: Pick<DelvingState | DelvingView, 'wilds' | 'place'>): boolean {
  return wilds?.way === ON_THE_WING && place.kind === 'wilds';
}

export function seatingRefusal(company: Company): string | undefined {
  const { carriers, grounded } = seatingOf(company);
  if (carriers.length === 0) return 'The party has no winged mount, carpet or broomstick.';
  const names = grounded.slice(0, MOST_NAMED).map(({ name }) => name);
  if (grounded.length > MOST_NAMED) names.push(`${grounded.length - MOST_NAMED} more`);
  return names.length > 0 ? `Nothing can carry ${listed(names)}.` : undefined;
}

export const heightOf = (view: DelvingView): Height => (isInClouds(wildsIn(view).at) ? 'clouds' : skyOf(view).altitude);

export function takeWing(game: Game, height: Height): void {
  const { state, play } = game;
  const [wasFlying, wasAt] = [isFlying(state), state.sky?.altitude];
  const altitude = height === 'low' ? 'low' : 'high';
  state.sky = { daring: false, horizon: 1, ...state.sky, altitude };
  if (!isInClouds(hexOf(state)) && (!wasFlying || wasAt !== altitude)) play.tell({ type: 'took-wing', altitude });
  if (!wasFlying) {
    for (const member of membersOf(state)) dismount(game, member);
    if (state.place.kind === 'wilds') changeWay(game, ON_THE_WING);
    else goOutside(game, ON_THE_WING);
  }
  if (isFlying(state) && isInClouds(hexOf(state)) !== (height === 'clouds')) changeLayer(game);
}

/** Nobody walks out of a town in the clouds. A party with too few wings is ferried down. */
export function keepOffTheClouds(game: Game): void {
  const { state, play } = game;
  if (state.place.kind !== 'wilds' || isFlying(state) || !isInClouds(hexOf(state))) return;
  if (!seatingRefusal(state)) return takeWing(game, 'clouds');
  play.tell({ type: 'ferried-down' });
  reachMainland(game);
}

/** A party that has lost too many wings comes down where it can walk. */
export function groundIfUnseated(game: Game): void {
  const { state } = game;
  if (!isFlying(state) || !livingOf(state).some(canAct) || !seatingRefusal(state)) return;
  game.play.tell({ type: 'alighted', forced: true });
  reachMainland(game);
}

export const flightCommands = {
  fly: command(
    'fly',
    { altitude: z.enum(HEIGHTS) },
    {
      during: ['town', 'wilds'],
      offers: () => HEIGHTS.map((altitude) => ({ type: 'fly', altitude })),
      refusal(view, { altitude }) {
        if (isFlying(view))
          return heightOf(view) === altitude
            ? `The party is flying ${altitude === 'clouds' ? 'among the clouds' : altitude} already.`
            : undefined;
        if (isAboard(view)) return 'Anchor by a shore and go ashore first.';
        return seatingRefusal(view) ?? unfitToTravel(view);
      },
      apply: (game, { altitude }) => takeWing(game, altitude),
    },
  ),
  alight: command(
    'alight',
    {},
    {
      during: ['wilds'],
      offers: () => [{ type: 'alight' }],
      refusal(view) {
        if (!isFlying(view)) return NOT_FLYING;
        if (heightOf(view) === 'clouds') return 'The cloud tops can be crossed only on the wing.';
        return chartedHere(view)?.terrain === 'sea' ? 'There is only water below.' : undefined;
      },
      apply(game) {
        if (landHere(game.state).terrain === 'sea') return void findBearings(game);
        game.play.tell({ type: 'alighted', forced: false });
        changeWay(game, ON_LAND);
      },
    },
  ),
  'dare-the-wind': command(
    'dare-the-wind',
    { on: z.boolean() },
    {
      during: ['wilds'],
      undoable: true,
      offers: (view) => [{ type: 'dare-the-wind', on: !view.sky?.daring }],
      refusal: (view) => (isFlying(view) ? undefined : NOT_FLYING),
      apply: ({ state }, { on }) => void (skyOf(state).daring = on),
    },
  ),
};
