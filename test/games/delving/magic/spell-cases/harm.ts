import { expect } from 'vitest';
import { battle, isDead, isOut } from '../bench.ts';
import { after, type Case, hasFled, onFoes } from './kit.ts';

export const HARM: Record<string, Case> = {
  cloudkill: onFoes('orc', 5, [], isDead, 5),
  'slaying-spell': onFoes('ogre', 6, [1, 1, 1, 2], isDead, 5),
  disintegrate: onFoes('ogre', 1, [2], ({ death }) => death?.final, 1),
  'finger-of-death': onFoes('orc', 2, [2], isDead, 1),
  'flesh-to-stone': onFoes('ogre', 1, [2], ({ status }) => status === 'stone', 1),
  'insect-plague': onFoes('orc', 7, [], hasFled, 7),
  web: onFoes('orc', 8, [20, 2, 20], isOut, 4),
  fireball: after(
    () => battle('ogre', 2, { level: 5 }, 60),
    'foe',
    ({ foes }) => expect(foes.map(({ hp }) => hp)).toEqual([10, 20]),
    [4, 4, 4, 4, 4, 2, 20],
  ),
  'lightning-bolt': after(
    () => battle('ogre'),
    'foe',
    ({ foe }) => expect(foe.hp).toBe(10),
    [...Array(10).fill(2), 2],
  ),
};
