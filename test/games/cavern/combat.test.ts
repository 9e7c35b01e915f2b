import { describe, expect, it } from 'vitest';
import { vitLost } from '../../../src/games/cavern/data/damage.ts';
import { charge, duel, field, hero, HIT, orc, sums } from './kit.ts';

const SHOT = { type: 'shoot', target: 'B', weapon: 'bow' };
const END = { type: 'end-half' };

describe('the book’s examples', () => {
  it('draws the ranger’s shot: 4 + 3 + 1 against 6 + 2', () => {
    const table = field(hero('ranger', { race: 'elf' })).only('A', SHOT, 4, 6);
    expect(table.events.at(-1)).toMatchObject({ attack: { total: 8 }, defence: { total: 8 }, margin: 0 });
    expect(table.model('B')).toMatchObject({ vit: 10, shaken: null });
  });

  it('shakes the orc when the barbarian’s charge wins by 2', () => {
    const table = field(hero('barbarian'), orc(), 5);
    table.only('A', charge(table), 3, 4);
    expect(table.events.find(({ type }) => type === 'attack').margin).toBe(2);
    expect(table.model('B')).toMatchObject({ vit: 10, shaken: 'fresh' });
  });
});

it.each(
  ['SSSS1122334', 'SSS11223344', 'SS112233445', 'S1122334455', '11223344556'].map((row, index) => [index + 1, row]),
)('reads damage rating %i as %s', (rating, row) =>
  expect([...row].map((_, index) => vitLost(rating, index + 1) || 'S').join('')).toBe(row),
);

describe('melee', () => {
  it('fails on a 1, and with a great weapon on a 2', () => {
    expect(duel(hero('knight')).only('A', HIT, 1).log()).toContain('fumbles');
    expect(
      duel(hero('knight', { gear: ['great-weapon'] }))
        .only('A', HIT, 2)
        .log(),
    ).toContain('fumbles');
  });

  it('costs a failed bravery roll one half', () => {
    const table = duel(hero('knight')).act('A', HIT, 5, 5).act('', END, 7);
    expect(table.state).toMatchObject({ half: 0, record: { turn: 2 } });
    expect(table.model('B').shaken).toBeNull();
    expect(duel(hero('knight')).act('A', HIT, 5, 5).act('', END, 8).state.half).toBe(1);
  });

  it('has the shaken defend with a d5, and lose 1 VIT if shaken again', () => {
    const table = duel([hero('knight'), hero('knight', { name: 'C' })])
      .only('A', HIT, 5, 5)
      .only('C', HIT, 5, 10);
    expect(table.model('B').vit).toBe(9);
    expect(table.why('A', HIT)).toMatch(/done/);
  });

  it('offers a repulse when the defence doubles the attack', () => {
    const table = duel(hero('knight')).act('A', HIT, 2, 8);
    const before = table.model('A').at;
    table.only('B', { type: 'repulse', push: true });
    expect(table.model('A').at).toBe(2 * before - table.model('B').at);
    expect(duel(hero('knight')).act('A', HIT, 2, 7).state.pending).toBeNull();
  });

  it('lets a model leave only a shaken or outnumbered enemy, and makes it strike the able first', () => {
    const leave = (table) => table.why('A', { type: 'move', path: [table.model('A').at - 512] });
    expect(leave(duel(hero('knight')))).toMatch(/cannot leave/);
    expect(leave(duel(hero('knight')).only('A', HIT, 5, 5))).toBeUndefined();
    const table = duel(hero('knight'), [orc(), orc({ name: 'D' })]);
    table.model('B').shaken = 'failed';
    expect(table.why('A', HIT)).toMatch(/attacked first/);
  });

  it('leaves a hero unconscious at 0, and kills it with a blow that beats its bare FOR', () => {
    const table = duel(
      [orc({ name: 'A' }), orc({ name: 'C' })],
      [hero('knight', { name: 'B' }), hero('knight', { name: 'D' })],
    );
    Object.assign(table.model('B'), { vit: 1 });
    table.model('D').at += 2 * 512;
    expect(table.only('A', HIT, 10, 1).model('B').vit).toBe(0);
    expect(table.only('C', HIT, 3).model('B')).toBeUndefined();
  });
});

