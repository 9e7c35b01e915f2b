import { describe, expect, it } from 'vitest';
import { seenItem } from '../../../../src/games/delving/treasure/nature.ts';
import { battle, blow, count, damage, inTown, isDead, isOut, isWarded, toeToToe, toHit, underground } from './bench.ts';
import { fight } from '../kit.ts';
import { drain } from '../../../../src/games/delving/monsters/traits/touches.ts';
import { abilityOf } from '../../../../src/games/delving/characters/abilities.ts';
import { armorClassOf, equip, speedOf } from '../../../../src/games/delving/characters/gear.ts';
import { damageAfterDefenses, harm } from '../../../../src/games/delving/combat/harm.ts';
import { savingThrow } from '../../../../src/games/delving/combat/saves.ts';
import { passTime } from '../../../../src/games/delving/engine/time.ts';
import { delving } from '../../../../src/games/delving/index.ts';
import { effectsOn, has } from '../../../../src/games/delving/model/effect.ts';
import { magicOptions } from '../../../../src/games/delving/spells/options.ts';
import { useRefusal } from '../../../../src/games/delving/spells/use.ts';

type Case = (id: string) => void;
const CLERIC = { class: 'cleric' };

/** The guard's bonuses to hit and to damage against a foe. */
const arm =
  (hit, plus, foe = 'ogre', nature = {}, alignment = 'lawful'): Case =>
  (id) => {
    const game = battle(foe);
    game.guard.alignment = alignment;
    const item = game.wear(id, game.guard, { alignment: undefined, ...nature });
    if (item.gear === 'hand-axe') item.gear = 'battle-axe';
    const more = id.startsWith('arrows') ? { weapon: undefined, ammunition: item } : { weapon: item };
    expect([toHit(game, game.guard, game.foe, more), damage(game.guard, game.foe, more).plus]).toEqual([hit, plus]);
  };
const worn =
  (check, setUp = () => battle('ogre')): Case =>
  (id) => {
    const game = setUp();
    check(game, game.wear(id));
  };
const guards = (plus): Case => worn((game) => expect(toHit(game, game.foe, game.me)).toBe(-plus));
const flags = (flag): Case => worn(({ me }) => expect(has(me, flag)).toBe(true));
const floats: Case = worn(({ foe, me }) => expect(isWarded(foe, me)).toBe(true), battle);
const smites: Case = worn(({ me, foe }) => expect(damage(me, foe).dice).toBe(2));
const used =
  (setUp, power, aim, check, faces: number[] = [], choice?, nature?): Case =>
  (id) => {
    const game = setUp();
    check(game, game.invoke(id, power ?? id, aim && game[aim], faces, choice, nature));
  };
const drunk = (check, faces: number[] = [], choice?): Case =>
  used(
    () => battle('ogre'),
    undefined,
    undefined,
    (game, potion) => {
      expect(game.me.items).not.toContain(potion);
      check(game);
    },
    faces,
    choice,
  );
const masters = (foe, faces, expected, power?, nature?): Case =>
  used(
    () => battle(foe, 5),
    power,
    'foe',
    ({ foes }) => expect(count(foes, ({ side }) => side === 0)).toBe(expected),
    faces,
    undefined,
    nature,
  );
const detects = (power, mark, faces: number[] = []): Case =>
  used(underground, power, undefined, (game) => expect(game.marks()).toContain(mark), faces);
const wounds = (power, faces, hp): Case =>
  used(
    () => battle('ogre', 1, {}, 40),
    power,
    'foe',
    ({ foe }) => expect(30 - foe.hp).toBe(hp),
    faces,
  );
const routs = (power, faces: number[] = []): Case =>
  used(battle, power, 'foe', ({ foe }) => expect(foe.status).toBe('gone'), faces);
const calls = (power, kind): Case =>
  used(battle, power, undefined, ({ state }) =>
    expect(Object.values(state.creatures).at(-1)).toMatchObject({ kind: expect.stringContaining(kind), side: 0 }),
  );
const wardsOff = (foe): Case =>
  used(
    () => battle(foe),
    undefined,
    'foe',
    (game) =>
      expect(
        effectsOn(game.foe).some((active) => active.hooks.balks?.(active, blow(game.foe, game.guard), game.state)),
      ).toBe(true),
  );
const heals = (faces, hp, power?, more?): Case =>
  used(
    () => {
      const game = inTown(more);
      game.guard.hp = 1;
      return game;
    },
    power,
    'guard',
    ({ guard }) => expect(guard.hp).toBe(1 + hp),
    faces,
  );
