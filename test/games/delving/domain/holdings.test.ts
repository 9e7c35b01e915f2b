import { describe, expect, it } from 'vitest';
import { slay } from '../../../../src/games/delving/combat/harm.ts';
import { STRUCTURES } from '../../../../src/games/delving/domain/index.ts';
import { foesOf, membersOf } from '../../../../src/games/delving/index.ts';
import { lookAbout } from '../../../../src/games/delving/wilds/bearings.ts';
import { goOutside } from '../../../../src/games/delving/wilds/journey.ts';
import { ABBOT, afield, ASHBY, eastBy, established, lairOf, landed, LORD, MAGE, triumph } from './kit.ts';

const entries = (game, pattern) =>
  game
    .events('ledger-entry')
    .filter(({ what }) => pattern.test(what))
    .map(({ gold }) => gold);

function goHome(game) {
  goOutside(game);
  game.state.place.at = game.holding.at;
  game.act({ type: 'visit' });
}

describe('claiming and clearing', () => {
  const claim = (game, name = 'Lord') => ({ type: 'claim', figure: game.id(name), name: 'Highgarth' });

  it('builds nothing until the monsters within three hexes are gone', () => {
    const game = afield(
      [LORD],
      { 1: ASHBY, 2: lairOf('elf', 'Elm Hollow'), 3: lairOf('ogre'), 4: lairOf('troll', 'Far Den') },
      50_000,
    );
    game.act(claim(game));
    const [holding] = game.state.domain.holdings;
    expect(holding).toMatchObject({ dens: [{ name: 'Crow Den' }], villages: [{ name: 'Ashby', people: 250 }] });
    const tower = { type: 'build', holding: holding.id, structure: 'round-tower', count: 1 };
    expect(game.refusal(tower)).toMatch(/cleared from within three hexes: Crow Den/);
    game.act({ type: 'scour', holding: holding.id });
    expect(foesOf(game.state)).toMatchObject([{ kind: 'ogre' }]);
    triumph(game);
    expect(game.refusal(tower)).toMatch(/without an engineer/);
    expect(game.refusal({ type: 'visit' })).toMatch(/no roof/);
    expect(game.state.party.gold).toBe(50_000);
  });

  it('needs the ruler’s leave below the 9th level, who will not be asked twice in a month', () => {
    const game = afield([{ ...LORD, level: 8, hp: 40, alignment: 'neutral' }]);
    game.act(claim(game), [4, 4]);
    expect(game.refusal(claim(game))).toMatch(/30 days/);
    game.state.domain.petitionIn = 0;
    game.act(claim(game), [4, 5]);
    expect(game.state.domain.holdings).toHaveLength(1);
  });

  it('refuses a village’s hex and land that is held already', () => {
    const village = afield([LORD], { 0: ASHBY });
    expect(village.refusal(claim(village))).toMatch(/Ashby is here/);
    const game = afield([LORD], { 3: { kind: 'stronghold', name: 'Crow Keep' } });
    game.act(claim(game));
    expect([game.state.domain.holdings, game.refusal(claim(game))]).toEqual([[], 'This land belongs to Crow Keep.']);
  });

  it('has the tactician claim and clear land at name level', () => {
    const game = afield([LORD], { 2: lairOf('orc') }, 50_000);
    game.playOn(() => game.state.domain.holdings[0]?.dens.length === 0);
    expect(game.state.record.slain).toEqual({ orc: 1 });
  });
});

