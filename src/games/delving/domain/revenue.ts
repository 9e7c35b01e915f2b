/** Taxes, wages and settlers. They run up by the day, and are reckoned on the first of the month. */
import { chance, heroesOf } from '../engine/game.ts';
import { dayOf } from '../model/calendar.ts';
import { levelOf } from '../model/creature.ts';
import { chronicle } from '../referee/oracle.ts';
import type { Game } from '../state.ts';
import { PLACE_NAMES } from '../world/landmarks.ts';
import { addSoldiers, attractFollowers, troopsForHire, wagesOf } from './garrison.ts';
import { isEstablished, lordOf, PATROL, soldiersAt, taxesOf } from './holding.ts';
import { enter } from './ledger.ts';
import { DAYS_A_MONTH } from './specialists.ts';
import type { Holding } from './state.ts';

const LARGEST_VILLAGE = 400;
const FEWEST_VILLAGES = 2;
const MOST_VILLAGES = 8;

export const daysToReckoning = (minute: number): number => DAYS_A_MONTH - ((dayOf(minute) - 1) % DAYS_A_MONTH);

function foundVillage(game: Game, holding: Holding, people: number): void {
  const name = `New ${chance(game).pick(PLACE_NAMES)}`;
  holding.villages.push({ name, people });
  chronicle(game, `Settlers found ${name}, under the walls of ${holding.name}.`);
}

/** A stand-in: each village gains 1-6 people, and on a 6 (or with fewer than two) a new one of 100 is founded. */
function attractSettlers(game: Game, holding: Holding): void {
  const random = chance(game);
  const { villages } = holding;
  for (const village of villages) village.people = Math.min(LARGEST_VILLAGE, village.people + random.between(1, 6));
  if (villages.length >= MOST_VILLAGES || (villages.length >= FEWEST_VILLAGES && random.between(1, 6) < 6)) return;
  foundVillage(game, holding, 100);
}

/** They fill the villages, the smallest first, and then found more. Gives how many there was room for. */
export function settleNewcomers(game: Game, holding: Holding, newcomers: number): number {
  let left = newcomers;
  for (const village of holding.villages.toSorted((a, b) => a.people - b.people)) {
    const housed = Math.min(left, Math.max(0, LARGEST_VILLAGE - village.people));
    village.people += housed;
    left -= housed;
  }
  while (left > 0 && holding.villages.length < MOST_VILLAGES) {
    const founders = Math.min(left, LARGEST_VILLAGE);
    foundVillage(game, holding, founders);
    left -= founders;
  }
  return newcomers - left;
}

function reckon(game: Game, holding: Holding): void {
  const { state } = game;
  const [taxes, wages] = [Math.round(holding.taxesDue), Math.round(holding.wagesDue)];
  Object.assign(holding, { taxesDue: 0, wagesDue: 0 });
  state.domain.taxed += taxes;
  enter(game, `Taxes of ${holding.name}`, taxes);
  const unpaid = wages > state.party.gold;
  enter(game, `The garrison of ${holding.name}`, -Math.min(wages, state.party.gold));
  if (unpaid) {
    for (const { id } of troopsForHire()) addSoldiers(holding, id, -(holding.garrison[id] ?? 0));
    chronicle(game, `The mercenaries of ${holding.name} cannot be paid, and march away.`);
  }
  if (isEstablished(holding) && soldiersAt(holding) >= PATROL) attractSettlers(game, holding);
}

/** When its lord is lost for good, the greatest hero left has it. */
function succeed(game: Game, holding: Holding): void {
  const [heir] = heroesOf(game.state).toSorted((a, b) => levelOf(b) - levelOf(a));
  if (!heir || lordOf(game.state, holding)) return;
  holding.lord = heir.id;
  chronicle(game, `${holding.name} passes to ${heir.name}.`);
}

export function ruleOneDay(game: Game, holding: Holding): void {
  const { state } = game;
  succeed(game, holding);
  attractFollowers(game, holding);
  holding.taxesDue += taxesOf(state, holding) / DAYS_A_MONTH;
  holding.wagesDue += wagesOf(holding) / DAYS_A_MONTH;
  if (daysToReckoning(state.record.minute) === DAYS_A_MONTH) reckon(game, holding);
}