const resistsFire = ({ me }) => {
  expect(damageAfterDefenses(me, 9, { cause: '', element: 'fire' })).toBe(0);
  expect(damageAfterDefenses(me, 20, { cause: '', element: 'fire', magical: true, dice: 6 })).toBe(14);
};
const hit = (game, attacker, margin = 0) =>
  effectsOn(attacker).forEach((active) =>
    active.hooks.onHit?.(game, active, blow(attacker, game.foe), { face: 15, margin }),
  );
const scroll: Case = used(
  () => battle('ogre', 1, {}, 60),
  'fireball',
  'foe',
  ({ foe }) => expect(foe.hp).toBe(25),
  [1, 1, 1, 1, 1, 2],
  undefined,
  { list: 'magic-user', spells: ['fireball'] },
);
const book =
  (spell): Case =>
  (id) => {
    const game = inTown();
    const prepare = { type: 'prepare', figure: game.me.id, spells: [spell] };
    game.me.items = [];
    expect(game.refusal(prepare)).toMatch(/no book/);
    const { nature } = game.give(id, game.me, { list: 'magic-user' });
    nature.levels = [1, 2, 3, 4, 5, 6].slice(0, Number(id.at(-9)));
    game.act(prepare);
    expect(game.me.casting.memorized).toContain(spell);
  };

