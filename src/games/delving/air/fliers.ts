/** Tables 2.23 and 2.24, and who carries whom. */
import { type Company, livingOf } from '../engine/game.ts';
import { type Creature, levelIn } from '../model/creature.ts';
import { canAct } from '../model/effect.ts';
import { dragonOf } from '../monsters/dragons.ts';
import type { Force, Point } from '../sea/wind.ts';

/** The cloud tops are at high altitude, on a map of their own. */
export const HEIGHTS = ['low', 'high', 'clouds'] as const;
export type Height = (typeof HEIGHTS)[number];
export type Altitude = Exclude<Height, 'clouds'>;

export const AIR_SHIP = 'air-ship';
export const isAirShip = ({ kind }: Creature): boolean => kind === AIR_SHIP;
export const isAirElemental = ({ kind }: Creature): boolean => kind.startsWith('air-elemental');

interface Wings {
  readonly inches: number;
  /** The riders that it bears. The book gives this only for the carpet, the broomstick and the djinni. */
  readonly seats: number;
}

const CREATURES: Readonly<Record<string, Wings>> = {
  'air-elemental': { inches: 36, seats: 3 },
  [AIR_SHIP]: { inches: 12, seats: 12 },
  djinni: { inches: 24, seats: 3 },
  griffon: { inches: 30, seats: 2 },
  hippogriff: { inches: 36, seats: 1 },
  pegasus: { inches: 42, seats: 1 },
  'young-roc': { inches: 48, seats: 2 },
  'adult-roc': { inches: 42, seats: 4 },
  'ancient-roc': { inches: 36, seats: 6 },
};

/** The inches flown with one rider, with two, and so on. */
const DEVICES: Readonly<Record<string, readonly number[]>> = {
  'flying-carpet': [24, 24, 12],
  'flying-broomstick': [24, 18],
};

export function wingsOf({ kind }: Pick<Creature, 'kind'>): Wings | undefined {
  const age = dragonOf(kind)?.age;
  if (age === undefined) return CREATURES[kind.replace(/-\d+-hd$/, '')];
  if (age === 0) return undefined;
  return age === 1 ? { inches: 18, seats: 1 } : { inches: 24, seats: age };
}

/** A winged mount, or the owner of a carpet or a broomstick, with those whom it carries. */
export interface Carrier {
  readonly creature: Creature;
  readonly device?: string;
  readonly seats: number;
  readonly riders: Creature[];
}

function deviceOf(creature: Creature): string | undefined {
  const flies = (id = ''): boolean =>
    id in DEVICES && (id !== 'flying-broomstick' || levelIn(creature, 'magic-user') > 0);
  return creature.items.find(({ nature, known }) => known && flies(nature?.id))?.nature?.id;
}

function carrierFor(creature: Creature): Carrier[] {
  if (!canAct(creature)) return [];
  const wings = wingsOf(creature);
  if (wings) return [{ creature, seats: wings.seats, riders: [] }];
  const device = deviceOf(creature);
  return device ? [{ creature, device, seats: (DEVICES[device]?.length ?? 1) - 1, riders: [] }] : [];
}

/** It needs neither roost nor rest. */
export const isTireless = ({ creature, device }: Carrier): boolean =>
  device !== undefined || isAirElemental(creature) || isAirShip(creature);

export function inchesOf({ creature, device, riders }: Carrier): number {
  return (device ? DEVICES[device]?.[riders.length] : wingsOf(creature)?.inches) ?? 0;
}

export interface Seating {
  readonly carriers: readonly Carrier[];
  /** Those for whom there is no seat. */
  readonly grounded: readonly Creature[];
}

/** Spreads the party over its carriers, filling the seat that slows it least. A pegasus will not bear the chaotic. */
export function seatingOf(company: Company): Seating {
  const living = livingOf(company);
  const carriers = living.flatMap(carrierFor);
  const passengers = living.filter(
    (each) => !carriers.some(({ creature }) => creature === each) && !(each.types.includes('flier') && canAct(each)),
  );
  const choosy = (each: Creature): number => Number(each.alignment === 'chaotic');
  const crowding = ({ riders, device }: Carrier): number => riders.length + (device ? 1 + 9 * riders.length : 0);
  const grounded = passengers
    .toSorted((a, b) => choosy(b) - choosy(a))
    .filter((rider) => {
      const [seat] = carriers
        .filter(
          ({ creature, seats, riders }) => riders.length < seats && !(creature.kind === 'pegasus' && choosy(rider)),
        )
        .sort((a, b) => crowding(a) - crowding(b));
      return !seat || rider.types.includes('large') || !seat.riders.push(rider);
    });
  return { carriers, grounded };
}

const INCHES_A_HEX = 6;

/** The hexes flown in a day. High altitude doubles the rate, and the wind then adds to it or takes a share. */
export function hexesOnTheWing(inches: number, altitude: Altitude, force: Force, point: Point): number {
  const still = (inches / INCHES_A_HEX) * (altitude === 'high' ? 2 : 1);
  if (force === 'storm') return 0;
  if (point === 'before') return still + { calm: 0, moderate: 0, fresh: 1, strong: 2 }[force];
  return still * { calm: 1, moderate: 3 / 4, fresh: 1 / 2, strong: 1 / 4 }[force];
}
