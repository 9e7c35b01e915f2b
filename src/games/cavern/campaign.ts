/** A game's arc: into a crawl, to its end, back to town, and on to the next. */
import { must } from '../../core/errors.ts';
import type { Outcome } from '../../core/game.ts';
import { midSentence } from '../../core/words.ts';
import { unexplored, withAllSeen } from '../../dungeon/index.ts';
import { beginEncounter, endEncounter, releaseLastPuppets } from './combat/halves.ts';
import { slay } from './combat/injury.ts';
import type { Campaign, Crawl } from './crawls/crawl.ts';
import { questFor, type World } from './crawls/quests.ts';
import { generateCrawl } from './crawls/stock.ts';
import { EXPERIENCE, POINTS_PER_ADVANCE, SEASONED } from './data/classes.ts';
import type { CavernPlay } from './events.ts';
import { joinParty, survey } from './exploration/discovery.ts';
import { gatherSpoils } from './exploration/locks.ts';
import { achieve } from './exploration/treasure.ts';
import { type Hero, heroSheet } from './heroes/hero.ts';
import { partWith } from './heroes/inventory.ts';
import { has, inMelee, mostVit } from './models.ts';
import { addToTally, enter, reward, vacancyNear } from './roll-call.ts';
import { battlefield } from './setup/battlefield.ts';
import type { Entrant, Setup } from './setup/scenario.ts';
import { type CavernState, type Findings, GAMES_MASTER, PARTY } from './state.ts';

const NO_FINDINGS: Findings = {
  rooms: [],
  traps: [],
  chests: [],
  people: [],
  locks: {},
  searched: [],
  searchedTwice: [],
  listened: [],
  achieved: [],
  goldFound: 0,
  unclaimed: [],
  itemsFound: 0,
  exit: null,
};

function blankState(crawl: Crawl, campaign: Campaign, setFight: boolean): CavernState {
  return {
    setFight,
    phase: 'town',
    models: [],
    half: PARTY,
    first: PARTY,
    active: null,
    pending: null,
    findings: NO_FINDINGS,
    quest: crawl.quest,
    campaign,
    gold: 0,
    vacancies: 0,
    potionsBought: {},
    outcome: null,
    record: { turn: 0, entered: 0, tallies: {}, fallen: [] },
    crawl,
    exploration: unexplored(crawl.map),
    lurking: [],
    due: null,
    march: null,
    lull: 0,
    waiting: false,
  };
}

const worldOf =
  (play: CavernPlay): World =>
  (key) =>
    play.world(key);
const originOf = ({ entry, document }: Entrant): Pick<Entrant, 'entry' | 'document'> => ({ entry, document });

function startFight({ sides, engaged }: Setup, play: CavernPlay): CavernState {
  const { crawl, places } = battlefield(
    sides.map((side) => side.length),
    engaged,
  );
  const state = blankState(crawl, { difficulty: 'by-the-book', crawls: 0, wins: 0, chapters: 0 }, true);
  state.exploration = withAllSeen(crawl.map, state.exploration);
  sides.forEach((figures, side) =>
    figures.forEach((figure, index) => enter(state, side, figure, must(places[side]?.[index]), originOf(figure))),
  );
  beginEncounter(state, engaged ? 0 : must(play.dice.rollOff([{ by: 0 }, { by: 1 }], 'for the first half').order[0]));
  for (const model of state.models) if (engaged || inMelee(state, model)) model.hidden = false;
  return state;
}

export function start(setup: Setup, play: CavernPlay): CavernState {
  const {
    place,
    sides: [party = []],
  } = setup;
  if (!place) return startFight(setup, play);
  const campaign = {
    difficulty: place.difficulty,
    crawls: 0,
    wins: 0,
    chapters: 0,
    ...(place.theme && { theme: place.theme }),
  };
  const sheets = party.map(({ sheet }) => sheet);
  const crawl = place.crawl ?? generateCrawl(worldOf(play), campaign, sheets, place.map, setup.seasoned);
  const state = blankState(crawl, campaign, false);
  for (const figure of party) {
    const model = enter(state, PARTY, figure, crawl.start, originOf(figure));
    state.gold += figure.sheet.hero?.gold ?? 0;
    if (!setup.seasoned || !figure.sheet.hero) continue;
    state.gold += SEASONED.gold;
    addToTally(state, model, 'points', SEASONED.advances * POINTS_PER_ADVANCE);
  }
  state.waiting = true;
  if (setup.seasoned || place.town) play.tell({ type: 'phase', phase: 'town' });
  else setOut(state, play);
  return state;
}

/** Leaves town for the crawl that is waiting, or for a new one made to suit the party. */
export function setOut(state: CavernState, play: CavernPlay, difficulty = state.campaign.difficulty): void {
  state.campaign = { ...state.campaign, difficulty };
  const crawl = state.waiting
    ? state.crawl
    : generateCrawl(
        play.world,
        state.campaign,
        state.models.map(({ sheet }) => sheet),
      );
  const exploration = unexplored(crawl.map);
  Object.assign(state, { crawl, quest: crawl.quest, exploration, lurking: crawl.groups, findings: NO_FINDINGS });
  Object.assign(state, { phase: 'exploration', half: PARTY, potionsBought: {}, waiting: false, vacancies: 0 });
  for (const model of state.models) model.at = -1;
  // The last in marching order stands on the stairs, and the leader furthest in.
  for (const model of state.models.toReversed()) model.at = vacancyNear(state, crawl.start, false) ?? crawl.start;
  play.tell({ type: 'quest', quest: crawl.quest });
  for (const model of state.models.filter(({ side }) => side === PARTY)) survey(state, model, play);
}

export function returnToTown(state: CavernState, play: CavernPlay): void {
  state.models = state.models.filter(({ home, guest }) => home === PARTY && !guest);
  for (const model of state.models) {
    Object.assign(model, {
      vit: mostVit(model),
      side: PARTY,
      shaken: null,
      effects: [],
      venom: 0,
      done: false,
      casts: 0,
      hidden: has(model, 'stealth'),
    });
  }
  const tallies = Object.fromEntries(state.models.map(({ id }) => [id, must(state.record.tallies[id])]));
  const fallen = state.record.fallen.filter(({ side }) => side === PARTY).map((each) => ({ ...each, at: null }));
  for (const { id } of fallen) tallies[id] = must(state.record.tallies[id]);
  state.record = { ...state.record, tallies, fallen };
  const { quest } = questFor(worldOf(play), state.campaign);
  Object.assign(state, {
    phase: 'town',
    half: PARTY,
    outcome: null,
    active: null,
    due: null,
    march: null,
    lurking: [],
    quest,
  });
  if (state.models.length === 0) state.vacancies = Math.max(1, state.vacancies);
  play.tell({ type: 'phase', phase: 'town' });
}

export function recruit(state: CavernState, hero: Hero, play: CavernPlay): void {
  joinParty(state, { sheet: heroSheet(hero) }, state.models.at(-1)?.at ?? state.crawl.start, play);
}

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

/** After every step: ends the encounter, the crawl or the fight if its time has come, and asks after the fallen. */
export function settle(state: CavernState, play: CavernPlay): void {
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
