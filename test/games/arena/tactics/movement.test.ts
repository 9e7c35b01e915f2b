import { describe, expect, it } from 'vitest';
import { extend } from '../../../../src/games/arena/tactics/doctrine.ts';
import { MELEE_DOCTRINE, tacticianOf } from '../../../../src/games/arena/tactics/tactician.ts';
import { arcFrom } from '../../../../src/games/arena/facing.ts';
import { hexAt } from '../../../../src/hex/index.ts';
import { along, battle, duel, EAST, fieldWith, WEST } from '../kit.ts';
import { advance, choiceOf, gap, hint } from './kit.ts';

const arc = (fight, attacker, target) => arcFrom(fight.piece(target), fight.piece(attacker).hex);
const initiative = (fight) => hint(fight.until((question) => question?.type === 'initiative'));

describe('the tactician with the initiative', () => {
  it('moves last against a swordsman', () => {
    expect(initiative(duel({}, { at: [5, 0] })).moveFirst).toBe(false);
  });

  it('moves first to pin an archer', () => {
    expect(initiative(duel({}, { at: [5, 0], ready: ['longbow'] })).moveFirst).toBe(true);
  });
});

describe('the tactician on the move', () => {
  it('goes round a foe that has already moved', () => {
    expect(arc(advance(duel({}, { at: [2, 0] }), 'Bob'), 'Bob', 'Ann')).not.toBe('front');
  });

  it('keeps an archer with no shot behind its swordsman', () => {
    const walls = [-1, 0, 1].map((r) => [9, r]);
    const fight = battle(
      [
        { name: 'Ann', at: [0, 0], armor: 'plate' },
        { name: 'Cy', at: [1, 0], ready: ['longbow'] },
      ],
      [{ name: 'Bob', at: [10, 0] }],
      { map: fieldWith({ walls }) },
    );
    advance(fight, 'Ann');
    expect(gap(fight, 'Cy', 'Bob')).toBeGreaterThan(gap(fight, 'Ann', 'Bob'));
  });

  it('gets behind a foe that is busy with a friend', () => {
    const fight = battle(
      [
        { name: 'Ann', at: [0, 0] },
        { name: 'Cat', at: [2, -2] },
      ],
      [{ name: 'Bob', at: [1, 0] }],
    );
    expect(arc(advance(fight, 'Cat'), 'Cat', 'Bob')).toBe('rear');
  });

  it('turns to meet a foe at its back', () => {
    expect(arc(advance(duel({}, { facing: EAST }), 'Bob'), 'Ann', 'Bob')).toBe('front');
  });

  it('keeps two foes in front of it', () => {
    const fight = battle(
      [
        { name: 'Ann', at: [0, 0] },
        { name: 'Cat', at: [2, -1], facing: 2 },
      ],
      [{ name: 'Bob', at: [1, 0] }],
    );
    advance(fight, 'Bob');
    expect([arc(fight, 'Ann', 'Bob'), arc(fight, 'Cat', 'Bob')]).toEqual(['front', 'front']);
  });

  it('does not run into a blow that it cannot return', () => {
    expect(gap(advance(duel({}, { at: [8, 0] }), 'Bob'), 'Ann', 'Bob')).toBeGreaterThan(1);
  });

  it('charges in a straight line with a pole', () => {
    const fight = advance(duel({}, { at: [5, 0], ready: ['spear'] }), 'Bob');
    expect(fight.odds('Bob', 'Ann').damage.dice).toBe(2);
  });

  it('sets a spear against a charge', () => {
    const fight = advance(duel({ ready: ['spear'] }, { at: [5, 0] }), 'Ann').move('Bob', along(4, 3, 2, 1));
    expect(fight.odds('Ann', 'Bob')).toMatchObject({ needed: 14, damage: { dice: 2 } });
    expect(choiceOf(fight, 'Ann').type).toBe('attack');
  });

  it('keeps out of a friend’s line of fire', () => {
    const home = [
      { name: 'Ann', at: [-9, 0], ready: ['longbow'] },
      { name: 'Cat', at: [-8, 0] },
    ];
    const fight = advance(battle(home, [{ name: 'Bob', at: [15, 0] }]), 'Cat');
    expect(fight.odds('Ann', 'Bob', 'shoot').inTheWay).toEqual([]);
  });

  it('walks round a wall', () => {
    const walls = [-6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].map((r) => [1, r]);
    const fight = duel({}, { at: [2, 0] }, { map: fieldWith({ walls }) });
    advance(advance(fight, 'Ann').endTurn(), 'Ann').endTurn();
    expect(gap(advance(fight, 'Ann'), 'Ann', 'Bob')).toBe(1);
  });

  it('flies the gargoyle in to strike', () => {
    const fight = advance(duel({}, { monster: 'gargoyle', at: [8, 0] }), 'Bob');
    expect([fight.piece('Bob').turn.flew, fight.targets('Bob')]).toEqual([true, ['Ann']]);
  });

  it('brings the giant’s club to bear', () => {
    expect(advance(duel({}, { monster: 'giant', at: [4, 0], facing: EAST }), 'Bob').targets('Bob')).toEqual(['Ann']);
  });

  it('goes back for a lost weapon', () => {
    const fight = duel({}, { at: [15, 0] });
    fight.state.dropped = [{ hex: hexAt(-3, 0), gear: fight.piece('Ann').ready[0] }];
    advance(fight.set('Ann', { ready: [] }), 'Ann');
    expect(choiceOf(fight, 'Ann')).toMatchObject({ type: 'pick-up', gear: ['broadsword'] });
  });

  it.each([
    ['flees an arena bout that is hopeless', 2, 'fled'],
    ['stays in one that is not', 12, 'fighting'],
  ])('%s', (_what, st, status) => {
    const map = fieldWith({ entrances: [[[-4, 0]], [[9, 0]]] });
    const fight = duel({}, { at: [5, 0], facing: WEST }, { stakes: 'arena', map }).set('Ann', { st });
    expect(advance(fight, 'Ann').piece('Ann').status).toBe(status);
  });
});

describe('an edition’s doctrine', () => {
  const bot = (more) => tacticianOf(extend(MELEE_DOCTRINE, more));

  it('adds places and scores them', () => {
    const shrine = hexAt(-2, 0);
    const pilgrim = bot({
      scouts: [(_view, _figure, destinations) => destinations.filter(({ hex }) => hex === shrine)],
      positions: [(_view, { figure }) => (figure.hex === shrine ? 100 : 0)],
    });
    expect(advance(duel({}, { at: [5, 0] }), 'Ann', pilgrim).piece('Ann').hex).toBe(shrine);
  });

  it('scores actions and answers questions', () => {
    const timid = bot({
      actions: { defend: { score: () => 100 } },
      answers: { initiative: () => ({ type: 'initiative', moveFirst: true }) },
    });
    const fight = duel().until((question) => question?.type === 'initiative');
    expect([hint(fight, timid).moveFirst, hint(fight.asked('act', 'Ann'), timid).type]).toEqual([true, 'defend']);
  });
});
