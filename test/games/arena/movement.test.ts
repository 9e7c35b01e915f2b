import { describe, expect, it } from 'vitest';
import { afterMove, choicesOf, destinationsOf, isEngaged, moveTo, riskOf } from '../../../src/games/arena/index.ts';
import { routeOf } from '../../../src/games/arena/movement/route.ts';
import { hexAt } from '../../../src/hex/index.ts';
import { along, battle, duel, EAST, fieldWith, HIT, MISS, NORTHEAST, roll, WEST } from './kit.ts';

const apart = (ann = {}, file = {}) => duel(ann, { at: [18, 0] }, file);
const hexes = (count) => along(...Array.from({ length: count }, (_, index) => index + 1));
const destination = (fight, name, at) =>
  destinationsOf(fight.view, fight.piece(name)).find(({ hex }) => hex === hexAt(...at));

describe('movement', () => {
  it.each([
    ['none', 10],
    ['cloth', 10],
    ['leather', 8],
    ['chainmail', 6],
    ['half-plate', 6],
    ['plate', 6],
  ])('in %s armor is up to %i hexes', (armor, ma) => {
    expect(apart({ armor }).move('Ann', hexes(ma)).figure('Ann').at).toEqual([ma, 0]);
    expect(() => apart({ armor }).move('Ann', hexes(ma + 1))).toThrow(`can move only ${ma}`);
  });

  it('allows an attack after half the MA and no more', () => {
    expect(
      duel({}, { at: [6, 0] })
        .move('Ann', hexes(5))
        .targets('Ann'),
    ).toEqual(['Bob']);
    expect(
      duel({}, { at: [7, 0] })
        .move('Ann', hexes(6))
        .targets('Ann'),
    ).toEqual([]);
  });

  it('is one move for each figure, in any order', () => {
    const fight = battle(
      [
        { name: 'Ann', at: [0, 0] },
        { name: 'Cat', at: [0, 1] },
      ],
      [{ at: [18, 0] }],
    );
    fight.move('Cat', [[1, 1]]);
    expect(() => fight.move('Cat', [[2, 1]])).toThrow('already moved');
    expect(fight.move('Ann', along(1)).figure('Ann').at).toEqual([1, 0]);
  });

  it('cannot jump, or pass through a wall or a friend', () => {
    expect(() => apart().move('Ann', along(2))).toThrow('next to the one before');
    expect(() => apart({}, { map: fieldWith({ walls: along(1) }) }).move('Ann', hexes(2))).toThrow('wall');
    const crowded = battle([{ name: 'Ann', at: [0, 0] }, { at: [1, 0] }], [{ at: [18, 0] }]);
    expect(() => crowded.move('Ann', hexes(2))).toThrow('no room');
  });

  it("stops in an enemy's front hex, but not at its side", () => {
    const path = [
      [1, 0],
      [1, 1],
      [2, 1],
      [3, 1],
    ];
    expect(() => duel({}, { at: [2, 0] }).move('Ann', path)).toThrow('must stop');
    expect(
      duel({}, { at: [2, 0], facing: NORTHEAST })
        .move('Ann', path)
        .figure('Ann').at,
    ).toEqual([3, 1]);
  });
});

describe('engagement', () => {
  it('holds the figure in front, not the one behind', () => {
    const fight = duel({}, { facing: EAST });
    expect(['Ann', 'Bob'].map((name) => isEngaged(fight.view, fight.piece(name)))).toEqual([false, true]);
  });

  it('is by any standing enemy, armed or not', () => {
    const held = (fight) => isEngaged(fight.view, fight.piece('Ann'));
    expect(held(duel({}, { ready: [] }))).toBe(true);
    expect(held(duel().set('Bob', { posture: 'kneeling' }))).toBe(false);
  });

  it('allows only a shift of one hex that stays next to the enemy', () => {
    expect(
      duel()
        .move('Ann', [[0, 1]])
        .figure('Ann').at,
    ).toEqual([0, 1]);
    expect(() => duel().move('Ann', along(-1))).toThrow('stay next to');
    expect(() =>
      duel().move('Ann', [
        [-1, 1],
        [0, 1],
      ]),
    ).toThrow('only one hex');
  });
});