const CASES: Record<string, Case> = {
  'shield-1': guards(1),
  'shield-2': guards(2),
  'shield-3': guards(3),
  'plate-armor-1': guards(1),
  'plate-armor-2': guards(2),
  'arrows-or-bolts-1': arm(1, 1),
  'arrows-or-bolts-2': arm(2, 2),
  'axe-1': arm(1, 1),
  'axe-2': arm(2, 2),
  'bow-1': arm(1, 0),
  'dagger-1-2-vs-goblins-and-hobgoblins': arm(2, 0, 'hobgoblin'),
  'dagger-1-2-vs-kobolds-and-lizard-men': arm(2, 0, 'lizardman'),
  'dagger-1-2-vs-orcs-and-gnolls': arm(2, 0, 'gnoll'),
  'dagger-1-3-vs-men': arm(3, 0, 'bandit'),
  'flail-1': arm(0, 1),
  'mace-1': arm(0, 1),
  'mace-2': arm(0, 2),
  'morning-star-1': arm(0, 1),
  'short-sword-1': arm(1, 0),
  'short-sword-1-3-vs-man-types': arm(3, 0, 'orc'),
  'spear-1': arm(1, 0),
  'spear-2': arm(2, 0),
  'spear-3': arm(3, 0),
  'war-hammer-1': arm(0, 1),
  'war-hammer-2': arm(0, 2),
  'war-hammer-3': worn(
    ({ me, foe }) => expect(damage(Object.assign(me, { kind: 'dwarf' }), foe)).toEqual({ dice: 2, plus: 3 }),
    () => battle('hill-giant'),
  ),
  'sword-2-cursed': arm(-2, 0),
  'sword-1': arm(1, 1),
  'sword-2': arm(2, 2),
  'sword-3': arm(3, 3),
  'sword-1-2-vs-man-types': arm(2, 2, 'elf', { quarry: 'elves' }),
  'sword-1-2-vs-lycanthropes': arm(2, 2, 'werewolf'),
  'sword-1-2-vs-enchanted': arm(2, 2, 'titan'),
  'sword-1-3-vs-giants': arm(3, 3, 'hill-giant'),
  'sword-1-3-vs-golems': arm(3, 3, 'flesh-golem'),
  'sword-1-3-vs-regenerating': arm(3, 3, 'troll'),
  'sword-1-3-vs-dragons': arm(3, 3, 'young-red-dragon', { quarry: 'red dragons' }),
  'sword-1-flametongue': arm(1, 3, 'mummy'),
  'sword-1-frostbrand': arm(1, 3, 'fire-giant'),
  'sword-2-holy': arm(4, 4),
  'sword-2-unholy': arm(4, 4, 'unicorn', {}, 'chaotic'),
  'sword-2-vorpal': worn((game) => {
    game.load(2);
    hit(game, game.me, 4);
    expect(isDead(game.foe)).toBe(true);
  }, battle),
  'potion-of-abbreviation': drunk((game) => expect(toHit(game, game.foe, game.me)).toBe(-4)),
  'potion-of-exaggeration': drunk(({ me, foe }) => expect(damage(me, foe).dice).toBe(2)),
  'potion-of-giants-strength': drunk(({ me, foe }) => expect(damage(me, foe).dice).toBe(2)),
  'potion-of-animal-mastery': masters('bear', [3], 3),
  'potion-of-dragon-mastery': masters('red-dragon', [1, 2, 2, 20], 2, undefined, { quarry: 'red dragons' }),
  'potion-of-giant-mastery': masters('hill-giant', [1, 2, 2, 2, 2], 4, undefined, { quarry: 'hill giants' }),
  'potion-of-mastery-over-men': masters('bandit', [1, 1, 1, 2, 20], 1),
  'potion-of-plant-mastery': masters('gray-ooze', [2], 2),
  'potion-of-undead-mastery': masters('ghoul', [1, 2], 3),
  'potion-of-curing': heals([3], 4),
  'potion-of-extra-curing': heals([3, 3, 3], 12),
  'potion-of-deception': used(
    battle,
    'potion-of-inviolability',
    undefined,
    ({ me }) => expect(me.conditions).toEqual([]),
    [],
    undefined,
    { seems: 'potion-of-inviolability' },
  ),
  'potion-of-flight': drunk(({ me }) => expect(has(me, 'flying')).toBe(true)),
  'potion-of-gaseous-form': drunk(({ me, foe }) => expect(isWarded(foe, me)).toBe(true)),
  'potion-of-haste': drunk(({ me }) => expect(speedOf(me)).toBe(24)),
  'potion-of-heroism': used(
    () => battle('ogre', 1, { class: 'fighter', level: 3 }),
    undefined,
    undefined,
    (game) => {
      expect(game.me).toMatchObject({ careers: [{ level: 6 }], hitDice: { dice: 6 }, maxHp: 36 });
      passTime(game, 120);
      expect(game.me).toMatchObject({ careers: [{ level: 3 }], hitDice: { dice: 3 }, maxHp: 30 });
    },
    [2, 2, 2],
  ),
  'potion-of-inviolability': used(battle, undefined, undefined, ({ me, foe }) =>
    expect(damageAfterDefenses(me, 6, { cause: '', blow: blow(foe, me) })).toBe(0),
  ),
  'potion-of-invisibility': drunk((game) => expect(toHit(game, game.foe, game.me)).toBeLessThan(0)),
  'potion-of-poison': drunk(({ me }) => expect(isDead(me)).toBe(true), [2]),
  'potion-of-polymorph': drunk(({ me }) => expect(armorClassOf(me)).toBe(6), [], 'tiger'),
  'potion-of-resistance-to-fire': drunk(resistsFire),
  'potion-of-sixth-sense': detects(undefined, 'noise'),
  'potion-of-treasure-detection': detects(undefined, 'treasure'),
  'potion-of-x-ray-vision': detects(undefined, 'trap'),
  'potion-of-water-breathing': drunk(({ me }) => expect(has(me, 'breathes-water')).toBe(true)),
  'potion-of-weightlessness': used(battle, undefined, undefined, ({ me, foe }) => expect(isWarded(foe, me)).toBe(true)),
  'potion-of-youthfulness': drunk(({ me }) => expect(me.aged).toBe(-10)),
  'ring-of-animal-mastery': masters('bear', [3], 3, 'animal-mastery'),
  'ring-of-mastery-over-men': masters('bandit', [1, 1, 2, 20], 1, 'mastery-over-men'),
  'ring-of-darkvision': flags('darkvision'),
  'ring-of-deception'(id) {
    const game = inTown();
    game.wear(id, game.me, { seems: 'ring-of-protection' });
    expect(game.view().creatures[game.me.id].items.at(-1).nature).toEqual({
      id: 'ring-of-protection',
      name: 'Ring of Protection',
    });
    game.load(6);
    expect(savingThrow(game, game.me, { save: 'poison' })).toBe(false);
  },
  'ring-of-invisibility': worn(({ me }) => expect(has(me, 'invisible')).toBe(true), inTown),
  'cloak-of-elvenkind': worn(({ me }) => expect(has(me, 'invisible')).toBe(true), inTown),
  'ring-of-protection': guards(2),
  'cloak-of-displacement': guards(2),
  'ring-of-regeneration': worn((game) => {
    game.load(1);
    harm(game, game.me, 99, { cause: 'a test' });
    passTime(game, 3);
    expect(game.me).toMatchObject({ status: 'alive', hp: 4 });
  }),
  'ring-of-resistance-to-fire': worn(resistsFire),
  'ring-of-spell-storing'(id) {
    const game = inTown({ spells: ['light'] });
    const ring = game.wear(id, game.me, { list: 'magic-user', room: 2, spells: [] });
    game.use({ power: 'store-spell', item: ring.id, choice: 'light' });
    game.use({ power: 'light', item: ring.id });
    expect([game.me.casting.memorized.includes('light'), game.me.conditions.length]).toEqual([false, 1]);
  },
  'ring-of-spell-turning': worn(
    (game) => {
      game.use({ power: 'charm-person', target: game.me.id }, [8, 2], game.foe);
      expect([game.me.side, game.foe.side]).toEqual([0, 0]);
    },
    () => battle({ class: 'magic-user', spells: ['charm-person'] }),
  ),
  'ring-of-telekinesis': used(battle, 'telekinesis', 'foe', ({ foe }) => expect(isOut(foe)).toBe(true), [2]),
  'ring-of-the-djinn': calls('call-djinni', 'djinni'),
  'ring-of-water-walking': flags('walks-on-water'),
  'ring-of-weariness': worn((game, ring) => {
    expect(abilityOf(game.me, 'strength')).toBe(5);
    expect(game.refusal({ type: 'equip', figure: game.me.id, item: ring.id, on: false })).toBeDefined();
  }, inTown),
  'ring-of-wishes': used(
    inTown,
    'wish',
    undefined,
    (game, ring) => {
      game.act({ type: 'rule', answer: true });
      expect([game.guard.abilities.strength, ring.nature.charges]).toEqual([11, 2]);
    },
    [],
    'I wish Guard had more strength',
    { charges: 3 },
  ),
  'ring-of-x-ray-vision': detects('x-ray-vision', 'trap'),
  'amulet-of-proof-against-detection': worn(
    (game) => {
      game.cast('invisibility', game.me);
      game.use({ power: 'detect-invisibility' }, [], game.foe);
      expect(useRefusal(game.view(1), game.foe, { power: 'charm-person', target: game.me.id })).toMatch(/cannot see/);
    },
    () => battle({ class: 'magic-user', level: 3, spells: ['charm-person', 'detect-invisibility'] }),
  ),
  'bag-of-holding': worn(({ me }) => expect(effectsOn(me).map(({ hooks }) => hooks.holds)).toContain(450)),
  'boots-of-elvenkind': flags('silent'),
  'boots-of-levitation': floats,
  'boots-of-speed': worn(({ me }) => expect(speedOf(me)).toBe(24)),
  'boots-of-striding-and-springing': flags('tireless'),
  'crystal-ball': detects('scry', 'noise'),
  'drums-of-panic': routs('panic'),
  'efreeti-bottle': calls('free-efreeti', 'efreeti'),
  'flying-broomstick': floats,
  'flying-carpet': floats,
  'gauntlets-of-ogre-power': worn(({ me, foe }) => expect(damage(me, foe).plus).toBe(2)),
  'girdle-of-giants-might': smites,
  'helm-of-alignment-change': worn(
    ({ me }) => expect(me.alignment).toBe('chaotic'),
    () => inTown(CLERIC),
  ),
  'helm-of-comprehending-languages-and-magic': worn((game) => {
    const writing = game.give('scroll-1-spell', game.me, { unread: true });
    game.use({ power: 'decipher', item: writing.id });
    expect(writing.nature.unread).toBeUndefined();
  }, inTown),
  'helm-of-telepathy': routs('suggestion', [3, 4]),
  'helm-of-teleportation': used(underground, 'teleport', undefined, (game) =>
    expect((game.settle(), game.state.place.kind)).toBe('town'),
  ),
  'horn-of-blasting': wounds('horn-blast', [3, 4], 7),
  'medallion-of-thoughts': detects('hear-thoughts', 'noise', [2]),
  'mirror-of-life-trapping': used(
    () => toeToToe('wight'),
    'trap-life',
    'foe',
    (game, mirror) => {
      expect(game.foe.status).toBe('gone');
      expect(seenItem(mirror).nature.prisoners).toMatchObject([{ name: 'Wight', hp: 1 }]);
      game.use({ power: 'free-prisoner', item: mirror.id, choice: '0' });
      expect(Object.values(game.state.creatures).at(-1)).toMatchObject({ kind: 'wight', side: 0, status: 'alive' });
    },
    [2],
  ),
  'object-of-commanding-elementals': calls('command-elemental', 'elemental'),
  'scarab-of-protection'(id) {
    const game = battle();
    game.wear(id, game.me, { charges: 1 });
    for (const level of [12, 11]) {
      drain(game, game.foe, game.me, 1);
      expect(game.me.careers[0].level).toBe(level);
    }
  },
  'scroll-cursed'(id) {
    const game = inTown();
    game.use({ power: 'try-item', item: game.give(id, game.me, {}, false).id }, [4, 5]);
    expect([has(game.me, 'blind'), has(game.guard, 'blind')]).toEqual([true, true]);
  },
  'scroll-1-spell': scroll,
  'scroll-2-spells': scroll,
  'scroll-3-spells': scroll,
  'spell-book-1st-2nd-level': book('knock'),
  'spell-book-1st-4th-level': book('witch-eye'),
  'spell-book-1st-6th-level': book('geas'),
  'ward-against-elementals': wardsOff('fire-elemental'),
  'ward-against-lycanthropes': wardsOff('werewolf'),
  'ward-against-golems': wardsOff('flesh-golem'),
  'ward-against-undead': wardsOff('wight'),
  'ward-against-magic': used(battle, undefined, undefined, ({ guard }) => expect(has(guard, 'anti-magic')).toBe(true)),
  'serpent-staff': worn(
    (game) => expect((hit(game, game.me), isOut(game.foe))).toBe(true),
    () => battle('orc', 1, CLERIC),
  ),
  'staff-of-healing': heals([3], 4, 'healing-touch', CLERIC),
  'staff-of-mastery': masters('gray-ooze', [2], 2, 'plant-mastery'),
  'staff-of-power': used(
    battle,
    'final-strike',
    undefined,
    ({ me, guard }) => expect([me.hp, guard.hp]).toEqual([20, 20]),
    [],
    undefined,
    { charges: 10 },
  ),
  'staff-of-smiting': smites,
  'staff-of-sorcery': routs('whirlwind'),
  'staff-of-wasting': worn((game) => expect((hit(game, game.me), toHit(game, game.foe, game.me))).toBe(-1)),
  'wand-of-cancellation': used(
    () => {
      const game = battle('orc', 1, { level: 5 });
      game.cast('slow', game.foe);
      return game;
    },
    'dispel-magic',
    'foe',
    ({ foe }) => expect(foe.conditions).toEqual([]),
  ),
  'wand-of-detecting-enemies': detects('detect-enemies', 'noise'),
  'wand-of-detecting-magic'(id) {
    const game = inTown();
    const ring = game.give('ring-of-wishes', game.guard, {}, false);
    game.invoke(id, 'identify', undefined, [], ring.id);
    expect(ring.known).toBe(true);
  },
  'wand-of-detecting-metal': detects('detect-metal', 'treasure'),
  'wand-of-detecting-secrets': used(
    () => underground({}, true),
    'detect-secret-doors',
    undefined,
    (game) => expect(game.view().place.map.doors.map(({ kind }) => kind)).toContain('secret'),
  ),
  'wand-of-detecting-traps': detects('detect-traps', 'trap'),
  'wand-of-fear': routs('fear'),
  'wand-of-fireball': wounds('fireball', [2, 2, 2, 2, 2, 2, 2], 12),
  'wand-of-ice': wounds('cone-of-cold', [2, 2, 2, 2, 2, 2, 20], 6),
  'wand-of-lightning-bolt': wounds('lightning-bolt', [2, 2, 2, 2, 2, 2, 2], 12),
  'wand-of-paralysis': used(battle, 'paralysis', 'foe', ({ foe }) => expect(isOut(foe)).toBe(true), [2]),
  'wand-of-phantasm': calls('phantasm', 'ogre'),
  'wand-of-polymorph': used(
    battle,
    'baleful-polymorph',
    'foe',
    ({ foe }) => expect(isOut(foe)).toBe(true),
    [2, 1],
    'frog',
  ),
};

