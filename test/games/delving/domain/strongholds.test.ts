import { describe, expect, it } from 'vitest';
import { abilityOf } from '../../../../src/games/delving/characters/abilities.ts';
import { slay } from '../../../../src/games/delving/combat/harm.ts';
import { tiltOf } from '../../../../src/games/delving/combat/mounted.ts';
import { foesOf, worthOf } from '../../../../src/games/delving/index.ts';
import { liftCurse } from '../../../../src/games/delving/spells/families/life.ts';
import { retinueText } from '../../../../src/games/delving/strongholds/household.ts';
import { pointsFor } from '../../../../src/games/delving/strongholds/joust.ts';
import { editLand, landAt } from '../../../../src/games/delving/wilds/lands.ts';
import { fight } from '../kit.ts';
import { ABBOT, afield, ASHBY, eastBy, lairOf, LORD, MAGE, SPOT, triumph } from './kit.ts';

const seatOf = (calling, alignment = 'neutral', entourage = lairOf('ogre').band) => ({
  kind: 'stronghold',
  name: 'Crow Keep',
  resident: { name: 'Fulk', calling, alignment, level: 9 },
  entourage: { band: entourage },
  attendants: [{ calling: 'fighter', level: 5 }],
  soldiers: { kind: 'men', count: 30 },
});
const FED = { gear: ['iron-rations', 'large-sack'] };
const KNIGHT = { ...LORD, strength: 18, gear: ['helmet', 'lance'] };

function hailed(figures, calling, { alignment = 'neutral', haul = 0, purse = 0, about = {} } = {}) {
  const game = afield(figures, { 0: seatOf(calling, alignment), ...about }, purse);
  game.state.party.haul.gold = haul;
  game.rig('for the resident’s temper', 6);
  game.rig('for the toll', 3);
  game.act({ type: 'visit' });
  return Object.assign(game, {
    demand: () => game.view().question.demand,
    mood: () => game.state.domain.standings[SPOT]?.mood,
  });
}

describe('a stronghold’s scouts', () => {
  it.each([
    [2, 6],
    [1, 5],
    [0, 3],
  ])('spot a party %i hexes off on a %i', (hexes, needed) => {
    const spotted = [needed - 1, needed].map((face) => {
      const game = afield([LORD], { [1 + hexes]: seatOf('fighter') });
      game.rig('for the scouts', face);
      game.act({ type: 'travel', to: eastBy(1) });
      return game.view().question.kind === 'audience';
    });
    expect(spotted).toEqual([false, true]);
  });
});

describe('tolls', () => {
  it('are 1,000-4,000 gp from a fighter whose challenge is declined, out of the haul and then the purse', () => {
    const game = hailed([LORD], 'fighter', { haul: 500, purse: 4000 });
    expect(game.refusal({ type: 'tilt' })).toBe('Lord cannot joust without a helmet, a lance and a horse.');
    game.act({ type: 'decline-joust' });
    game.act({ type: 'pay-toll' });
    expect([game.state.party.haul.gold, game.state.party.gold, game.mood()]).toEqual([0, 1500, 'paid']);
    expect(hailed([MAGE], 'fighter').demand()).toEqual({ kind: 'toll', gold: 3000 });
  });

  it('are a magic-user’s pick of the party’s items, or else gold', () => {
    const game = hailed([{ ...LORD, items: ['sword-1', 'ring-of-protection'] }], 'magic-user');
    game.act({ type: 'pay-toll' });
    expect(game.named('Lord').items.flatMap(({ nature }) => nature?.id ?? [])).toEqual(['sword-1']);
    expect(hailed([MAGE], 'magic-user').demand()).toEqual({ kind: 'toll', gold: 3000 });
  });

  it.each([
    ['cleric', 'lawful', 900],
    ['anti-cleric', 'chaotic', 750],
  ])('are a share of the party’s wealth from a %s', (calling, alignment, left) => {
    const game = hailed([LORD], calling, { alignment, haul: 600 });
    expect(game.refusal({ type: 'plead' })).toMatch(/has the means/);
    game.state.party.haul = { ...game.state.party.haul, gold: 0, gems: [1000] };
    game.state.tasks = [];
    game.act({ type: 'visit' });
    game.act({ type: 'pay-toll' });
    expect(worthOf(game.state.party.haul)).toBe(left);
  });

  it('bring out the entourage and soldiers when they are defied', () => {
    const game = hailed([LORD], 'cleric', { alignment: 'lawful' });
    game.act({ type: 'defy' });
    expect(new Set(foesOf(game.state).map(({ kind }) => kind))).toEqual(new Set(['ogre', 'mercenary', 'human']));
    expect([game.view().encounter.reaction, game.mood()]).toEqual(['hostile', 'offended']);
  });
});

