import { expect } from 'vitest';
import { battle, isOut } from '../bench.ts';
import { slay } from '../../../../../src/games/delving/combat/harm.ts';
import { effectsOn, has } from '../../../../../src/games/delving/model/effect.ts';
import { type Case, hasFled, onFoes } from './kit.ts';

const changesSides = ({ side }) => side === 0;

export const MIND: Record<string, Case> = {
  sleep: onFoes('orc', 12, [3, 3], isOut, 8),
  'color-spray': onFoes('orc', 9, [4], isOut, 5),
  'charm-person': onFoes('orc', 2, [2], changesSides, 1),
  'charm-monster': onFoes('orc', 5, [1, 1, 1, 2, 2, 20], changesSides, 2),
  'hold-person': onFoes('orc', 3, [1, 15], isOut, 1, 'one'),
  'hold-monster': onFoes('ogre', 4, [3, 2, 2, 20], isOut, 2, 'several'),
  fear: onFoes('ogre', 2, [2, 20], hasFled, 1),
  feeblemind: onFoes('ogre', 1, [17], (foe) => has(foe, 'witless'), 1),
  quest: onFoes('ogre', 2, [], changesSides, 1),
  geas: onFoes('ogre', 2, [], changesSides, 1),
  confusion(id) {
    const game = battle('orc', 2);
    game.cast(id, game.foe);
    game.load(6, 20, 3);
    expect(effectsOn(game.foe).some((active) => active.hooks.takesTurn?.(game, active))).toBe(true);
    expect(game.foes[1].hp).toBe(1);
  },
  'magic-jar'(id) {
    const game = battle('ogre', 2);
    game.cast(id, game.foe, [2]);
    expect([game.foe.side, isOut(game.me)]).toEqual([0, true]);
    slay(game, game.foe, { cause: 'a test' });
    expect(isOut(game.me)).toBe(false);
  },
};
