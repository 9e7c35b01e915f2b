/** Two ways off a shore for a party with no ship. The book has neither, so their numbers are stand-ins. */
import { must } from '../../../core/errors.ts';
import { CONTINUE } from '../../../core/game.ts';
import { distance, type Hex, neighbors } from '../../../hex/index.ts';
import { seatingOf } from '../air/fliers.ts';
import type { TaskRules } from '../engine/chapter.ts';
import { command } from '../engine/define.ts';
import { beginTask, chance, finishTask, heroesOf, livingOf } from '../engine/game.ts';
import { passTime } from '../engine/time.ts';
import { halt } from '../explore/turns.ts';
import { DAY } from '../model/calendar.ts';
import { PARTY } from '../model/creature.ts';
import { canAct } from '../model/effect.ts';
import type { Game } from '../state.ts';
import { comeHome } from '../town/lodging.ts';
import type { DelvingAction } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import { findBearings } from '../wilds/bearings.ts';
import { chartedAt, chartedHere, wildsIn } from '../wilds/chart.ts';
import { dawn, passTheNight } from '../wilds/day.ts';
import { wayOf } from '../wilds/hooks.ts';
import { hexOf, ON_LAND, wildsOf } from '../wilds/lands.ts';
import { presumedAt } from '../wilds/route.ts';
import { HOME } from '../world/index.ts';
import { sailingRefusal } from './berth.ts';
import { shipActor } from './fight/hull.ts';
import { shipName } from './names.ts';
import { homePort, islandAbout, tithe } from './ports.ts';
import { launch } from './ship.ts';
import type { Beached } from './state.ts';

export const DAYS_TO_BUILD = 2;
export const DAYS_OF_WATCH = 7;
const TRADER_HEXES_A_DAY = 3;

export function isOnShore(view: DelvingView): boolean {
  const { at, chart, way } = wildsIn(view);
  return way === ON_LAND && neighbors(at).some((hex) => chartedAt(chart, hex)?.terrain === 'sea');
}

function shoreRefusal(view: DelvingView): string | undefined {
  if (!isOnShore(view)) return 'That takes a party on foot, on the sea shore.';
  return heroesOf(view).some(canAct) ? undefined : 'No hero is fit for the work.';
}

function launchRaft(game: Game): void {
  const { state, play } = game;
  const ship = launch(play.dice, 'raft', shipName(chance(game)));
  state.sea = { ship, berth: hexOf(state), owed: 0, sailedOn: 0 };
  play.tell({ type: 'raft-built', ship: shipActor(ship, PARTY) });
}

/** The trader feeds her passengers, since the days pass with the party counted as in port. */
function takePassage(game: Game): void {
  const { state, play } = game;
  const { at, landmark } = homePort(state);
  const port = { kind: 'town', name: must(landmark).name, at, port: true } as const;
  const days = Math.max(1, Math.ceil(distance(hexOf(state), at) / TRADER_HEXES_A_DAY));
  findBearings(game);
  play.tell({ type: 'passage-taken', port: port.name, days, gold: tithe(game) });
  delete wildsOf(state).bound;
  state.place = port;
  passTime(game, (days - 1) * DAY);
  comeHome(game, port);
}

function sightsASail({ play }: Game): boolean {
  const face = play.dice.roll(1, 6, { why: 'for a sail', by: PARTY, wants: 'high' }).total;
  play.tell({ type: 'sail-sought', face, sighted: face === 6 });
  return face === 6;
}

/** A night at a time. It goes on after an encounter, unless that has driven the party off. */
export const beachedTask: TaskRules<Beached> = {
  next: () => CONTINUE,
  proceed(game, task) {
    const { state } = game;
    const isStillHere = (): boolean =>
      state.place.kind === 'wilds' && hexOf(state) === task.at && livingOf(state).some(canAct);
    if (task.days === 0 || !isStillHere()) {
      finishTask(state, 'beached');
      return task.work === 'raft' && isStillHere() ? launchRaft(game) : undefined;
    }
    if (dawn(game) || !passTheNight(game)) return;
    task.days--;
    if (task.work !== 'signal' || state.tasks.at(-1) !== task || !isStillHere() || !sightsASail(game)) return;
    finishTask(state, 'beached');
    halt(state);
    takePassage(game);
  },
};

export const castawayCommands = {
  'build-raft': command(
    'build-raft',
    {},
    {
      during: ['wilds'],
      offers: () => [{ type: 'build-raft' }],
      refusal(view) {
        if (view.sea) return `The party has ${view.sea.ship.name} already.`;
        return shoreRefusal(view) ?? (chartedHere(view)?.terrain === 'wood' ? undefined : 'There is no timber here.');
      },
      apply(game) {
        const { state } = game;
        if (!findBearings(game))
          beginTask(state, { kind: 'beached', work: 'raft', at: hexOf(state), days: DAYS_TO_BUILD });
      },
    },
  ),
  'signal-ship': command(
    'signal-ship',
    {},
    {
      during: ['wilds'],
      offers: () => [{ type: 'signal-ship' }],
      refusal: shoreRefusal,
      apply(game) {
        const { state } = game;
        if (!findBearings(game))
          beginTask(state, { kind: 'beached', work: 'signal', at: hexOf(state), days: DAYS_OF_WATCH });
      },
    },
  ),
};

/** The hexes that the party can walk to, if its map shows them to be few, and home is not among them. */
function confinesOf(view: DelvingView): Hex[] | undefined {
  if (view.place.kind !== 'wilds' || !isOnShore(view)) return undefined;
  const pace = wayOf(view).pace(view);
  const joins = (from: Hex, to: Hex): boolean => typeof pace(presumedAt(view, from), presumedAt(view, to)) === 'number';
  const island = islandAbout(wildsIn(view).at, joins);
  return island?.includes(HOME) ? undefined : island;
}

/** It is on a shore with no road home, and no ship there that it can sail. */
export function isMarooned(view: DelvingView): boolean {
  const island = confinesOf(view);
  const berth = island?.find((hex) => hex === view.sea?.berth);
  if (berth === undefined) return island !== undefined;
  return sailingRefusal({ ...view, wilds: { ...wildsIn(view), at: berth } }) !== undefined;
}

export const suggestRescue = (view: DelvingView): DelvingAction | undefined =>
  isMarooned(view) && seatingOf(view).grounded.length > 0 ? { type: 'signal-ship' } : undefined;
