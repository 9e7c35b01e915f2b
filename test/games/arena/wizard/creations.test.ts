import { describe, expect, it } from 'vitest';
import { annAnd, FIGHTER, HIT, NEXT_TO_HER, RIVAL, roll } from './kit.ts';

const FAR = { ...FIGHTER, at: [9, 0] };
// Ann stands in the middle of a megahex, so that there is room all round her.
const MIDDLE = { at: [0, 1] };
const wolf = { choice: 'wolf' };

describe('summoning', () => {
  it.each([
    ['summon-wolf', 'Wolf', 2, 1, { st: 10, dx: 14, iq: 6, ma: 12, hide: 1 }],
    ['summon-myrmidon', 'Myrmidon', 2, 1, { st: 12, dx: 12, iq: 8, ma: 10, hide: 0 }],
    ['summon-bear', 'Bear', 4, 1, { st: 30, dx: 11, iq: 6, ma: 8, hide: 2 }],
    ['summon-gargoyle', 'Gargoyle', 4, 1, { st: 20, dx: 11, iq: 8, ma: 8, flyingMa: 16, hide: 3 }],
    ['summon-giant', 'Giant', 4, 1, { st: 30, dx: 9, iq: 8, ma: 8, size: 3 }],
    ['summon-small-dragon', 'Small dragon', 5, 1, { st: 30, dx: 13, iq: 16, ma: 6, flyingMa: 16, hide: 3, size: 4 }],
    ['summon-dragon', 'Dragon', 5, 2, { st: 60, dx: 14, iq: 20, ma: 8, flyingMa: 20, hide: 5, size: 7 }],
  ])('%s brings a %s for %i ST and %i a turn', (spell, name, cost, upkeep, sheet) => {
    const duel = annAnd(FAR, MIDDLE).conjure(spell, [3, 1]);
    expect(duel.figure(name)).toMatchObject({ side: 0, sheet });
    expect(duel.endTurn().asked('move', name).st('Ann')).toBe(30 - cost - upkeep);
    expect(duel.endTurn().lapse('Ann').figure(name).status).toBe('vanished');
  });

  it('appears only nearby and in sight, and does nothing on its first turn', () => {
    expect(() => annAnd().conjure('summon-wolf', [7, 0])).toThrow('megahex');
    expect(() => annAnd().conjure('summon-wolf', [2, 0])).toThrow('no room');
    const walled = annAnd(FAR, MIDDLE)
      .cast('create-wall', { hexes: [[1, 1]] })
      .endTurn();
    expect(() => walled.conjure('summon-wolf', [2, 1])).toThrow('wall in the way');
    expect(() => annAnd().conjure('summon-wolf', [1, 0]).asked('act', 'Wolf')).toThrow('The turn ended');
  });

  it("brings a myrmidon to its master's order, who must be a legal fighter", () => {
    const myrmidon = { st: 14, dx: 10, armor: 'leather', ready: ['two-handed-sword'] };
    const duel = annAnd(FAR, { myrmidon });
    expect(duel.bytesFor(1)).not.toContain('two-handed');
    expect(duel.conjure('summon-myrmidon', [1, 0]).figure('Myrmidon')).toMatchObject({
      st: 14,
      ready: ['two-handed-sword'],
    });
    const greedy = { st: 10, dx: 12, iq: 10, spells: ['summon-myrmidon'], myrmidon: { ...myrmidon, dx: 11 } };
    expect(() => duel.game.figureSchema.parse(greedy)).toThrow('Its myrmidon: ST, DX and IQ add up to 33');
  });

  it('brings three on a roll of 3, at no extra cost then or later', () => {
    const duel = annAnd(FAR)
      .conjure('summon-wolf', [1, 0], { dice: roll(3) })
      .endTurn()
      .asked('move', 'Wolf 3');
    expect(duel.st('Ann')).toBe(27);
  });

  it('outlasts its master until the end of the turn, as an illusion does not', () => {
    const duel = annAnd({ ...NEXT_TO_HER, dx: 15 }, { st: 9 })
      .conjure('summon-wolf', [0, 1])
      .endTurn();
    duel
      .conjure('illusion', [-1, 1], wolf)
      .endTurn()
      .attack('Bob', 'Ann', [...HIT, 6, 6]);
    expect([duel.figure('Wolf').status, duel.figure('Wolf 2').status, duel.state.outcome]).toEqual([
      'fighting',
      'vanished',
      null,
    ]);
    expect(duel.endTurn().state.outcome).toMatchObject({
      winner: 1,
      reason: 'Everyone who fought for Home has fallen.',
    });
  });

  it('can avenge its dead master, which is a draw', () => {
    const duel = annAnd({ ...NEXT_TO_HER, dx: 19 }, { st: 9 })
      .conjure('summon-wolf', [0, 1])
      .endTurn()
      .set('Bob', { st: 3 })
      .attack('Bob', 'Ann', [...HIT, 6, 6])
      .attack('Wolf', 'Bob', [...HIT, 6]);
    expect(duel.state.outcome).toMatchObject({ winner: null, reason: expect.stringContaining('avenged') });
  });
});

