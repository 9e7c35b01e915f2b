import { describe, expect, it } from 'vitest';
import { randomBot } from '../../src/bots/random.ts';
import { playOut } from '../../src/core/match.ts';
import { advance, automaticInput, awaiting, begin } from '../../src/core/record/advance.ts';
import { recordBotGame } from '../../src/core/record/bot-game.ts';
import { standingOf } from '../../src/core/record/witness.ts';
import { toyGame, toyScenario } from '../kit/toy-game.ts';

const { rules } = toyGame;
const act = (type, side = 0) => ({ kind: 'action', side, action: { type } });
const undo = { kind: 'undo', side: 0 };
const faces = (typed) => ({ kind: 'faces', side: 0, faces: typed });
const opening = (typedDice = []) => begin(rules, toyScenario, 'seed', typedDice).position;
const after = (position, ...inputs) => inputs.reduce((at, input) => advance(rules, at, input).position, position);

describe('an input', () => {
  it('leaves the earlier position as it was', () => {
    const position = opening();
    const copy = structuredClone(position);
    expect(after(position, act('raise'), act('throw')).state.scores[0]).toBeGreaterThanOrEqual(3);
    expect(position).toEqual(copy);
  });

  it('is refused with the reason when illegal or out of turn', () => {
    expect(() => after(opening(), act('raise'), act('raise'), act('raise'))).toThrow('The stake is at its limit.');
    expect(() => after(opening(), act('raise', 1))).toThrow('It is not your turn.');
    expect(() => after(opening(), { kind: 'continue' })).toThrow('It is not your turn.');
  });

  it("moves on only its own side's ticket, even when undone", () => {
    expect(after(opening(), act('raise'), undo).tickets).toEqual([2, 0]);
  });

  it('is automatic when the prompt has one answer', () => {
    const position = opening();
    const cornered = { ...position, state: { ...position.state, stake: 3, charms: [1, 1], peeked: [true, true] } };
    expect(automaticInput(rules, position)).toBeUndefined();
    expect(automaticInput(rules, cornered)).toEqual({ ...act('throw'), automatic: true });
  });
});

describe('undo', () => {
  it('takes back one choice at a time', () => {
    const raisedTwice = after(opening(), act('raise'), act('raise'));
    const change = advance(rules, raisedTwice, undo);
    expect(change).toMatchObject({ retracted: 1, position: { state: { stake: 2 }, clock: { steps: 1 } } });
    expect(after(change.position, undo).state).toEqual(opening().state);
    expect(() => after(change.position, undo, undo)).toThrow('nothing that can be undone');
  });

  it.each(['throw', 'peek'])('closes at a %s', (type) => {
    expect(() => after(opening(), act('raise'), act(type), undo)).toThrow('nothing that can be undone');
  });

  it('belongs to the side that acted', () => {
    const raised = after(opening(), act('raise'));
    expect([0, 1, 'public'].map((viewer) => standingOf(toyGame, raised, viewer).canUndo)).toEqual([true, false, false]);
    expect(() => after(raised, { kind: 'undo', side: 1 })).toThrow('nothing that can be undone');
  });
});

describe('real dice', () => {
  const thrown = after(opening([0]), act('raise'), act('throw'));

  it('commit the action and ask for each roll in turn', () => {
    expect(awaiting(rules, thrown)).toEqual({ kind: 'dice', side: 0, count: 2, sides: 6, why: 'for the stake' });
    expect(() => after(thrown, undo)).toThrow('The dice must be rolled first.');
    const saved = JSON.parse(JSON.stringify(after(thrown, faces([6, 5]))));
    expect(awaiting(rules, saved)).toMatchObject({ count: 1, why: 'for luck' });
    const { position, step } = advance(rules, saved, faces([4]));
    expect(position.state.scores).toEqual([15, 0]);
    expect(step.faces).toEqual([6, 5, 4]);
    expect(standingOf(toyGame, position, 0).status.kind).toBe('waiting');
  });

  it('refuse faces that the dice cannot show', () => {
    expect(() => after(thrown, faces([6]))).toThrow('This roll needs 2 dice, not 1.');
    expect(() => after(thrown, faces([6, 7]))).toThrow('A 6-sided die cannot show 7.');
  });

  it('can be left to the computer', () => {
    const seeded = after(opening(), act('raise'), act('throw'));
    expect(after(thrown, faces(null), faces(null)).state).toEqual(seeded.state);
  });

  it('count towards luck', () => {
    const luck = (...rolls) => after(thrown, ...rolls.map(faces)).luck[0].deviations;
    expect(luck([6, 6], [6])).toBeCloseTo(5 / Math.sqrt(35 / 6) + 2.5 / Math.sqrt(35 / 12));
    expect(luck([3, 4], [1])).toBeCloseTo(-2.5 / Math.sqrt(35 / 12));
  });
});

describe('the turn limit', () => {
  const endless = { ...toyScenario, turnLimit: 3, setup: { ...toyScenario.setup, goal: 1000 } };
  const bots = [randomBot(rules), randomBot(rules)];

  it('ends a game as unfinished', () => {
    expect(playOut(rules, endless, bots, '1')).toMatchObject({ turns: 3, outcome: { winner: null, unfinished: true } });
  });

  it('can be lifted, where a real result cannot', () => {
    const stopped = recordBotGame(toyGame, endless, bots, '1').position;
    expect(awaiting(rules, after(stopped, { kind: 'carry-on' }))).toEqual({ kind: 'prompt', side: 0 });
    const won = recordBotGame(toyGame, toyScenario, bots, '1').position;
    expect(() => after(won, { kind: 'carry-on' })).toThrow('Play cannot carry on.');
    expect(() => after(won, act('throw'))).toThrow('The game is over.');
  });
});
