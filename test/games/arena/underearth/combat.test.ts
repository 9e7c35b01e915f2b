import { describe, expect, it } from 'vitest';
import { underearth } from '../../../../src/games/arena/index.ts';
import { along, battle, duel, EAST, HIT, MISS, roll, WEST } from './kit.ts';

describe('the book’s examples', () => {
  it.each([
    ['broadsword', 7],
    ['cutlass', 5],
  ])('7.4: a %s that rolls 7 does %i', (weapon, hits) => {
    const fight = duel({ ready: [weapon] }).attack('Ann', 'Bob', [...HIT, 3, 4]);
    expect(fight.endRound().figure('Bob').st).toBe(12 - hits);
  });

  it('7.6: a spear charged into the rear of chainmail and a shield does 9', () => {
    const bob = { at: [3, 0], facing: EAST, armor: 'chainmail', ready: ['broadsword', 'small-shield'] };
    const fight = duel({ dx: 11, ready: ['spear'] }, bob).move('Ann', along(1, 2));
    fight.attack('Ann', 'Bob', [...roll(10), 5]);
    expect(fight.attacks[0]).toMatchObject({ check: { needed: 15 }, wound: { multiplier: 2, stopped: 3, hits: 9 } });
    expect(fight.endRound().figure('Bob').st).toBe(3);
  });

  it('11.6: DX 12 and the talent give two shots with a small bow, whatever the range', () => {
    const archer = { ready: ['small-bow'], talents: ['missile-weapons'] };
    const shots = (ann) => {
      const fight = duel(ann, { at: [15, 0] }).act('Ann', 'shoot', { target: 'Bob', dice: MISS });
      return fight.choices('Ann');
    };
    expect(shots(archer)).toEqual(['shoot']);
    expect(shots({ ...archer, armor: 'cloth' })).toEqual([]);
  });

  it('12.2: poison does nothing when 3 meets chainmail and a large shield, and is gone', () => {
    const fight = duel({ items: ['weapon-poison'] }, { armor: 'chainmail', ready: ['rapier', 'large-shield'] });
    fight.attack('Ann', 'Bob', [...HIT, 1, 2]).endRound();
    fight.attack('Ann', 'Bob', [...HIT, 3, 3]).endRound();
    expect(fight.figure('Bob').st).toBe(11);
  });
});

describe('a round', () => {
  it('asks the side without the initiative first, and lands nothing until the end', () => {
    const fight = duel();
    expect(fight.nextAsked('act')).toBe('Bob');
    fight.attack('Bob', 'Ann', [...HIT, 5, 5]);
    expect(fight.figure('Ann')).toMatchObject({ st: 12, posture: 'standing' });
    expect(fight.odds('Ann', 'Bob').needed).toBe(12);
    expect(fight.endRound().figure('Ann')).toMatchObject({ st: 2, posture: 'prone' });
  });

  it('is a draw when the last of both sides fall together', () => {
    const fight = duel()
      .attack('Bob', 'Ann', [...HIT, 6, 6])
      .attack('Ann', 'Bob', [...HIT, 6, 5])
      .endRound();
    expect([fight.figure('Ann').status, fight.figure('Bob').status]).toEqual(['dead', 'unconscious']);
    expect(fight.state.outcome.winner).toBeNull();
  });

  it('adds one bonus a side to initiative', () => {
    const fight = battle([{ talents: ['tactics', 'strategist'], count: 2 }], [{ talents: ['tactics'] }]);
    fight.dice.scriptsRollOffs = true;
    fight.dice.add(3, 4, 2, 4);
    fight.until((question) => question?.type === 'initiative');
    expect(fight.state.question.side).toBe(1);
    expect(fight.events.at(-1)).toMatchObject({
      bonuses: [1, 2],
      throws: [
        [4, 4],
        [3, 2],
      ],
    });
  });

  it('has no automatic rolls, guarding, grappling or penalty for five hits', () => {
    const fight = duel({ dx: 18 }, { dx: 2, st: 20 });
    expect(fight.choices('Ann')).toEqual(['attack', 'disengage']);
    fight
      .attack('Bob', 'Ann', roll(3))
      .attack('Ann', 'Bob', [...roll(18), 3, 3])
      .endRound();
    expect(fight.attacks.map(({ hit }) => hit)).toEqual([false, true]);
    expect(fight.odds('Bob', 'Ann').needed).toBe(2);
    expect(() => duel({}, { at: [2, 0], facing: EAST }).move('Ann', along(1, 2))).toThrow('no room');
  });

  it('earns experience for hits and for the killing blow', () => {
    const fight = duel({}, { st: 9, dx: 13 })
      .attack('Ann', 'Bob', [...HIT, 4, 5])
      .endRound();
    expect(underearth.fates(fight.state)[0]).toMatchObject({ experience: 22, figure: { experience: 22 } });
  });
});