describe('shooting', () => {
  it.each([
    [7, { 'Short range': 1 }],
    [8, {}],
    [15, { 'Long range': -1 }],
  ])('at %i squares', (squares, range) => {
    expect(sums(field(hero('ranger'), orc(), squares).preview('A', SHOT).strike.attack)).toEqual({ ACC: 3, ...range });
  });

  it('is barred by range, melee, a model in the way, and a long move', () => {
    expect(field(hero('ranger'), orc(), 22).why('A', SHOT)).toMatch(/range/);
    expect(duel(hero('ranger')).why('A', SHOT)).toMatch(/in melee/);
    expect(
      field(hero('ranger'), [orc(), orc({ name: 'D' })])
        .apart(2, 'D')
        .why('A', SHOT),
    ).toMatch(/in the way/);
    const moved = (who, squares) => {
      const table = field(who, orc(), 12);
      return table.act('A', { type: 'move', path: table.pathTo('A', table.model('A').at + squares) }).why('A', SHOT);
    };
    const knight = hero('knight', { gear: ['bow'] });
    expect([moved(knight, 3), moved(hero('ranger'), 5)]).toEqual([undefined, undefined]);
    expect(moved(knight, 4)).toMatch(/too far/);
  });
});

describe('attributes', () => {
  const gifted = (...attributes) => orc({ name: 'A', attributes });
  const strike = (first, second?) => duel(first, second).preview('A', HIT).strike;
  const archer = (...attributes) => ({ ...gifted(...attributes), gear: ['bow'] });
  const against = (attribute) => orc({ attributes: [attribute] });

  it.each([
    ['brute', { margin: [{ value: 1 }] }],
    ['champion', { attack: { dice: 2 } }],
    ['beast', { rating: 1 }],
  ])('%s', (id, expected) => {
    expect(strike(gifted(id))).toMatchObject(expected);
  });
  it.each([
    ['large', 'Large', 1],
    ['huge', 'Huge', 1],
    ['small', 'Small', -1],
  ])('%s changes shots at it', (id, name, value) => {
    expect(sums(field(archer(), against(id)).preview('A', SHOT).strike.attack)[name]).toBe(value);
  });
  it('large and huge tower over the smaller only', () => {
    expect(sums(strike(gifted('huge'), against('large')).attack).Huge).toBe(1);
    expect(sums(strike(gifted('large'), against('large')).attack).Large).toBeUndefined();
  });
  it('swordsman', () =>
    expect(sums(strike(gifted(), hero('knight', { name: 'B' })).defence)).toEqual({ FOR: 3, Armour: 1, Swordsman: 1 }));
  it('sharpshooter and marksman', () => {
    expect(field(archer('sharpshooter', 'marksman'), orc(), 20).preview('A', SHOT).strike.attack).toEqual({
      dice: 2,
      modifiers: [{ label: 'ACC', value: 2 }],
    });
  });
  it('ferocious and frenzy, and a spear against them', () => {
    const table = field(gifted('ferocious', 'frenzy'), orc(), 8);
    expect(sums(table.preview('A', charge(table)).strike.attack)).toEqual({ MEL: 2, Ferocious: 1, Charge: 1 });
    expect(table.pathTo('A', table.model('A').at + 6)).toBeUndefined();
    const speared = field(gifted(), orc({ gear: ['spear'] }));
    expect(sums(speared.preview('A', charge(speared)).strike.attack)).toEqual({ MEL: 2 });
  });
  it('hunter shoots after a full move, or half a move with a crossbow', () => {
    const after = (squares, heroClass, weapon) => {
      const table = field(hero(heroClass, { gear: [weapon] }), orc(), 12);
      table.only('A', { type: 'move', path: table.pathTo('A', table.model('A').at + squares) });
      return table.why('A', { type: 'shoot', target: 'B', weapon }) === undefined;
    };
    expect([after(5, 'ranger', 'bow'), after(4, 'knight', 'bow')]).toEqual([true, false]);
    expect([3, 4].map((squares) => after(squares, 'ranger', 'crossbow'))).toEqual([true, false]);
  });
  it('devout recites prayers and a mage casts spells, and neither the other’s', () => {
    const prayer = { type: 'cast', spell: 'laying-of-hands', target: 'A' };
    expect(field(hero('cleric')).why('A', prayer)).toBeUndefined();
    expect(field(hero('mage')).why('A', prayer)).toMatch(/does not know/);
    expect(() => field(hero('cleric', { spells: ['icy-breath'] }))).toThrow(/not a prayer/);
  });
  it('acrobat', () => {
    const table = duel(gifted('acrobat'));
    expect(table.pathTo('A', table.model('A').at - 512)).toHaveLength(1);
  });
  it('indomitable', () =>
    expect(duel(gifted(), against('indomitable')).only('A', HIT, 9, 5).model('B')).toMatchObject({
      vit: 9,
      shaken: null,
    }));
  it('ethereal', () => {
    expect(duel(gifted(), against('ethereal')).only('A', HIT, 10, 1).model('B').vit).toBe(10);
    expect(
      duel({ ...gifted(), gear: ['sword-of-sureness'] }, against('ethereal'))
        .only('A', HIT, 9, 1)
        .model('B').vit,
    ).toBe(7);
  });
  it('fearsome roots a charger and shakes the charged, but not the fearless or the undead', () => {
    const table = field(gifted(), against('fearsome'));
    const from = table.model('A').at;
    expect(table.only('A', charge(table), 7).model('A')).toMatchObject({ at: from, done: true, shaken: null });
    const other = field(gifted('fearsome'));
    expect(other.only('A', { type: 'move', path: charge(other).path }, 7).model('B').shaken).toBe('fresh');
    for (const id of ['fearless', 'undead', 'fearsome']) {
      const bold = field(gifted(id), against('fearsome'));
      expect(bold.preview('A', charge(bold)).tests).toEqual([]);
    }
  });
  it.each([
    ['leader-i', 8],
    ['leader-ii', 4],
  ])('%s reaches %i squares', (id, reach) => {
    const dare = (squares) => {
      const table = field([gifted(), orc({ name: 'C', attributes: [id] })], against('fearsome'), 2).apart(squares, 'C');
      return sums(table.preview('A', charge(table)).tests[0])['Led by C'];
    };
    expect([dare(reach), dare(reach + 1)]).toEqual([1, undefined]);
  });
  it('slow-witted', () => {
    expect(field(gifted(), against('slow-witted')).act('', END, 2).state.half).toBe(0);
    expect(field(gifted(), against('slow-witted')).act('', END, 3).state.half).toBe(1);
  });
  it('venom, which the undead ignore', () => {
    expect(
      duel(gifted('venom'), orc({ attributes: ['indomitable'], stats: { vit: 10 } }))
        .act('A', HIT, 9, 5, 6, 2)
        .model('B'),
    ).toMatchObject({ vit: 8, venom: 2 });
    expect(duel(gifted('venom'), against('undead')).only('A', HIT, 9, 5).model('B').venom).toBe(0);
  });
  it('glutton', () => {
    const table = field(gifted('glutton'), [orc({ stats: { vit: 1 } }), orc({ name: 'D' })]).apart(9, 'D');
    expect(table.act('A', charge(table), 10, 1, 7, 6).model('A').feeding).toBe(3);
  });
  it('fly', () => {
    const table = field(gifted('fly'), orc({ gear: ['short-bow', 'bow'] }), 2);
    const at = table.model('A').at;
    table.act('A', { type: 'move', path: [1, 2, 3, 4].map((step) => at + step), aloft: true }).act('', END);
    expect(table.why('B', { ...SHOT, target: 'A', weapon: 'short-bow' })).toMatch(/flier/);
    expect(sums(table.preview('B', { ...SHOT, target: 'A' }).strike.attack)['In flight']).toBe(-1);
  });
  it('web', () =>
    expect(field(gifted('web')).only('A', { type: 'web', target: 'B' }, 5).model('B').shaken).toBe('fresh'));
  it('fire breath', () => {
    const table = field(gifted('fire-breath'));
    expect(table.only('A', { type: 'breathe', at: table.model('B').at }, 5, 5).model('B').vit).toBe(9);
  });
  it('stealth and assassin, with a stiletto', () => {
    const table = field(hero('thief', { advances: ['assassin'] }), orc({ gear: ['hauberk'] }));
    expect(table.preview('A', charge(table)).strike).toMatchObject({
      rating: 2,
      attack: { dice: 2 },
      defence: { halved: true },
    });
    expect(sums(table.preview('A', charge(table)).strike.defence)['Armour pierced']).toBe(-2);
    table.act('', END);
    const from = table.model('B').at;
    const rush = charge(table, 'B', 'A');
    expect(table.only('B', rush, 5).model('B').at).toBe(from);
    expect(table.why('B', rush)).toMatch(/cannot now end a move beside/);
  });
  it('darts keep a thief hidden, and a bow does not', () => {
    const shoots = (weapon) =>
      field(hero('thief', { gear: [weapon] }))
        .only('A', { ...SHOT, weapon }, 1)
        .model('A').hidden;
    expect([shoots('darts'), shoots('bow')]).toEqual([true, false]);
  });
  it('adept, warrior priest and magic resistance', () => {
    const ICE = { type: 'cast', spell: 'icy-breath', target: 'B' };
    const mage = (...advances) => hero('mage', { spells: ['icy-breath', 'teleport'], advances });
    expect(duel(mage('adept')).only('A', ICE, 1, 7).model('B').shaken).toBe('fresh');
    expect(duel(mage('warrior-priest')).act('A', ICE, 2).why('A', HIT)).toBeUndefined();
    expect(duel(mage()).act('A', ICE, 2).state.half).toBe(1);
    expect(duel(mage(), against('magic-resistance')).only('A', ICE, 7, 6).model('B').shaken).toBeNull();
  });
});
