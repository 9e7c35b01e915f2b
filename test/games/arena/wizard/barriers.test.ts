import { describe, expect, it } from 'vitest';
import { along, annAnd, FIGHTER, MAGE, MISS, RIVAL, roll, sides } from './kit.ts';

const FAR = { ...FIGHTER, at: [9, 0] };
// Ann stands in the middle of a megahex, so that there is room all round her.
const MIDDLE = { at: [0, 1] };
const wolf = { choice: 'wolf' };

describe('barriers', () => {
  const patch = [
    [1, 1],
    [2, 1],
    [2, 0],
    [1, 2],
    [1, 0],
    [0, 2],
    [2, 2],
    [3, 1],
  ];

  it.each([
    ['fire', 'fire', 1, 1],
    ['3-hex-fire', 'fire', 3, 2],
    ['7-hex-fire', 'fire', 7, 4],
    ['shadow', 'shadow', 1, 1],
    ['3-hex-shadow', 'shadow', 3, 2],
    ['7-hex-shadow', 'shadow', 7, 3],
    ['create-wall', 'wall', 1, 2],
    ['3-hex-wall', 'wall', 3, 4],
    ['7-hex-wall', 'wall', 7, 6],
  ])('%s makes %s in up to %i hexes, for %i ST', (spell, kind, most, cost) => {
    const hexes = patch.slice(0, most);
    const duel = annAnd(FAR, MIDDLE).cast(spell, { hexes }).turns(2);
    expect([duel.terrain, duel.st('Ann')]).toEqual([hexes.map((hex) => `${kind} ${hex}`), 30 - cost]);
    expect(() => annAnd(FAR, MIDDLE).cast(spell, { hexes: patch.slice(0, most + 1) })).toThrow();
  });

  it('must be connected, and last twelve turns under the time limits', () => {
    expect(() =>
      annAnd(FAR, MIDDLE).cast('3-hex-fire', {
        hexes: [
          [1, 1],
          [3, 1],
        ],
      }),
    ).toThrow('connected');
    const duel = annAnd(FAR, MIDDLE, { options: { timeLimits: true } }).cast('fire', { hexes: [[1, 1]] });
    expect([duel.turns(11).terrain.length, duel.endTurn().terrain.length]).toEqual([1, 0]);
  });

  it("adds up a turn's fire before taking protection off, as in the book", () => {
    const duel = annAnd({ ...FIGHTER, armor: 'half-plate', at: [4, 1] }, MIDDLE);
    duel
      .cast('3-hex-fire', {
        hexes: [
          [1, 1],
          [2, 1],
          [3, 1],
        ],
      })
      .endTurn();
    expect(
      duel
        .move('Bob', [
          [3, 1],
          [2, 1],
          [1, 1],
        ])
        .st('Bob'),
    ).toBe(12);
    expect([duel.asked('act', 'Ann').st('Bob'), duel.dx('Bob')]).toEqual([8, 12 - 4 - 2]);
  });

  it('keeps a wolf out of fire, but not an illusion of one', () => {
    const walk = (spell, more) =>
      annAnd(FAR)
        .cast('fire', { hexes: [[2, 0]] })
        .endTurn()
        .conjure(spell, [1, 0], more)
        .endTurn()
        .move('Wolf', along(2, 3));
    expect(() => walk('summon-wolf')).toThrow('no room');
    expect(walk('illusion', wolf).st('Wolf')).toBe(9);
  });

  it('makes a wolf bolt from a fire that is lit under it, unless it is held', () => {
    const singed = () =>
      annAnd({ monster: 'wolf' })
        .cast('fire', { hexes: [[2, 0]] })
        .endTurn();
    const free = singed().endTurn();
    expect([free.st('Bob'), free.figure('Bob').at]).toEqual([9, [3, 0]]);
    expect(free.log).toContain('Bob bolts from the fire.');
    const held = annAnd({ monster: 'wolf' }).cast('stop', { target: 'Bob' }).endTurn();
    expect(
      held
        .cast('fire', { hexes: [[2, 0]] })
        .turns(2)
        .st('Bob'),
    ).toBe(6);
  });

  it('costs 4 DX into shadow, and 6 through it or out of it', () => {
    const shoot = (hex) =>
      annAnd({ ...FIGHTER, ready: ['longbow'] })
        .cast('shadow', { hexes: [hex] })
        .odds('Bob', 'Ann', 'shoot').needed;
    expect(along(0, 1, 2).map(shoot)).toEqual([8, 6, 6]);
  });

  it('a wall blocks the way, puts out fire, destroys an image and cannot go on a figure', () => {
    const duel = annAnd()
      .cast('fire', { hexes: [[1, 0]] })
      .endTurn()
      .cast('create-wall', { hexes: [[1, 0]] })
      .endTurn();
    expect(duel.terrain).toEqual(['wall 1,0']);
    expect(() => duel.move('Bob', along(1))).toThrow('no room');
    expect(() => annAnd().cast('create-wall', { hexes: [[2, 0]] })).toThrow('on a figure');
    const image = annAnd(RIVAL)
      .conjure('image', [1, 0], wolf)
      .cast('create-wall', { by: 'Bob', hexes: [[1, 0]] });
    expect([image.figure('Wolf').status, image.terrain]).toEqual(['vanished', ['wall 1,0']]);
  });
});

describe('ropes', () => {
  it('Rope halves MA and tightens each turn, until its victim falls helpless', () => {
    const duel = annAnd({ ...FIGHTER, dx: 6 }).cast('rope', { target: 'Bob' });
    expect([duel.ma('Bob'), duel.dx('Bob'), duel.endTurn().dx('Bob')]).toEqual([5, 4, 3]);
    expect(duel.endTurn().figure('Bob').posture).toBe('prone');
    expect(() => duel.asked('act', 'Bob')).toThrow('The turn ended');
    expect(() => annAnd({ monster: 'bear' }).cast('rope', { target: 'Bob' })).toThrow('ST 20 or more');
  });

  it('Giant Rope is one rope on a bear and two on a man, which a friend unties one at a time', () => {
    expect(annAnd({ monster: 'bear' }).cast('giant-rope', { target: 'Bob' }).dx('Bob')).toBe(9);
    const duel = sides(
      [{ name: 'Ann', at: [0, 0], ...MAGE }],
      [
        { name: 'Bob', at: [2, 0], ...FIGHTER },
        { name: 'Cy', at: [3, 0], ...FIGHTER, dx: 11 },
      ],
    );
    expect(duel.cast('giant-rope', { target: 'Bob' }).dx('Bob')).toBe(8);
    duel.act('Cy', 'untie', { target: 'Bob', dice: roll(11) }).act('Bob', 'untie', { target: 'Bob', dice: MISS });
    expect(duel.dx('Bob')).toBe(10);
  });
});
