import { describe, expect, it } from 'vitest';
import { along, battle, duel, HIT, MISS } from '../kit.ts';
import { advance, choiceOf, hint, idOf } from './kit.ts';

const archer = { name: 'Ann', at: [0, 0], ready: ['longbow'], slung: ['broadsword'] };
const far = { name: 'Bob', at: [12, 0] };

/** What the target of an attack does about it. */
function reaction(fight, attacker, type, target) {
  fight.match.answer(fight.asked('act', attacker).view, fight.actionBy(attacker, type, { target }));
  return hint(fight).type;
}

describe('the tactician’s arms', () => {
  it('stands and shoots when it can', () => {
    const fight = advance(duel(archer, far), 'Ann');
    expect([fight.figure('Ann').at, choiceOf(fight, 'Ann').type]).toEqual([[0, 0], 'shoot']);
  });

  it('changes weapon when engaged', () => {
    expect(choiceOf(duel(archer), 'Ann')).toMatchObject({ type: 'ready', gear: ['broadsword'] });
  });

  it('reloads a crossbow', () => {
    const fight = duel({ ready: ['light-crossbow'] }, far).act('Ann', 'shoot', { target: 'Bob', dice: MISS });
    expect(choiceOf(fight.endTurn(), 'Ann').type).toBe('reload');
  });

  it('does not shoot through a friend', () => {
    const fight = battle(
      [
        { ...archer, dx: 9 },
        { name: 'Cat', at: [6, 0] },
      ],
      [{ ...far, armor: 'leather' }],
    );
    expect(choiceOf(fight, 'Ann').type).not.toBe('shoot');
  });

  it('throws a weapon that it can spare, and keeps its only one', () => {
    const thrower = { dx: 14, ready: ['javelin'] };
    const target = { at: [3, 0], ready: ['dagger'] };
    const armed = duel({ ...thrower, ready: ['small-ax'], slung: ['small-ax'] }, target);
    expect([choiceOf(armed, 'Ann').type, choiceOf(duel(thrower, target), 'Ann').type]).toEqual(['throw', 'pass']);
  });

  it.each([
    ['picks up a dropped weapon', [6, 6, 5], { type: 'pick-up', gear: ['broadsword'] }],
    ['draws another when one breaks', [6, 6, 6], { type: 'ready', gear: ['dagger'] }],
  ])('%s', (_what, dice, action) => {
    const fight = duel({ slung: ['dagger'] })
      .attack('Ann', 'Bob', dice)
      .endTurn();
    expect(choiceOf(fight, 'Ann')).toMatchObject(action);
  });
});

describe('the tactician at close quarters', () => {
  it('finishes off the weaker of two foes', () => {
    const fight = battle(
      [{ name: 'Ann', at: [0, 0] }],
      [
        { name: 'Bob', at: [1, 0] },
        { name: 'Dan', at: [1, -1] },
      ],
    );
    fight.set('Dan', { st: 4, facing: 2 });
    expect(choiceOf(fight, 'Ann')).toMatchObject({ type: 'attack', target: idOf(fight, 'Dan') });
  });

  it('stabs with the main-gauche as well', () => {
    expect(choiceOf(duel({ ready: ['rapier', 'main-gauche'] }), 'Ann')).toMatchObject({ offHand: true });
  });

  it('trades blows in a fair fight, and defends while it reels', () => {
    const fight = () => duel({ dx: 13 }, { dx: 8 });
    expect(reaction(fight(), 'Ann', 'attack', 'Bob')).toBe('pass');
    expect(reaction(fight().set('Bob', { reeling: 1 }), 'Ann', 'attack', 'Bob')).toBe('defend');
  });

  it('dodges an arrow when it has nothing better to do', () => {
    expect(reaction(duel({ ...archer, dx: 13 }, { ...far, slung: ['dagger'] }), 'Ann', 'shoot', 'Bob')).toBe('dodge');
  });

  it('rushes a clumsy foe whose armour turns its sword', () => {
    const knight = { dx: 12, armor: 'plate', ready: ['broadsword', 'large-shield'] };
    const shieldman = { ready: ['shortsword', 'small-shield'] };
    expect(choiceOf(duel(shieldman, knight), 'Ann').type).toBe('shield-rush');
    expect(choiceOf(duel(shieldman), 'Ann').type).toBe('attack');
  });

  it('grapples with a dagger against a great sword, but not with a sword against a dagger', () => {
    const slow = { st: 14, armor: 'leather', ready: ['two-handed-sword'] };
    expect(choiceOf(duel({ ready: ['dagger'] }, slow), 'Ann').type).toBe('grapple');
    expect(choiceOf(duel({}, { ...slow, ready: ['dagger'] }), 'Ann').type).toBe('attack');
  });

  it('declines to give up its sword for a wrestling match', () => {
    const fight = duel({ dx: 13, ready: [] }).asked('act', 'Ann');
    fight.match.answer(fight.view, hint(fight));
    expect([fight.state.question.type, hint(fight).type]).toEqual(['consent', 'pass']);
  });

  it('goes for its dagger in a brawl', () => {
    const fight = duel({ dx: 14 }, { armor: 'leather', slung: ['dagger'] });
    fight.act('Ann', 'grapple', { target: 'Bob', dice: [1, ...MISS] }).endTurn();
    expect(choiceOf(fight, 'Bob').type).toBe('draw-dagger');
  });

  it('stands up', () => {
    expect(choiceOf(duel({}, far).set('Ann', { posture: 'prone' }), 'Ann').type).toBe('stand');
  });

  it('forces a retreat to make room for its pole, and not for nothing', () => {
    const retreat = (ready, damage) =>
      choiceOf(duel({ ready }).attack('Ann', 'Bob', [...HIT, ...damage]), 'Ann', 'retreat');
    expect(retreat(['spear'], [2])).toMatchObject({ type: 'force-retreat', follow: false });
    expect(retreat(['broadsword'], [1, 2]).type).toBe('pass');
  });

  it('jabs a foe that has stopped short', () => {
    const fight = duel({ ready: ['spear'] }, { at: [4, 0] }).move('Bob', along(3, 2));
    expect(choiceOf(fight, 'Ann').type).toBe('attack');
  });
});
