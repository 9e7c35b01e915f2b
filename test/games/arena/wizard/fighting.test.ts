import { describe, expect, it } from 'vitest';
import { isEngaged, wizard } from '../../../../src/games/arena/index.ts';
import { along, annAnd, EAST, FIGHTER, fieldWith, HIT, MISS, NEXT_TO_HER, roll, sides, WEST } from './kit.ts';

const swords = (ann = {}, bob = {}, file = {}) =>
  sides([{ name: 'Ann', at: [0, 0], ...FIGHTER, dx: 13, ...ann }], [{ name: 'Bob', ...NEXT_TO_HER, ...bob }], file);
const engaged = (duel, name) => isEngaged(duel.state, duel.piece(name));

describe('where Wizard differs from Melee', () => {
  it('a figure is unconscious at ST 1 and dead at 0, with no penalty before that', () => {
    const after = (...faces) => swords({}, { st: 6 }).attack('Ann', 'Bob', [...HIT, ...faces]);
    expect([after(2, 2).dx('Bob'), after(2, 3).figure('Bob').status, after(3, 3).figure('Bob').status]).toEqual([
      12,
      'unconscious',
      'dead',
    ]);
  });

  it('five hits cost 2 DX in the next turn only, attack or not', () => {
    const duel = swords().attack('Ann', 'Bob', [...HIT, 2, 3]);
    expect([duel.dx('Bob'), duel.endTurn().attack('Bob', 'Ann', MISS).dx('Bob'), duel.endTurn().dx('Bob')]).toEqual([
      12, 10, 12,
    ]);
  });

  it('eight hits fell even a giant, who stands when its turn to act comes', () => {
    const duel = swords({}, { monster: 'giant', st: 30, ready: undefined }).attack('Ann', 'Bob', [...HIT, 4, 4]);
    expect(duel.figure('Bob').posture).toBe('prone');
    expect(duel.endTurn().act('Bob', 'stand').figure('Bob').posture).toBe('standing');
  });

  it('a slower foe strikes at a disengaging figure, less the gap in DX', () => {
    expect(
      swords({}, { dx: 10 })
        .act('Ann', 'disengage', { to: [-1, 0] })
        .odds('Bob', 'Ann').needed,
    ).toBe(7);
  });

  it('a 4 against a defender is a plain hit', () => {
    expect(swords().attack('Ann', 'Bob', [1, 1, 1, 1, 1, 2], { guard: true }).st('Bob')).toBe(9);
  });

  it('a retreat goes to any free hex, and with none the victim rolls or falls', () => {
    expect(
      swords()
        .attack('Ann', 'Bob', [...HIT, 1, 1])
        .forceRetreat('Ann', 'Bob', [0, 1])
        .figure('Bob').at,
    ).toEqual([0, 1]);
    const cornered = swords({}, {}, { map: { hexes: along(0, 1) } }).attack('Ann', 'Bob', [...HIT, 1, 1]);
    expect(cornered.endTurn(roll(13)).figure('Bob').posture).toBe('prone');
  });

  it('a wizard engages only with a staff, and has −4 DX with any other weapon', () => {
    expect([engaged(annAnd(NEXT_TO_HER), 'Bob'), engaged(annAnd(NEXT_TO_HER, { spells: ['blur'] }), 'Bob')]).toEqual([
      true,
      false,
    ]);
    expect(annAnd(NEXT_TO_HER, { ready: ['broadsword'] }).odds('Ann', 'Bob').needed).toBe(10);
    expect(annAnd(FIGHTER, { armor: 'chainmail' }, { options: { ironHindersMagic: true } }).dx('Ann')).toBe(7);
  });

  it('bare hands do 1d−3 from the next hex', () => {
    expect(
      swords({ ready: [] })
        .act('Ann', 'punch', { target: 'Bob', dice: [...HIT, 5] })
        .st('Bob'),
    ).toBe(10);
  });

  it('stepping onto a body takes a roll, and leaping it does not', () => {
    const field = () =>
      sides(
        [{ name: 'Ann', at: [0, 0], ...FIGHTER }],
        [
          { name: 'Bob', ...NEXT_TO_HER },
          { name: 'Cy', ...FIGHTER, at: [9, 0] },
        ],
      ).kill('Bob');
    expect(
      field()
        .move('Ann', along(1), { dice: roll(13) })
        .figure('Ann').posture,
    ).toBe('prone');
    expect(field().move('Ann', along(1, 2)).figure('Ann').turn.moved).toBe(3);
  });
});