describe('a chaotic resident', () => {
  it('attacks the weak, and holds out against the strong', () => {
    const [weak, strong] = [1, 6].map((count) => {
      const game = afield([{ ...LORD, count }], { 0: seatOf('fighter', 'chaotic') });
      game.rig('for the resident’s temper', 1);
      game.act({ type: 'visit' });
      return game;
    });
    expect(weak.view().encounter.reaction).toBe('hostile');
    expect([strong.view().encounter, strong.journal()]).toEqual([undefined, expect.stringMatching(/bars its gates/)]);
  });
});

describe('quests', () => {
  function done(game) {
    game.act({ type: 'plead' });
    game.state.place.at = eastBy(2);
    game.act({ type: 'encamp', days: 1 });
    game.act({ type: 'visit' });
    triumph(game);
    return game;
  }
  const about = { 2: lairOf('gnoll') };

  it('from a cleric lead to a real lair, and earn a month’s hospitality', () => {
    const game = done(hailed([{ ...LORD, ...FED }], 'cleric', { alignment: 'lawful', about }));
    expect(game.journal()).toMatch(/Clear Crow Den, 12 miles east/);
    expect([game.mood(), game.named('Lord').conditions]).toEqual(['guest', []]);
    game.state.place.at = SPOT;
    game.act({ type: 'visit' });
    game.act({ type: 'bide', days: 90 });
    expect([game.events('lodged').at(-1).days, game.refusal({ type: 'bide', days: 1 })]).toEqual([
      30,
      'The party has outstayed its welcome.',
    ]);
  });

  it('from a magic-user cost the spoils', () => {
    const game = hailed([{ ...LORD, ...FED }], 'magic-user', { about, haul: 200 });
    game.rig('for the magic-user’s share', 1);
    expect(worthOf(done(game).state.party.haul)).toBe(100);
  });

  it('from an anti-cleric wrong a village, and curse one who dallies', () => {
    const game = hailed([{ ...LORD, ...FED }], 'anti-cleric', { alignment: 'chaotic', about: { 1: ASHBY } });
    game.act({ type: 'plead' });
    game.state.record.minute += 60 * 24 * 60;
    game.act({ type: 'encamp', days: 1 });
    expect(game.named('Lord').conditions).toMatchObject([{ id: 'on-a-quest', power: 1 }]);
    game.act({ type: 'travel', to: eastBy(1) });
    expect(game.named('Lord').conditions[0].power).toBeUndefined();
    game.act({ type: 'plunder' });
    expect([game.state.party.haul.gold, game.named('Lord').conditions]).toEqual([250, []]);
    expect(game.state.domain.grievances).toMatchObject([{ village: 'Ashby', owed: 500 }]);
  });

  it('stay marked on the map until they are done, and never lie where the party cannot walk', () => {
    const game = hailed([{ ...LORD, ...FED }], 'cleric', {
      alignment: 'lawful',
      about: { ...about, [-1]: lairOf('orc', 'High Rocks') },
    });
    editLand(game.state, eastBy(-1), { terrain: 'mountain' });
    game.act({ type: 'plead' });
    for (const hexes of [1, 2]) game.act({ type: 'travel', to: eastBy(hexes) });
    expect(game.view().wilds.leads).toMatchObject([{ kind: 'quest', at: eastBy(2) }]);
    game.act({ type: 'visit' });
    triumph(game);
    expect(game.view().wilds.leads.filter(({ at }) => at === eastBy(2))).toEqual([]);
  });
});

