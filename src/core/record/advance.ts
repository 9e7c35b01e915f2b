/** The driver of recorded games: history, undo and real dice on top of `Match`. */
import { NO_LUCK_YET } from '../dice/luck.ts';
import { BotDice, StreamDice, streamsFor } from '../dice/streams.ts';
import { type DiceRequest, FacesNeeded, facesRefusal, TypedDice, type TypedFaces } from '../dice/typed.ts';
import { type Edict, edictRefusal } from '../edict.ts';
import { Refusal } from '../errors.ts';
import type { Bot, GameTypes, Next, Play, Rules, Side } from '../game.ts';
import { type Clock, Match, nextWithin, startClock } from '../match.ts';
import { diff, patched } from '../patch.ts';
import type { Scenario } from '../scenario.ts';
import { note } from './notes.ts';
import type { Change, Move, Position } from './position.ts';
import { Recorder } from './recorder.ts';
import { type Rewind, rewound } from './rewind.ts';

export type Input<T extends GameTypes = GameTypes> =
  | Exclude<Move<T>, { kind: 'start' | 'rewind' }>
  | Rewind<T>
  | { readonly kind: 'faces'; readonly side: Side; readonly faces: TypedFaces }
  | { readonly kind: 'undo'; readonly side: Side }
  | { readonly kind: 'typed-dice'; readonly side: Side; readonly on: boolean };

export type Awaiting = Next | ({ readonly kind: 'dice' } & DiceRequest);

const MOST_STEPS_UNDONE = 200;

/** Rolls made while setting up are never typed in. */
export function begin<T extends GameTypes>(
  rules: Rules<T>,
  scenario: Scenario<T['setup']>,
  seed: string,
  typedDice: readonly Side[] = [],
): Required<Omit<Change<T>, 'retracted'>> {
  const streams = streamsFor(seed);
  const dice = new StreamDice(streams);
  const luck = scenario.sideNames.map(() => NO_LUCK_YET);
  const play = new Recorder<T['event']>(dice, streams, luck);
  const state = rules.start(scenario.setup, play);
  const clock = startClock(scenario.turnLimit);
  return {
    position: { state, clock, streams: dice.streams, tickets: luck.map(() => 0), luck, typedDice },
    step: { move: { kind: 'start' }, faces: play.faces, told: play.told, patch: [] },
  };
}

export function awaiting<T extends GameTypes>(rules: Rules<T>, position: Position<T>): Awaiting {
  if (position.rolling) return { kind: 'dice', ...position.rolling.request };
  return nextWithin(rules, position.state, position.clock);
}

function soleOffer<T extends GameTypes>(rules: Rules<T>, view: T['view']): T['action'] | undefined {
  if (rules.soleOffer) return rules.soleOffer(view);
  const offers = rules.offers(view);
  return offers.length === 1 ? offers[0] : undefined;
}

/** The input that needs nobody: a `Continue`, or the only answer to a prompt. */
export function automaticInput<T extends GameTypes>(rules: Rules<T>, position: Position<T>): Input<T> | undefined {
  const next = awaiting(rules, position);
  if (next.kind === 'continue') return { kind: 'continue' };
  if (next.kind !== 'prompt' || next.alwaysAsk) return undefined;
  const action = soleOffer(rules, rules.view(position.state, next.side));
  return action && { kind: 'action', side: next.side, action, automatic: true };
}

export function botInput<T extends GameTypes>(rules: Rules<T>, at: Position<T>, side: Side, bot: Bot<T>): Input<T> {
  const action = bot.choose(rules.view(at.state, side), new BotDice(at.streams.bots, at.clock.steps));
  return { kind: 'action', side, action };
}

function overrule<T extends GameTypes>(rules: Rules<T>, state: T['state'], edict: Edict, play: Play<T['event']>): void {
  if (!rules.referee) throw new Refusal('This game cannot be overruled.');
  const refusal = edictRefusal(rules.referee, rules.view(state, 'referee'), edict);
  if (refusal !== undefined) throw new Refusal(refusal);
  rules.referee.overrule(state, edict, play);
}

/** Makes a move on a state and clock in place, or throws a `Refusal`. */
export function makeMove<T extends GameTypes>(
  rules: Rules<T>,
  { state, clock }: { state: T['state']; clock: Clock },
  move: Move<T>,
  play: Play<T['event']>,
): void {
  const match = new Match(rules, state, clock, play);
  const next = match.next();
  if (move.kind === 'carry-on') {
    if (next.kind !== 'outcome' || !(next.unfinished || next.canCarryOn)) throw new Refusal('Play cannot carry on.');
    if (next.canCarryOn) rules.carryOn?.(state, play);
    clock.turnLimit = null;
    clock.steps++;
  } else if (next.kind === 'outcome') {
    throw new Refusal('The game is over.');
  } else if (move.kind === 'edict') {
    overrule(rules, state, move.edict, play);
    clock.steps++;
  } else if (move.kind === 'open-tools') {
    play.tell(note('The referee’s tools are opened, and the game is marked as edited.'));
    clock.steps++;
  } else if (move.kind === 'halt') {
    if (rules.party?.walker?.(state) === undefined) throw new Refusal('The party is not walking.');
    play.tell(note('The party is called to a halt.'));
    rules.party.halt?.(state, play);
    clock.steps++;
  } else if (move.kind === 'split') {
    const purse = rules.party?.purse;
    if (!purse) throw new Refusal('This game has no purse to split.');
    if (!move.shares) play.tell(note('The party’s gold is one purse again.'));
    else if (!purse.sharesIn(state)) play.tell(note('The party’s gold is split: each player spends their own share.'));
    purse.split(state, move.shares);
    clock.steps++;
  } else if (move.kind === 'continue' && next.kind === 'continue') {
    match.proceed(next);
  } else if (move.kind === 'action' && next.kind === 'prompt' && next.side === move.side) {
    match.answer(rules.view(state, move.side), move.action);
  } else {
    throw new Refusal('It is not your turn.');
  }
}

