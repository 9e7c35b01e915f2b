/** Claiming a site, and clearing the land about it. */
import { must } from '../../../core/errors.ts';
import { listed } from '../../../core/words.ts';
import { distance, type Hex } from '../../../hex/index.ts';
import { abilityOf, reactionBonus } from '../characters/abilities.ts';
import { isFriendly, reactionFor } from '../encounter/reaction.ts';
import { type ActionOf, command, idSchema } from '../engine/define.ts';
import { creatureOf, heroesOf, newId } from '../engine/game.ts';
import { passTime } from '../engine/time.ts';
import { untilMorning } from '../model/calendar.ts';
import { actorOf, type Creature, levelOf, PARTY } from '../model/creature.ts';
import { speciesOf } from '../monsters/bestiary.ts';
import { nameSchema } from '../party/commands.ts';
import { chronicle } from '../referee/oracle.ts';
import { listOf } from '../spells/memory.ts';
import type { DelvingState, Game } from '../state.ts';
import { wake } from '../town/lodging.ts';
import type { DelvingView } from '../view.ts';
import { chartHexes, findBearings } from '../wilds/bearings.ts';
import { chartedAt, redraw, sketchOf, wildsIn } from '../wilds/chart.ts';
import { wayOf } from '../wilds/hooks.ts';
import { editLand, hexOf, landAt } from '../wilds/lands.ts';
import { afterSiteEncounter } from '../wilds/sites.ts';
import { confront } from '../wilds/wanderers.ts';
import {
  countryTable,
  hexesAbout,
  isInClouds,
  HOME,
  type Lair,
  type Land,
  type Scenery,
  type Stronghold,
} from '../world/index.ts';
import { findHolding, holdingOf, NAME_LEVEL, NO_HOLDING } from './holding.ts';
import { DAYS_A_MONTH } from './specialists.ts';
import type { Domain, Holding } from './state.ts';

/** In hexes: 18 miles. */
export const BOUNDS = 3;
const MOST_VILLAGES = 8;

/** Elves, dwarfs and others who can be lawful are neighbours, and need not be cleared. */
export function isInfested(land: Land): land is Land & { readonly landmark: Lair } {
  return land.landmark?.kind === 'lair' && !speciesOf(land.landmark.band.monster).alignments.includes('lawful');
}

/** From the party's map, or from the land itself. */
function siteRefusal({ holdings }: Domain, at: Hex, read: (hex: Hex) => Scenery | undefined): string | undefined {
  const site = read(at);
  if (!site || site.terrain === 'sea' || isInClouds(site.at)) return 'A stronghold needs dry land.';
  if (site.landmark) return `${site.landmark.name} is here already.`;
  const own = holdings.find((holding) => distance(holding.at, at) <= 2 * BOUNDS);
  if (own) return `The land here would overlap that of ${own.name}.`;
  const seat = hexesAbout(at, BOUNDS)
    .map((hex) => read(hex)?.landmark)
    .find((each) => each?.kind === 'stronghold');
  return seat && `This land belongs to ${seat.name}.`;
}

/** A holding stands on the map as a stronghold. Its true garrison is in the ledger. */
function landmarkFor(lord: Creature, name: string): Stronghold {
  const resident = {
    name: lord.name,
    alignment: lord.alignment,
    calling: listOf(lord) ?? 'fighter',
    level: levelOf(lord),
  } as const;
  return {
    kind: 'stronghold',
    name,
    resident,
    entourage: { heroes: [] },
    attendants: [],
    soldiers: { kind: 'men', count: 0 },
  };
}

