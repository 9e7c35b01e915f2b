import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diff, patched } from '../../src/core/patch.ts';
import { recordBotGame } from '../../src/core/record/bot-game.ts';
import { replayFor, rerunsTrue, upgraded } from '../../src/core/record/history.ts';
import { toyGame, toyScenario } from '../kit/toy-game.ts';

const rubber = { choose: (view) => ({ type: view.charms[view.asked] > 1 ? 'rub' : 'throw' }) };
const record = recordBotGame(toyGame, toyScenario, [rubber, toyGame.bots.hold], 'rubbed');

describe('a patch', () => {
  it('turns one value into another without touching either', () => {
    const value = fc.dictionary(fc.constantFrom('a', 'b/c', '~d', ''), fc.jsonValue({ maxDepth: 3 }));
    const plain = value.map((json) => JSON.stringify(json).replaceAll('__proto__', 'proto'));
    fc.assert(
      fc.property(plain, plain, (before, after) => {
        const from = JSON.parse(before);
        expect(patched(from, diff(from, JSON.parse(after)))).toEqual(JSON.parse(after));
        expect(JSON.stringify(from)).toBe(before);
      }),
      { seed: 1 },
    );
  });

  it('shares what it does not change', () => {
    const world = { here: { gold: 1 }, far: { gold: 2 } };
    expect(patched(world, [{ op: 'replace', path: '/here/gold', value: 3 }]).far).toBe(world.far);
  });

  it('cannot reach a prototype or a missing part', () => {
    expect(() => patched({}, [{ op: 'add', path: '/__proto__/x', value: 1 }])).toThrow('cannot be patched');
    expect(() => patched({}, [{ op: 'add', path: '/a/b', value: 1 }])).toThrow('Nothing at /a/b');
  });
});

describe('a replay', () => {
  const events = (viewer) => replayFor(toyGame, record.segments, viewer).frames.flatMap((frame) => frame.events);

  it('reaches the last view by patches alone', () => {
    const { view, frames } = replayFor(toyGame, record.segments, 1);
    const last = frames.reduce((shown, frame) => patched(shown, frame.patch), view);
    expect(last).toEqual(toyGame.rules.view(record.position.state, 1));
  });

  it('gives other viewers the public form of an event, or nothing', () => {
    expect(events(0)[0].value).toBeGreaterThan(1);
    expect(events(1)[0]).toEqual({ type: 'charmed', side: 0 });
    expect(events('referee')).toContainEqual({ type: 'rubbed', side: 0 });
    expect(events('public')).not.toContainEqual({ type: 'rubbed', side: 0 });
  });
});

describe('under later rules', () => {
  const doubled = {
    state: (state) => ({ ...state, scores: state.scores.map((score) => score * 2) }),
    event: (event) => ({ ...event, migrated: true }),
  };
  const later = { ...toyGame, migrations: [doubled] };
  const [segment] = record.segments;

  it('a position is migrated once', () => {
    expect(upgraded(toyGame, record.position, segment)).toBeUndefined();
    expect(upgraded(later, record.position, segment).state).toEqual(doubled.state(record.position.state));
  });

  it('a replay patches the old states, then migrates them and their events', () => {
    const { view, frames } = replayFor(later, record.segments, 1);
    const last = frames.reduce((shown, frame) => patched(shown, frame.patch), view);
    expect(last.scores).toEqual(doubled.state(record.position.state).scores);
    expect(frames[0].events[0]).toEqual({ type: 'charmed', side: 0, migrated: true });
  });

  it('a game from a newer version is refused', () => {
    expect(() => upgraded(toyGame, record.position, { ...segment, version: 2 })).toThrow('saved by a newer Tenfoot');
  });

  it('a rerun is a check only at the same revision', () => {
    const forged = { ...record, position: { ...record.position, state: doubled.state(record.position.state) } };
    expect(rerunsTrue(toyGame, record)).toBe(true);
    expect(rerunsTrue(toyGame, forged)).toBe(false);
    expect(rerunsTrue({ ...toyGame, rules: { ...toyGame.rules, revision: 2 } }, forged)).toBeUndefined();
  });
});