describe('magic items', () => {
  it.each(delving.catalog.items!.filter(({ magic }) => magic).map(({ id }) => id))('%s', (id) => CASES[id]!(id));

  it('lets one with a giant’s strength hurl a rock', () => {
    const game = battle('ogre', 1, {}, 150);
    game.wear('girdle-of-giants-might', game.guard);
    const intent = { do: 'power', power: 'girdle-of-giants-might', target: game.foe.id };
    game.act({ type: 'fight-turn', intents: { [game.guard.id]: intent } });
    game.act({ type: 'fight-turn', intents: { [game.foe.id]: { do: 'wait' } } }, [6, 1, 20, 5, 6]);
    expect(game.events('attack')).toMatchObject([{ weapon: 'Rock', missile: true, hit: true }]);
    expect(game.foe.hp).toBe(19);
  });

  it('shows the party nothing of an item until it is found out', () => {
    const shown = (id) => {
      const game = inTown();
      game.state.party.gold = 500;
      game.give(id, game.me, {}, false).name = 'Plain ring';
      return { game, text: JSON.stringify([game.view(), delving.rules.offers(game.view()), game.log()]) };
    };
    const [wishes, weariness] = [shown('ring-of-wishes'), shown('ring-of-weariness')];
    expect(wishes.text).toBe(weariness.text);
    const { game } = weariness;
    game.act({ type: 'consult-sage', figure: game.me.id, item: game.me.items.at(-1).id });
    expect([game.log().at(-1), game.state.party.gold]).toEqual([expect.stringContaining('Ring of Weariness'), 400]);
  });

  it('burns a wielder of another alignment, a die for each step', () => {
    const game = inTown();
    const sword = game.give('sword-1', game.guard, { alignment: 'chaotic' }, false);
    game.act({ type: 'equip', figure: game.guard.id, item: sword.id, on: true }, [3, 4]);
    expect([game.guard.hp, sword.known]).toEqual([23, true]);
  });

  it('lets a dominant sword be rid of its rival, and strike down its purposed foe', () => {
    const mind = { intelligence: 12, ego: 12, speech: 'telepathic', languages: [], powers: [], purpose: 'giants' };
    const game = battle('hill-giant');
    Object.assign(game.guard.abilities, { wisdom: 3, charisma: 3 });
    const rival = game.give('sword-3', game.guard);
    equip(game, game.guard, game.give('sword-1', game.guard, { alignment: 'lawful', mind }));
    expect(game.guard.items).not.toContain(rival);
    game.load(2);
    hit(game, game.guard);
    expect(isOut(game.foe)).toBe(true);
  });
});

