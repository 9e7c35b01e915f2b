/** "Mass Battles": raids on a holding, fought by the ordinary rules. How often and how many are stand-ins. */
import type { Random } from '../../../core/dice/dice.ts';
import { capitalized, counted } from '../../../core/words.ts';
import { harm } from '../combat/harm.ts';
import { rollRange } from '../combat/range.ts';
import type { Opening } from '../combat/state.ts';
import { activeFoes, meet } from '../encounter/meeting.ts';
import type { Ground } from '../engine/chapter.ts';
import { chance, discharge, enlist, membersOf } from '../engine/game.ts';
import { actorOf, type Creature, isAlive, PARTY, REFEREE } from '../model/creature.ts';
import { addCondition } from '../model/effect.ts';
import { type Band, musterBand, NON_PLAYER_PARTY, rollBand } from '../monsters/bands.ts';
import { speciesOf } from '../monsters/bestiary.ts';
import { chronicle } from '../referee/oracle.ts';
import type { Game } from '../state.ts';
import { MOST_IN_A_PARTY } from '../town/help.ts';
import { WILDERNESS_ENCOUNTERS } from '../world/index.ts';
import { standDown, turnOut } from './garrison.ts';
import { coverOf, holdingOf, isEstablished, PATROL, soldiersAt, standingAt } from './holding.ts';
import type { AffrayPlace } from './scenes.ts';
import { fightOut, stageFor } from './skirmish.ts';
import type { Holding } from './state.ts';

const LARGEST_RAID = 36;
/** So many can man the walls at once, or stand beside the party; and so many watches fight before the gate gives. */
const WATCH = 20;
const WATCH_BESIDE_PARTY = 8;
const WATCHES = 3;
const ENGINES_CREWED = 4;

export const AT_THE_GATE: Ground = {
  abreast: 6,
  depth: 0,
  daylight: true,
  dark: false,
  setting: { medium: 'land', feetPerInch: 30 },
};
const ASSAULT: Opening = {
  ...AT_THE_GATE,
  feet: 420,
  surprised: [],
  lair: false,
  canFlee: false,
};

/** Chaotic monsters of the country's own table. The lesser sort come in three times the number appearing. */
function rollRaiders(random: Random, { country }: Holding): Band {
  for (;;) {
    const band = rollBand(random, random.pick(WILDERNESS_ENCOUNTERS[country]), { depth: 0 });
    if (band.monster === NON_PLAYER_PARTY || !speciesOf(band.monster).alignments.includes('chaotic')) continue;
    return band.hitDice < 3 && band.count > 1 ? { ...band, count: Math.min(LARGEST_RAID, 3 * band.count) } : band;
  }
}

/** The raiders are under fire for a turn, and one more for each sort of obstacle. */
function bombard(game: Game, holding: Holding): void {
  const works = standingAt(holding);
  const turns = 1 + works.filter(({ obstacle }) => obstacle).length;
  for (const { id, name, shot } of works) {
    const shots = shot ? Math.min(ENGINES_CREWED, holding.built[id] ?? 0) * Math.max(1, Math.ceil(turns / shot[1])) : 0;
    for (let left = shots; shot && left > 0; left--) {
      const [mark] = activeFoes(game.state);
      if (!mark) return;
      game.play.tell({ type: 'engine-shot', engine: name.toLowerCase(), at: actorOf(mark) });
      harm(game, mark, rollRange(game.play.dice, shot[0], { why: 'for damage', by: PARTY }), {
        cause: `the ${name.toLowerCase()}`,
      });
    }
  }
}

function manTheWalls(holding: Holding, defenders: readonly Creature[]): void {
  for (const defender of defenders) addCondition(defender, { id: 'behind-walls', power: coverOf(holding) });
}

function sack(game: Game, holding: Holding): void {
  holding.taxesDue = 0;
  for (const village of holding.villages) village.people -= Math.floor(village.people / 10);
  chronicle(game, `${holding.name} is sacked. The month’s taxes are carried off, and a tenth of its people with them.`);
}