describe('a geas', () => {
  function overdue(...others) {
    const lord = { ...LORD, ...FED, strength: 12, charisma: 18 };
    const game = hailed([lord, ...others], 'magic-user', { about: { 6: lairOf('gnoll') } });
    game.act({ type: 'plead' });
    game.state.record.minute += 59 * 24 * 60;
    game.rig('for the geas', 4);
    return Object.assign(game, { lord: game.named('Lord'), strength: () => abilityOf(game.lord, 'strength') });
  }

  it('costs 1-6 strength for each day of dallying, stopping the party each time, and then kills', () => {
    const game = overdue(MAGE);
    const strengths = [1, 2].map(() => (game.act({ type: 'encamp', days: 5 }), game.strength()));
    expect(strengths).toEqual([8, 4]);
    game.act({ type: 'encamp', days: 1 });
    expect(game.lord.death.cause).toBe('a neglected geas');
  });

  it('takes no more once it is resumed, as the tactician knows, and gives all back when it is done', () => {
    const game = overdue();
    game.act({ type: 'encamp', days: 1 });
    game.playOn(() => game.state.encounter);
    expect([game.state.place.at, game.strength()]).toEqual([eastBy(6), 8]);
    triumph(game);
    expect(game.strength()).toBe(12);
  });

  it('gives one day’s warning, however long the stay', () => {
    const game = overdue();
    game.state.place = { kind: 'town', name: 'Ashby', at: SPOT };
    game.act({ type: 'lodge', days: 30 });
    expect(game.strength()).toBe(8);
  });

  it('yields to Dispel Evil, and not to Remove Curse', () => {
    const game = overdue({ ...ABBOT, alignment: 'lawful' });
    const abbot = game.named('Abbot');
    expect(liftCurse(game, game.lord)).toBe(false);
    abbot.casting.memorized = ['dispel-evil'];
    game.act({ type: 'use', figure: abbot.id, power: 'dispel-evil' });
    expect(game.lord.conditions).toEqual([]);
  });
});

describe('jousting', () => {
  const challenged = (horse = 'war-horse', alignment = 'neutral') =>
    hailed([KNIGHT, { name: 'Ember', monster: horse }], 'fighter', { alignment });
  const MISS = -20;

  it('scores every square of Table 2.10', () => {
    const BOOK = ['G G G G G B+U', 'G G G B B U', 'G G B B B U', 'G B B B B U', 'G B B B B U', 'B+U U U U U B+H'];
    const POINTS = { G: 0, B: 1, U: 10, 'B+U': 11, 'B+H': 3 };
    const faces = [1, 2, 3, 4, 5, 6];
    expect(faces.map((first) => faces.map((second) => pointsFor(tiltOf(first, second))))).toEqual(
      BOOK.map((row) => row.split(' ').map((result) => POINTS[result])),
    );
  });

  it.each([
    ['destrier', 8],
    ['war-horse', 6],
    ['riding-horse', 2],
    ['draft-horse', 2],
  ])('gives a %s +%i', (horse, value) => {
    expect(challenged(horse).view().question.tiltRoll.modifiers[0].value).toBe(value);
  });

  it('is won on points over three tilts, with the lesser die as damage, and wins hospitality', () => {
    const game = challenged();
    game.rig('for the loser’s honor', 2);
    game.rig('to hit', 20, 20, MISS, 20, MISS);
    game.act({ type: 'tilt' }, [2, 6, 5, 4]);
    game.act({ type: 'tilt' }, [6, 6]);
    expect([game.view().question.lists, game.named('Lord').hp]).toEqual([{ points: [10, 4], tilts: 2 }, 40]);
    game.act({ type: 'tilt' });
    expect(game.mood()).toBe('guest');
  });

  it('costs the horse of one who cannot go on, and kills only in war', () => {
    const [sport, war] = [
      ['neutral', 3],
      ['chaotic', 20],
    ].map(([alignment, hp]) => {
      const game = challenged('war-horse', alignment);
      game.named('Lord').hp = hp;
      game.rig('to hit', MISS, 20);
      game.act({ type: 'tilt' }, [5, 4]);
      return game;
    });
    expect([sport.named('Lord').hp, sport.named('Ember'), sport.mood()]).toEqual([1, undefined, 'paid']);
    expect(war.named('Lord').hp).toBe(11);
  });
});

