import { describe, expect, it } from 'vitest';
import { COMBAT_SPELLS } from '../../../../src/games/arena/editions/underearth/magic/spells.ts';
import { adjDx, movementAllowance, underearth } from '../../../../src/games/arena/index.ts';
import { along, battle, duel, EAST, HIT, MISS, roll, wizard } from './kit.ts';

const afar = { at: [3, 0] };

describe('the book’s examples', () => {
  it.each([
    ['magic-fist', 11],
    ['lightning', 19],
    ['wizards-wrath', 23],
  ])('15.4: 4 ST of %s that rolls 19 does %i', (spell, hits) => {
    const fight = duel(wizard([spell]), { ...afar, st: 40 });
    fight.cast('Ann', spell, { target: 'Bob', st: 4, dice: [...HIT, ...roll(19, 4)] }).endRound();
    expect([fight.figure('Ann').st, fight.figure('Bob').st]).toEqual([21, 40 - hits]);
  });

  it('18.4: crossing two fire hexes and stopping in a third does 5 through chainmail', () => {
    const fight = duel(wizard(['3-hex-fire']), { at: [4, 0], armor: 'chainmail' });
    fight.cast('Ann', '3-hex-fire', { hexes: along(1, 2, 3) }).endRound();
    fight.move('Bob', along(3, 2, 1)).asked('act', 'Bob');
    expect(fight.odds('Bob', 'Ann').needed).toBe(7);
    expect(fight.endRound().figure('Bob').st).toBe(7);
  });
});