describe('building', () => {
  // prettier-ignore
  const BOOK = {
    barbette: 1000, barbican: 14_000, bastion: 3000, 'stone-building': 2500, 'wooden-building': 500, 'curtain-wall': 3500,
    ditch: 500, gatehouse: 9000, keep: 80_000, palisade: 500, rampart: 500, 'round-tower': 10_000, 'small-tower': 5000,
    'square-tower': 4000,
    'arrow-slit': 10, 'battering-ram': 1000, 'heavy-catapult': 400, 'light-catapult': 300, cauldron: 50, 'iron-door': 50,
    'reinforced-door': 20, 'wooden-door': 10, drawbridge: 2000, portcullis: 2000, 'siege-tower': 2000, 'stone-stairs': 90,
    'wooden-stairs': 30, window: 10,
  };

  it('charges what Tables 2.26 and 2.27 do, for everything in them', () => {
    const game = landed();
    game.holding.built = { keep: 1, ditch: 1, rampart: 1 };
    const charged = STRUCTURES.map(({ id }) => {
      const before = game.state.party.gold;
      game.act(game.order(id));
      game.holding.orders = [];
      return [id, before - game.state.party.gold];
    });
    expect(Object.fromEntries(charged)).toEqual(BOOK);
  });

  it('halves a ditch with its rampart, and everything for a cleric of the 9th level', () => {
    const game = landed();
    for (const id of ['ditch', 'rampart']) game.act(game.order(id, 2));
    expect(game.spent()).toBe(1000);
    const abbey = landed([ABBOT]);
    abbey.act(abbey.order('keep'));
    expect(abbey.spent()).toBe(40_000);
  });

  it('refuses the impossible with its reason', () => {
    const game = landed([LORD], 5000);
    expect(['keep', 'drawbridge', 'window', 'moon'].map((id) => game.refusal(game.order(id)))).toEqual([
      'That costs 80,000 gp, and the purse holds 4,400.',
      'Highgarth needs a ditch before it can have any drawbridge.',
      'Highgarth needs a wall or a building before it can have any window.',
      'No engineer knows how to build that.',
    ]);
  });

  it('goes on by the calendar, faster with two engineers and not at all with none', () => {
    const game = landed();
    game.act(game.order('round-tower'));
    game.act({ type: 'bide', days: 4 });
    game.act({ type: 'pay-off', specialist: game.engineer });
    game.act({ type: 'lodge', days: 10 });
    expect(game.holding.orders).toMatchObject([{ left: 16 }]);
    game.engage('engineer');
    game.engage('engineer');
    game.act({ type: 'bide' });
    expect([game.events('lodged').at(-1).days, game.holding.built]).toEqual([8, { 'round-tower': 1 }]);
  });
});

describe('ruling', () => {
  it('is graded by its taxes, when they are the goal', () => {
    const game = established();
    game.state.campaign = { ...game.state.campaign, goal: { taxes: 200 } };
    game.act({ type: 'bide', days: 30 });
    expect(game.next().grade).toBe('300 gp in taxes by day 31');
  });

  it.each([
    ['a fighter', LORD, { footman: 20 }, [300]],
    ['a cleric', ABBOT, {}, [600]],
    ['a lord of the 8th level', { ...LORD, level: 8, hp: 40 }, { footman: 20 }, []],
    ['a lord with no patrol', LORD, { footman: 19 }, []],
  ])('collects a month’s taxes from 300 people for %s', (_, lord, garrison, taxes) => {
    const game = established([lord], garrison);
    game.act({ type: 'lodge', days: 30 });
    expect(entries(game, /^Taxes/)).toEqual(taxes);
  });

  it.each([
    ['cleric', 'dervish'],
    ['anti-cleric', 'zealot'],
  ])('brings a %s 50-300 unpaid followers, once', (calling, troop) => {
    const game = established([{ ...ABBOT, class: calling }], {});
    game.rig('for followers', 6);
    game.act({ type: 'lodge', days: 60 });
    expect([game.holding.garrison, entries(game, /garrison/)]).toEqual([{ [troop]: 300 }, []]);
  });

  it('pays mercenaries by Table 1.14, loses those it cannot pay, and draws settlers while they stay', () => {
    const game = established([LORD], {});
    game.act({ type: 'garrison', holding: game.holding.id, troop: 'armored-horseman', count: 100 });
    game.act({ type: 'lodge', days: 30 });
    expect(entries(game, /garrison/)).toEqual([-1800]);
    expect(game.holding.villages[0].people).toBeGreaterThan(100);
    game.state.party.gold = 0;
    game.act({ type: 'lodge', days: 30 });
    expect(game.holding.garrison).toEqual({});
  });

  it('banks treasure and charges no upkeep under the lord’s own roof', () => {
    const game = established();
    game.state.party.haul.gold = 100;
    const before = game.state.party.gold;
    goHome(game);
    game.act({ type: 'bide', days: 10 });
    expect([game.state.place.kind, game.state.party.gold]).toEqual(['stronghold', before + 100]);
    game.act({ type: 'leave-town' });
    expect(game.state.place).toEqual({ kind: 'wilds', at: game.holding.at });
  });

  it('sends a party with no hero left alive back to town, where more can be rolled', () => {
    const game = established();
    goHome(game);
    slay(game, game.named('Lord'), { cause: 'the test' });
    game.act({ type: 'bide', days: 1 });
    expect(game.refusal({ type: 'roll-party' })).toBeUndefined();
  });

  it('passes to the greatest hero left when its lord is lost', () => {
    const game = established([LORD, MAGE]);
    slay(game, game.named('Lord'), { cause: 'the test' });
    game.act({ type: 'leave-town' });
    game.rig('for wandering monsters', 1);
    game.act({ type: 'encamp', days: 1 });
    expect(game.holding.lord).toBe(game.id('Mage'));
  });
});

