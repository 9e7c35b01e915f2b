/** A game's arc: into a crawl, back to town, and on to the next. */
import { must } from '../../core/errors.ts';
import { unexplored, withAllSeen } from '../../dungeon/index.ts';
import { beginEncounter } from './combat/halves.ts';
import type { Campaign, Crawl } from './crawls/crawl.ts';
import { questFor, type World } from './crawls/quests.ts';
import { generateCrawl } from './crawls/stock.ts';
import { POINTS_PER_ADVANCE, SEASONED } from './data/classes.ts';
import type { CavernPlay } from './events.ts';
import { joinParty, survey } from './exploration/discovery.ts';
import { type Hero, heroSheet } from './heroes/hero.ts';
import { has, inMelee, mostVit } from './models.ts';
import { addToTally, enter, vacancyNear } from './roll-call.ts';
import { battlefield } from './setup/battlefield.ts';
import type { Entrant, Setup } from './setup/scenario.ts';
import { type CavernState, type Findings, PARTY } from './state.ts';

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
