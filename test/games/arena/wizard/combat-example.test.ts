import { expect, it } from 'vitest';
import { along, HIT, MISS, roll, sides, WEST } from './kit.ts';

it("plays Yzor against Krait by the rules, to the book's ST after each turn", () => {
  const duel = sides(
    [{ name: 'Krait', at: [-8, 0], st: 8, dx: 15, iq: 9, spells: ['staff', 'magic-fist', 'summon-wolf'] }],
    [{ name: 'Yzor', at: [7, 0], st: 9, dx: 12, iq: 11, spells: ['staff', 'dazzle', 'illusion'] }],
  );
  const strengths = () => [duel.st('Krait'), duel.st('Yzor')];
  const west = (from, to) => along(...Array.from({ length: from - to + 1 }, (_, step) => from - step));

  duel.move('Krait', along(-7)).move('Yzor', along(6));
  duel.conjure('summon-wolf', [-6, 0], { by: 'Krait' }).cast('dazzle', { by: 'Yzor' }).endTurn();
  expect(strengths()).toEqual([6, 6]);

  // Both now have DX 12. Krait's protective spell is a bluff.
  duel.move('Wolf', west(4, -5).reverse());
  expect(duel.dx('Krait')).toBe(duel.dx('Yzor'));
  duel
    .act('Krait', 'bluff', { dice: HIT })
    .conjure('illusion', [6, -2], { by: 'Yzor', choice: 'wolf', facing: WEST })
    .endTurn();
  expect(strengths()).toEqual([5, 4]);

  // The illusion, undazzled, acts before its master; the wolf gets its bite at him as he goes.
  duel
    .move('Wolf', along(5))
    .move('Wolf 2', [[5, -1]], { facing: 1 })
    .attack('Wolf 2', 'Wolf', MISS);
  duel.act('Krait', 'disbelieve', { target: 'Wolf 2', dice: roll(11) }).act('Yzor', 'disengage', { to: [7, 0] });
  expect(duel.odds('Wolf', 'Yzor').needed).toBe(14 - 3 - 1);
  duel.attack('Wolf', 'Yzor', roll(11)).endTurn();
  expect(strengths()).toEqual([4, 4]);

  // The Dazzle is over, so Krait needs no roll to act first.
  duel.lapse('Krait').move('Wolf 2', [
    [5, 0],
    [4, 1],
    [3, 1],
    [2, 1],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-2, 1],
  ]);
  expect(duel.dx('Krait')).toBe(15);
  duel.cast('magic-fist', { by: 'Krait', target: 'Yzor', st: 2, dice: roll(10), then: [3, 3] }).endTurn();
  expect(strengths()).toEqual([2, 2]);

  duel.move(
    'Wolf 2',
    [
      [-3, 1],
      [-4, 1],
      [-5, 1],
      [-6, 1],
      [-7, 1],
    ],
    { facing: 4 },
  );
  duel.cast('magic-fist', { by: 'Krait', target: 'Yzor', st: 1, dice: roll(10), then: [2] });
  expect(duel.figure('Krait')).toMatchObject({ st: 1, status: 'unconscious' });
  duel.act('Wolf 2', 'finish', { target: 'Krait', dice: [...roll(10), 2] });
  expect([duel.figure('Krait').status, duel.st('Yzor'), duel.state.outcome.winner]).toEqual(['dead', 2, 1]);
});