/** Surveys the 37 hexes, and enters their lairs and villages. */
export function foundHolding(game: Game, lord: Creature, name: string, at: Hex): Holding {
  const { state } = game;
  const lands = hexesAbout(at, BOUNDS)
    .map((hex) => landAt(state, hex))
    .sort((a, b) => distance(at, a.at) - distance(at, b.at));
  const taken = state.domain.holdings.flatMap(({ villages }) => villages.map((village) => village.name));
  const villages = lands.flatMap(({ landmark }) =>
    landmark?.kind === 'village' && !taken.includes(landmark.name)
      ? { name: landmark.name, people: landmark.people }
      : [],
  );
  const holding: Holding = {
    ...{ id: newId(state, 'h'), name, at, lord: lord.id, country: countryTable(landAt(state, at)) },
    dens: lands.filter(isInfested).map((land) => ({ at: land.at, name: land.landmark.name, tries: 0 })),
    villages: villages.slice(0, MOST_VILLAGES),
    ...{ built: {}, orders: [], garrison: {}, taxesDue: 0, wagesDue: 0 },
  };
  state.domain.holdings.push(holding);
  editLand(state, at, { landmark: landmarkFor(lord, name) });
  chartHexes(state, hexesAbout(at, BOUNDS));
  return holding;
}

const FARTHEST_GRANT = 12;

/** For a scenario: the first hero has the nearest good site to home, with its land cleared. */
export function grantSite(game: Game, name: string): void {
  const { state } = game;
  const isFit = (hex: Hex): boolean => {
    const { terrain, river } = landAt(state, hex);
    return (
      terrain !== 'mountain' && river.length === 0 && !siteRefusal(state.domain, hex, (each) => landAt(state, each))
    );
  };
  const sites = hexesAbout(HOME, FARTHEST_GRANT).sort((a, b) => distance(HOME, a) - distance(HOME, b));
  const at = sites.find(isFit) ?? must(sites[1]);
  for (const hex of hexesAbout(at, BOUNDS))
    if (isInfested(landAt(state, hex))) editLand(state, hex, { landmark: undefined });
  foundHolding(game, must(heroesOf(state)[0]), name, at);
}

export const landless = (company: Pick<DelvingView, 'creatures' | 'party' | 'domain'>): Creature[] =>
  heroesOf(company)
    .filter(({ id }) => !company.domain.holdings.some(({ lord }) => lord === id))
    .sort((a, b) => levelOf(b) - levelOf(a));

function claimRefusal(view: DelvingView, { figure, name }: ActionOf<'claim'>): string | undefined {
  const { domain } = view;
  const { at, chart } = wildsIn(view);
  if (!landless(view).some(({ id }) => id === figure)) return 'Only a hero who holds no land can claim any.';
  if (domain.holdings.some((holding) => holding.name === name)) return `There is a holding called ${name} already.`;
  if (domain.petitionIn > 0) return `The ruler will hear of no claim for another ${domain.petitionIn} days.`;
  return wayOf(view).landingRefusal?.(view) ?? siteRefusal(domain, at, (hex) => chartedAt(chart, hex));
}

/** Below the 9th level it takes a friendly reaction from the ruler, who favors the lawful. */
function isPermitted({ state, play }: Game, hero: Creature): boolean {
  if (levelOf(hero) >= NAME_LEVEL) return true;
  const bonus = reactionBonus(abilityOf(hero, 'charisma')) + { lawful: 1, neutral: 0, chaotic: -2 }[hero.alignment];
  const { total, faces } = play.dice.roll(2, 6, { why: 'for the ruler’s leave', by: PARTY, wants: 'high' });
  const granted = isFriendly(reactionFor(total + bonus));
  play.tell({ type: 'petitioned', who: actorOf(hero), granted, faces, bonus });
  if (!granted) state.domain.petitionIn = DAYS_A_MONTH;
  return granted;
}

function spendTheDay(game: Game): void {
  passTime(game, untilMorning(game.state.record.minute));
  wake(game);
  game.state.turnOver = true;
}

const DEN = 'den ';