describe('raids', () => {
  it('sack a holding that has no garrison, and are never foretold', () => {
    const game = established([LORD], {});
    game.holding.raidIn = 3;
    expect(game.view().domain.holdings[0].raidIn).toBeUndefined();
    game.act({ type: 'lodge', days: 3 });
    expect(game.holding.villages.map(({ people }) => people)).toEqual([90, 180]);
  });

  it('are fought out by the garrison while the party is away, and its dead are struck off', () => {
    const game = established([LORD], { 'armored-footman': 45 });
    for (let raid = 0; raid < 3; raid++) {
      game.holding.raidIn = 1;
      game.act({ type: 'lodge', days: 1 });
    }
    const tolls = [...game.journal().matchAll(/losing (\d+) soldiers? and slaying (\d+)/g)];
    const sum = (column) => tolls.reduce((total, toll) => total + Number(toll[column]), 0);
    expect(game.holding.garrison['armored-footman'] ?? 0).toBe(45 - sum(1));
    expect(sum(2)).toBeGreaterThan(0);
    expect(game.events('attack')).toEqual([]);
  });

  it('cut short a stay at home, and are fought at the table from behind the walls', () => {
    const game = established();
    game.holding.built['light-catapult'] = 1;
    goHome(game);
    game.holding.raidIn = 5;
    game.act({ type: 'bide', days: 30 });
    expect(game.events('lodged').at(-1).days).toBe(5);
    expect(game.events('engine-shot')).toHaveLength(1);
    expect([membersOf(game.state).length, game.holding.garrison.footman]).toEqual([9, 12]);
    expect(game.named('Lord').conditions).toEqual([{ id: 'behind-walls', power: 3 }]);
    slay(game, membersOf(game.state).at(-1), { cause: 'the test' });
    triumph(game);
    expect([membersOf(game.state).length, game.holding.garrison.footman]).toEqual([1, 19]);
    expect([game.state.place.kind, game.named('Lord').conditions]).toEqual(['stronghold', []]);
  });
});

describe('angry villagers', () => {
  function overtaxed() {
    const game = established();
    game.act({ type: 'levy', holding: game.holding.id });
    game.act({ type: 'bide', days: 30 });
    return game;
  }
  const cure = (game) => ({ type: 'temple', member: game.id('Lord'), service: 'cure-wounds' });

  it('go to the church, then find a hero, and then rise', () => {
    const game = overtaxed();
    expect(game.refusal(cure(game))).toMatch(/until amends are made to Highgarth/);
    game.act({ type: 'bide', days: 30 });
    expect(foesOf(game.state)[0]).toMatchObject({ alignment: 'lawful', careers: [{ class: 'fighter', level: 9 }] });
    triumph(game);
    game.act({ type: 'bide', days: 30 });
    expect(game.view().encounter.name).toMatch(/^\d+ villagers of Highgarth/);
    triumph(game);
    expect([game.state.place.kind, game.state.domain.grievances]).toEqual(['town', []]);
  });

  it('are content with twice what was taken', () => {
    const game = overtaxed();
    game.act({ type: 'make-amends', village: 'Highgarth' });
    expect([entries(game, /levy|Amends/), game.state.domain.grievances]).toEqual([[300, -600], []]);
  });
});