/** The garrison fights a watch at a time, until one holds or the gate gives. */
function defend(game: Game, holding: Holding, name: string, attackers: readonly Creature[], shelled: boolean): void {
  const before = soldiersAt(holding);
  let raiders = attackers;
  let held = raiders.length === 0;
  for (let watch = 0; watch < WATCHES && !held && soldiersAt(holding) > 0; watch++) {
    const defenders = turnOut(chance(game), game.state.domain, holding, WATCH);
    const stage = stageFor(game, defenders, raiders);
    manTheWalls(holding, defenders);
    if (watch === 0 && !shelled) bombard(stage, holding);
    held = fightOut(stage, ASSAULT);
    for (const soldier of defenders) standDown(holding, soldier);
    raiders = raiders.filter(isAlive);
  }
  const slain = attackers.filter(({ status }) => status === 'dead').length;
  const toll = `losing ${counted(before - soldiersAt(holding), 'soldier')} and slaying ${slain}`;
  chronicle(
    game,
    before > 0
      ? `${capitalized(name)} fell on ${holding.name}. The garrison ${held ? 'held' : 'was beaten'}, ${toll}.`
      : `${capitalized(name)} found ${holding.name} unguarded.`,
  );
  if (!held) sack(game, holding);
}

const bandText = ({ name }: Band, raiders: readonly Creature[]): string => `${raiders.length} ${name}`;

export function isAtHome({ state: { place } }: Game, { id }: Holding): boolean {
  return place.kind === 'stronghold' && place.holding === id;
}

/** Raids are 2-12 weeks apart, or twice that where the land is patrolled. */
export function daysToRaid({ play }: Game, holding: Holding): number {
  const weeks = (): number => play.dice.roll(2, 6, { why: 'for the next raid', secret: true }).total;
  return (holding.raidIn ??= 7 * weeks() * (soldiersAt(holding) >= PATROL ? 2 : 1));
}

/** A raid that falls due with the party at home waits for its next leisure. */
export function threatenOneDay(game: Game, holding: Holding): void {
  if (!isEstablished(holding)) return;
  holding.raidIn = Math.max(0, daysToRaid(game, holding) - 1);
  if (holding.raidIn > 0 || isAtHome(game, holding)) return;
  delete holding.raidIn;
  const random = chance(game);
  const band = rollRaiders(random, holding);
  const raiders = musterBand(random, band);
  defend(game, holding, bandText(band, raiders), raiders, false);
}

/** The party is at home, and fights with some of the garrison at its side. */
export function raidAtTheTable(game: Game, holding: Holding): void {
  const { state } = game;
  const random = chance(game);
  const band = rollRaiders(random, holding);
  const room = Math.min(WATCH_BESIDE_PARTY, MOST_IN_A_PARTY - state.party.order.length);
  delete holding.raidIn;
  chronicle(game, `The horn sounds: raiders are at the gate of ${holding.name}!`);
  for (const soldier of turnOut(random, state.domain, holding, room)) enlist(state, soldier, PARTY);
  manTheWalls(holding, membersOf(state));
  state.place = {
    kind: 'affray',
    name: `A raid on ${holding.name}`,
    with: 'raiders',
    over: holding.id,
    back: state.place,
  };
  meet(game, band, { reaction: 'hostile', aware: [PARTY, REFEREE] });
  bombard(game, holding);
}

/** Raiders whom the party has neither beaten nor bought off are left to the garrison. */
export function afterRaid(game: Game, place: AffrayPlace): void {
  const { state } = game;
  const holding = holdingOf(state.domain, place.over);
  for (const member of membersOf(state)) {
    member.conditions = member.conditions.filter(({ id }) => id !== 'behind-walls');
    if (standDown(holding, member)) discharge(state, member.id);
  }
  const { ending, band } = state.encounter ?? {};
  if (!band || ending === 'won' || ending === 'parted') return chronicle(game, `${holding.name} is safe.`);
  const raiders = structuredClone(activeFoes(state).filter(({ role }) => role !== 'hero'));
  defend(game, holding, bandText(band, raiders), raiders, true);
}