describe('hits', () => {
  it('leave a fallen figure at +4 to hit and without its shield for one round', () => {
    const fight = duel({}, { st: 20, ready: ['broadsword', 'small-shield'] });
    fight.attack('Ann', 'Bob', [...HIT, 4, 5]).endRound();
    expect(fight.odds('Ann', 'Bob')).toMatchObject({ needed: 16, stopped: 0 });
    expect(fight.choices('Bob')).toEqual([]);
    expect(() => fight.move('Bob', along(2, 3))).toThrow();
    expect(fight.move('Bob', []).endRound().figure('Bob').posture).toBe('standing');
  });

  it.each([
    [29, 8, 'prone'],
    [30, 15, 'standing'],
    [50, 16, 'prone'],
    [51, 19, 'standing'],
  ])('on ST %i, %i in a round leave it %s', (st, hits, posture) => {
    const fight = duel({ ready: ['great-sword'] }, { st }).attack('Ann', 'Bob', [...HIT, ...roll(hits - 1)]);
    expect(fight.endRound().figure('Bob').posture).toBe(posture);
  });

  it('cost 3 DX at ST 3', () => expect(duel().set('Ann', { st: 3 }).odds('Ann', 'Bob').needed).toBe(9));

  it('add 3d when poison breaks the skin, which a miss does not use up', () => {
    const fight = duel({ items: ['weapon-poison'] }, { st: 30 })
      .attack('Ann', 'Bob', MISS)
      .endRound();
    expect(
      fight
        .attack('Ann', 'Bob', [...HIT, 1, 1, 2, 3, 4])
        .endRound()
        .figure('Bob').st,
    ).toBe(19);
  });
});

describe('movement', () => {
  it('is not stopped by an unarmed enemy or a body, but is by one that is down', () => {
    const past = [
      [1, 0],
      [2, -1],
      [3, -1],
    ];
    expect(
      duel({}, { at: [2, 0], ready: [] })
        .move('Ann', past)
        .figure('Ann').at,
    ).toEqual([3, -1]);
    expect(() => duel({}, { at: [2, 0] }).move('Ann', past)).toThrow('must stop');
    const field = () => battle([{ name: 'Ann', at: [0, 0] }], [{ name: 'Bob', at: [1, 0] }, { at: [9, 0] }]);
    expect(field().kill('Bob').move('Ann', along(1, 2)).figure('Ann').turn.moved).toBe(2);
    expect(() => field().set('Bob', { posture: 'prone' }).move('Ann', along(1, 2))).toThrow('no room');
  });

  it('lets a slower enemy strike at one who disengages, and gives a hex to the first to claim it', () => {
    const fight = duel({ dx: 8 }, { dx: 15 }).act('Bob', 'disengage', { to: [2, 0], facing: EAST });
    expect(
      fight
        .attack('Ann', 'Bob', [...roll(8), 1, 1])
        .endRound()
        .figure('Bob'),
    ).toMatchObject({ st: 10, at: [2, 0] });
    const race = duel()
      .act('Bob', 'disengage', { to: [0, 1] })
      .act('Ann', 'disengage', { to: [0, 1] })
      .endRound();
    expect([race.figure('Bob').at, race.figure('Ann').at]).toEqual([
      [0, 1],
      [0, 0],
    ]);
  });
});

