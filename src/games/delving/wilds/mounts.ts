/** Horses and wagons: who rides what, and where they wait while the party is underground. */
import { countOf, spendOne, stow } from '../characters/gear.ts';
import { dismount, mount } from '../combat/mounted.ts';
import { plainItem } from '../data/equipment.ts';
import { discharge, livingOf, membersOf } from '../engine/game.ts';
import type { Creature } from '../model/creature.ts';
import { addCondition, canAct, type Hooks } from '../model/effect.ts';
import { addValuables, noValuables } from '../model/item.ts';
import { eats } from '../party/chapter.ts';
import { type Laden, partySpeed, roomInTheSaddle, spareOf, weightOf } from '../party/haul.ts';
import type { Game } from '../state.ts';
import { hexOf, ON_LAND, wildsOf } from './lands.ts';

/** The best for a fight first. */
const STEEDS = ['destrier', 'war-horse', 'riding-horse', 'draft-horse'];
const WAGON_INCHES = 6;

function wheels(name: string, holds: number): Hooks {
  const summary = `Carries ${holds} lb of treasure at ${WAGON_INCHES}", and cannot take a mountain trail.`;
  return {
    name,
    summary,
    holds,
    flags: ['non-combatant'],
    speed: (_, inches) => Math.min(inches, WAGON_INCHES),
  };
}

export const MOUNT_EFFECTS: Readonly<Record<string, Hooks>> = {
  cart: wheels('Draws a cart', 500),
  wagon: wheels('Draws a wagon', 2000),
  'no-war-horse': { name: 'Not bred for war', flags: ['non-combatant'] },
  horseman: { name: 'Horseman', summary: 'Brings a horse of their own.' },
};

export const drawsWheels = ({ traits }: Creature): boolean => traits.some(({ id }) => id === 'cart' || id === 'wagon');
export const isSteed = (creature: Creature): boolean => STEEDS.includes(creature.kind) && !drawsWheels(creature);
const isRiding = ({ id }: { id: string }): boolean => id === 'mounted' || id === 'ridden';
const isWinged = ({ role, types }: Creature): boolean => role === 'animal' && types.includes('flier');
const staysOutside = (creature: Creature): boolean =>
  STEEDS.includes(creature.kind) || drawsWheels(creature) || isWinged(creature);
const ownHorseOf = ({ traits }: Creature): number | undefined => traits.find(({ id }) => id === 'horseman')?.power;
export const needsSteed = (creature: Creature): boolean => eats(creature) && ownHorseOf(creature) === undefined;

const DWARF_INCHES = 9;

/** In inches, or miles a day. Table 2.15 has a dwarf afoot slower than a man. */
export function marchingSpeed(company: Laden): number {
  const plods = livingOf(company).some(({ kind, conditions }) => kind === 'dwarf' && !conditions.some(isRiding));
  return Math.min(partySpeed(company), plods ? DWARF_INCHES : Infinity);
}

/** In inches, with every horse led. */
export function speedAfoot(company: Laden): number {
  const led = livingOf(company).map((each) => ({
    ...each,
    conditions: each.conditions.filter(({ id }) => id !== 'mounted'),
  }));
  return marchingSpeed({
    party: company.party,
    creatures: { ...company.creatures, ...Object.fromEntries(led.map((each) => [each.id, each])) },
  });
}

/** Horses go to the party in marching order. If they cannot bear both riders and treasure, they are led. */
function saddleUp(game: Game, living: readonly Creature[]): void {
  const steeds = living.filter((each) => isSteed(each) && canAct(each));
  steeds.sort((a, b) => STEEDS.indexOf(a.kind) - STEEDS.indexOf(b.kind));
  for (const { kind, traits } of steeds)
    if (STEEDS.indexOf(kind) > 1 && !traits.some(({ id }) => id === 'no-war-horse'))
      traits.push({ id: 'no-war-horse' });
  for (const rider of living.filter(eats)) {
    const power = ownHorseOf(rider);
    if (power !== undefined) addCondition(rider, { id: 'mounted', power });
    else if (steeds.length > 0) mount(rider, steeds.shift());
  }
  if (weightOf(game.state.party.haul) <= roomInTheSaddle(game.state)) return;
  for (const rider of living.filter(needsSteed)) dismount(game, rider);
}

/** Out of doors on land, that can only be for the weight of the haul. */
export function leadsItsHorses(company: Laden): boolean {
  const steeds = livingOf(company).filter((each) => isSteed(each) && canAct(each));
  return (
    weightOf(company.party.haul) > 0 && steeds.length > 0 && !steeds.some(({ conditions }) => conditions.some(isRiding))
  );
}

const DAYS_OF_FOOD_TAKEN_DOWN = 2;

function picket(game: Game, beasts: Creature[]): void {
  const { state, play } = game;
  for (const { id } of beasts) discharge(state, id);
  const eaters = livingOf(state).filter(eats);
  for (let short = DAYS_OF_FOOD_TAKEN_DOWN * eaters.length - countOf(eaters, 'iron-ration'); short > 0; short--) {
    const [bearer] = eaters.toSorted((a, b) => spareOf(b, 1) - spareOf(a, 1));
    if (bearer && spendOne(beasts, 'iron-ration')) stow(game, bearer, plainItem('iron-ration', 1));
  }
  const { copper, silver, gold } = state.party.haul;
  Object.assign(state.party.haul, { copper: 0, silver: 0, gold: 0 });
  wildsOf(state).picket = { at: hexOf(state), beasts, coin: { ...noValuables(), copper, silver, gold } };
  play.tell({ type: 'picketed' });
}

/** A party that comes out elsewhere, or not at all, has lost them. */
function unpicket({ state }: Game): void {
  const wilds = wildsOf(state);
  const { picket: left } = wilds;
  delete wilds.picket;
  if (left?.at !== hexOf(state)) return;
  for (const beast of left.beasts) state.creatures[beast.id] = beast;
  state.party.order.push(...left.beasts.map(({ id }) => id));
  addValuables(state.party.haul, left.coin);
}

/** Between encounters the party is in the saddle out of doors, and out of it anywhere else. */
export function tendHorses(game: Game): void {
  const { state } = game;
  const { wilds, place } = state;
  if (!wilds || (state.encounter && place.kind !== 'dungeon')) return;
  if (wilds.picket && place.kind !== 'dungeon') unpicket(game);
  const members = membersOf(state);
  if (!members.some((each) => staysOutside(each) || ownHorseOf(each) !== undefined || each.conditions.some(isRiding)))
    return;
  if (place.kind === 'wilds' && wilds.way !== ON_LAND) return;
  for (const member of members) if (member.conditions.some(isRiding)) dismount(game, member);
  const living = livingOf(state);
  if (place.kind === 'wilds') saddleUp(game, living);
  else if (place.kind === 'dungeon' && !wilds.picket && !state.battle && living.some(staysOutside))
    picket(game, living.filter(staysOutside));
}
