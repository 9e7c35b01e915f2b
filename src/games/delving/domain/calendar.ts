/** The days of name-level play, and waiting them out. */
import { z } from 'zod';
import { command } from '../engine/define.ts';
import { heroesOf, placeRules } from '../engine/game.ts';
import { DAY, dayOf } from '../model/calendar.ts';
import { canAct } from '../model/effect.ts';
import { homeTown } from '../setup/start.ts';
import type { DelvingState, Game } from '../state.ts';
import { comeHome, lodge } from '../town/lodging.ts';
import type { DelvingView } from '../view.ts';
import { buildOneDay, daysToBuild } from './building.ts';
import { UNDER_A_ROOF } from './ledger.ts';
import { daysToRaid, isAtHome, raidAtTheTable, threatenOneDay } from './raids.ts';
import { daysToReckoning, ruleOneDay } from './revenue.ts';
import { payOneDay } from './specialists.ts';
import { broodOneDay, retaliate } from './villagers.ts';
import { workOneDay } from './works.ts';

export const LONGEST_WAIT = 360;

/** The clock is set back for each midnight of a long stay, so that entries bear their own dates. */
export function keepCalendar(game: Game, minutes: number): void {
  const { campaign, domain, record } = game.state;
  if (!campaign) return;
  const now = record.minute;
  for (let daysAgo = dayOf(now) - dayOf(now - minutes) - 1; daysAgo >= 0; daysAgo--) {
    record.minute = now - daysAgo * DAY;
    domain.petitionIn = Math.max(0, domain.petitionIn - 1);
    for (const [at, standing] of Object.entries(domain.standings))
      if (--standing.days <= 0) Reflect.deleteProperty(domain.standings, at);
    workOneDay(game);
    buildOneDay(game);
    for (const holding of domain.holdings) {
      ruleOneDay(game, holding);
      threatenOneDay(game, holding);
    }
    payOneDay(game);
    broodOneDay(game);
  }
}

/** Raiders and angry villagers come for a party that is at leisure under a roof. One with no hero fit is carried to town. */
export function answerTheDoor(game: Game): void {
  const { state } = game;
  if (state.place.kind === 'stronghold' && !heroesOf(state).some(canAct)) return comeHome(game, homeTown(state));
  const { holdings, grievances } = state.domain;
  if (holdings.length + grievances.length === 0 || state.tasks.length > 0 || state.outcome) return;
  if (!placeRules(state).haven || !heroesOf(state).some(canAct)) return;
  const raided = holdings.find((holding) => holding.raidIn === 0 && isAtHome(game, holding));
  const grievance = grievances.find(({ dueIn }) => dueIn === 0);
  if (raided) raidAtTheTable(game, raided);
  else if (grievance) retaliate(game, grievance);
}

/** The days until the next work or building is finished, or else the next reckoning. Infinite with nothing to wait for. */
export function daysToNews({ domain, record }: Pick<DelvingView, 'domain' | 'record'>): number {
  const builds = domain.holdings.flatMap((holding) => daysToBuild(domain, holding));
  const next = Math.min(...domain.works.map(({ left }) => left), ...builds);
  return next === Infinity && domain.holdings.length > 0 ? daysToReckoning(record.minute) : next;
}

/** The days that a host will still keep the party. */
export function welcomeLeft({ place, domain }: DelvingState | DelvingView): number {
  if (place.kind !== 'stronghold' || place.holding) return Infinity;
  const standing = domain.standings[place.at];
  return standing?.mood === 'guest' ? standing.days : 0;
}

function daysOfPeace(game: Game): number {
  const { holdings, grievances } = game.state.domain;
  const raids = holdings.filter((holding) => isAtHome(game, holding)).map((holding) => daysToRaid(game, holding));
  return Math.max(1, Math.min(...raids, ...grievances.map(({ dueIn }) => dueIn)));
}

export const bide = command(
  'bide',
  { days: z.number().int().min(1).max(LONGEST_WAIT).optional() },
  {
    during: UNDER_A_ROOF,
    offers: () => [{ type: 'bide' }],
    refusal(view, { days }) {
      const wait = days ?? daysToNews(view);
      if (welcomeLeft(view) === 0) return 'The party has outstayed its welcome.';
      return wait === Infinity ? 'There is nothing in hand to wait for.' : undefined;
    },
    apply: (game, { days }) =>
      lodge(game, Math.min(days ?? daysToNews(game.state), daysOfPeace(game), welcomeLeft(game.state), LONGEST_WAIT)),
  },
);
