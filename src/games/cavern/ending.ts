/** How an encounter, a crawl or a set fight comes to its end. */
import type { Outcome } from '../../core/game.ts';
import { midSentence } from '../../core/words.ts';
import { endEncounter, releaseLastPuppets } from './combat/halves.ts';
import { slay } from './combat/injury.ts';
import { EXPERIENCE } from './data/classes.ts';
import type { CavernPlay } from './events.ts';
import { gatherSpoils } from './exploration/locks.ts';
import { achieve } from './exploration/treasure.ts';
import { partWith } from './heroes/inventory.ts';
import { reckon } from './heroes/purse.ts';
import { reward } from './roll-call.ts';
import { type CavernState, GAMES_MASTER, PARTY } from './state.ts';

export function finish(state: CavernState, winner: Outcome['winner'], reason: string): void {
  Object.assign(state, { pending: null, march: null, active: null, due: null });
  state.outcome = { kind: 'outcome', winner, reason, ...(!state.setFight && { canCarryOn: true }) };
  if (state.setFight) return;
  const { crawls, wins, chapters } = state.campaign;
  const won = Number(winner === PARTY);
  state.campaign = {
    ...state.campaign,
    crawls: crawls + 1,
    wins: wins + won,
    chapters: chapters + (state.quest.chapter ? won : 0),
  };
  for (const model of state.models) while (model.sheet.gear.includes('map')) partWith(state, model, 'map');
}

function goalIsMet(state: CavernState): boolean {
  const { goal } = state.crawl;
  const { achieved, goldFound } = state.findings;
  if (goal.gold !== undefined && goldFound >= goal.gold) achieve(state, 'gold');
  const parts = (['slay', 'rescue', 'recover'] as const).every(
    (part) => goal[part] === undefined || achieved.includes(part),
  );
  if (!parts || (goal.gold !== undefined && goldFound < goal.gold)) return false;
  if (Object.keys(goal).length === 0) return state.lurking.length === 0;
  return goal.reach === undefined || state.models.some(({ at, vit }) => at === goal.reach && vit > 0);
}

function triumph(state: CavernState, play: CavernPlay): void {
  const { reward: amount } = state.quest;
  if (state.crawl.goal.reach === undefined) gatherSpoils(state, play);
  play.tell({ type: 'prose', text: state.crawl.ending });
  state.gold += amount;
  if (amount > 0) play.tell({ type: 'gold', amount, why: 'reward', faces: [] });
  for (const model of state.models) reward(state, model, EXPERIENCE.adventure);
  finish(state, PARTY, `The party has done what it came for in ${midSentence(state.quest.title)}.`);
}

const stands = ({ models }: CavernState, side: number): boolean =>
  models.some(({ home, vit }) => home === side && vit > 0);

/** Ends the encounter, the crawl or the fight if its time has come, and asks after the fallen. */
function review(state: CavernState, play: CavernPlay): void {
  if (state.outcome) return;
  if (state.phase === 'encounter') releaseLastPuppets(state, play);
  const [party, enemy] = [stands(state, PARTY), stands(state, GAMES_MASTER)];
  if (state.setFight) {
    if (!party && !enemy) finish(state, null, 'Nobody is left standing.');
    else if (!party || !enemy) finish(state, party ? PARTY : GAMES_MASTER, 'The last of the enemy has fallen.');
    return;
  }
  if (state.phase !== 'town') {
    const { slay: quarry } = state.crawl.goal;
    if (state.record.fallen.some(({ name, side }) => name === quarry && side !== PARTY)) achieve(state, 'slay');
    if (!party) {
      for (const model of state.models.filter(({ home }) => home === PARTY)) slay(state, model, 'the dungeon', play);
      state.gold = 0;
      return finish(state, GAMES_MASTER, 'The whole party has fallen.');
    }
    if (state.phase === 'encounter' && enemy) return;
    if (state.phase === 'encounter') {
      state.models = state.models.filter(({ home }) => home === PARTY);
      state.pending = null;
      endEncounter(state, play);
    }
    if (goalIsMet(state)) return triumph(state, play);
    if (state.models.every(({ guest, vit }) => guest || vit === 0))
      return finish(state, null, 'No hero is left standing, and the fallen are carried out by a friend.');
  }
  if (state.vacancies > 0 && !state.pending) state.pending = { kind: 'recruit', side: PARTY };
}

/** After every step. */
export function settle(state: CavernState, play: CavernPlay): void {
  review(state, play);
  reckon(state);
}
