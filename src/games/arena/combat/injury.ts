/** Taking hits, and what follows from them. */
import { editionOf } from '../edition.ts';
import type { ArenaPlay } from '../events.ts';
import { announce, isFighting } from '../figure.ts';
import type { ArenaState, Figure, Status, Tally } from '../state.ts';
import { leaveBrawl } from './brawl.ts';
import { leaveOnGround } from './dropped.ts';

/** In practice combat a figure drops out at this ST. */
const YIELDS_AT = 3;
/** A countdown that lasts for the rest of this turn and all of the next. */
const THROUGH_NEXT_TURN = 2;

export function tallyOf(state: ArenaState, figure: Figure): Tally {
  return (state.record.tallies[state.figures.indexOf(figure)] ??= { origin: null, dealt: 0, taken: 0, felledBy: null });
}

/** Every hit that gets past armour comes through here. */
export function takeHits(state: ArenaState, figure: Figure, hits: number, by: Figure | null, play: ArenaPlay): void {
  if (hits <= 0) return;
  figure.st -= hits;
  figure.turn.hits += hits;
  const tally = tallyOf(state, figure);
  tally.taken += hits;
  if (by) tallyOf(state, by).dealt += hits;
  const edition = editionOf(state);
  if (figure.st <= edition.thresholds.unconscious) tally.felledBy = by?.sheet.name ?? null;
  edition.afterHits(state, figure, hits, play);
}

/** The figure loses any action that it had left, and rises at the end of the next turn. */
export function knockDown(figure: Figure, play: ArenaPlay): void {
  figure.posture = 'prone';
  figure.downed = true;
  figure.turn.option = 'fall';
  if (figure.brawl !== null) figure.stunned = THROUGH_NEXT_TURN;
  announce(play, figure, 'fall');
}

/** An attack roll ends the penalty for a bad wound, unless it lasts the whole turn. */
export function stopReeling(state: ArenaState, figure: Figure): void {
  if (!editionOf(state).customs?.reelsAllTurn) figure.reeling = 0;
}

export function putOut(state: ArenaState, figure: Figure, status: Exclude<Status, 'fighting'>, play: ArenaPlay): void {
  if (figure.status === status) return;
  figure.status = status;
  if (status === 'dead' || status === 'unconscious') {
    figure.posture = 'prone';
    leaveOnGround(state, figure.hex, [...figure.ready, ...figure.slung]);
    figure.ready = figure.slung = [];
  }
  announce(play, figure, status);
  leaveBrawl(state, figure, play);
}

/** Melee's "Reactions to Injury", which take effect at once. */
export function reactToInjury(state: ArenaState, figure: Figure, hits: number, play: ArenaPlay): void {
  const { thresholds } = editionOf(state);
  if (figure.st <= thresholds.dead) return putOut(state, figure, 'dead', play);
  if (figure.st <= thresholds.unconscious) return putOut(state, figure, 'unconscious', play);
  if (!isFighting(figure)) return;
  if (state.stakes === 'practice' && figure.st <= YIELDS_AT) return putOut(state, figure, 'yielded', play);
  const reached = (threshold: number): boolean => figure.turn.hits >= threshold && figure.turn.hits - hits < threshold;
  const reels = reached(thresholds.reel(figure));
  if (reels) figure.reeling = THROUGH_NEXT_TURN;
  if (reached(thresholds.fall(figure))) knockDown(figure, play);
  else if (reels) announce(play, figure, 'reel');
  if (figure.st <= thresholds.weak && figure.st + hits > thresholds.weak) announce(play, figure, 'weaken');
}
