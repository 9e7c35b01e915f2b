/** The price list's vessels, with Tables 2.19 and 2.22, and the wages of their crews. */
import { capitalized, counted } from '../../../core/words.ts';

export const POSTS = ['sailors', 'rowers', 'marines'] as const;
export type Post = (typeof POSTS)[number];
export type Crew = Record<Post, number>;

export type Battery = 'fore' | 'aft' | 'port' | 'starboard';

export const VESSEL_IDS = [
  'raft',
  'boat',
  'small-galley',
  'large-galley',
  'longship',
  'small-merchant',
  'large-merchant',
  'warship',
] as const;
export type VesselId = (typeof VESSEL_IDS)[number];

export interface Vessel {
  readonly name: string;
  readonly gold: number;
  readonly drive: 'oars' | 'sail';
  readonly inches: number;
  readonly hullDice: number;
  readonly batteries: readonly Battery[];
  /** The fewest and the most of each post. */
  readonly crew: Partial<Record<Post, readonly [number, number]>>;
  /** It can stand the high seas of the open ocean. */
  readonly seagoing: boolean;
}

// prettier-ignore
export const VESSELS: Readonly<Record<VesselId, Vessel>> = {
  raft:             { name: 'raft',                gold: 60,     drive: 'oars', inches: 6,  hullDice: 1,  seagoing: false, batteries: [],              crew: { rowers: [2, 4] } },
  boat:             { name: 'boat',                gold: 150,    drive: 'sail', inches: 6,  hullDice: 1,  seagoing: false, batteries: [],              crew: { sailors: [2, 4] } },
  'small-galley':   { name: 'small galley',        gold: 25_000, drive: 'oars', inches: 12, hullDice: 5,  seagoing: false, batteries: ['fore'],        crew: { sailors: [6, 16], rowers: [24, 64], marines: [12, 32] } },
  'large-galley':   { name: 'large galley',        gold: 35_000, drive: 'oars', inches: 18, hullDice: 8,  seagoing: false, batteries: ['fore', 'aft'], crew: { sailors: [12, 32], rowers: [36, 96], marines: [18, 48] } },
  longship:         { name: 'longship',            gold: 15_000, drive: 'oars', inches: 24, hullDice: 6,  seagoing: true,  batteries: [],              crew: { marines: [30, 80] } },
  'small-merchant': { name: 'small merchant ship', gold: 20_000, drive: 'sail', inches: 18, hullDice: 4,  seagoing: true,  batteries: [],              crew: { sailors: [9, 24], marines: [6, 16] } },
  'large-merchant': { name: 'large merchant ship', gold: 30_000, drive: 'sail', inches: 12, hullDice: 7,  seagoing: true,  batteries: [],              crew: { sailors: [18, 48], marines: [15, 40] } },
  warship:          { name: 'warship',             gold: 40_000, drive: 'sail', inches: 6,  hullDice: 10, seagoing: true,  batteries: ['fore', 'aft', 'port', 'starboard'], crew: { sailors: [15, 40], marines: [30, 80] } },
};

/** Gold pieces a month. The book gives no wage for a rower, who is paid as a sailor. */
export const WAGES: Readonly<Record<Post | 'captain', number>> = { sailors: 6, rowers: 6, marines: 9, captain: 120 };

/** A raft or a boat: it has no captain and no reserve, and its passengers can work it. */
export const isSmallCraft = ({ hullDice }: Vessel): boolean => hullDice === 1;

export function postsOf({ crew }: Vessel): Post[] {
  return POSTS.filter((post) => crew[post]);
}

/** Those who make it go. A longship's marines are its rowers. */
export function workingPosts(vessel: Vessel): Post[] {
  const posts = postsOf(vessel);
  return posts.length === 1 ? posts : posts.filter((post) => post !== 'marines');
}

export function crewOf(vessel: Vessel, size: 'fewest' | 'most'): Crew {
  const count = (post: Post): number => vessel.crew[post]?.[size === 'fewest' ? 0 : 1] ?? 0;
  return { sailors: count('sailors'), rowers: count('rowers'), marines: count('marines') };
}

export function vesselText(vessel: Vessel): string {
  const { drive, inches, hullDice, batteries, crew, seagoing } = vessel;
  return [
    `${capitalized(drive)}, ${inches}″`,
    counted(hullDice, 'hull die', 'hull dice'),
    batteries.length > 0 && counted(batteries.length, 'catapult'),
    postsOf(vessel)
      .map((post) => `${crew[post]?.join('-')} ${post}`)
      .join(', '),
    !seagoing && 'for coastal waters',
  ]
    .filter(Boolean)
    .join(' · ');
}
