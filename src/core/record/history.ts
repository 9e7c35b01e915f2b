/** A game's past, and reading it back without running any rule. */
import { ScriptedDice } from '../dice/scripted.ts';
import { streamsFor } from '../dice/streams.ts';
import { Refusal } from '../errors.ts';
import type { GameEvent, GameTypes, Viewer } from '../game.ts';
import { silentPlay, startClock } from '../match.ts';
import type { GameModule } from '../module.ts';
import { diff, patched } from '../patch.ts';
import type { Scenario } from '../scenario.ts';
import { makeMove } from './advance.ts';
import { isNote } from './notes.ts';
import type { Move, Position, Step, Told } from './position.ts';
import { clockRewound, isStartOf } from './rewind.ts';
import { type Frame, frameBetween } from './witness.ts';

/** A snapshot and the steps after it, all in one version of a game's state. The first begins with the `start` step. */
export interface Segment {
  readonly version: number;
  readonly revision: number;
  readonly snapshot: unknown;
  readonly steps: readonly Step[];
}

/** All there is to know about one game. `position` is in the last segment's version. */
export interface GameRecord {
  readonly scenario: Scenario;
  readonly seed: string;
  readonly position: Position;
  readonly segments: readonly Segment[];
}

export function stateVersion(game: GameModule): number {
  return game.migrations.length + 1;
}

export function segmentFrom(game: GameModule, snapshot: unknown, steps: readonly Step[] = []): Segment {
  return { version: stateVersion(game), revision: game.rules.revision, snapshot, steps };
}

function migrationsFrom(game: GameModule, version: number): GameModule['migrations'] {
  if (version > stateVersion(game)) throw new Refusal(`This game of ${game.title} was saved by a newer Tenfoot.`);
  return game.migrations.slice(version - 1);
}

export function migratedState(game: GameModule, state: unknown, version: number): unknown {
  return migrationsFrom(game, version).reduce((older, migration) => migration.state(older), state);
}

export function migratedTold(game: GameModule, told: readonly Told<GameEvent>[], version: number): Told<GameEvent>[] {
  const migrations = migrationsFrom(game, version);
  const migrated = (event: GameEvent): GameEvent =>
    isNote(event) ? event : migrations.reduce((older, next) => next.event(older), event);
  return told.map(({ event, audience }) => ({
    event: migrated(event),
    audience: audience?.others ? { ...audience, others: migrated(audience.others) } : audience,
  }));
}

/**
 * A stored position made ready for today's rules, or undefined if it already is. The caller starts a new segment.
 * Undo and half-typed rolls belong to the old rules, so the player is asked again.
 */
export function upgraded(
  game: GameModule,
  position: Position,
  { version, revision }: Pick<Segment, 'version' | 'revision'>,
): Position | undefined {
  if (version === stateVersion(game) && revision === game.rules.revision) return undefined;
  return { ...position, state: migratedState(game, position.state, version), undo: undefined, rolling: undefined };
}

/** Each step with the state after it, in today's version. */
export function* replayed(
  game: GameModule,
  segments: Iterable<Segment>,
): Generator<{ state: unknown; move: Move; told: Told<GameEvent>[] }> {
  for (const { snapshot, steps, version } of segments) {
    let state = snapshot;
    for (const step of steps) {
      state = patched(state, step.patch);
      yield {
        state: migratedState(game, state, version),
        move: step.move,
        told: migratedTold(game, step.told, version),
      };
    }
  }
}

/** The state as a turn last began. */
export function startOfTurn(game: GameModule, segments: Iterable<Segment>, turn: number): unknown {
  let clock = startClock(0);
  let before: unknown;
  let found: unknown;
  for (const { state, move } of replayed(game, segments)) {
    if (move.kind === 'rewind') clock = clockRewound(clock, move.turn);
    if (move.kind === 'action' || move.kind === 'continue') {
      const next = game.rules.next(before);
      const turns = clock.turns + Number(clock.betweenTurns);
      clock = { ...clock, turns, betweenTurns: next.kind === 'continue' && next.endsTurn };
    }
    if (isStartOf(turn, clock)) found = state;
    before = state;
  }
  if (found === undefined) throw new Refusal(`Turn ${turn} has not begun.`);
  return found;
}

export interface Replay<T extends GameTypes = GameTypes> {
  /** The view at the start, which the first frame's patch applies to. */
  readonly view: T['view'];
  readonly frames: readonly Frame<T>[];
}

export function replayFor(game: GameModule, segments: Iterable<Segment>, viewer: Viewer): Replay {
  let first: unknown;
  let last: unknown;
  const frames: Frame[] = [];
  for (const { state, told } of replayed(game, segments)) {
    const view = game.rules.view(state, viewer);
    first ??= view;
    const frame = frameBetween(last ?? view, view, told, viewer);
    if (frame) frames.push(frame);
    last = view;
  }
  return { view: first, frames };
}

/**
 * Runs the rules again over the recorded moves and dice, and says whether they reach the stored state.
 * Undefined if any of it was played under other rules, when a difference would prove nothing.
 */
export function rerunsTrue(game: GameModule, { scenario, seed, position, segments }: GameRecord): boolean | undefined {
  const { rules } = game;
  if (segments.some(({ revision, version }) => revision !== rules.revision || version !== stateVersion(game))) {
    return undefined;
  }
  const silent = silentPlay<GameEvent>(streamsFor(seed));
  const rerun = { state: rules.start(scenario.setup, silent), clock: startClock(scenario.turnLimit) };
  const steps = segments.flatMap((segment) => segment.steps);
  const revisited = new Set(steps.flatMap(({ move }) => (move.kind === 'rewind' ? [move.turn] : [])));
  const starts = new Map<number, unknown>();
  for (const { move, faces } of steps) {
    if (move.kind === 'rewind') {
      rerun.state = starts.get(move.turn);
      rerun.clock = clockRewound(rerun.clock, move.turn);
    } else if (move.kind !== 'start') makeMove(rules, rerun, move, { ...silent, dice: new ScriptedDice(faces) });
    const turn = rerun.clock.turns + 1;
    if (rerun.clock.betweenTurns && revisited.has(turn)) starts.set(turn, rules.clone(rerun.state));
  }
  return diff(position.state, rerun.state).length === 0;
}
