/** Coming home, and days of rest. */
import { z } from 'zod';
import { sumBy } from '../../../core/lists.ts';
import { awardExperience } from '../characters/advancement.ts';
import { heal } from '../combat/harm.ts';
import type { StrongholdPlace } from '../domain/scenes.ts';
import { command } from '../engine/define.ts';
import { type Company, discharge, livingOf } from '../engine/game.ts';
import { registry } from '../engine/registry.ts';
import { passTime } from '../engine/time.ts';
import { DAY, untilMorning } from '../model/calendar.ts';
import { actorOf, type Creature } from '../model/creature.ts';
import { effectsOn, has } from '../model/effect.ts';
import { noValuables, worthOf } from '../model/item.ts';
import type { TownPlace } from '../scenes.ts';
import type { Game } from '../state.ts';
import { pay, payBills } from './purse.ts';

const LONGEST_STAY = 360;

/** Two days, or longer under a mummy's rot and the like. */
export function daysPerHitPoint(creature: Creature): number {
  if (has(creature, 'no-healing')) return Infinity;
  return effectsOn(creature).reduce((days, active) => days * (active.hooks.healingTime?.(active) ?? 1), 2);
}

export function daysToHeal(company: Company): number {
  const waits = livingOf(company).map((creature) => (creature.maxHp - creature.hp) * daysPerHitPoint(creature));
  return Math.min(LONGEST_STAY, Math.ceil(Math.max(0, ...waits.filter(Number.isFinite))));
}

/** Everyone has had a night's sleep. */
export function wake(game: Game): void {
  Object.assign(game.state.party, { sinceRest: 0, restOwed: 0 });
  for (const chapter of registry.chapters) chapter.onRested?.(game);
}

export function lodge(game: Game, days: number): void {
  const { state, play } = game;
  play.tell({ type: 'lodged', days });
  for (const creature of livingOf(state)) heal(creature, Math.floor(days / daysPerHitPoint(creature)));
  passTime(game, untilMorning(state.record.minute) + (days - 1) * DAY);
  payBills(game, state.place.kind === 'town' ? days : 0);
  wake(game);
  state.turnOver = true;
}

/** Heroes have a whole share of the experience, and retainers a half. */
function shareOut(game: Game, xp: number): void {
  const shareOf = ({ role, careers }: Creature): number =>
    careers.length === 0 ? 0 : ({ hero: 1, retainer: 0.5 }[role as string] ?? 0);
  const earners = livingOf(game.state).filter((creature) => shareOf(creature) > 0);
  const shares = sumBy(earners, shareOf);
  for (const creature of earners) awardExperience(game, creature, (xp * shareOf(creature)) / shares);
}

/** A subdued dragon fetches 500-1,000 gp a hit point, and other captives a stand-in 10 gp a hit die. */
function sellCaptives({ state, play }: Game): void {
  for (const captive of livingOf(state).filter(({ conditions }) =>
    conditions.some(({ id }) => id === 'bound-captive'),
  )) {
    const rate = (): number => 100 * (play.dice.roll(1, 6, { why: 'for the price' }).total + 4);
    const gold = captive.types.includes('dragon') ? rate() * captive.maxHp : Math.ceil(10 * captive.hitDice.dice);
    play.tell({ type: 'captive-sold', who: actorOf(captive), gold });
    state.party.haul.gold += gold;
    discharge(state, captive.id);
  }
}

/** The party reaches a town, or its own stronghold: treasure becomes gold and experience, and everyone sleeps in a bed. */
export function comeHome(game: Game, town: TownPlace | StrongholdPlace): void {
  const { state, play } = game;
  const { party, record } = state;
  state.place = { ...town };
  play.tell({ type: 'in-town', town: town.name, minute: record.minute });
  sellCaptives(game);
  const gold = worthOf(party.haul);
  const xp = Math.round(party.unbankedXp);
  play.tell({ type: 'banked', gold, xp });
  pay(state, -gold);
  record.goldRecovered += Math.round(gold);
  record.homecomings++;
  Object.assign(party, { haul: noValuables(), unbankedXp: 0, hunger: 0, flame: undefined });
  shareOut(game, gold + xp);
  for (const chapter of registry.chapters) chapter.onHomecoming?.(game);
  passTime(game, untilMorning(record.minute));
  payBills(game, town.kind === 'town' ? 1 : 0);
  wake(game);
  state.turnOver = true;
}

export const lodgeCommand = command(
  'lodge',
  { days: z.number().int().min(1).max(LONGEST_STAY).optional() },
  {
    during: ['town'],
    offers: () => [{ type: 'lodge' }, { type: 'lodge', days: 1 }],
    refusal: (view, { days }) =>
      days === undefined && daysToHeal(view) === 0 ? 'Nobody has wounds that rest would heal.' : undefined,
    apply: (game, { days }) => lodge(game, days ?? Math.max(1, daysToHeal(game.state))),
  },
);