describe('the artifact', () => {
  function found(alignment) {
    const game = afield([{ ...LORD, hp: 63, alignment, gear: Array(3).fill('iron-rations') }], {}, 5000);
    game.state.domain.specialists.push({ id: 's', name: 'Sage', trade: 'sage', paidFor: 1 });
    game.act({ type: 'encamp', days: 1 });
    game.state.place.at = game.view().wilds.leads.find(({ kind }) => kind === 'treasure').at;
    game.act({ type: 'dig' });
    triumph(game);
    game.act({ type: 'dig' });
    const item = game.named('Lord').items.find(({ nature }) => nature?.artifact);
    game.act(
      { type: 'equip', figure: game.id('Lord'), item: item.id, on: true },
      item.nature.alignment === alignment ? [] : [2],
    );
    return { game, item };
  }

  it('is traced by a sage, serves its own alignment, smites any other, and has one way of destruction', () => {
    const bearers = ['lawful', 'neutral', 'chaotic'].map(found);
    expect(new Set(bearers.map(({ item }) => item.name)).size).toBe(1);
    const fates = bearers.map(({ game, item }) => `${game.named('Lord').hp} ${item.inUse}`);
    expect(fates.toSorted()).toEqual(['43 undefined', '43 undefined', '63 true']);
    const [{ game, item }] = bearers;
    const { baneAt } = game.state.domain.artifact;
    lookAbout(game, [baneAt]);
    expect(game.view().wilds.leads).toContainEqual(expect.objectContaining({ at: baneAt, kind: 'quest' }));
    game.state.place.at = eastBy(1);
    expect(game.refusal({ type: 'unmake' })).toMatch(/only one place/);
    game.act({ type: 'seek-other-world' });
    expect(game.view(1).question).toMatchObject({ kind: 'ruling', likelihood: 'likely' });
    game.act({ type: 'rule' });
    game.state.place.at = game.state.domain.artifact.baneAt;
    game.act({ type: 'unmake' });
    expect(game.named('Lord').items).not.toContain(item);
  });
});

describe('improvements', () => {
  const invest = ({ holding }, sort, gold = 10_000) => ({ type: 'invest', holding: holding.id, sort, gold });
  const people = ({ holding }) => holding.villages.map((village) => village.people);

  it('are paid for, and draw settlers if the referee says that they thrive', () => {
    const game = established();
    game.act(invest(game, 'inn'));
    expect(game.view(1).question).toMatchObject({ kind: 'ruling', likelihood: 'likely' });
    game.act({ type: 'rule', answer: true });
    expect(people(game)).toEqual([400, 300]);
    game.act(invest(game, 'inn'));
    expect(game.view(1).question.likelihood).toBe('unlikely');
    game.act({ type: 'rule', answer: false });
    expect([people(game), game.spent()]).toEqual([[400, 300], 20_000]);
    game.act(invest(game, 'road'));
    game.act({ type: 'rule', answer: true });
    expect(people(game)).toEqual([400, 400, 300]);
  });

  it('are refused without a stronghold, an engineer for a bridge, or enough gold', () => {
    const [bare, game] = [landed(), established([LORD], {}, 3000)];
    expect(bare.refusal(invest(bare, 'inn'))).toMatch(/until a tower/);
    expect(game.refusal(invest(game, 'bridge', 500))).toBe('Bridges need an engineer.');
    expect(game.refusal(invest(game, 'inn', 499))).toMatch(/Less than 500/);
    expect(game.refusal(invest(game, 'inn'))).toMatch(/purse/);
  });
});

it('has the steward take the party home to wait for its taxes', () => {
  const game = established([{ ...LORD, gear: ['iron-rations'] }]);
  game.state.campaign = { ...game.state.campaign, goal: { taxes: 5000 } };
  game.rig('for wandering monsters', 1);
  game.rig('for the scouts', 1);
  game.playOn(() => game.state.place.kind === 'stronghold' || game.state.record.minute > 20 * 1440);
  expect(game.state.place).toMatchObject({ kind: 'stronghold', holding: game.holding.id });
});

it('leaves raiders to the garrison when the party takes shelter', () => {
  const game = established();
  goHome(game);
  game.holding.raidIn = 1;
  game.rig('for the distance', 6);
  game.act({ type: 'bide', days: 1 });
  game.act({ type: 'run' });
  expect(game.events('chase')).toMatchObject([{ how: 'sheltered' }]);
  expect(game.journal()).toMatch(/fell on Highgarth\. The garrison/);
  expect(game.state.place.kind).toBe('stronghold');
});