describe('weapons', () => {
  const pair = [
    { name: 'Bob', at: [1, 0] },
    { name: 'Cy', at: [0, 1] },
  ];
  const ann = (more) => ({ name: 'Ann', at: [0, 0], ...more });

  it('double a pole weapon against whoever closed, and only in that round', () => {
    const fight = duel({ ready: ['halberd'] }, { at: [2, 0], st: 30 }).move('Bob', along(1));
    fight
      .attack('Ann', 'Bob', [...HIT, 1, 2])
      .endRound()
      .attack('Ann', 'Bob', [...HIT, 1, 2]);
    expect(fight.attacks.map(({ wound }) => wound.hits)).toEqual([6, 3]);
  });

  it('sweep at −4 with a roll for each enemy, unless a friend is in front or the rule is off', () => {
    const axe = ann({ race: 'dwarf', ready: ['great-hammer'] });
    const fight = battle([axe], pair).act('Ann', 'sweep', { target: 'Cy', dice: [...roll(8), 1, 1, ...roll(9)] });
    expect([fight.endRound().figure('Cy').st, fight.figure('Bob').st]).toEqual([7, 12]);
    expect(battle([axe, { at: [1, -1] }], pair).choices('Ann')).not.toContain('sweep');
    expect(battle([ann({ ready: ['spear'] })], pair).choices('Ann')).not.toContain('sweep');
    expect(battle([axe], pair, { options: { sweepingBlows: false } }).choices('Ann')).not.toContain('sweep');
  });

  it('strike twice with the talent, the second time at −4', () => {
    const fencer = ann({ ready: ['rapier', 'rapier'], talents: ['two-weapons'] });
    const fight = battle([fencer], pair).attack('Ann', 'Bob', MISS).attack('Ann', 'Cy', MISS);
    expect(fight.attacks.map(({ check }) => check.needed)).toEqual([12, 8]);
    expect(fight.choices('Ann')).toEqual([]);
    expect(
      battle([fencer], pair, { options: { twoWeapons: false } })
        .attack('Ann', 'Bob', MISS)
        .choices('Ann'),
    ).toEqual([]);
  });

  it('use a bastard sword in both hands when one is free', () => {
    expect(duel({ ready: ['bastard-sword'] }).odds('Ann', 'Bob').damage).toMatchObject({ dice: 3, plus: -2 });
    const fight = duel({ ready: ['bastard-sword', 'small-shield'] });
    expect(fight.odds('Ann', 'Bob').damage).toMatchObject({ dice: 2, plus: 1 });
    expect(
      fight
        .act('Ann', 'ready', { gear: ['bastard-sword'] })
        .endRound()
        .odds('Ann', 'Bob').damage.dice,
    ).toBe(3);
  });

  it.each([
    [8, -4],
    [9, -3],
    [14, -1],
    [16, 0],
    [17, 1],
    [24, 2],
    [25, 3],
  ])('punch at ST %i for 1d%i', (st, plus) => {
    expect(duel({ st, ready: [] }).odds('Ann', 'Bob').damage).toMatchObject({ dice: 1, plus });
  });

  it('throw a slung weapon with the talent, dropping the ready one, which can be picked up', () => {
    const fight = duel({ slung: ['dagger'], talents: ['thrown-weapons'] }, { at: [3, 0], facing: EAST });
    fight.act('Ann', 'throw', { target: 'Bob', dice: MISS }).endRound();
    expect(fight.attacks[0].check.needed).toBe(11);
    expect(fight.dropped).toEqual(['broadsword 0,0', 'dagger 3,0']);
    expect(
      fight
        .act('Ann', 'pick-up', { hex: [0, 0], gear: ['broadsword'] })
        .endRound()
        .figure('Ann').ready,
    ).toEqual(['broadsword']);
  });

  it('shoot over one adjacent friend, and nobody else', () => {
    const targets = (home, away = []) =>
      battle([ann({ ready: ['longbow'] }), ...home], [{ name: 'Bob', at: [5, 0] }, ...away]).targets('Ann', 'shoot');
    expect(targets([{ at: [1, 0] }])).toEqual(['Bob']);
    expect(targets([{ at: [2, 0] }])).toEqual([]);
    expect(targets([], [{ name: 'Cy', at: [3, 0] }])).toEqual(['Cy']);
  });

  it('shoot in the round that an enemy closes, but not the next', () => {
    const fight = duel({ ready: ['longbow'] }, { at: [3, 0] }).move('Bob', along(2, 1));
    fight.act('Ann', 'shoot', { target: 'Bob', dice: MISS }).endRound().asked('move', 'Ann');
    expect(fight.choices('Ann')).not.toContain('shoot');
  });

  it('reload a heavy crossbow in two rounds', () => {
    const fight = duel({ ready: ['heavy-crossbow'] }, { at: [9, 0] }).act('Ann', 'shoot', {
      target: 'Bob',
      dice: MISS,
    });
    expect(fight.endRound().act('Ann', 'reload').endRound().choices('Ann')).toEqual(['reload']);
    expect(fight.act('Ann', 'reload').endRound().choices('Ann')).toEqual(['shoot']);
  });

  it('give a halfling +3 DX and +1 damage, in place of the talent', () => {
    const slinger = { race: 'halfling', ready: ['sling'], talents: ['thrown-weapons', 'missile-weapons'] };
    expect(duel(slinger, { at: [3, 0] }).odds('Ann', 'Bob', 'shoot')).toMatchObject({
      needed: 15,
      damage: { plus: -1 },
    });
  });
});