describe('riders in a set fight', () => {
  function firstBlow(weapon, more) {
    const rider = { ...LORD, weapon, mount: 'riding-horse' };
    const game = fight([rider], [{ ...LORD, name: 'Foe' }], more);
    game.act({ type: 'fight-turn' });
    game.act({ type: 'fight-turn', intents: { [game.named('Foe').id]: { do: 'wait' } } });
    return game.events('attack')[0].modifiers.map(({ label, value }) => `${label} ${value}`);
  }

  it('have +4 in a lance charge and +2 with any other weapon, but nothing for a lance at a stand', () => {
    const blows = [firstBlow('lance', { start: undefined }), firstBlow('sword'), firstBlow('lance')];
    expect(blows).toEqual([['Lance charge 4'], ['Mounted against foot 2'], []]);
  });
});

describe('war on a stronghold', () => {
  it('is fought against its walls, and wins it with its land', () => {
    const game = afield([LORD], { 0: seatOf('magic-user'), 1: ASHBY });
    game.act({ type: 'storm' });
    expect(game.named('Fulk of Crow Keep').conditions).toContainEqual({ id: 'behind-walls', power: 3 });
    triumph(game);
    expect(game.state.domain.holdings).toMatchObject([
      { name: 'Crow Keep', built: { gatehouse: 1 }, villages: [{ name: 'Ashby' }] },
    ]);
  });

  function repulsed(game, action, ...slain) {
    game.act(action);
    for (const name of slain) slay(game, game.named(name), { cause: 'the test' });
    game.rig('to give chase', 1);
    game.act({ type: 'run' });
    return landAt(game.state, SPOT).landmark;
  }

  it('leaves its slain dead for the next assault, and a lieutenant in the resident’s place', () => {
    const game = afield([LORD], { 0: seatOf('magic-user', 'neutral', { ...lairOf('ogre').band, count: 3 }) });
    const left = repulsed(game, { type: 'storm' }, 'Ogre 2', 'Soldier 1', 'Soldier 12', 'Fulk of Crow Keep');
    expect(left).toMatchObject({ entourage: { band: { count: 2 } }, soldiers: { count: 28 }, attendants: [] });
    expect(left.resident.level).toBeLessThan(9);
    game.act({ type: 'storm' });
    expect(foesOf(game.state).filter(({ kind }) => kind === 'ogre')).toHaveLength(2);
  });

  it('counts the losses of a sortie too', () => {
    const left = repulsed(hailed([LORD], 'cleric', { alignment: 'lawful' }), { type: 'defy' }, 'Ogre', 'Fighter 1');
    expect([retinueText(left), left.soldiers.count, left.resident.name]).toEqual(['no retinue', 30, 'Fulk']);
  });

  it.each([
    ['spy', 3, /way into Crow Keep.*30 men/, 9],
    ['spy', 2, /is taken at Crow Keep/, 9],
    ['assassin', 4, /Fulk of Crow Keep is found dead/, expect.toSatisfy((level) => level < 9)],
  ])('can be begun by a %s who throws %i', (trade, face, report, level) => {
    const game = afield(
      [{ ...LORD, alignment: 'neutral' }],
      { 0: { ...ASHBY, kind: 'town' }, 1: seatOf('fighter') },
      50_000,
    );
    game.act({ type: 'visit' });
    game.rig('for the errand', face);
    game.act({ type: 'send-agent', specialist: game.engage(trade), at: eastBy(1) });
    game.act({ type: 'bide' });
    expect([game.journal(), landAt(game.state, eastBy(1)).landmark.resident.level]).toEqual([
      expect.stringMatching(report),
      level,
    ]);
  });
});
