import { describe, expect, it } from 'vitest';
import { speedOf } from '../../../src/games/cavern/combat/routes.ts';
import { armourOf, has, mostVit } from '../../../src/games/cavern/models.ts';
import { charge, DOOR, duel, field, hero, HIT, orc, rooms, sums } from './kit.ts';

const END = { type: 'end-half' };
const caster = (spell, more = {}) => hero('mage', { custom: true, spells: [spell], ...more });
const cast = (spell, target, faces, enemy = orc()) =>
  field(caster(spell), enemy).only('A', { type: 'cast', spell, target }, ...faces);

describe('spells and prayers', () => {
  it('need 11, and backfire on a 1', () => {
    expect(cast('icy-breath', 'B', [6]).model('B').shaken).toBeNull();
    expect(cast('icy-breath', 'B', [1]).model('A').shaken).toBe('fresh');
  });
  it.each([
    ['iron-will', 'iron-will'],
    ['shield-of-beset', 'warded'],
    ['shelter-of-the-righteous', 'warded'],
    ['holy-aura', 'holy-aura'],
  ])('%s lasts two halves, or the encounter', (spell, effect) => {
    const lasts = (face) => has(cast(spell, 'A', [face]).act('', END).act('', END).model('A'), effect);
    expect(has(cast(spell, 'A', [9]).act('', END).model('A'), effect)).toBe(true);
    expect([lasts(9), lasts(10)]).toEqual([false, true]);
  });
  it('ward, steel and hallow their targets', () => {
    const charged = (spell, enemy) => {
      const table = cast(spell, 'A', [9], enemy).act('', END);
      return { table, ...table.preview('B', charge(table, 'B', 'A')) };
    };
    expect(charged('shield-of-beset', orc()).strike.defence.dice).toBe(2);
    expect(charged('holy-aura', orc({ attributes: ['undead'] })).tests).toHaveLength(1);
    expect(charged('holy-aura', orc()).tests).toHaveLength(0);
    const { table } = charged('iron-will', orc({ attributes: ['fearsome'] }));
    expect(table.only('B', { type: 'move', path: charge(table, 'B', 'A').path }).model('A').shaken).toBeNull();
  });
  it.each([
    ['icy-breath', 7, [], 10],
    ['icy-breath', 10, [], 9],
    ['divine-radiance', 7, [], 10],
    ['divine-radiance', 7, ['undead'], 9],
    ['divine-radiance', 10, ['undead'], 8],
  ])('%s on a %i shakes even the indomitable %j', (spell, face, more, vit) => {
    expect(cast(spell, 'B', [face], orc({ attributes: ['indomitable', ...more] })).model('B')).toMatchObject({
      vit,
      shaken: 'fresh',
    });
  });
  it.each([
    [8, 7],
    [10, 4],
  ])('Wrath of Taranis on a %i', (face, vit) => {
    expect(cast('wrath-of-taranis', 'B', [face, 5, 5], orc({ gear: ['hauberk'] })).model('B').vit).toBe(vit);
  });
  it.each(['touch-of-belenos', 'laying-of-hands'])('%s heals a d5, or everything', (spell) => {
    const healed = (...faces) => {
      const table = field(caster(spell));
      table.model('A').vit = 1;
      return table.only('A', { type: 'cast', spell, target: 'A' }, ...faces).model('A').vit;
    };
    expect([healed(8, 3), healed(10)]).toEqual([3, 5]);
  });
  it('Rain of Svarog rolls once against all beneath it', () => {
    const table = field(caster('rain-of-svarog'), [orc(), orc({ name: 'D' }), orc({ name: 'E' })]);
    table.only('A', { type: 'cast', spell: 'rain-of-svarog', at: table.model('B').at }, 9, 5, 5, 3);
    expect(['B', 'D', 'E'].map((name) => table.model(name).vit)).toEqual([9, 8, 10]);
  });
  it('Teleport goes twice SPE, or anywhere', () => {
    const reaches = (face, squares) => {
      const table = cast('teleport', 'A', [face]);
      return !table.why('A', { type: 'teleport', to: table.model('A').at + squares });
    };
    expect([reaches(8, 10), reaches(8, 11), reaches(10, 25)]).toEqual([true, false, true]);
  });
  it('Master of Puppets borrows an enemy for the half, but not a leader', () => {
    const table = cast('master-of-puppets', 'B', [9], [orc(), orc({ name: 'D' })]);
    expect(table.only('B', { type: 'attack', target: 'D' }, 9, 5).model('D').vit).toBe(9);
    expect(table.act('', END, 10).model('B').side).toBe(1);
    expect(() => cast('master-of-puppets', 'B', [9], orc({ attributes: ['leader-ii'] }))).toThrow(/leader/);
  });
});

