import { expect, it, vi } from 'vitest';
import { maxBy, minBy } from '../../src/core/lists.ts';

it.for([
  [maxBy, 'ogre'],
  [minBy, 'orc'],
])('%o takes the first of equals, and scores each item once', ([choose, chosen]) => {
  const length = vi.fn((word) => word.length);
  expect(choose(['orc', 'ogre', 'elf', 'wolf'], length)).toBe(chosen);
  expect(length).toHaveBeenCalledTimes(4);
  expect(() => choose([], length)).toThrow('nothing to choose from');
});