describe('a fallen body', () => {
  const strewn = () =>
    battle(
      [{ name: 'Ann', at: [0, 0] }],
      [
        { name: 'Bob', at: [3, 0], facing: EAST },
        { name: 'Dead', at: [2, 0] },
      ],
    ).kill('Dead');
  const cost = (fight) => fight.figure('Ann').turn.moved;

  it('costs 3 MA to step onto, and 2 DX to stand on', () => {
    const fight = strewn().move('Ann', hexes(2));
    expect(cost(fight)).toBe(4);
    expect(fight.odds('Ann', 'Bob').needed).toBe(12 + 4 - 2);
  });

  it('costs 3 MA to leap, landing beyond it', () => {
    expect(
      cost(
        strewn()
          .set('Bob', { hex: hexAt(9, 0) })
          .move('Ann', hexes(3)),
      ),
    ).toBe(4);
  });

  it('costs nothing extra to a move of one hex', () => {
    expect(
      cost(
        strewn()
          .set('Ann', { hex: hexAt(1, 0) })
          .move('Ann', along(2)),
      ),
    ).toBe(1);
  });

  it('costs 1 MA and a DX roll in a hurry', () => {
    expect(cost(strewn().move('Ann', hexes(2), { hasty: true, dice: roll(12) }))).toBe(2);
    const fell = strewn().move('Ann', [...hexes(2), [2, 1]], { hasty: true, dice: roll(13) });
    expect(fell.figure('Ann')).toMatchObject({ at: [2, 0], posture: 'prone' });
  });

  it('shows the risk where hurrying is the only way to attack', () => {
    const fight = strewn().set('Ann', { hex: hexAt(-2, 0) });
    expect(riskOf(fight.view, fight.piece('Ann'), destination(fight, 'Ann', [2, 0]))).toBeCloseTo(1 - 160 / 216);
  });
});

describe('getting down and up', () => {
  it('drops after half the MA at most, and never while engaged', () => {
    expect(apart().move('Ann', hexes(5), { drop: 'prone' }).figure('Ann').posture).toBe('prone');
    expect(() => apart().move('Ann', hexes(6), { drop: 'prone' })).toThrow('half its MA');
    expect(() => duel().move('Ann', [], { drop: 'kneeling' })).toThrow('engaged');
  });

  it('takes a turn to stand, rising after combat', () => {
    const fight = apart().move('Ann', [], { drop: 'kneeling' });
    expect(fight.choices('Ann')).toEqual([]);
    expect(fight.endTurn().act('Ann', 'stand').figure('Ann').posture).toBe('kneeling');
    expect(fight.endTurn().figure('Ann').posture).toBe('standing');
  });

  it('crawls two hexes instead of standing', () => {
    const down = () => apart().set('Ann', { posture: 'prone', downed: true });
    expect(down().move('Ann', hexes(2)).endTurn().figure('Ann')).toMatchObject({ at: [2, 0], posture: 'prone' });
    expect(() => down().move('Ann', hexes(3))).toThrow('can move only 2');
  });
});

