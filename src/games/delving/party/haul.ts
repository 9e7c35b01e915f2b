/** Treasure on the road: its weight, the room for it, and what it does to the party's pace. */
import { totalOf } from '../../../core/lists.ts';
import { counted, listed } from '../../../core/words.ts';
import { loadLimitsOf, loadOf, speedOf } from '../characters/gear.ts';
import { gearOf } from '../data/equipment.ts';
import { type Company, livingOf } from '../engine/game.ts';
import type { Creature } from '../model/creature.ts';
import { canAct, effectsOn } from '../model/effect.ts';
import { addValuables, type Hoard, type Item, noValuables, type Valuables } from '../model/item.ts';
import { itemName } from '../treasure/nature.ts';

/** A state or a view. */
export type Laden = Company & { readonly party: { readonly haul: Valuables } };

export const COINS_PER_POUND = 20;
const POCKET_POUNDS = 5;
const BANDS = [0, 1, 2, 3] as const;

/** Gems weigh nothing, and a piece of jewelry a pound. */
export function weightOf({ copper, silver, gold, jewelry }: Valuables): number {
  return (copper + silver + gold) / COINS_PER_POUND + jewelry.length;
}

const bearersOf = (company: Company): Creature[] => livingOf(company).filter(canAct);

/** The pounds that it can add before it drops below a column of Table 1.2. */
export function spareOf(creature: Creature, band = 3): number {
  return Math.max(0, (loadLimitsOf(creature)[band] ?? 0) - loadOf(creature));
}

const weightless = (bearers: readonly Creature[]): number =>
  totalOf(bearers.map((bearer) => totalOf(effectsOn(bearer).map(({ hooks }) => hooks.holds ?? 0))));
const strengthFor = (bearers: readonly Creature[], band: number): number =>
  weightless(bearers) + totalOf(bearers.map((bearer) => spareOf(bearer, band)));

/** The most pounds of treasure that the party has both the sacks and the strength for. */
export function haulLimit(company: Company, band = 3): number {
  const bearers = bearersOf(company);
  let sacks = 0;
  for (const { items } of bearers) for (const { gear, count } of items) sacks += (gearOf(gear)?.holds ?? 0) * count;
  return Math.min(sacks + POCKET_POUNDS * bearers.length + weightless(bearers), strengthFor(bearers, band));
}

/** Stand-ins: the book weighs no body, and a horse that bears its rider is taken to bear full saddle bags too. */
const bodyPoundsOf = ({ types }: Creature): number => (types.includes('small') ? 75 : 150);
const SADDLE_BAG_POUNDS = 30;

/** The pounds of treasure that the party can carry with its riders in the saddle. Any amount, if no horse is ridden. */
export function roomInTheSaddle(company: Company): number {
  const bearers = bearersOf(company);
  const pairs = bearers.flatMap((steed) => {
    const rider = company.creatures[steed.conditions.find(({ id }) => id === 'ridden')?.by ?? ''];
    return rider ? [{ steed, rider }] : [];
  });
  if (pairs.length === 0) return Infinity;
  const others = bearers.filter((each) => !pairs.some(({ steed, rider }) => each === steed || each === rider));
  const inBags = pairs.map(({ steed, rider }) =>
    Math.max(SADDLE_BAG_POUNDS, spareOf(steed) - bodyPoundsOf(rider) - loadOf(rider)),
  );
  return weightless(bearers) + totalOf([...inBags, ...others.map((each) => spareOf(each))]);
}

/** In inches: the slowest member's, with the haul shared out to the best advantage. The party can always crawl. */
export function partySpeed(company: Laden): number {
  const bearers = bearersOf(company);
  const weight = weightOf(company.party.haul);
  const band = weight === 0 ? -1 : (BANDS.find((each) => strengthFor(bearers, each) >= weight) ?? 3);
  const paces = bearers.map((bearer) => speedOf(bearer, band < 0 ? 0 : Math.floor(spareOf(bearer, band))));
  return bearers.length === 0 ? 3 : Math.max(3, Math.min(...paces));
}

/** The most valuable load out of the haul and a pile together. Copper is never allowed to slow the party. */
export function bestHaul(company: Laden, pile: Valuables): { haul: Valuables; left: Valuables } {
  const left = noValuables();
  addValuables(left, company.party.haul);
  addValuables(left, pile);
  const haul: Valuables = { ...noValuables(), gems: left.gems.splice(0), jewelry: left.jewelry.splice(0) };
  const fill = (coin: 'gold' | 'silver' | 'copper', pounds: number): void => {
    haul[coin] = Math.max(0, Math.min(left[coin], Math.floor((pounds - weightOf(haul)) * COINS_PER_POUND)));
    left[coin] -= haul[coin];
  };
  fill('gold', haulLimit(company));
  fill('silver', haulLimit(company, 2));
  fill('copper', Math.min(haulLimit(company, 0), roomInTheSaddle(company)));
  return { haul, left };
}

/** "Torch ×6". */
export function stackName(item: Item): string {
  return item.count > 1 ? `${itemName(item)} ×${item.count}` : itemName(item);
}

export const amount = (value: number): string => (Math.round(value * 100) / 100).toLocaleString('en-US');

/** "1,200 sp, 2 gems (135 gp) and Sword". */
export function hoardText(hoard: Valuables & Partial<Hoard>): string {
  const coins = (count: number, unit: string): string[] => (count > 0 ? [`${amount(count)} ${unit}`] : []);
  const pieces = (values: readonly number[], one: string, many?: string): string[] =>
    values.length > 0 ? [`${counted(values.length, one, many)} (${amount(totalOf(values))} gp)`] : [];
  const parts = [
    ...coins(hoard.gold, 'gp'),
    ...coins(hoard.silver, 'sp'),
    ...coins(hoard.copper, 'cp'),
    ...pieces(hoard.gems, 'gem'),
    ...pieces(hoard.jewelry, 'piece of jewelry', 'pieces of jewelry'),
    ...[...(hoard.maps ?? []), ...(hoard.items ?? [])].map(stackName),
  ];
  return listed(parts) || 'nothing';
}