describe('giants and dragons', () => {
  const against = (monster, places, file = {}) =>
    sides(
      [{ name: 'Beast', at: [0, 0], monster }],
      places.map(([q, r, facing = WEST], index) => ({
        name: `Man ${index + 1}`,
        ...FIGHTER,
        dx: 8 - index,
        at: [q, r],
        facing,
      })),
      file,
    );
  const ring = [
    [1, 0],
    [0, 1, 4],
    [1, -1],
  ];

  it('take two foes to engage, or three for the largest, or one large foe', () => {
    const held = (monster) => [1, 2, 3].map((count) => engaged(against(monster, ring.slice(0, count)), 'Beast'));
    expect([held('giant'), held('dragon')]).toEqual([
      [false, true, true],
      [false, false, true],
    ]);
    const giant = sides([{ name: 'Beast', at: [0, 0], monster: 'dragon' }], [{ monster: 'giant', at: [1, 0] }]);
    expect(engaged(giant, 'Beast')).toBe(true);
  });

  it('move as far as their farthest part', () => {
    const far = [[12, 0]];
    expect(against('dragon', far).move('Beast', [], { facing: 1 }).figure('Beast').turn.moved).toBe(4);
    expect(against('giant', far).move('Beast', along(-1), { facing: 2 }).figure('Beast').turn.moved).toBe(0);
  });

  it('push back weaker figures, who roll or fall', () => {
    const duel = against('giant', [[2, 0]]).move('Beast', along(1), { push: EAST, dice: roll(9) });
    expect([duel.figure('Beast').at, duel.figure('Man 1').at, duel.figure('Man 1').posture]).toEqual([
      [2, 0],
      [3, 0],
      'prone',
    ]);
    expect(() =>
      against('giant', [[1, 0]])
        .set('Beast', { st: 12 })
        .move('Beast', [], { push: EAST }),
    ).toThrow('too strong');
  });

  it('a dragon breathes at any hex for 5 ST, and claws too', () => {
    const duel = against('dragon', [
      [1, 0],
      [-5, 0],
    ]);
    expect(duel.odds('Beast', 'Man 2', 'breathe').needed).toBe(9);
    duel.act('Beast', 'breathe', { target: 'Man 2', claw: 'Man 1', dice: [...HIT, 1, 1, 2, ...HIT, 1, 2] });
    expect([duel.st('Beast'), duel.st('Man 2'), duel.st('Man 1')]).toEqual([55, 8, 9]);
  });

  it('a dragon lashes its tail whatever else it does', () => {
    const duel = against('small-dragon', [[-2, -1]]).endTurn([...HIT, ...roll(9)]);
    expect(duel.figure('Man 1')).toMatchObject({ posture: 'prone', st: 12 });
  });

  it('a flier stays up, is not engaged from the ground, and cannot walk as it lands', () => {
    const duel = against('gargoyle', [[3, 0]])
      .move('Beast', along(1, 2), { fly: true })
      .endTurn();
    expect([duel.figure('Beast').aloft, engaged(duel, 'Beast')]).toEqual([true, false]);
    expect(() => duel.move('Beast', along(1))).toThrow('turn that it lands');
  });

  it('in the tunnel a dragon cannot fly, and a gargoyle is engaged like anyone', () => {
    const tunnel = (monster) => {
      const duel = against(monster, [[3, 0]], { map: fieldWith({ roofed: true }) });
      return duel.move('Beast', along(1, 2), { fly: true });
    };
    expect(() => tunnel('small-dragon')).toThrow('cannot fly');
    expect(engaged(tunnel('gargoyle'), 'Beast')).toBe(true);
  });
});

describe('wizards on paper', () => {
  const faults = (figure) =>
    wizard.figureSchema.safeParse({ st: 12, dx: 12, iq: 8, ...figure }).error?.issues.map(({ message }) => message);

  it('know 62 spells among them', () => expect(wizard.catalog.spells).toHaveLength(62));

  it('are refused an illegal list, with the reason', () => {
    expect(faults({ spells: ['Magic Fist', 'blur'] })).toBeUndefined();
    expect(faults({ spells: ['lightning'] })).toEqual(['Lightning needs IQ 14; this wizard has 8.']);
    expect(faults({ spells: ['blur', 'blur'] })).toEqual(['Blur is listed twice.']);
    expect(faults({ spells: ['firebal'] })[0]).toContain('Did you mean "fireball"?');
    const ten = wizard.catalog.spells.slice(0, 10).map(({ id }) => id);
    expect(faults({ st: 11, iq: 9, spells: ten })).toEqual([
      'A wizard of IQ 9 knows at most 9 spells; this one has 10.',
    ]);
    expect(faults({ ready: ['staff'] })).toEqual(['Only a wizard who knows the Staff spell can carry a staff.']);
  });

  it('have the points and minimums of their race', () => {
    expect(faults({ iq: 9 })).toEqual(['ST, DX and IQ add up to 33, but this figure has only 32 points.']);
    expect(faults({ iq: 14, points: 38 })).toBeUndefined();
    expect(faults({ race: 'goblin', st: 8, dx: 10, iq: 9 })).toEqual(['The IQ of a goblin is at least 10.']);
    expect(faults({ monster: 'gargoyle', iq: 11, spells: [] })).toEqual(['The IQ of a gargoyle wizard is at most 10.']);
  });

  it.each([
    ['death', 12, [50, 0]],
    ['death', 17, [100, 0]],
    ['arena', 16, [50, 0]],
  ])('earn experience at stakes of %s, against ST %i', (stakes, st, earned) => {
    const duel = swords({}, { st }, { stakes }).attack('Ann', 'Bob', [...roll(3), 6, 6]);
    expect(wizard.fates(duel.state).map(({ experience }) => experience)).toEqual(earned);
  });
});