describe('destinations', () => {
  it('say what a figure could still do there', () => {
    const fight = duel({}, { at: [6, 0] });
    expect(destination(fight, 'Ann', [5, 0])).toMatchObject({ cost: 5, halts: true, canAttack: true });
    expect(destination(fight, 'Ann', [7, 0])).toMatchObject({ halts: false, canAttack: false });
    const ann = fight.piece('Ann');
    const there = afterMove(fight.view, ann, moveTo(fight.view, ann, destination(fight, 'Ann', [5, 0]), EAST));
    expect(choicesOf(there, there.figures[0])).toEqual([{ type: 'attack', figure: 'ann', target: 'bob' }]);
    expect(fight.figure('Ann').at).toEqual([0, 0]);
  });

  it('cost what the move itself costs, among bodies and for every kind of figure', () => {
    const bodies = [
      [1, 0],
      [2, 0],
      [1, 1],
      [3, -1],
      [-2, 1],
      [-1, 0],
    ].map((at, index) => ({ name: `B${index}`, at }));
    const fight = battle(
      [
        { name: 'Ann', at: [0, 0] },
        { monster: 'gargoyle', at: [0, 2] },
        { monster: 'giant', at: [-1, -2] },
      ],
      [{ at: [4, 0], facing: WEST, armor: 'plate' }, { at: [3, -3] }, { at: [4, -4] }, ...bodies],
    );
    for (const { name } of bodies) fight.kill(name);
    for (const figure of fight.state.figures.slice(0, 3)) {
      for (const end of destinationsOf(fight.view, figure)) {
        expect(routeOf(fight.view, figure, moveTo(fight.view, figure, end))).toMatchObject({ cost: end.cost });
      }
    }
  });

  it('straighten the charge of a pole weapon', () => {
    const fight = duel({ ready: ['spear'] }, { at: [4, 1] });
    fight.asked('move', 'Ann').answer(moveTo(fight.view, fight.piece('Ann'), destination(fight, 'Ann', [3, 1]), EAST));
    expect(fight.odds('Ann', 'Bob').damage.dice).toBe(2);
  });
});

describe('changing weapons', () => {
  const armed = { ready: ['broadsword'], slung: ['longbow', 'dagger'] };

  it('slings the old weapon when disengaged, after two hexes at most', () => {
    const fight = apart(armed)
      .move('Ann', hexes(2))
      .act('Ann', 'ready', { gear: ['longbow'] });
    expect(fight.figure('Ann')).toMatchObject({ ready: ['longbow'], slung: ['dagger', 'broadsword'] });
    expect(apart(armed).move('Ann', hexes(3)).choices('Ann')).not.toContain('ready');
  });

  it('drops it when engaged, and allows no missile weapon', () => {
    expect(duel(armed).act('Ann', 'ready', { gear: ['dagger'] }).dropped).toEqual(['broadsword 0,0']);
    expect(() => duel(armed).act('Ann', 'ready', { gear: ['longbow'] })).toThrow('cannot ready a missile');
  });

  it('slings a shield to wield a two-handed weapon', () => {
    const ragnar = { ready: ['dagger', 'large-shield'], slung: ['spear'] };
    expect(() => apart(ragnar).act('Ann', 'ready', { gear: ['spear', 'large-shield'] })).toThrow('two-handed');
    expect(
      apart(ragnar)
        .act('Ann', 'ready', { gear: ['spear'] })
        .figure('Ann').slung,
    ).toContain('large-shield');
  });

  it('picks up a dropped weapon, bending over to do it', () => {
    const fight = duel({ dx: 13 }).attack('Ann', 'Bob', roll(17)).endTurn();
    fight.act('Ann', 'pick-up', { hex: [0, 0], gear: ['broadsword'] }).attack('Bob', 'Ann', MISS);
    expect([fight.figure('Ann').ready, fight.dropped]).toEqual([['broadsword'], []]);
    expect(fight.attacks.at(-1).check.needed).toBe(16);
  });

  it('cannot pick one up after a shift', () => {
    const fight = duel({ dx: 13 }).attack('Ann', 'Bob', roll(17)).endTurn();
    expect(fight.move('Ann', [[0, 1]]).choices('Ann')).not.toContain('pick-up');
  });

  it("takes a dead enemy's weapon if strong enough, and never carries more than two", () => {
    const fight = battle(
      [{ name: 'Ann', dx: 13, at: [0, 0], slung: ['longbow'] }],
      [{ name: 'Bob', st: 1, at: [1, 0], ready: ['mace'], slung: ['battleaxe'] }, { at: [18, 0] }],
    );
    fight.attack('Ann', 'Bob', [...HIT, 1, 1]).endTurn();
    expect(() => fight.act('Ann', 'pick-up', { hex: [1, 0], gear: ['battleaxe'] })).toThrow('not strong enough');
    fight.act('Ann', 'pick-up', { hex: [1, 0], gear: ['mace'] });
    expect(fight.figure('Ann')).toMatchObject({ ready: ['mace'], slung: ['longbow'] });
    expect(fight.dropped).toEqual(['battleaxe 1,0', 'broadsword 0,0']);
  });
});
