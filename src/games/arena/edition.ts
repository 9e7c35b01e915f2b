/** What one of the hex games supplies to the rules that they share. */
import type { z } from 'zod';
import { must } from '../../core/errors.ts';
import type { Outcome } from '../../core/game.ts';
import type { Hex } from '../../hex/index.ts';
import type { ArenaAction, OptionAction } from './actions.ts';
import type { Attack, DamageRoll, RollResult } from './attack.ts';
import type { ArenaPlay } from './events.ts';
import type { Armor, Gear, Shield, Weapon } from './gear.ts';
import type { Creation } from './setup/creation.ts';
import type { ArenaMap, ArenaState, Figure, Question, Scene, Sheet } from './state.ts';
import type { Sum } from './sum.ts';
import type { Magic } from './magic/spell.ts';

export interface Race {
  readonly id: string;
  readonly name: string;
  readonly leastSt: number;
  readonly leastDx: number;
  readonly leastIq?: number;
  /** A beginner's attributes add up to this. */
  readonly points: number;
  /** Its MA by armour id, or `none`, where that differs from a human's. */
  readonly ma?: Readonly<Record<string, number>>;
  readonly traits?: Partial<Sheet>;
  readonly note?: string;
}

export interface Monster {
  readonly id: string;
  readonly name: string;
  readonly st: number;
  readonly dx: number;
  readonly iq?: number;
  readonly ma: number;
  readonly leastSt?: number;
  readonly traits: Partial<Sheet>;
  /** What it holds when the scenario does not say. */
  arms?(st: number): readonly Gear[];
  readonly note?: string;
}

export interface Tables {
  readonly weapons: readonly Weapon[];
  readonly shields: readonly Shield[];
  readonly armor: readonly Armor[];
  /** The first is the default, as is the first map. */
  readonly races: readonly Race[];
  readonly monsters: readonly Monster[];
  readonly maps: Readonly<Record<string, ArenaMap>>;
}

/** One stage of the turn. */
export interface Phase {
  readonly id: string;
  /** The stage that players see it under. Several phases may share one. */
  readonly heading: string;
  /** Does the next thing, which is usually to set `state.question`. Returns false when nothing is left. */
  step(state: ArenaState, play: ArenaPlay): boolean;
  /** In a phase for certain actions only, why this is not one of them. Passing in such a phase costs nothing. */
  restriction?(view: Scene, figure: Figure, action: OptionAction): string | undefined;
  /** Whether a figure is asked even if it has nothing to choose, because passing over it would tell a secret. */
  alwaysAsks?(view: Scene, figure: Figure): boolean;
}

/** How one type of question is answered. */
export interface QuestionRules<Asked extends Question = Question> {
  offers(view: Scene, question: Asked): ArenaAction[];
  /** Left out where there is always a choice. */
  soleOffer?(view: Scene, question: Asked): ArenaAction | undefined;
  refusal(view: Scene, question: Asked, action: ArenaAction): string | undefined;
  /** `state.question` has been cleared. */
  apply(state: ArenaState, question: Asked, action: ArenaAction, play: ArenaPlay): void;
}

/** Something that a figure can do when its turn to act comes. */
export interface Option<Action extends OptionAction = OptionAction> {
  readonly type: Action['type'];
  readonly name: string;
  /** The action's fields besides `type` and `figure`. */
  readonly fields: z.ZodRawShape;
  /** It can also be taken as a reaction, so a figure with nothing else to do is not asked. */
  readonly reaction?: boolean;
  /** It seldom applies, so a figure that cannot take it is not told why. */
  readonly rare?: boolean;
  /** Why the figure cannot take this option at all just now. */
  barred(view: Scene, figure: Figure): string | undefined;
  /** The actions worth trying. Those that `refusal` accepts are offered. */
  candidates(view: Scene, figure: Figure): Action[];
  refusal?(view: Scene, figure: Figure, action: Action): string | undefined;
  /** Words for a button. */
  label(view: Scene, figure: Figure, action: Action): string;
  /** The attack that the action makes, if it is one. */
  attack?(view: Scene, figure: Figure, action: Action): Attack | undefined;
  apply(state: ArenaState, figure: Figure, action: Action, play: ArenaPlay): void;
}

/** Adds its named modifiers, if any apply, to a sum. */
export type FigureRule = (view: Scene, figure: Figure, sum: Sum) => void;
export type AttackRule = (view: Scene, attack: Attack, sum: Sum) => void;

export interface Thresholds {
  /** ST at or below which a figure is unconscious, dead, or weak. */
  readonly unconscious: number;
  readonly dead: number;
  readonly weak: number;
  /** Hits in one turn that cost a figure DX, and that knock it down. */
  reel(figure: Figure): number;
  fall(figure: Figure): number;
}

