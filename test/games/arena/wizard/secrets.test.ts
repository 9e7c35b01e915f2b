import { describe, expect, it } from 'vitest';
import { NOWHERE } from '../../../../src/games/arena/magic/terrain.ts';
import { hexAt } from '../../../../src/hex/index.ts';
import { along, annAnd, FIGHTER, HIT, MISS, RIVAL, roll } from './kit.ts';

const onAnn = { target: 'Ann' };
const FAR = { ...RIVAL, at: [9, 0] };

function expectSameToBob(...duels) {
  for (const duel of duels.slice(1)) expect(duel.bytesFor(1)).toBe(duels[0].bytesFor(1));
  expect(new Set(duels.map((duel) => duel.bytesFor(0))).size).toBe(duels.length);
}

describe('an opponent receives the same bytes', () => {
  const wolves = [['summon-wolf'], ['illusion', { choice: 'wolf' }], ['image', { choice: 'wolf' }]];

  it('whether a wolf is summoned, an illusion or an image', () => {
    expectSameToBob(
      ...wolves.map(([spell, more]) =>
        annAnd(FAR)
          .conjure(spell, [2, 0], more)
          .endTurn()
          .move('Wolf', along(3, 4, 5, 6, 7, 8))
          .attack('Wolf', 'Bob', MISS)
          .act('Bob', 'disbelieve', { target: 'Wolf', dice: roll(17) })
          .endTurn()
          .lapse('Ann')
          .endTurn(),
      ),
    );
  });

  it('whichever creation failed', () => {
    expectSameToBob(
      ...wolves.map(([spell, more]) =>
        annAnd(FAR)
          .conjure(spell, [2, 0], { ...more, dice: roll(17) })
          .turns(2),
      ),
    );
  });

  it('whether a wall is real or not', () => {
    const walls = [['create-wall'], ['illusion', 'wall'], ['image', 'wall']];
    expectSameToBob(
      ...walls.map(([spell, choice]) =>
        annAnd(FAR)
          .cast(spell, { choice, hexes: [[1, 0]] })
          .turns(2),
      ),
    );
  });

  it('wherever an invisible figure stands, and whatever it casts from there', () => {
    const paths = [[], [[0, 1]], along(-1)];
    expectSameToBob(
      ...paths.map((path) =>
        annAnd(FAR)
          .cast('invisibility', onAnn)
          .endTurn()
          .move('Ann', path, { facing: 0 })
          .cast('slow-movement', { target: 'Bob' })
          .endTurn(),
      ),
    );
    const runs = [along(1, 2, 3, 4, 5, 6), [[0, 1]]];
    expectSameToBob(
      ...runs.map((path) => annAnd(FAR).cast('invisibility', onAnn).endTurn().move('Ann', path).turns(2)),
    );
  });

  it('whether a missile at a guessed hex missed, or nobody was there', () => {
    const paths = [[], [[0, 1]]];
    const bolt = { by: 'Bob', hex: [0, 0], st: 1, dice: roll(12) };
    expectSameToBob(
      ...paths.map((path) =>
        annAnd(FAR).cast('invisibility', onAnn).endTurn().move('Ann', path).cast('lightning', bolt).endTurn(),
      ),
    );
  });

  it('for any secret protection, or a bluff', () => {
    expectSameToBob(
      annAnd(FAR).act('Ann', 'bluff', { dice: HIT }).turns(2),
      annAnd(FAR).cast('iron-flesh', onAnn).turns(2),
      annAnd(FAR).cast('reverse-missiles', onAnn).turns(2),
      annAnd(FAR)
        .cast('slippery-floor', { hex: [4, 0] })
        .turns(2),
    );
  });

  it('whatever is made inside a shadow, if anything is', () => {
    const shaded = () =>
      annAnd(FAR)
        .cast('shadow', { hexes: [[2, 0]] })
        .endTurn();
    expectSameToBob(
      shaded().act('Ann', 'bluff', { dice: HIT }).turns(2),
      shaded().conjure('summon-bear', [2, 0]).turns(2),
      shaded()
        .cast('fire', { hexes: [[2, 0]] })
        .turns(2),
    );
  });

  it('whichever of two is the double', () => {
    const double = (swap) =>
      annAnd(FAR)
        .cast('blur', onAnn)
        .endTurn()
        .cast('image', { choice: 'double', ...onAnn, hex: [0, 1], swap });
    expectSameToBob(
      double(false).endTurn().cast('stone-flesh', { by: 'Ann 2', target: 'Ann 2' }).turns(2),
      double(true).endTurn().act('Ann 2', 'bluff', { dice: HIT }).turns(2),
    );
  });

  it('whatever spells a wizard knows, and however spent it is', () => {
    const knowing = (spells) => annAnd(FAR, { spells: ['staff', ...spells] }).turns(2);
    expectSameToBob(knowing([]), knowing(['lightning']), knowing(['summon-dragon']).set('Ann', { st: 2, fatigue: 28 }));
  });
});

