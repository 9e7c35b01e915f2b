/** How each action is checked and carried out, and what it costs a model's half (p. 4, 7). */
import type { ActionOf, ModelAction } from './actions.ts';
import { attempt, spotTest } from './checks.ts';
import { announce } from './combat/injury.ts';
import type { CavernPlay } from './events.ts';
import { activationOf, has, inMelee, isLurking, traitsOf } from './models.ts';
import type { Activation, CavernState, CavernView, Model, Table } from './state.ts';

export interface Deed<Action> {
  /** The phases in which it can be done. */
  readonly phases: readonly Table['phase'][];
  refusal(view: CavernView, model: Model, action: Action): string | undefined;
  apply(state: CavernState, model: Model, action: Action, play: CavernPlay): void;
}

export type Deeds<Type extends ModelAction['type']> = { readonly [Each in Type]: Deed<ActionOf<Each>> };

export const IN_ENCOUNTER = ['encounter'] as const;
export const IN_CRAWL = ['exploration', 'encounter'] as const;
export const ANY_TIME = ['exploration', 'encounter', 'town'] as const;

type Kind = Activation['deeds'][number];

/** One action a half; but a Warrior Priest both casts and fights, and a circlet casts twice running. */
export function actionFault(table: Table, model: Model, kind: Kind): string | undefined {
  const { deeds, spent, halted } = activationOf(table, model);
  if (deeds.length === 0) return undefined;
  const casts = traitsOf(model).reduce((most, { castsPerTurn = 1 }) => Math.max(most, castsPerTurn), 1);
  const movedSince = spent > 0 && !halted;
  const most = kind === 'cast' && deeds.at(-1) === 'cast' && !movedSince ? casts : 1;
  const again = deeds.filter((deed) => deed === kind).length >= most;
  const pairs = (deed: Kind): boolean => deed === 'cast' || deed === 'melee';
  const fits = deeds.every((deed) => deed === kind || (has(model, 'warrior-priest') && pairs(deed) && pairs(kind)));
  if (fits && !again) return undefined;
  return deeds.includes('blind')
    ? `${model.name} failed to spot the enemy, and can only move.`
    : `${model.name} has already acted.`;
}

/** For an action that cannot be done in melee. */
export function choreFault(view: CavernView, model: Model): string | undefined {
  if (!model.sheet.hero) return 'Only a hero can do that.';
  return inMelee(view, model) ? `${model.name} is in melee.` : actionFault(view, model, 'other');
}

export function note(state: CavernState, model: Model, change: Partial<Activation>): void {
  if (state.phase === 'encounter') state.active = { ...activationOf(state, model), ...change };
}

/** A move cannot be split around an action. */
export function spend(state: CavernState, model: Model, kind: Kind): void {
  const { deeds, spent, halted } = activationOf(state, model);
  note(state, model, { deeds: [...deeds, kind], halted: halted || spent > 0 });
}

export function unmask(model: Model, play: CavernPlay): void {
  if (model.hidden) announce(play, model, 'revealed');
  model.hidden = false;
}

/** Whether it sees the enemy that it means to charge or target. If not, it can only move. */
export function spots(state: CavernState, model: Model, quarry: Model, play: CavernPlay): boolean {
  if (quarry.side === model.side || !isLurking(state, quarry)) return true;
  const { passed } = attempt(play, 'spot', model, spotTest(state, model, quarry));
  if (passed) unmask(quarry, play);
  else spend(state, model, 'blind');
  return passed;
}
