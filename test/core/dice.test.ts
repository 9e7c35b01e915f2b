import { expect, it } from 'vitest';
import { chanceThat, expectation } from '../../src/core/dice/odds.ts';
import { ScriptedDice } from '../../src/core/dice/scripted.ts';
import { SeededDice, seededDice } from '../../src/core/dice/seeded.ts';
import { StreamDice, streamsFor, worldDice } from '../../src/core/dice/streams.ts';

it('follows the reference sequence of xoshiro128**', () => {
  const dice = new SeededDice([1, 2, 3, 4]);
  expect([1, 2, 3, 4].map(() => dice.fraction() * 2 ** 32)).toEqual([11520, 0, 5927040, 70819200]);
});

it('gives a fair first die across neighbouring seeds', () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let seed = 0; seed < 6000; seed++) counts[seededDice(String(seed)).below(6)]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(chiSquared).toBeLessThan(20.5); // p = 0.001 with five degrees of freedom
});

it('keeps public dice the same whatever is rolled in secret', () => {
  const [plain, secretive] = [new StreamDice(streamsFor('x')), new StreamDice(streamsFor('x'))];
  secretive.roll(3, 6, { why: 'to disbelieve', secret: true });
  expect(secretive.roll(10, 6)).toEqual(plain.roll(10, 6));
});

it("makes a place's dice from the seed and its key alone", () => {
  const roll = (seed, key) => worldDice(streamsFor(seed), key).roll(12, 6).faces;
  expect(roll('x', 'level 1')).toEqual(roll('x', 'level 1'));
  expect(roll('x', 'level 1')).not.toEqual(roll('x', 'level 2'));
  expect(roll('x', 'level 1')).not.toEqual(roll('y', 'level 1'));
});

it('has only those who tie throw again in a roll-off', () => {
  const dice = new ScriptedDice([4, 6, 3, 1, 2]);
  const rollOff = dice.rollOff([{}, {}, { bonus: 1 }], 'for initiative');
  expect(rollOff).toEqual({ order: [1, 2, 0], throws: [[4, 1], [6], [3, 2]] });
});

it('says which roll a script ran out at', () => {
  expect(() => new ScriptedDice([1]).roll(3, 6, { why: 'to hit' })).toThrow('no faces left for 3d6 to hit');
});

it('knows the odds of three dice', () => {
  expect(chanceThat(3, 6, (total) => total <= 8)).toBeCloseTo(56 / 216);
  expect(expectation(3, 6, (total) => total)).toBeCloseTo(10.5);
});
