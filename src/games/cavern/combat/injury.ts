/** Losing VIT, being shaken, falling and healing (p. 9–10). */
import { attempt, D5, plainTest, rollCheck } from '../checks.ts';
import type { Shock } from '../data/traits.ts';
import type { CavernPlay, Condition } from '../events.ts';
import { actorOf, has, isProof, mostVit, traitsOf } from '../models.ts';
import { addToTally } from '../roll-call.ts';
import { type CavernState, type Model, PARTY } from '../state.ts';

export function announce(play: CavernPlay, model: Model, condition: Condition): void {
  if (play.listening) play.tell({ type: 'condition', who: actorOf(model), condition });
}

export function leaveTable(state: CavernState, model: Model): void {
  state.models = state.models.filter((other) => other !== model);
  if (state.active?.id === model.id) state.active = null;
}

export function slay(state: CavernState, model: Model, by: string, play: CavernPlay): void {
  const { id, name, home: side, sheet, at } = model;
  model.vit = 0;
  leaveTable(state, model);
  state.record.fallen = [...state.record.fallen, { id, name, side, kind: sheet.kind, hero: !!sheet.hero, at, by }];
  if (side === PARTY && sheet.hero && !state.setFight) state.vacancies++;
  announce(play, model, 'slain');
}

/** `by` is an attacker, or words such as "a trap". */
export function loseVit(state: CavernState, model: Model, amount: number, by: Model | string, play: CavernPlay): void {
  const lost = Math.min(amount, model.vit);
  if (lost <= 0) return;
  model.vit -= lost;
  addToTally(state, model, 'taken', lost);
  if (typeof by !== 'string') addToTally(state, by, 'dealt', lost);
  if (play.listening) play.tell({ type: 'vit', who: actorOf(model), change: -lost, left: model.vit });
  if (model.vit > 0) return;
  if (!model.sheet.hero) return slay(state, model, typeof by === 'string' ? by : by.name, play);
  Object.assign(model, { shaken: null, hidden: false, venom: 0 });
  announce(play, model, 'unconscious');
}

function shrugsOff(model: Model, shock: Shock, play: CavernPlay): boolean {
  const needed = traitsOf(model).reduce((least, { shrugs }) => Math.min(least, shrugs?.(shock) ?? 11), 11);
  return needed === 1 || (needed <= 10 && attempt(play, 'shrug', model, plainTest(needed)).passed);
}

/** A loss of VIT, which may be 0, and the shaken result that goes with it. Shaken twice is 1 VIT instead. */
export function harm(
  state: CavernState,
  model: Model,
  vit: number,
  shock: Shock,
  by: Model | string,
  play: CavernPlay,
): void {
  loseVit(state, model, vit, by, play);
  if (model.vit === 0) return;
  model.hidden = false;
  if (shrugsOff(model, shock, play)) return;
  if (model.shaken || model.feeding > 0) {
    announce(play, model, 'reeling');
    return loseVit(state, model, 1, by, play);
  }
  model.shaken = 'fresh';
  announce(play, model, 'shaken');
}

export function poison(model: Model, play: CavernPlay): void {
  if (model.vit === 0 || isProof(model, 'venom')) return;
  model.venom = Math.max(model.venom, rollCheck(play, D5, 'for the venom’s strength').total);
  announce(play, model, 'poisoned');
}

export function sufferVenom(state: CavernState, model: Model, play: CavernPlay): void {
  if (model.venom === 0) return;
  model.venom--;
  if (!attempt(play, 'venom', model, plainTest(3)).passed) harm(state, model, 1, 'nerves', 'venom', play);
}

export function heal(model: Model, amount: number, play: CavernPlay): void {
  const change = Math.min(amount, mostVit(model) - model.vit);
  model.vit += change;
  if (change > 0) play.tell({ type: 'vit', who: actorOf(model), change, left: model.vit });
}

export function bestow(model: Model, id: string, halves: number | null, play: CavernPlay): void {
  const lasting = model.effects.some((effect) => effect.id === id && effect.halves === null);
  const stealthy = has(model, 'stealth');
  if (!lasting) model.effects = [...model.effects.filter((effect) => effect.id !== id), { id, halves }];
  if (!stealthy && has(model, 'stealth')) model.hidden = true;
  play.tell({ type: 'effect', who: actorOf(model), effect: id });
}