describe('casting', () => {
  it('takes effect at the round’s end, and costs 1 if it fails', () => {
    const fight = duel({}, wizard(['sleep']))
      .cast('Bob', 'sleep', { target: 'Ann', dice: MISS })
      .endRound();
    fight
      .cast('Bob', 'sleep', { target: 'Ann' })
      .attack('Ann', 'Bob', [...HIT, 1, 1])
      .endRound();
    expect(fight.figure('Bob').st).toBe(25 - 1 - 3 - 2);
    expect(fight.endRound().figure('Ann').posture).toBe('prone');
    expect(
      fight
        .attack('Bob', 'Ann', [...HIT, 1])
        .endRound()
        .spellsOn('Ann'),
    ).toEqual([]);
  });

  it('lets a friend shake a sleeper awake in two rounds', () => {
    const fight = battle(
      [
        { name: 'Ann', at: [0, 0] },
        { name: 'Cy', at: [0, 1] },
      ],
      [{ name: 'Bob', ...afar, ...wizard(['sleep']) }],
    );
    fight.cast('Bob', 'sleep', { target: 'Ann' }).endRound().act('Cy', 'wake', { target: 'Ann' }).endRound();
    expect(fight.spellsOn('Ann')).toEqual(['sleep']);
    expect(fight.act('Cy', 'wake', { target: 'Ann' }).endRound().spellsOn('Ann')).toEqual([]);
  });

  it('never knocks the wizard down, but can knock it out', () => {
    const bolt = (st) =>
      duel(wizard(['lightning'], { st: 12 }), afar).cast('Ann', 'lightning', { target: 'Bob', st, dice: MISS });
    expect(bolt(9).endRound().figure('Ann')).toMatchObject({ st: 3, posture: 'standing' });
    expect(bolt(11).endRound().figure('Ann').status).toBe('unconscious');
    expect(() => bolt(12)).toThrow('must keep 1');
  });

  it('counts a duration from the next round, and does not add two castings', () => {
    const fight = duel(wizard(['slow-movement']), afar)
      .cast('Ann', 'slow-movement', { target: 'Bob' })
      .endRound();
    fight.cast('Ann', 'slow-movement', { target: 'Bob' });
    const paces = [1, 2, 3, 4, 5].map(() => movementAllowance(fight.endRound().view, fight.piece('Bob')));
    expect(paces).toEqual([5, 5, 5, 5, 10]);
  });

  it('forbids missile spells in a first round of truce', () => {
    const fight = duel(wizard(['fireball']), afar, { options: { firstRoundTruce: true } });
    const fireball = () => fight.cast('Ann', 'fireball', { target: 'Bob', st: 1, dice: MISS });
    expect(fight.nextAsked('act')).toBeUndefined();
    fight.endRound();
    expect(fireball().figure('Ann').st).toBe(24);
  });

  it('adds up blur, invisibility and shadow, and shoots nothing through a shadow', () => {
    const fight = duel({ ready: ['longbow'] }, { ...afar, ...wizard(['blur', 'invisibility', '3-hex-shadow']) });
    fight.cast('Bob', 'blur', { target: 'Bob' }).endRound().cast('Bob', 'invisibility', { target: 'Bob' }).endRound();
    fight.cast('Bob', 'shadow', { hexes: along(3) }).endRound();
    expect(fight.odds('Ann', 'Bob', 'shoot').needed).toBe(12 - 4 - 6 - 4);
    expect(
      fight
        .cast('Bob', 'shadow', { hexes: along(2) })
        .endRound()
        .targets('Ann', 'shoot'),
    ).toEqual([]);
  });

  it('brings a 7-hex dragon for 7 and 2 a round, which goes when its wizard falls', () => {
    const fight = duel(wizard(['summon-dragon']), { at: [9, 0], ready: ['heavy-crossbow'] });
    fight
      .move('Ann', along(1))
      .cast('Ann', 'summon-dragon', { hex: [1, 3], facing: EAST })
      .endRound()
      .endRound();
    expect([fight.figure('Ann').st, fight.figure('7-hex dragon').st]).toEqual([16, 60]);
    fight.act('Bob', 'shoot', { target: 'Ann', dice: [...HIT, 6, 6, 6] }).endRound();
    expect([fight.figure('7-hex dragon').status, fight.state.outcome.winner]).toEqual(['vanished', 1]);
  });

  it('gives a hex to the first summons announced', () => {
    const fight = duel(wizard(['summon-wolf']), { at: [2, 0], ...wizard(['summon-bear']) });
    fight.cast('Bob', 'summon-bear', { hex: [1, 0], facing: 0 }).cast('Ann', 'summon-wolf', { hex: [1, 0], facing: 0 });
    expect(fight.endRound().state.figures.map(({ id }) => id)).toEqual(['ann', 'bob', 'bear']);
  });

  it('dazzles everyone else, however far', () => {
    const fight = duel(wizard(['dazzle']), { at: [20, 0] })
      .cast('Ann', 'dazzle')
      .endRound();
    expect(['Ann', 'Bob'].map((name) => adjDx(fight.view, fight.piece(name)))).toEqual([14, 9]);
  });

  it('breaks and repairs a sword, but not an enchanted one', () => {
    const fight = duel(wizard(['break-weapon', 'repair'])).cast('Ann', 'break-weapon', {
      target: 'Bob',
      choice: 'broadsword',
    });
    expect(fight.endRound().odds('Bob', 'Ann').damage.scale).toBe(0.5);
    expect(fight.cast('Ann', 'repair', { target: 'Bob' }).endRound().odds('Bob', 'Ann').damage.scale).toBe(1);
    expect(() =>
      duel(wizard(['break-weapon']), { items: ['enchanted-weapon'] }).cast('Ann', 'break-weapon', { target: 'Bob' }),
    ).toThrow('nothing breakable');
  });

  it('freezes a megahex, and teleports only to a vacant hex or away', () => {
    const spells = wizard(['megahex-freeze', 'teleport', 'long-distance-teleport'], { st: 45 });
    const fight = duel(spells, afar)
      .cast('Ann', 'megahex-freeze', { hex: [4, 0] })
      .endRound([2, 2]);
    expect(fight.spellsOn('Bob')).toEqual(['megahex-freeze']);
    expect(() => fight.cast('Ann', 'teleport', { hex: [3, 0], dice: [] })).toThrow('no room');
    expect(
      fight
        .cast('Ann', 'teleport', { hex: [4, 0], facing: 3 })
        .endRound()
        .figure('Ann').at,
    ).toEqual([4, 0]);
    expect(fight.cast('Ann', 'long-distance-teleport', { choice: 'away' }).endRound().figure('Ann').status).toBe(
      'fled',
    );
  });

  it('drives a bear out of a fire that is lit under it', () => {
    const fight = battle(
      [{ name: 'Ann', at: [0, 0], ...wizard(['fire']) }],
      [{ name: 'Bear', monster: 'bear', at: [2, 0] }],
    );
    fight
      .cast('Ann', 'fire', { hexes: [[2, 0]] })
      .endRound()
      .endRound();
    expect(fight.figure('Bear')).toMatchObject({ st: 30, at: [3, 0] });
  });

  it('lets a troll heal all but its burns', () => {
    const fight = duel(wizard(['fireball', 'lightning']), { monster: 'troll', st: 30, ready: [], ...afar });
    fight.cast('Ann', 'fireball', { target: 'Bob', st: 1, dice: [...HIT, 5] }).endRound();
    fight.cast('Ann', 'lightning', { target: 'Bob', st: 1, dice: [...HIT, 2] });
    expect([1, 2, 3].map(() => fight.endRound().figure('Bob').st)).toEqual([25, 26, 26]);
  });

  it.each(COMBAT_SPELLS.map(({ id }) => id))('of %s is offered, and changes the fight', (spell) => {
    const foe = { name: 'Bob', at: [1, 0], ...wizard(['fire', 'blur'], { st: 15, ready: ['broadsword'] }) };
    const fight = battle([{ name: 'Ann', at: [0, 0], ...wizard([spell], { st: 40 }) }], [foe]);
    fight
      .cast('Bob', 'fire', { hexes: [[0, 2]] })
      .endRound()
      .cast('Bob', 'blur', { target: 'Bob' })
      .endRound();
    if (spell === 'repair') fight.set('Bob', { ready: [{ ...fight.piece('Bob').ready[0], broken: true }] });
    const offers = underearth.rules.offers(fight.asked('act', 'Ann').view).filter((offer) => offer.spell === spell);
    const wanted = spell === 'destroy-creation' ? offers.at(-1) : offers.find(({ target }) => target === 'bob');
    const facts = ({ figures, terrain }) =>
      JSON.stringify([
        terrain,
        figures.map(({ hex, posture, ready, effects, st }, place) => [hex, posture, ready, effects, place && st]),
      ]);
    const before = facts(fight.state);
    fight.dice.add(...HIT, 6, 6);
    fight.match.answer(fight.view, wanted ?? offers[0]);
    fight.until(() => fight.state.phase === 'closing' || fight.state.outcome !== null);
    expect(facts(fight.state)).not.toBe(before);
  });
});

