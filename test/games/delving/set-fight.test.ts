import { expect, it } from 'vitest';
import { fight } from './kit.ts';

it('plays a set fight to its end', () => {
  const game = fight(
    [{ class: 'fighter', level: 9, hp: 50, armor: 'plate', shield: true, weapon: 'sword' }],
    [{ monster: 'orc' }],
  );
  expect(game.playOn()).toMatchObject({ kind: 'outcome', winner: 0 });
});