/** What becomes of an attack that has hit. */
export interface Interception {
  /** The attack that does damage, if any does. */
  readonly lands: Attack | null;
  /** A missile flies on as if it had missed. */
  readonly passesThrough?: boolean;
  /** What follows once the hit has been told. */
  sequel(): void;
}

export interface Step {
  readonly isLast: boolean;
  /** The fight as the figure's side knew it when the move began. */
  readonly known: Scene;
}

/** Small rules that Melee does not have. */
export interface Customs {
  /** Entering a hex with a body always takes a roll. */
  readonly bodiesTrip?: boolean;
  /** A large figure's move is that of whichever part goes farthest, and it can push small figures back. */
  readonly wholeBodyMoves?: boolean;
  /** It can neither push nor walk away from those that engage it, though from four hexes up it may shift far. */
  readonly largeFiguresStayEngaged?: boolean;
  /** No person shuns fire, however dull. */
  readonly onlyAnimalsFearFire?: boolean;
  /** One large enemy is enough to engage any figure. */
  readonly largeFoesEngage?: boolean;
  /** A flier stays in the air from turn to turn. */
  readonly staysAloft?: boolean;
  /** A slower enemy can strike at a figure that has disengaged from it. */
  readonly partingBlows?: boolean;
  /** A retreat can be forced to any free hex. */
  readonly retreatsAnyWay?: boolean;
  /** A broken sword or club can still be used, for half damage. */
  readonly brokenBlades?: boolean;
  /** Attacking does not end the penalty for a bad wound. */
  readonly reelsAllTurn?: boolean;
}

export interface Edition {
  readonly id: string;
  readonly title: string;
  readonly revision: number;
  readonly tables: Tables;
  readonly creation: Creation;

  readonly phases: readonly Phase[];
  readonly questions: { readonly [Type in Question['type']]?: QuestionRules<Extract<Question, { type: Type }>> };
  readonly options: readonly Option[];
  /** The result, if the fight is over. Asked after every step. */
  outcome(state: ArenaState): Outcome | null;

  /** Whether a figure's front hexes engage its enemies, and how many such foes it takes to engage a figure. */
  engages(figure: Figure): boolean;
  foesToEngage(figure: Figure): number;
  movementAllowance(view: Scene, figure: Figure, flying: boolean): number;
  /** The hexes that a figure can go straight to, if it does that in place of walking. */
  leaps?(view: Scene, figure: Figure): readonly Hex[] | undefined;
  /** There are no bodies to step over: the dead leave the map, and a figure that is down still blocks its hex. */
  readonly clearsTheFallen?: boolean;
  /** Figures stop a missile outright, so there is no roll to get it past them. */
  readonly figuresBlockMissiles?: boolean;

  /** What changes a figure's DX for every purpose; for one attack, and its place in the order; for its aim alone. */
  readonly dxRules: readonly FigureRule[];
  readonly attackRules: readonly AttackRule[];
  readonly rangeRules: readonly AttackRule[];
  /** What changes its DX to get a missile past someone, besides range. */
  readonly sparingRules?: readonly AttackRule[];
  /** What stops an attack's hits. */
  readonly protectionRules: readonly AttackRule[];
  /** Reads a roll against adjDX, automatic results included. */
  readRoll(total: number, needed: number, dice: number): RollResult;
  damage(view: Scene, attack: Attack): DamageRoll;

  readonly thresholds: Thresholds;
  /** What follows at once when a figure has lost ST to hits. */
  afterHits(state: ArenaState, figure: Figure, hits: number, play: ArenaPlay): void;
  experience(state: ArenaState, figure: Figure): number;

  readonly customs?: Customs;
  readonly magic?: Magic;
  /** What follows from any step, before the outcome is asked for. */
  afterStep?(state: ArenaState, play: ArenaPlay): void;
  /** Asked when an attack hits, before its damage is rolled. */
  intercept?(state: ArenaState, attack: Attack, play: ArenaPlay): Interception | undefined;
  /** A moving figure has just stepped into a hex. Returns whether it can go on. */
  enter?(state: ArenaState, figure: Figure, step: Step, play: ArenaPlay): boolean;
  /** The fight as a side knows it, where there are secrets. */
  knownTo?(state: ArenaState, side: number): Scene;
}

const editions = new Map<string, Edition>();
/** Nearly every query asks for the edition, and nearly always for the same one. */
let latest: Edition | undefined;

/** A state names its edition, since it is plain data. This makes the name known. */
export function defineEdition(edition: Edition): Edition {
  editions.set(edition.id, (latest = edition));
  return edition;
}

export function editionOf(view: Pick<Scene, 'edition'>): Edition {
  if (latest?.id !== view.edition) latest = must(editions.get(view.edition), 'a known edition');
  return latest;
}