describe('creatures', () => {
  it('let a dragon claw, breathe and lash in one round, at no penalty', () => {
    const dragon = { name: 'Ann', monster: '4-hex-dragon', at: [0, 0] };
    const fight = battle(
      [dragon],
      [
        { name: 'Bob', at: [1, 0] },
        { name: 'Cy', at: [-2, -1] },
      ],
    );
    fight.attack('Ann', 'Bob', [...HIT, 2, 2]).attack('Ann', 'Bob', [...HIT, 1, 2], { weapon: 'breath' });
    fight.attack('Ann', 'Cy', [...HIT, ...roll(13)], { weapon: 'tail' }).endRound();
    expect(fight.attacks.map(({ check }) => check.needed)).toEqual([13, 12, 13]);
    expect([fight.figure('Ann').st, fight.figure('Bob').st]).toEqual([27, 7]);
    expect(fight.figure('Cy')).toMatchObject({ st: 12, posture: 'prone' });
  });

  it('engage a dragon with one enemy, around which it may shift far but not leave', () => {
    const fight = () => duel({ monster: '4-hex-dragon', st: 30, ready: [] });
    expect(
      fight()
        .move(
          'Ann',
          [
            [0, 1],
            [1, 1],
          ],
          { facing: 5 },
        )
        .figure('Ann').at,
    ).toEqual([1, 1]);
    expect(() => fight().move('Ann', [[-1, 0]], { facing: EAST })).toThrow('stay next to');
  });

  it('let an octopus use every weapon, and charge a wyvern 4 DX for its tail', () => {
    const octopus = duel({ monster: 'octopus', dx: 15, ready: ['battle-axe', 'spear'] });
    expect(octopus.attack('Ann', 'Bob', MISS).odds('Ann', 'Bob')).toMatchObject({ needed: 15, weapon: 'Spear' });
    const wyvern = battle(
      [{ name: 'Ann', monster: 'wyvern', at: [0, 0] }],
      [
        { name: 'Bob', at: [1, 0] },
        { name: 'Cy', at: [-2, 0], facing: EAST },
      ],
    );
    wyvern
      .attack('Ann', 'Bob', MISS)
      .attack('Ann', 'Cy', [...roll(8), 1, 1, 1, 1])
      .endRound();
    expect([wyvern.attacks[1].check.needed, wyvern.figure('Cy').st]).toEqual([8, 8]);
  });

  it('teleport a demon out of a fight and into another, unless the rule is off', () => {
    const fight = (file) =>
      battle(
        [{ name: 'Ann', monster: 'lesser-demon', at: [0, 0] }],
        [{ at: [1, 0] }, { name: 'Cy', at: [18, 0] }],
        file,
      );
    expect(
      fight()
        .move('Ann', [[19, 0]], { facing: WEST })
        .odds('Ann', 'Cy').needed,
    ).toBe(17);
    expect(() => fight({ options: { creatures: false } }).move('Ann', [[19, 0]], { facing: WEST })).toThrow();
  });
});

describe('forced retreats', () => {
  it('go to any vacant hex, for a victor who was not hurt', () => {
    const fight = duel()
      .attack('Ann', 'Bob', [...HIT, 1, 1])
      .forceRetreat('Ann', 'Bob', [0, 1], true);
    expect([fight.figure('Ann').at, fight.figure('Bob').at]).toEqual([
      [1, 0],
      [0, 1],
    ]);
    const both = duel()
      .attack('Bob', 'Ann', [...HIT, 1, 1])
      .attack('Ann', 'Bob', [...HIT, 1, 1]);
    expect(both.nextAsked('retreat')).toBeUndefined();
    const off = duel({}, {}, { options: { forcedRetreats: false } }).attack('Ann', 'Bob', [...HIT, 1, 1]);
    expect(off.nextAsked('retreat')).toBeUndefined();
  });

  it.each([
    [12, 'fighting'],
    [13, 'dead'],
  ])('into the only vacant hex, a pit, leave one who rolls %i %s', (total, status) => {
    const fight = duel({}, {}, { map: { hexes: along(0, 1), pits: along(2) } }).attack('Ann', 'Bob', [...HIT, 1, 1]);
    fight.dice.add(...roll(total));
    expect(fight.forceRetreat('Ann', 'Bob', [2, 0]).figure('Bob').status).toBe(status);
  });

  it('cannot choose a pit while a safe hex is vacant', () => {
    const fight = duel({}, {}, { map: { hexes: [...along(0, 1), [1, 1]], pits: along(2) } });
    expect(() => fight.attack('Ann', 'Bob', [...HIT, 1, 1]).forceRetreat('Ann', 'Bob', [2, 0])).toThrow('dangerous');
  });

  it.each([
    [11, 'fighting'],
    [12, 'dead'],
  ])('aside, one felled at the brink who rolls %i is %s', (total, status) => {
    const fight = duel(
      {},
      { st: 20 },
      { map: { hexes: along(0, 1), pits: along(2) }, options: { forcedRetreats: false } },
    );
    expect(
      fight
        .attack('Ann', 'Bob', [...HIT, 4, 4])
        .endRound(roll(total, 4))
        .figure('Bob').status,
    ).toBe(status);
  });
});
