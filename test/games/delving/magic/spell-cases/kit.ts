import { expect } from 'vitest';
import { battle, count } from '../bench.ts';

export type Case = (id: string) => void;
/** Casts at the first foe, and counts those of whom `test` then holds. */
export const onFoes =
  (foe, number, faces, test, expected, choice?): Case =>
  (id) => {
    const game = battle(foe, number);
    game.cast(id, game.foe, faces, choice);
    expect(count(game.foes, test)).toBe(expected);
  };
export const after =
  (setUp, aim, check, faces: number[] = [], choice?): Case =>
  (id) => {
    const game = setUp();
    game.cast(id, aim && game[aim], faces, choice);
    check(game);
  };
export const hasFled = ({ status }) => status === 'gone';