/** Undo stays open through a side's own chanceless, unrevealing steps. */
function undoAfter<T extends GameTypes>(
  rules: Rules<T>,
  before: Position<T>,
  move: Move<T>,
  state: T['state'],
): Position['undo'] {
  if (move.kind === 'action' && rules.reveals(rules.view(before.state, move.side), move.action)) return undefined;
  const chosen = move.kind === 'action' && !move.automatic;
  const side = move.kind === 'action' ? move.side : before.undo?.side;
  const earlier = before.undo && before.undo.side === side ? before.undo.reversals : [];
  const intervenes = move.kind !== 'action' && move.kind !== 'continue';
  if (side === undefined || intervenes || (!chosen && earlier.length === 0)) return undefined;
  const reversals = [...earlier, { patch: diff(state, before.state), clock: before.clock, chosen }];
  const oldest = reversals.findIndex((step, index) => step.chosen && reversals.length - index <= MOST_STEPS_UNDONE);
  return oldest < 0 ? undefined : { side, reversals: reversals.slice(oldest) };
}

function attempt<T extends GameTypes>(
  rules: Rules<T>,
  before: Position<T>,
  move: Move<T>,
  typed: readonly TypedFaces[],
): Change<T> {
  const dice = new StreamDice(before.streams);
  const play = new Recorder<T['event']>(new TypedDice(dice, before.typedDice, typed), before.streams, before.luck);
  const after = { state: rules.clone(before.state), clock: { ...before.clock } };
  try {
    makeMove(rules, after, move, play);
  } catch (error) {
    if (!(error instanceof FacesNeeded)) throw error;
    return { position: { ...before, undo: undefined, rolling: { move, typed, request: error.request } } };
  }
  const closed = play.usedChance || nextWithin(rules, after.state, after.clock).kind === 'outcome';
  const undo = closed ? undefined : undoAfter(rules, before, move, after.state);
  const marks = move.kind === 'edict' || move.kind === 'open-tools' ? { edited: true } : {};
  return {
    position: { ...before, ...after, ...marks, streams: dice.streams, luck: play.luck, rolling: undefined, undo },
    step: { move, faces: play.faces, told: play.told, patch: diff(before.state, after.state) },
  };
}

function undone<T extends GameTypes>(position: Position<T>, side: Side): Change<T> {
  if (position.undo?.side !== side) throw new Refusal('There is nothing that can be undone.');
  const kept = [...position.undo.reversals];
  let { state, clock } = position;
  for (let reversal = kept.pop(); reversal; reversal = reversal.chosen ? undefined : kept.pop()) {
    state = patched(state, reversal.patch);
    clock = reversal.clock;
  }
  const undo = kept.length > 0 ? { side, reversals: kept } : undefined;
  return { position: { ...position, state, clock, undo }, retracted: position.undo.reversals.length - kept.length };
}

function withFaces<T extends GameTypes>(rules: Rules<T>, at: Position<T>, side: Side, faces: TypedFaces): Change<T> {
  if (at.rolling?.request.side !== side) throw new Refusal('No roll of yours is awaited.');
  const refusal = facesRefusal(at.rolling.request, faces);
  if (refusal) throw new Refusal(refusal);
  return attempt(rules, at, at.rolling.move, [...at.rolling.typed, faces]);
}

function changed<T extends GameTypes>(rules: Rules<T>, position: Position<T>, input: Input<T>): Change<T> {
  if (input.kind === 'faces') return withFaces(rules, position, input.side, input.faces);
  if (input.kind === 'rewind') return rewound(position, input);
  if (position.rolling) throw new Refusal('The dice must be rolled first.');
  if (input.kind === 'undo') return undone(position, input.side);
  if (input.kind !== 'typed-dice') return attempt(rules, position, input, []);
  const others = position.typedDice.filter((side) => side !== input.side);
  return { position: { ...position, typedDice: input.on ? [...others, input.side] : others } };
}

/** The position after an input. Throws a `Refusal` if it is not allowed; `position` is never changed. */
export function advance<T extends GameTypes>(rules: Rules<T>, position: Position<T>, input: Input<T>): Change<T> {
  const change = changed(rules, position, input);
  // These may change anyone's question, so they spend every side's ticket.
  const upsetsAll = input.kind === 'edict' || input.kind === 'rewind';
  const spends = (side: Side): boolean => upsetsAll || ('side' in input && input.side === side);
  const tickets = position.tickets.map((ticket, side) => (spends(side) ? ticket + 1 : ticket));
  return { ...change, position: { ...change.position, tickets } };
}
