/** Who is asked what, and the dispatch of their answers. */
import { must } from '../../../core/errors.ts';
import { type Action, END_OF_TURN, type Next, type Prompt } from '../../../core/game.ts';
import { PARTY } from '../model/creature.ts';
import { book, reckon, spendingAs } from '../party/shares.ts';
import type { DelvingState, Game } from '../state.ts';
import type { DelvingAction, Question, Task } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import type { Command, TaskRules } from './chapter.ts';
import { registry } from './registry.ts';

const AT_LEISURE: Prompt = { kind: 'prompt', side: PARTY, alwaysAsk: true };

export function rulesOf(task: Task): TaskRules {
  return must(registry.tasks.get(task.kind), `rules for the task "${task.kind}"`);
}

export function nextOf(state: DelvingState): Next {
  if (state.outcome) return state.outcome;
  if (state.turnOver) return END_OF_TURN;
  const task = state.tasks.at(-1);
  return task ? rulesOf(task).next(state, task) : AT_LEISURE;
}

function settle(game: Game): void {
  for (const chapter of registry.chapters) chapter.afterStep?.(game);
  reckon(game.state);
}

export function proceed(game: Game): void {
  const { state } = game;
  if (state.turnOver) return void (state.turnOver = false);
  const task = must(state.tasks.at(-1), 'a task in hand');
  rulesOf(task).proceed?.(game, task);
  settle(game);
}

/** The figure whose seat pays for an action, while friends share the party. Without one, the leader does. */
function payerOf(action: DelvingAction, asked: Task | Question | undefined): string | undefined {
  return (action as Action).figure ?? (asked?.kind === 'applicant' ? asked.employer : undefined);
}

export function apply(game: Game, action: DelvingAction): void {
  const { state } = game;
  const [payer, gold, minute] = [payerOf(action, state.tasks.at(-1)), state.party.gold, state.record.minute];
  must(registry.commands.get(action.type)).apply(game, action);
  book(state, payer, state.party.gold - gold, state.record.minute !== minute);
  settle(game);
}

function answers({ during }: Command, { question, place }: DelvingView): boolean {
  if (!question) return false;
  return during.includes(question.kind) || (question.kind === 'leisure' && during.includes(place.kind));
}

function faultOf(command: Command, view: DelvingView, action: DelvingAction): string | undefined {
  return command.refusal?.(spendingAs(view, payerOf(action, view.question)), action);
}

export function offersOf(view: DelvingView): DelvingAction[] {
  const offers: DelvingAction[] = [];
  for (const command of registry.commands.values()) {
    if (!answers(command, view)) continue;
    for (const offer of command.offers(view)) if (faultOf(command, view, offer) === undefined) offers.push(offer);
  }
  return offers;
}

export function refusalOf(view: DelvingView, action: DelvingAction): string | undefined {
  const command = registry.commands.get(action.type);
  return command && answers(command, view) ? faultOf(command, view, action) : 'That cannot be done just now.';
}
