/** How other chapters add to travel: each gives these as its `wilds`. */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import type { Hex } from '../../../hex/index.ts';
import type { Approach } from '../encounter/meeting.ts';
import type { Ground } from '../engine/chapter.ts';
import { registry } from '../engine/registry.ts';
import type { DelvingState, Game } from '../state.ts';
import type { DelvingAction } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import type { Land, Landmark, Scenery } from '../world/index.ts';

/** The days that a step between neighbouring hexes takes, or why it cannot be taken. */
export type Pace = (from: Scenery, to: Scenery) => number | string;

/** What bears on evasion. */
interface Getaway {
  /** The party's rate, and the pursuers' if it is not their own legs that carry them. */
  readonly inches: number;
  readonly theirs?: number;
  readonly hidden: boolean;
  /** They cannot follow, so the party escapes unless it is surprised. */
  readonly outOfReach?: boolean;
}

/** A way of travelling. `state.wilds.way` names the one in use: change it with `goOutside` or `changeWay`. */
export interface Way {
  /** What a route takes an uncharted hex to be. */
  readonly presumes: Scenery['terrain'];
  /** In fair weather. Routes are planned with it from the party's map, and then taken with it over the true land. */
  pace(view: DelvingView): Pace;
  /** The share of that pace which today's weather allows. At 0 the day passes with no progress. */
  headway(view: DelvingView, from: Scenery, to: Scenery): number;
  /** Each morning, after Table 2.16, and on taking to this way. It may begin a task, or `halt` the journey. */
  dawn?(game: Game): void;
  /** Before the day's first mile. False if the party does not set out after all. */
  setsOut?(game: Game): boolean;
  /** It sees so much that a journey does not stop for each new landmark. */
  readonly passesSights?: boolean;
  /** The highest throw of a die that gets the party lost on this step. It is thrown once a day at most. */
  lostOn(state: DelvingState, from: Land, to: Land): number;
  /** In hexes. */
  sight(state: DelvingState, land: Land): number;
  /** Days on the move before a day of rest: 6 if left out. */
  endurance?(view: DelvingView): number;
  /** The days of rest that wipe out those on the move: 1 if left out. */
  restNeeded?(state: DelvingState): number;
  /** The day's checks for encounters in this hex. */
  checks(state: DelvingState, land: Land): number;
  /** A check has come up 6. `wander` serves for any table. */
  encounter(game: Game, land: Land): void;
  /** What differs from a fight on open ground. */
  ground?(state: DelvingState): Partial<Ground>;
  flight(state: DelvingState, land: Scenery): Getaway;
  /** Why the party cannot `visit` or `dig` just now, as when it is aloft. */
  landingRefusal?(view: DelvingView): string | undefined;
  /** The tactician at leisure. Without an answer, it travels as it would on land. */
  advise?(view: DelvingView, random: Random): DelvingAction | undefined;
}

/** What `visit` does at one kind of landmark. A later chapter's replaces an earlier one's. */
export interface SiteRules {
  /** For the button: "Enter" gives "Enter Oakham". */
  readonly verb: string;
  refusal?(view: DelvingView): string | undefined;
  visit(game: Game, land: Land): void;
}

export interface WildsHooks {
  readonly ways?: Readonly<Record<string, Way>>;
  readonly sites?: Partial<Record<Landmark['kind'], SiteRules>>;
  /** The party has come into a hex, and looked about. Call `halt` or `meet`, or begin a task, to stop it there. */
  onHex?(game: Game, land: Land): void;
  /** It has spent a night out of doors, and the new day has dawned. */
  onMorning?(game: Game, land: Land): void;
  /** What the tactician tries before it leaves a town on foot, best first. */
  departure?(view: DelvingView): (DelvingAction | false)[];
  /** Whether friends keep this hex safe, so that it has one check a day. */
  patrols?(state: DelvingState, hex: Hex): boolean;
  /** An encounter out of doors is over. `state.encounter.room` is whatever its `Approach` gave. */
  afterEncounter?(game: Game, land: Land, room: Approach['room']): void;
}

export const wildsHooks = (): WildsHooks[] => registry.chapters.flatMap(({ wilds }) => wilds ?? []);

export function wayOf({ wilds }: { readonly wilds?: { readonly way: string } }): Way {
  const id = must(wilds, 'a campaign').way;
  return must(registry.chapters.find((chapter) => chapter.wilds?.ways?.[id])?.wilds?.ways?.[id], `the way "${id}"`);
}

export function siteRules(kind: Landmark['kind']): SiteRules | undefined {
  return wildsHooks().findLast(({ sites }) => sites?.[kind])?.sites?.[kind];
}
