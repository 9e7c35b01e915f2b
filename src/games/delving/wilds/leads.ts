/** What takes the party to places that it has not seen: local knowledge, rumours and treasure maps. */
import { must } from '../../../core/errors.ts';
import { directionTo, distance, type Hex, neighbors } from '../../../hex/index.ts';
import { copyOf } from '../engine/clone.ts';
import { chance } from '../engine/game.ts';
import type { Hoard } from '../model/item.ts';
import { rollBand } from '../monsters/bands.ts';
import { chronicle } from '../referee/oracle.ts';
import type { DelvingState, Game } from '../state.ts';
import {
  beneath,
  countryTable,
  hexesAbout,
  isInClouds,
  type Land,
  type Landmark,
  WILDERNESS_ENCOUNTERS,
} from '../world/index.ts';
import { chartHexes } from './bearings.ts';
import { chartedAt, everyCharted } from './chart.ts';
import { editOverland, hexOf, landAt, landHere, overlandOf, setTrove } from './lands.ts';
import type { Lead } from './state.ts';

const COMPASS = ['east', 'south-east', 'south-west', 'west', 'north-west', 'north-east'];

/** "24 miles north-east". */
export function whereText(from: Hex, to: Hex): string {
  if (isInClouds(from) === isInClouds(to)) return `${6 * distance(from, to)} miles ${COMPASS[directionTo(from, to)]}`;
  const layer = isInClouds(to) ? 'in the cloud tops' : 'far below';
  return beneath(from) === beneath(to) ? layer : `${layer}, ${whereText(beneath(from), beneath(to))}`;
}

/** Townsfolk know two hexes about and the trails for six; anyone else half as much. */
export function learnTheCountry({ state }: Game): void {
  const { at, landmark } = landHere(state);
  const radius = landmark?.kind === 'town' ? 2 : 1;
  const steps = new Map([[at, 0]]);
  for (const [hex, count] of steps)
    for (const next of count < 3 * radius ? landAt(state, hex).trail : [])
      if (!steps.has(next)) steps.set(next, count + 1);
  const outskirts = [...steps.keys()].filter((hex) => landAt(state, hex).landmark?.kind === 'town').flatMap(neighbors);
  chartHexes(state, [...new Set([...hexesAbout(at, radius), ...steps.keys(), ...outskirts])]);
}

export const isTreasure = ({ kind }: Lead): boolean => kind === 'treasure' || kind === 'cache';

export function markLead(state: DelvingState, lead: Lead): void {
  const others = overlandOf(state).leads.filter(({ at, kind }) => at !== lead.at || kind !== lead.kind);
  editOverland(state, { leads: [...others, lead] });
}

function taleOf(landmark: Landmark, where: string): string {
  const { name } = landmark;
  switch (landmark.kind) {
    case 'lair':
      return `Beware the ${landmark.band.name} of ${name}, ${where}.`;
    case 'dungeon':
      return `Stairs go down into ${name}, ${where}. ${landmark.danger > 1 ? 'Few come back.' : 'There is gold in it.'}`;
    case 'stronghold':
      return `${name} stands ${where}, and is held by ${landmark.resident.name} the ${landmark.resident.calling}.`;
    default:
      return `The ${landmark.port ? 'port' : landmark.kind} of ${name} lies ${where}.`;
  }
}

const RUMOURS_CARRY = 9;
const NEAREST_FEW = 4;

/** The places within earshot that the party knows nothing of, nearest first. */
function unheardOf(state: DelvingState): Land[] {
  const here = hexOf(state);
  const { chart, leads } = overlandOf(state);
  const isNews = ({ at, landmark }: Land): boolean =>
    !!landmark &&
    landmark.kind !== 'village' &&
    at !== here &&
    !chartedAt(chart, at) &&
    !leads.some((lead) => lead.at === at);
  return hexesAbout(here, RUMOURS_CARRY)
    .map((hex) => landAt(state, hex))
    .filter(isNews)
    .sort((a, b) => distance(here, a.at) - distance(here, b.at));
}

function tellOf(game: Game, { at, landmark }: Land): void {
  const { state } = game;
  const from = landHere(state).landmark?.name ?? 'here';
  const text = taleOf(must(landmark), `${whereText(hexOf(state), at)} of ${from}`);
  markLead(state, { at, kind: 'rumour', text });
  chronicle(game, text, 'rumour');
}

/** Tells of one of the nearest places that the party knows nothing of, and marks it. */
export function tellOfTheWilds(game: Game): void {
  const nearest = unheardOf(game.state).slice(0, NEAREST_FEW);
  if (nearest.length > 0) tellOf(game, chance(game).pick(nearest));
  else chronicle(game, 'Nobody here knows of anywhere that the party does not.', 'rumour');
}

/** A party that knows of nowhere to go is not left to guess. */
export function tellOfADungeon(game: Game): void {
  const { chart, leads } = overlandOf(game.state);
  if (leads.length > 0 || everyCharted(chart).some(({ landmark }) => landmark?.kind === 'dungeon')) return;
  const land = unheardOf(game.state).find(({ landmark }) => landmark?.kind === 'dungeon');
  if (land) tellOf(game, land);
}

const TROVE_HEXES = { least: 2, most: 7 };

const isWalkable = ({ terrain, trail, river, ford }: Land): boolean =>
  terrain !== 'sea' && (trail.length > 0 || (terrain !== 'mountain' && (river.length === 0 || !!ford)));

/** Puts a guarded hoard where a walker can get to it from here, or from the sea, on any shore. */
export function buryTrove(game: Game, hoard: Hoard): boolean {
  const { state } = game;
  const here = hexOf(state);
  const reached = new Set([here]);
  for (const hex of reached) {
    const from = landAt(state, hex);
    for (const next of neighbors(hex).filter((each) => distance(here, each) <= TROVE_HEXES.most)) {
      const land = landAt(state, next);
      const isOpen = land.terrain === 'mountain' ? from.trail.includes(next) : isWalkable(land);
      if (isOpen || (from.terrain === 'sea' && land.terrain === 'sea')) reached.add(next);
    }
  }
  const spots = [...reached]
    .map((hex) => landAt(state, hex))
    .filter(
      (land) =>
        isWalkable(land) &&
        !land.landmark &&
        !overlandOf(state).troves[land.at] &&
        distance(here, land.at) >= TROVE_HEXES.least,
    );
  if (spots.length === 0) return false;
  const random = chance(game);
  const land = random.pick(spots);
  const guard = rollBand(random, random.pick(WILDERNESS_ENCOUNTERS[countryTable(land)]), { depth: 1, lair: true });
  setTrove(state, land.at, { hoard: copyOf(hoard), guard });
  markLead(state, { at: land.at, kind: 'treasure', text: 'The cross on the treasure map.' });
  chronicle(game, 'The treasure map fits the country, and its cross goes on the party’s own.');
  return true;
}