describe('hidden movement', () => {
  const unseen = (bob = FAR) => annAnd(bob).cast('invisibility', onAnn).endTurn();

  it('stops a figure that comes next to someone unseen, and shows who', () => {
    const duel = unseen().move('Ann', along(1, 2, 3, 4, 5), { facing: 3 });
    expect(duel.seenBy(1, 'Ann')).toMatchObject({ hex: NOWHERE, lastSeen: hexAt(0, 0) });
    expect(duel.move('Bob', along(8, 7, 6, 5, 4)).figure('Bob').at).toEqual([6, 0]);
    expect(duel.seenBy(1, 'Ann').hex).toBe(hexAt(5, 0));
  });

  it('gives a wizard away for a moment when it hurls a missile', () => {
    const duel = unseen().move('Ann', along(1)).cast('magic-fist', { target: 'Bob', st: 1, dice: MISS });
    expect(duel.seenBy(1, 'Ann')).toMatchObject({ hex: NOWHERE, lastSeen: hexAt(1, 0) });
  });

  it('lets a hex be attacked at −6, by arrow or by spell', () => {
    const archer = unseen({ ...FIGHTER, at: [4, 0], ready: ['longbow'] });
    expect(() => archer.act('Bob', 'shoot', onAnn)).toThrow();
    expect(archer.act('Bob', 'guess', { hex: [0, 0], dice: [...roll(6), 1] }).st('Ann')).toBe(26 - 3);
    const trip = (hex) => unseen(RIVAL).cast('trip', { by: 'Bob', hex });
    expect([trip([0, 0]).figure('Ann').posture, trip([0, 1]).st('Bob')]).toEqual(['prone', 29]);
    expect(unseen(RIVAL).needed('Bob', 'cast', { spell: 'trip', hex: [0, 0] })).toBe(13 - 2 - 6);
  });

  it('puts a creation beside an invisible figure, which is glimpsed', () => {
    const duel = unseen(RIVAL).conjure('summon-wolf', [0, 0], { by: 'Bob' });
    expect(duel.figure('Wolf').at).not.toEqual([0, 0]);
    expect(duel.log).toContain('Ann is glimpsed for a moment.');
  });

  it('hides a figure among connected shadows, and what is made there until an enemy is next to it', () => {
    const duel = annAnd(FAR)
      .cast('3-hex-shadow', { hexes: along(0, 1, 2) })
      .endTurn()
      .conjure('summon-bear', [2, 0])
      .endTurn();
    expect([duel.seenBy(1, 'Ann').hex, duel.seenBy(1, 'Lurking bear')]).toEqual([NOWHERE, undefined]);
    expect(duel.move('Bob', along(8, 7, 6, 5, 4, 3, 2)).figure('Bob').at).toEqual([3, 0]);
    expect(duel.seenBy(1, 'Lurking bear').hex).toBe(hexAt(2, 0));
  });
});