describe('casting', () => {
  it('refuses an illegal choice of spells, with the reason', () => {
    const game = inTown({ level: 1 });
    const refusal = (...spells) => game.refusal({ type: 'prepare', figure: game.me.id, spells });
    expect(refusal('sleep', 'light')).toMatch(/only 1 spell of level 1/);
    expect(refusal('fireball')).toMatch(/cannot yet/);
    expect(refusal('bless')).toMatch(/not among/);
    expect(game.refusal({ type: 'use', figure: game.me.id, power: 'sleep' })).toMatch(/for a fight/);
  });

  it('brings a spell back only after a night’s sleep', () => {
    const game = inTown({ level: 1, spells: ['light'] });
    game.act({ type: 'use', figure: game.me.id, power: 'light' });
    game.act({ type: 'prepare', figure: game.me.id, spells: ['sleep'] });
    expect(game.me.casting.memorized).toEqual([]);
    game.act({ type: 'lodge', days: 1 });
    expect(game.me.casting.memorized).toEqual(['sleep']);
  });

  it('has the tactician put a band to sleep', () => {
    const game = fight(
      [{ class: 'magic-user' }, { class: 'fighter', weapon: 'sword' }],
      [{ monster: 'kobold', count: 4 }],
      { start: undefined },
    );
    game.settle();
    // The party wins the initiative.
    game.load(6, 1);
    expect(game.playOn()).toMatchObject({ winner: 0 });
    expect(game.events('cast')).toMatchObject([{ spell: 'sleep' }]);
  });
});

describe('the menu of magic', () => {
  it('lists each spell with its targets, and why any is barred', () => {
    const game = battle('orc', 1, { level: 3, spells: ['charm-person', 'read-magic', 'web'] }, 60);
    const options = magicOptions(game.view(), game.me);
    const option = (id) => options.find(({ power }) => power === id)!;
    expect(option('charm-person')).toMatchObject({ refusal: undefined, targets: [{ id: game.foe.id }] });
    expect(option('web').refusal).toMatch(/out of range/);
    expect(option('read-magic').refusal).toMatch(/cannot be used in a fight/);
  });
});