describe('items', () => {
  const owner = (...gear) => hero('knight', { gear, custom: true });
  const blow = (item, enemy = orc({ gear: ['brigandine'] }), more = {}) =>
    duel({ ...owner(item), ...more }, enemy).preview('A', HIT).strike;
  const worn = (...gear) => duel(owner(...gear)).model('A');
  const drunk = (item, enemy?) => field(owner('sword', item), enemy).act('A', { type: 'use', item });

  it.each(
    Object.entries({
      'great-weapon': 5,
      'war-axe': 4,
      hammer: 3,
      'bastard-sword': 3,
      halberd: 3,
      spear: 2,
      sword: 2,
      axe: 2,
      mace: 2,
      staff: 1,
      stiletto: 1,
      'crude-hammer': 2,
      'blade-of-defiance': 3,
    }),
  )('%s has damage %i', (item, rating) => expect(blow(item).rating).toBe(rating));
  it.each([
    ['short-bow', 2, 12],
    ['bow', 2, 21],
    ['long-bow', 3, 30],
    ['crossbow', 4, 30],
    ['sling', 2, 9],
    ['darts', 1, 6],
    ['bow-of-precision', 3, 30],
  ])('%s has damage %i to %i squares', (weapon, rating, range) => {
    const [table, shot] = [field(owner(weapon)), { type: 'shoot', target: 'B', weapon }];
    table.model('A').at -= 2;
    expect(table.apart(range).why('A', shot)).toBeUndefined();
    expect(table.preview('A', shot).strike.rating).toBe(rating);
    expect(table.apart(range + 1).why('A', shot)).toMatch(/range/);
  });
  it.each(
    Object.entries({
      shield: 1,
      'leather-jerkin': 1,
      hauberk: 2,
      brigandine: 3,
      'plate-armour': 4,
      'armour-of-invulnerability': 4,
    }),
  )('%s adds %i', (item, armour) => expect(armourOf(worn(item))).toBe(armour));
  it('changes the wearer', () => {
    expect([
      speedOf(worn('plate-armour')),
      speedOf(worn('boots-of-swift-moving')),
      mostVit(worn('gorget-of-vitality')),
    ]).toEqual([4, 7, 8]);
    expect([armourOf(worn('shield', 'halberd')), has(worn('ring-of-invisibility'), 'stealth')]).toEqual([0, true]);
  });
  it.each([
    ['helmet', [5], 'fresh'],
    ['helmet', [6], null],
    ['great-helm', [2], 'fresh'],
    ['great-helm', [3], null],
    ['helm-of-wardship', [], null],
  ])('%s on %j', (item, faces, shaken) => {
    expect(
      duel(owner('sword'), orc({ gear: [item] }))
        .only('A', HIT, 5, 5, ...faces)
        .model('B').shaken,
    ).toBe(shaken);
  });
  it('changes a blow', () => {
    expect(blow('rope').margin).toEqual([{ label: 'Fists', value: -1 }]);
    expect([blow('hammer'), blow('hammer-of-doom')].map(({ defence }) => sums(defence)['Armour pierced'])).toEqual([
      -1, -3,
    ]);
    expect(sums(blow('sword-of-sureness').attack)['Sword of Sureness']).toBe(1);
    expect(blow('great-axe-of-smiting')).toMatchObject({ rating: 5, margin: [{ value: 1 }] });
    expect(blow('sword', orc({ gear: ['blade-of-defiance'] })).defence.dice).toBe(2);
    expect(
      ['goblinoids', 'undead'].map((bane) => sums(blow('orc-undead-bane', orc(), { bane }).attack)['Orc/Undead Bane']),
    ).toEqual([1, undefined]);
    expect(duel(owner('axe-of-bloody-ruin')).only('A', HIT, 7, 5).model('B').vit).toBe(6);
  });
  it('changes a shot', () => {
    const { attack } = field(owner('bow-of-precision'), orc({ gear: ['cloak-of-shadows'] })).preview('A', {
      type: 'shoot',
      target: 'B',
      weapon: 'bow-of-precision',
    }).strike;
    expect(sums(attack)).toMatchObject({ 'Bow of Precision': 1, 'Cloak of Shadows': -1 });
  });
  it('changes casting', () => {
    const ICE = { type: 'cast', spell: 'icy-breath', target: 'B' };
    const table = field(caster('icy-breath', { gear: ['ring-of-casting', 'circlet-of-incantation'] }));
    expect(table.only('A', ICE, 6).only('A', ICE, 6).model('B').vit).toBe(9);
    expect(table.why('A', ICE)).toMatch(/already/);
    const learns = (who, item) => rooms(who).act('A', { type: 'attune', item, choice: 'teleport' }).model('A').sheet;
    expect(learns(hero('mage', { gear: ['scroll'] }), 'scroll')).toMatchObject({ gear: [], spells: { teleport: 3 } });
    expect(learns(hero('knight', { gear: ['bracelet-of-conjury'] }), 'bracelet-of-conjury').spells).toEqual({
      teleport: 3,
    });
  });
  it('helps an explorer', () => {
    const table = rooms(
      hero('ranger', { gear: ['map', 'torch', 'gloves-of-forewarning', 'crowbar'], advances: ['tracker'] }),
      [],
      {},
      'L',
    );
    expect(sums(table.preview('A', { type: 'search' }).tests[0])).toEqual({
      Map: 1,
      Torch: 1,
      Tracker: 1,
      'Gloves of Forewarning': 1,
    });
    expect(
      sums(table.act('A', { type: 'open', door: DOOR }).preview('A', { type: 'force', door: DOOR }).tests[0]).Crowbar,
    ).toBe(1);
    expect(rooms(owner('key-of-opening'), [], {}, 'L').act('A', { type: 'open', door: DOOR }).log()).toContain(
      'opens the door',
    );
    const thief = rooms(hero('thief', { gear: ['lock-pick-set'] }), [], {}, 'L').act('A', { type: 'open', door: DOOR });
    expect(thief.act('A', { type: 'pick', door: DOOR }, 1, 1).model('A').sheet.gear).toEqual([]);
  });
  it.each([
    ['healing-potion', { vit: 3 }],
    ['strong-healing-potion', { vit: 5 }],
    ['anti-venom', { venom: 0 }],
    ['potion-of-stealth', { hidden: true }],
  ])('%s', (item, after) => {
    const table = field(owner(item));
    Object.assign(table.model('A'), { vit: 1, venom: 3 });
    expect(table.act('A', { type: 'use', item }).model('A')).toMatchObject({ ...after, sheet: { gear: [] } });
  });
  it('works a potion’s effect', () => {
    const own = (table) => table.preview('A', charge(table));
    const theirs = (table) => table.act('', END).preview('B', charge(table, 'B', 'A')).strike;
    expect(speedOf(drunk('potion-of-swiftness').model('A'))).toBe(10);
    expect(sums(own(drunk('potion-of-strength')).strike.attack).Strength).toBe(2);
    expect(own(drunk('stout-porter', orc({ attributes: ['fearsome'] }))).tests).toEqual([]);
    expect(sums(theirs(drunk('potion-of-fortitude')).defence).Fortified).toBe(2);
    const tough = drunk('potion-of-toughness').act('', END);
    expect(tough.only('B', charge(tough, 'B', 'A'), 7, 5).model('A').shaken).toBeNull();
    expect(
      drunk('potion-of-arrow-turning', orc({ gear: ['bow'] }))
        .act('', END)
        .preview('B', { type: 'shoot', target: 'A', weapon: 'bow' }).chance,
    ).toBe(0);
    const holy = duel(owner('holy-water'), orc({ attributes: ['undead'] })).act('A', {
      type: 'use',
      item: 'holy-water',
    });
    expect(sums(holy.preview('A', HIT).strike.attack).Anointed).toBe(3);
  });
});
