/** How a chapter of the book plugs in. Nothing in engine/ names a particular place, task or action. */
import type { z } from 'zod';
import type { Random } from '../../../core/dice/dice.ts';
import type { Continue, Prompt, Side } from '../../../core/game.ts';
import type { Generator } from '../../../core/generator.ts';
import type { CatalogEntry } from '../../../core/module.ts';
import type { Line } from '../../../core/story.ts';
import type { Setting } from '../combat/state.ts';
import type { Chase } from '../encounter/events.ts';
import type { Ending } from '../encounter/state.ts';
import type { Wonder } from '../explore/services.ts';
import type { Hooks } from '../model/effect.ts';
import type { Hoard } from '../model/item.ts';
import type { Outset } from '../setup/setup.ts';
import type { DelvingState, Game } from '../state.ts';
import type { DelvingAction, DelvingEvent, Place, PlaceView, Question, Task } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import type { WildsHooks } from '../wilds/hooks.ts';

/** Whose eyes a view is built for. Onlookers get the party's. */
export interface Sight {
  /** Absent for onlookers and the human referee. */
  readonly side?: Side;
  /** The referee's side in a campaign, and the human referee. */
  readonly seesAll: boolean;
}

/** One type of action. */
export interface Command<A extends DelvingAction = DelvingAction> {
  /** A strict object with a literal `type`. */
  readonly schema: z.ZodType<A>;
  /** The kinds of question that it answers. `leisure` is any place's own question. */
  readonly during: readonly (Question['kind'] | Place['kind'] | 'leisure')[];
  /** Candidates. The engine drops any that `refusal` refuses. */
  offers(view: DelvingView): A[];
  /** Called only `during` the right question, and for the side that is asked. */
  refusal?(view: DelvingView, action: A): string | undefined;
  apply(game: Game, action: A): void;
  /** It never shows its side anything new, so it can be undone. */
  readonly undoable?: boolean;
}

/** One kind of work in hand: steps that run by themselves, a question, or both by turns. */
export interface TaskRules<T extends Task = Task> {
  next(state: DelvingState, task: T): Prompt | Continue;
  proceed?(game: Game, task: T): void;
  /** While `next` is a prompt, what the prompted side (and the referee) is shown as `view.question`. */
  question?(state: DelvingState, task: T, sight: Sight): Question;
  /** The tactician's answer, and the `hold` bot's, which defaults to it. */
  advise?(view: DelvingView, random: Random): DelvingAction;
  hold?(view: DelvingView, random: Random): DelvingAction;
}

/** One kind of place. With no task in hand, the party is asked `{ kind: 'leisure' }`. */
export interface PlaceRules<P extends Place = Place> {
  view(state: DelvingState, place: P, sight: Sight): PlaceView;
  advise?(view: DelvingView, random: Random): DelvingAction;
  /** Under a roof with beds and food for sale: no rations are eaten, and nothing wanders in. */
  readonly haven?: boolean;
  /** What an encounter here needs to know. */
  ground?(state: DelvingState, place: P): Ground;
  /**
   * Its own rules for a pursuit, in place of the underworld's. `mayEvade` is asked of a party that is surprised, and
   * `outpaces` of one that is caught: it can still break off the fight.
   */
  readonly pursuit?: {
    mayEvade(state: DelvingState): boolean;
    outpaces(state: DelvingState): boolean;
    givesChase(game: Game): boolean;
    evade(game: Game): Chase;
  };
  /** Moves a party that has got away from an encounter, which was with those of `room` if they live in one. */
  onEscape?(game: Game, place: P, room?: string): void;
  /** An encounter is over. `state.encounter` and its creatures are still there to be read. */
  afterEncounter?(game: Game, place: P): void;
  /** See `workWonder`. */
  wonder?(game: Game, place: P, wonder: Wonder): boolean;
  /** Keeps what the party leaves lying here. */
  leave?(game: Game, place: P, hoard: Hoard): void;
}

export interface Ground {
  /** How many can fight side by side. */
  readonly abreast: number;
  /** The dungeon level, which scales experience. 0 out of doors. */
  readonly depth: number;
  readonly daylight: boolean;
  /** The party has no light, and cannot see without one. */
  readonly dark: boolean;
  readonly setting?: Setting;
  /** The dice of inches between sides that meet with no surprise: 2 if left out. */
  readonly distanceDice?: number;
  /** A party that is surprised here is encircled. */
  readonly encircles?: boolean;
}

/** What a chapter adds to battles that are fought on its own ground, such as a deck. */
export interface BattleRules {
  applies(state: DelvingState): boolean;
  /** Before the ranks are formed. */
  begin(game: Game): void;
  /** After morale has been checked. It may end the battle. */
  afterTurn(game: Game): void;
  /** Before the battle's conditions are lifted. */
  finish(game: Game, ending: Ending): void;
}

export type Commands<A extends DelvingAction> = { readonly [T in A['type']]: Command<Extract<A, { type: T }>> };
export type Tasks<T extends Task> = { readonly [K in T['kind']]: TaskRules<Extract<T, { kind: K }>> };
export type Narrators<E extends DelvingEvent> = {
  readonly [T in E['type']]: (event: Extract<E, { type: T }>, sideNames: readonly string[]) => Line | undefined;
};

/** Keys must be unique across chapters; a clash throws on loading. */
export interface Chapter {
  readonly commands?: Partial<Commands<DelvingAction>>;
  readonly tasks?: Partial<Tasks<Task>>;
  readonly places?: { readonly [K in Place['kind']]?: PlaceRules<Extract<Place, { kind: K }>> };
  readonly narrators?: Partial<Narrators<DelvingEvent>>;
  readonly effects?: Readonly<Record<string, Hooks>>;
  /** Ways of travelling, and what happens on the road. */
  readonly wilds?: WildsHooks;
  readonly battle?: BattleRules;
  /** Entries by kind, merged with other chapters'. */
  readonly catalog?: Readonly<Record<string, readonly CatalogEntry[]>>;
  /** For `tenfoot gen`, by kind. */
  readonly generators?: Readonly<Record<string, Generator>>;
  /** A campaign has its world and its party, which has yet to set out. */
  onOutset?(game: Game, outset: Outset): void;
  /** After `passTime` has moved the calendar and counted down conditions. */
  onTime?(game: Game, minutes: number): void;
  /** After every action and every step that runs by itself. Keep it quick. */
  afterStep?(game: Game): void;
  /** The party has had a night's sleep: spells come back, and powers used so many times a day. */
  onRested?(game: Game): void;
  /** The party has reached a haven, and has been awarded its experience. */
  onHomecoming?(game: Game): void;
  /** Something that the tactician should do at leisure before anything else, such as a cure. It must not repeat for ever. */
  suggest?(view: DelvingView): DelvingAction | undefined;
}
