import { expect } from 'vitest';
import { battle, inTown, isOut } from '../bench.ts';
import { harm } from '../../../../../src/games/delving/combat/harm.ts';
import { passTime } from '../../../../../src/games/delving/engine/time.ts';
import { after, type Case, onFoes } from './kit.ts';

function conjures(kind, hitDice, choice?): Case {
  return after(
    battle,
    undefined,
    ({ state }) =>
      expect(Object.values(state.creatures).at(-1)).toMatchObject({ kind, side: 0, hitDice: { dice: hitDice } }),
    [],
    choice,
  );
}

export const SUMMONING: Record<string, Case> = {
  'enervate-dead': onFoes('zombie', 10, [1, 1, 1, 1, 1, 1, 1, 1], isOut, 8),
  phantasm(id) {
    const game = battle();
    game.cast(id);
    const phantom = game.named('Phantom ogre');
    expect(phantom).toMatchObject({ side: 0, status: 'alive' });
    harm(game, game.me, 1, { cause: 'a test' });
    expect(phantom.status).toBe('gone');
  },
  'invoke-elemental'(id) {
    const game = battle();
    game.cast(id, undefined, [], 'fire');
    const elemental = game.named('Fire elemental');
    expect(elemental).toMatchObject({ side: 0, hitDice: { dice: 16 } });
    harm(game, game.me, 1, { cause: 'a test' });
    expect(elemental.side).toBe(1);
  },
  'invoke-stalker': conjures('invisible-stalker', 8),
  'animate-dead': after(inTown, undefined, ({ state }) => expect(state.party.order).toHaveLength(2 + 5), [1, 1, 1, 2]),
  'animal-growth'(id) {
    const game = battle('bear', 2);
    game.cast('charm-monster', game.foe, [2]);
    game.cast(id, game.foe);
    expect(game.foe).toMatchObject({ hp: 60, hitDice: { dice: 10 } });
    passTime(game, 120);
    expect(game.foe).toMatchObject({ hp: 30, hitDice: { dice: 5 } });
  },
};