describe('items', () => {
  it('work a ring without a roll, beside an attack, for 1 ST a round', () => {
    const fight = duel({ items: ['blur-ring'] })
      .attack('Ann', 'Bob', MISS)
      .cast('Ann', 'blur-ring', { dice: [] });
    expect(fight.endRound().odds('Bob', 'Ann').needed).toBe(8);
    expect(fight.endRound().figure('Ann').st).toBe(10);
  });

  it('keep a free ring on from the start, unless magic items are off', () => {
    const stopped = (file) =>
      duel({ items: ['iron-flesh-ring', 'stone-flesh-ring'] }, {}, file)
        .asked('act', 'Bob')
        .odds('Bob', 'Ann').stopped;
    expect([stopped(), stopped({ options: { magicItems: false } })]).toEqual([6, 0]);
  });

  it('turn an arrow back with a self-powered ring', () => {
    const fight = duel({ ready: ['longbow'] }, { ...afar, items: ['self-powered-reverse-missiles-ring'] });
    fight.act('Ann', 'shoot', { target: 'Bob', dice: [...HIT, 4] }).endRound();
    expect([fight.figure('Ann').st, fight.figure('Bob').st]).toEqual([7, 12]);
  });

  it('summon for six rounds with a gem that is ready', () => {
    const fight = duel({ items: ['wolf-gem'] }, { at: [19, 0] });
    expect(fight.choices('Ann')).toEqual(['ready']);
    fight
      .act('Ann', 'ready', { gear: ['wolf-gem'] })
      .endRound()
      .cast('Ann', 'wolf-gem', { hex: [0, 1], facing: 0, dice: [] });
    const statuses = [0, 1, 2, 3, 4, 5, 6].map(() => fight.endRound().figure('Wolf').status);
    expect(statuses).toEqual([...Array(6).fill('fighting'), 'vanished']);
    expect(fight.figure('Ann')).toMatchObject({ st: 12, ready: [], slung: ['broadsword'] });
  });

  it('use up an explosive gem, and set off a dazzle gem', () => {
    const fight = duel({ items: ['3-dice-explosive-gem', 'dazzle-gem'] }, afar);
    fight.act('Ann', 'ready', { gear: ['3-dice-explosive-gem'] }).endRound();
    fight.act('Ann', 'throw', { target: 'Bob', dice: [...roll(9), 1, 2, 3] }).endRound();
    expect([fight.figure('Bob').st, fight.dropped]).toEqual([6, []]);
    fight
      .act('Ann', 'ready', { gear: ['dazzle-gem'] })
      .endRound()
      .cast('Ann', 'dazzle-gem', { dice: [] })
      .endRound();
    expect(fight.spellsOn('Bob')).toEqual(['dazzle']);
  });

  it.each([
    ['trip-arrow', { posture: 'prone', ready: ['broadsword'] }],
    ['drop-weapon-arrow', { posture: 'standing', ready: [] }],
  ])('shoot a %s once', (arrow, result) => {
    const fight = duel({ ready: ['longbow'], items: [arrow] }, afar);
    const shoot = (dice) => fight.act('Ann', 'shoot', { target: 'Bob', arrow, dice });
    expect(
      shoot([...HIT, 1])
        .endRound()
        .figure('Bob'),
    ).toMatchObject({ st: 10, ...result });
    expect(() => shoot([])).toThrow('no such arrow');
  });

  it('light fires by IQ with one potion, and ignore them with another', () => {
    const fight = duel({ iq: 9, items: ['pyrotic-ability-potion'] }, { at: [2, 0], items: ['fireproofing-potion'] });
    fight.cast('Ann', 'pyrotic-ability-potion', { hexes: along(2), dice: roll(10) }).endRound();
    expect(fight.state.terrain).toEqual([]);
    fight
      .cast('Ann', 'pyrotic-ability-potion', { hexes: along(2), dice: roll(9) })
      .endRound()
      .endRound();
    expect([fight.state.terrain.length, fight.figure('Ann').st, fight.figure('Bob').st]).toEqual([1, 10, 12]);
  });
});