describe('images and illusions', () => {
  it.each([
    ['image', 1, 'wolf', 'giant'],
    ['illusion', 2, 'bear', 'giant'],
    ['4-hex-image', 2, 'small-dragon', 'dragon'],
    ['4-hex-illusion', 3, 'giant', 'dragon'],
    ['7-hex-image', 4, 'dragon', 'castle'],
    ['7-hex-illusion', 5, 'dragon', 'castle'],
  ])('%s costs %i, once, and can be a %s but not a %s', (spell, cost, choice, tooBig) => {
    const duel = annAnd(FAR, MIDDLE).conjure(spell, [3, 1], { choice }).turns(2);
    expect([duel.state.figures[2].sheet.kind, duel.state.figures[2].status, duel.st('Ann')]).toEqual([
      choice,
      'fighting',
      30 - cost,
    ]);
    expect(() => annAnd(FAR, MIDDLE).conjure(spell, [3, 1], { choice: tooBig })).toThrow('Choose from');
  });

  it('an illusion bites for real, and an image vanishes as it hits or is hit', () => {
    const ready = (spell) => annAnd().conjure(spell, [1, 0], wolf).endTurn();
    expect(
      ready('illusion')
        .attack('Wolf', 'Bob', [...HIT, 3])
        .st('Bob'),
    ).toBe(8);
    const biting = ready('image').attack('Wolf', 'Bob', HIT);
    expect([biting.st('Bob'), biting.figure('Wolf').status]).toEqual([12, 'vanished']);
    expect(ready('image').attack('Bob', 'Wolf', HIT).figure('Wolf').status).toBe('vanished');
  });

  it('a missile goes on through an image', () => {
    const duel = annAnd(RIVAL).conjure('image', [1, 0], wolf);
    duel.cast('lightning', { by: 'Bob', target: 'Wolf', st: 1, then: [...HIT, 4] });
    expect([duel.figure('Wolf').status, duel.st('Ann')]).toEqual(['vanished', 25]);
  });

  it.each([
    ['illusion', 8, 'vanished'],
    ['illusion', 9, 'fighting'],
    ['image', 3, 'fighting'],
  ])('disbelief in an %s, at IQ 8 on a roll of %i, leaves it %s', (spell, total, status) => {
    const duel = annAnd()
      .conjure(spell, [1, 0], wolf)
      .act('Bob', 'disbelieve', { target: 'Wolf', dice: roll(total) });
    expect(duel.figure('Wolf').status).toBe(status);
  });

  it('beasts and conjured beings cannot disbelieve', () => {
    expect(annAnd({ monster: 'bear' }).conjure('illusion', [1, 0], wolf).choices('Bob')).not.toContain('disbelieve');
    const duel = annAnd(RIVAL).conjure('illusion', [1, 0], wolf).conjure('summon-myrmidon', [1, 1], { by: 'Bob' });
    expect(duel.endTurn().choices('Myrmidon')).not.toContain('disbelieve');
  });

  it('walking through an image destroys it, and walking into anything else risks a fall', () => {
    const walk = (spell, dice) =>
      annAnd().conjure(spell, [1, 0], wolf).act('Bob', 'walk-through', { target: 'Wolf', dice });
    expect(walk('image', []).figure('Bob').at).toEqual([1, 0]);
    const solid = walk('illusion', [...roll(14), ...roll(13, 4)]);
    expect([solid.figure('Wolf').posture, solid.figure('Bob').posture]).toEqual(['standing', 'prone']);
  });

  it('spells work on an image, except that Invisibility and the Death Spell destroy it', () => {
    const image = () => annAnd(RIVAL).conjure('image', [1, 0], wolf);
    expect(image().cast('slow-movement', { by: 'Bob', target: 'Wolf' }).ma('Wolf')).toBe(6);
    expect(image().cast('invisibility', { by: 'Bob', target: 'Wolf' }).figure('Wolf').status).toBe('vanished');
    const death = image().cast('death-spell', { by: 'Bob', target: 'Wolf' });
    expect([death.figure('Wolf').status, death.st('Bob')]).toEqual(['vanished', 29]);
  });

  it('a double keeps a Blur but no Stone Flesh, and can only pretend to cast', () => {
    const duel = annAnd(FAR).cast('blur', { target: 'Ann' }).endTurn().cast('stone-flesh', { target: 'Ann' }).endTurn();
    duel.cast('illusion', { choice: 'double', target: 'Ann', hex: [0, 1], swap: true }).endTurn();
    expect([duel.spellsOn('Ann 2'), duel.spellsOn('Ann 3')]).toEqual([
      ['blur', 'illusion'],
      ['blur', 'stone-flesh'],
    ]);
    expect(duel.choices('Ann 2')).toContain('bluff');
    expect(duel.choices('Ann 2')).not.toContain('cast');
    expect(duel.game.fates(duel.state).map(({ name }) => name)).toEqual(['Bob', 'Ann']);
  });

  it('an illusory fire burns until it is disbelieved, and an image of one vanishes at a touch', () => {
    const fire = { choice: 'fire', hexes: [[2, 0]] };
    const duel = annAnd()
      .cast('illusion', fire)
      .act('Bob', 'disbelieve', { hex: [2, 0], dice: roll(8) });
    expect([duel.st('Bob'), duel.terrain]).toEqual([10, []]);
    const image = annAnd().cast('image', fire);
    expect([image.st('Bob'), image.terrain]).toEqual([12, []]);
  });

  it('Dispel Illusions removes every illusion, and nothing else', () => {
    const duel = annAnd(RIVAL).conjure('illusion', [1, 0], wolf).endTurn().conjure('image', [0, 1], wolf);
    duel.cast('dispel-illusions', { by: 'Bob' });
    expect([duel.figure('Wolf').status, duel.figure('Wolf 2').status, duel.st('Bob')]).toEqual([
      'vanished',
      'fighting',
      25,
    ]);
  });

  it('Destroy Creation removes an illusion, a rope or one hex of fire, but no summoned being', () => {
    const destroy = (duel, fields) => duel.cast('destroy-creation', { by: 'Bob', ...fields });
    const onWolf = { target: 'Wolf' };
    expect(destroy(annAnd(RIVAL).conjure('illusion', [1, 0], wolf), onWolf).figure('Wolf').status).toBe('vanished');
    expect(destroy(annAnd(RIVAL).conjure('summon-wolf', [1, 0]), onWolf).figure('Wolf').status).toBe('fighting');
    expect(destroy(annAnd(RIVAL).cast('giant-rope', { target: 'Bob' }), { target: 'Bob' }).spellsOn('Bob')).toEqual([]);
    const fire = annAnd(RIVAL).cast('3-hex-fire', {
      hexes: [
        [1, 0],
        [1, 1],
      ],
    });
    expect(destroy(fire, { hex: [1, 0] }).terrain).toEqual(['fire 1,1']);
  });
});