/** Strikes off the lairs that are no more, however that came about. */
export function reviewDens(game: Game, _: Land, room: string | undefined): void {
  const { state } = game;
  if (room?.startsWith(DEN)) afterSiteEncounter(game, landAt(state, Number(room.slice(DEN.length))), 'lair');
  for (const holding of state.domain.holdings.filter(({ dens }) => dens.length > 0)) {
    const cleared = holding.dens.map(({ at }) => landAt(state, at)).filter((land) => !isInfested(land));
    redraw(
      state,
      cleared.map((land) => sketchOf(land)),
    );
    holding.dens = holding.dens.filter((den) => !cleared.some(({ at }) => at === den.at));
    if (holding.dens.length === 0) chronicle(game, `The land about ${holding.name} is clear, and building can begin.`);
  }
}

export const holdingAt = ({ domain }: Pick<DelvingState, 'domain'>, hex: Hex): Holding | undefined =>
  domain.holdings.find(({ at }) => at === hex);

export const landCommands = {
  claim: command(
    'claim',
    { figure: idSchema, name: nameSchema },
    {
      during: ['wilds'],
      offers: (view) =>
        landless(view)
          .slice(0, 1)
          .map(({ id, name }) => ({ type: 'claim', figure: id, name: `${name.slice(0, 30)}’s Hold` })),
      refusal: claimRefusal,
      apply(game, { figure, name }) {
        const { state } = game;
        const hero = creatureOf(state, figure);
        spendTheDay(game);
        findBearings(game);
        const at = hexOf(state);
        chartHexes(state, hexesAbout(at, BOUNDS));
        const flaw = siteRefusal(state.domain, at, (hex) => landAt(state, hex));
        if (flaw) return chronicle(game, `A day’s survey is wasted. ${flaw}`);
        if (hero.status !== 'alive' || !isPermitted(game, hero)) return;
        const { dens } = foundHolding(game, hero, name, at);
        const task =
          dens.length > 0 ? `${listed(dens.map((den) => den.name))} must be cleared first.` : 'The land is clear.';
        chronicle(game, `${hero.name} stakes out ${name}. ${task}`);
      },
    },
  ),
  scour: command(
    'scour',
    { holding: idSchema },
    {
      during: ['wilds'],
      offers: ({ domain }) => domain.holdings.map(({ id }) => ({ type: 'scour', holding: id })),
      refusal(view, action) {
        const holding = findHolding(view.domain, action.holding);
        if (!holding) return NO_HOLDING;
        if (holding.dens.length === 0) return `The land about ${holding.name} is clear.`;
        return wildsIn(view).at === holding.at
          ? wayOf(view).landingRefusal?.(view)
          : `The hunt starts from ${holding.name}.`;
      },
      apply(game, action) {
        const den = must(holdingOf(game.state.domain, action.holding).dens[0]);
        const { band } = landAt(game.state, den.at).landmark as Lair;
        den.tries++;
        spendTheDay(game);
        confront(game, band, {
          room: DEN + den.at,
          doing: `at home in ${den.name}`,
          aware: [PARTY],
          reaction: 'hostile',
        });
      },
    },
  ),
  renounce: command(
    'renounce',
    { holding: idSchema },
    {
      during: ['leisure'],
      undoable: true,
      offers: ({ domain }) =>
        domain.holdings.filter(({ dens }) => dens.length > 0).map(({ id }) => ({ type: 'renounce', holding: id })),
      refusal({ domain }, action) {
        const holding = findHolding(domain, action.holding);
        if (!holding) return NO_HOLDING;
        const isBare = Object.keys({ ...holding.built, ...holding.garrison }).length + holding.orders.length === 0;
        return isBare ? undefined : 'Only a site with no buildings and no garrison can be given up.';
      },
      apply(game, action) {
        const { state } = game;
        const holding = holdingOf(state.domain, action.holding);
        state.domain.holdings = state.domain.holdings.filter((each) => each !== holding);
        state.domain.petitionIn = DAYS_A_MONTH;
        editLand(state, holding.at, { landmark: undefined });
        redraw(state, [sketchOf(landAt(state, holding.at))]);
        chronicle(game, `The claim to ${holding.name} is given up.`);
      },
    },
  ),
};
