import { describe, expect, it } from 'vitest';
import type { Frame, Standing, Status } from '../../../src/core/record/witness.ts';
import { type Happening, isCaughtUp, nextSeat, nextShowing, sittingAfter } from '../../../src/web/table/sitting.ts';

const ASKED: Status = { kind: 'asked' };
const standing = (status: Status, ticket = 1): Standing => ({ status, ticket, canUndo: false, typedDice: false });

/** A step that sets the view's count. Only a blow takes time to show. */
const step = (count: number, type: 'blow' | 'quiet'): Frame => ({
  patch: [{ op: 'replace', path: '/count', value: count }],
  events: [{ type }],
});
const lasts = (frame: Frame) => frame.events.some(({ type }) => type === 'blow');
const update = (status: Status, ...frames: Frame[]): Happening => ({
  type: 'update',
  frames,
  standing: standing(status),
});

const sync = (sides = [0]): Happening => ({
  type: 'sync',
  table: { id: 't', game: 'g', title: 'T', sides: [], turn: 1, updatedAt: '' },
  sides,
  viewer: 0,
  view: { count: 0 },
  log: { first: 0, events: [] },
  standing: standing(ASKED, 0),
});

function after(...happenings: (Happening | 'show')[]) {
  let sitting;
  for (const next of happenings) sitting = sittingAfter(sitting, next === 'show' ? nextShowing(sitting!, lasts) : next);
  return sitting!;
}

describe('a sitting', () => {
  it('shows other players’ steps one blow at a time, and asks only after the last has had its time', () => {
    const steps = [sync(), update(ASKED, step(1, 'quiet'), step(2, 'blow'), step(3, 'blow'))];
    expect(after(...steps, 'show')).toMatchObject({ view: { count: 2 }, log: { events: { length: 2 } } });
    expect(isCaughtUp(after(...steps, 'show', { type: 'lingered' }, 'show'))).toBe(false);
    expect(isCaughtUp(after(...steps, 'show', { type: 'lingered' }, 'show', { type: 'lingered' }))).toBe(true);
  });

  it('asks again at once after the player’s own step, which is still animated', () => {
    const sitting = after(sync(), { type: 'sent' }, update(ASKED, step(1, 'blow'), step(2, 'quiet')), 'show');
    expect(isCaughtUp(sitting)).toBe(true);
    expect(sitting).toMatchObject({ view: { count: 2 }, shown: { events: [{ type: 'blow' }, { type: 'quiet' }] } });
  });

  it('does not hurry past the answer to the player’s own step', () => {
    const sitting = after(sync(), { type: 'sent' }, update(ASKED, step(1, 'blow'), step(2, 'blow')), 'show');
    expect(sitting).toMatchObject({ view: { count: 1 }, lingering: true });
  });

  it('skips steps that are still to arrive, keeps them in the log, and stops skipping at the next question', () => {
    const waiting = update({ kind: 'waiting', side: 1 }, step(1, 'blow'));
    const sitting = after(sync(), waiting, { type: 'skip' }, update(ASKED, step(2, 'blow')));
    expect(sitting).toMatchObject({ view: { count: 2 }, queue: [], shown: { events: [] }, skipping: false });
    expect(sitting.log.events).toHaveLength(2);
  });

  it('drops a hint that answers an earlier question', () => {
    const hint: Happening = { type: 'hint', ticket: 0, action: { type: 'wait' } };
    expect(after(sync(), hint).hint).toEqual({ type: 'wait' });
    expect(after(sync(), hint, update(ASKED)).hint).toBeUndefined();
    expect(after(sync(), update(ASKED), hint).hint).toBeUndefined();
  });

  it('keeps the question and any half-made choice when an answer is refused', () => {
    const sitting = after(sync(), { type: 'sent' }, { type: 'refused', message: 'Too far.' });
    expect(sitting).toMatchObject({ refusal: 'Too far.', sending: false, question: after(sync()).question });
  });

  it('changes seats only to one of its own sides, once everything has been shown', () => {
    const theirTurn = update({ kind: 'waiting', side: 1 }, step(1, 'quiet'));
    expect(nextSeat(after(sync([0, 1]), theirTurn))).toBeUndefined();
    expect(nextSeat(after(sync([0, 1]), theirTurn, 'show'))).toBe(1);
    expect(nextSeat(after(sync([0]), theirTurn, 'show'))).toBeUndefined();
  });
});
