import { describe, expect, it } from 'vitest';
import { throwWeather } from '../../../../src/games/delving/wilds/weather.ts';
import { battle, count, damage, inTown, isDead, isOut, isWarded, toeToToe, toHit, underground } from './bench.ts';
import { armorClassOf, countOf, speedOf, stow } from '../../../../src/games/delving/characters/gear.ts';
import { harm, slay } from '../../../../src/games/delving/combat/harm.ts';
import { plainItem } from '../../../../src/games/delving/data/equipment.ts';
import { passTime } from '../../../../src/games/delving/engine/time.ts';
import { lightFeet, sightFeet } from '../../../../src/games/delving/explore/light.ts';
import { delving } from '../../../../src/games/delving/index.ts';
import { addCondition, effectsOn, has } from '../../../../src/games/delving/model/effect.ts';
import { SPELLS_BY_LEVEL } from '../../../../src/games/delving/spells/lists.ts';
import { makeMap } from '../../../../src/games/delving/treasure/make.ts';

type Case = (id: string) => void;
const CLERIC = { class: 'cleric' };

/** Casts at the first foe, and counts those of whom `test` then holds. */
const onFoes =
  (foe, number, faces, test, expected, choice?): Case =>
  (id) => {
    const game = battle(foe, number);
    game.cast(id, game.foe, faces, choice);
    expect(count(game.foes, test)).toBe(expected);
  };
const after =
  (setUp, aim, check, faces: number[] = [], choice?): Case =>
  (id) => {
    const game = setUp();
    game.cast(id, aim && game[aim], faces, choice);
    check(game);
  };
const cures = (faces, hp): Case =>
  after(
    () => hurt(battle()),
    'guard',
    ({ guard }) => expect(guard.hp).toBe(1 + hp),
    faces,
  );
const causes = (faces, hp): Case => after(toeToToe, 'foe', ({ foe }) => expect(foe.hp).toBe(30 - hp), [20, ...faces]);
const senses = (mark, choice?): Case =>
  after(underground, undefined, (game) => expect(game.marks()).toContain(mark), [], choice);
const bars = (minutes, faces: number[] = []): Case =>
  after(underground, undefined, ({ state }) => expect(state.place.warded).toBe(minutes), faces);
const walls: Case = after(
  () => battle('orc', 6),
  undefined,
  ({ foes }) => expect(count(foes, hasFled)).toBe(3),
);
const changesSides = ({ side }) => side === 0;
const hasFled = ({ status }) => status === 'gone';

const maps: Case = (id) => {
  const game = underground();
  const before = game.seen();
  game.cast(id);
  expect(game.seen()).toBeGreaterThan(before);
};
const moves: Case = (id) => {
  const game = underground();
  const { at } = game.state.place;
  game.cast(id);
  expect(game.state.place.at).not.toBe(at);
};
const protects = (who, foe): Case =>
  after(
    () => battle(foe),
    undefined,
    (game) => {
      expect(toHit(game, game.foe, game[who])).toBe(-2);
      expect(isWarded({ ...game.foe, types: ['enchanted'] }, game[who])).toBe(true);
    },
  );
const floats: Case = after(battle, undefined, ({ foe, me }) => {
  expect([isWarded(foe, me), isWarded(foe, me, { missile: true })]).toEqual([true, false]);
});
const spoils: Case = (id) => {
  const game = inTown();
  stow(game, game.guard, plainItem('iron-ration', 7));
  game.cast(id, game.guard);
  expect(countOf([game.guard], 'iron-ration')).toBe(0);
};
const feeds =
  (rations): Case =>
  (id) => {
    const game = inTown();
    const before = countOf([game.me, game.guard], 'ration');
    game.cast(id);
    expect(countOf([game.me, game.guard], 'ration') - before).toBe(rations);
  };
const asks: Case = (id) => {
  const game = inTown(CLERIC);
  game.cast(id, undefined, [6], 'Is it safe? Is it near?');
  expect(game.next()).toMatchObject({ side: 1, forReferee: true });
  game.act({ type: 'rule', answer: true });
  game.act({ type: 'rule', answer: false });
  expect(game.log().join(' ')).toMatch(/Is it safe\? — Yes.*Is it near\? — No/);
};
const commands = (flag, choice): Case =>
  after(
    inTown,
    undefined,
    (game) => expect([has(game.me, flag), game.next().forReferee]).toEqual([true, true]),
    [],
    choice,
  );

function hurt(game) {
  game.guard.hp = 1;
  return game;
}

function bereaved() {
  const game = inTown();
  slay(game, game.guard, { cause: 'a test' });
  return game;
}

function conjures(kind, hitDice, choice?): Case {
  return after(
    battle,
    undefined,
    ({ state }) =>
      expect(Object.values(state.creatures).at(-1)).toMatchObject({ kind, side: 0, hitDice: { dice: hitDice } }),
    [],
    choice,
  );
}

const CASES: Record<string, Case> = {
  'cure-light-wounds': cures([4], 5),
  'cure-serious-wounds': cures([4, 4], 10),
  'cure-critical-wounds': cures([4, 4, 4], 15),
  'cause-light-wounds': causes([4], 5),
  'cause-serious-wounds': causes([4, 4], 10),
  'cause-critical-wounds': causes([4, 4, 4], 15),
  sleep: onFoes('orc', 12, [3, 3], isOut, 8),
  'color-spray': onFoes('orc', 9, [4], isOut, 5),
  'charm-person': onFoes('orc', 2, [2], changesSides, 1),
  'charm-monster': onFoes('orc', 5, [1, 1, 1, 2, 2, 20], changesSides, 2),
  'hold-person': onFoes('orc', 3, [1, 15], isOut, 1, 'one'),
  'hold-monster': onFoes('ogre', 4, [3, 2, 2, 20], isOut, 2, 'several'),
  fear: onFoes('ogre', 2, [2, 20], hasFled, 1),
  feeblemind: onFoes('ogre', 1, [17], (foe) => has(foe, 'witless'), 1),
  quest: onFoes('ogre', 2, [], changesSides, 1),
  geas: onFoes('ogre', 2, [], changesSides, 1),
  cloudkill: onFoes('orc', 5, [], isDead, 5),
  'slaying-spell': onFoes('ogre', 6, [1, 1, 1, 2], isDead, 5),
  disintegrate: onFoes('ogre', 1, [2], ({ death }) => death?.final, 1),
  'finger-of-death': onFoes('orc', 2, [2], isDead, 1),
  'flesh-to-stone': onFoes('ogre', 1, [2], ({ status }) => status === 'stone', 1),
  'insect-plague': onFoes('orc', 7, [], hasFled, 7),
  web: onFoes('orc', 8, [20, 2, 20], isOut, 4),
  'enervate-dead': onFoes('zombie', 10, [1, 1, 1, 1, 1, 1, 1, 1], isOut, 8),
  darkness: onFoes('orc', 8, [], (foe) => has(foe, 'blind'), 6),
  'continuous-darkness': onFoes('orc', 8, [], (foe) => has(foe, 'blind'), 8),
  'baleful-polymorph': onFoes('ogre', 1, [2, 1], isOut, 1, 'frog'),
  telekinesis: onFoes('orc', 2, [2], isOut, 1),
  'move-earth': onFoes('clay-golem', 1, [2, 2, 2, 2, 2, 2], ({ hp }) => hp === 18, 1),
  'plant-growth': onFoes('orc', 3, [], (foe) => speedOf(foe) === 1, 3),
  'transmute-rock-to-mud': onFoes('orc', 3, [], (foe) => speedOf(foe) === 3, 3),
  'transmute-mud-to-rock'(id) {
    const game = battle('orc', 3);
    game.cast('transmute-rock-to-mud', game.foe);
    game.cast(id);
    expect(count(game.foes, isOut)).toBe(3);
  },
  fireball: after(
    () => battle('ogre', 2, { level: 5 }, 60),
    'foe',
    ({ foes }) => expect(foes.map(({ hp }) => hp)).toEqual([10, 20]),
    [4, 4, 4, 4, 4, 2, 20],
  ),
  'lightning-bolt': after(
    () => battle('ogre'),
    'foe',
    ({ foe }) => expect(foe.hp).toBe(10),
    [...Array(10).fill(2), 2],
  ),
  confusion(id) {
    const game = battle('orc', 2);
    game.cast(id, game.foe);
    game.load(6, 20, 3);
    expect(effectsOn(game.foe).some((active) => active.hooks.takesTurn?.(game, active))).toBe(true);
    expect(game.foes[1].hp).toBe(1);
  },
  'magic-jar'(id) {
    const game = battle('ogre', 2);
    game.cast(id, game.foe, [2]);
    expect([game.foe.side, isOut(game.me)]).toEqual([0, true]);
    slay(game, game.foe, { cause: 'a test' });
    expect(isOut(game.me)).toBe(false);
  },
  'cause-disease': after(toeToToe, 'foe', (game) => expect(toHit(game, game.foe, game.me)).toBe(-2), [20, 2]),
  'bestow-curse': after(toeToToe, 'foe', (game) => expect(toHit(game, game.foe, game.me)).toBe(-2), [20, 2]),
  'remove-disease'(id) {
    const game = inTown();
    addCondition(game.guard, { id: 'magic-fevered' });
    game.cast(id, game.guard);
    expect(game.guard.conditions).toEqual([]);
  },
  'remove-curse'(id) {
    const game = inTown();
    const sword = game.wear('sword-2-cursed', game.guard);
    game.cast(id, game.guard);
    expect(sword.nature).toBeUndefined();
  },
  'neutralize-poison': after(
    () => toeToToe('giant-spider'),
    'foe',
    ({ foe }) => expect(foe.traits.map(({ id }) => id)).not.toContain('venomous'),
  ),
  poison(id) {
    const game = battle('ogre');
    game.cast(id, game.guard);
    game.state.battle.feet = 10;
    game.settle();
    game.act({ type: 'fight-turn' });
    game.act({ type: 'fight-turn' }, [6, 1, 20, 1, 1]);
    expect(game.foe.death.cause).toBe('poison');
  },
  'raise-dead': after(bereaved, 'guard', ({ guard }) => expect(guard).toMatchObject({ status: 'alive', hp: 1 }), [70]),
  reincarnate: after(
    bereaved,
    'guard',
    ({ guard }) => expect(guard).toMatchObject({ status: 'alive', kind: 'dwarf', careers: [{ level: 4 }] }),
    [70, 3, 6],
  ),
  'stone-to-flesh'(id) {
    const game = inTown();
    game.guard.status = 'stone';
    game.cast(id, game.guard, [70]);
    expect(game.guard.status).toBe('alive');
  },
  'protection-from-evil': protects('me', 'ogre'),
  'circle-of-protection-from-evil': protects('guard', 'ogre'),
  'protection-from-good': protects('me', 'unicorn'),
  'circle-of-protection-from-good': protects('guard', 'unicorn'),
  bless: after(battle, undefined, (game) => expect(toHit(game, game.guard, game.foe)).toBe(1)),
  bane: after(battle, 'foe', (game) => expect(toHit(game, game.foe, game.guard)).toBe(-1)),
  haste: after(battle, undefined, (game) =>
    expect([toHit(game, game.guard, game.foe), speedOf(game.guard)]).toEqual([2, 24]),
  ),
  slow: after(battle, 'foe', (game) =>
    expect([toHit(game, game.foe, game.guard), speedOf(game.foe)]).toEqual([-2, 4.5]),
  ),
  'protection-from-missiles': after(battle, 'guard', ({ foe, guard }) =>
    expect([isWarded(foe, guard, { missile: true }), isWarded(foe, guard)]).toEqual([true, false]),
  ),
  'fog-wall': after(battle, undefined, ({ foe, guard }) => expect(isWarded(foe, guard, { missile: true })).toBe(true)),
  'project-image': after(battle, undefined, ({ foe, me }) => expect(isWarded(foe, me)).toBe(true)),
  gazeback: after(battle, undefined, ({ me }) => expect(has(me, 'reflects-gaze')).toBe(true)),
  'anti-magic-shield'(id) {
    const game = battle({ class: 'magic-user', level: 9, spells: ['feeblemind'] });
    game.cast(id);
    game.use({ power: 'feeblemind', target: game.me.id }, [1], game.foe);
    expect(has(game.me, 'witless')).toBe(false);
  },
  'wall-of-fire': walls,
  'wall-of-ice': walls,
  'wall-of-stone': walls,
  'wall-of-iron': walls,
  'dispel-magic'(id) {
    const game = battle('orc', 2);
    game.cast('charm-person', game.foe, [2]);
    game.cast(id, game.foe);
    expect(game.foe.side).toBe(1);
  },
  'dispel-evil': after(
    () => battle('zombie', 3),
    undefined,
    ({ foes }) => expect(count(foes, isDead)).toBe(3),
  ),
  'dispel-good': after(
    () => battle('djinni'),
    undefined,
    ({ foe }) => expect(foe.status).toBe('gone'),
  ),
  phantasm(id) {
    const game = battle();
    game.cast(id);
    const phantom = game.named('Phantom ogre');
    expect(phantom).toMatchObject({ side: 0, status: 'alive' });
    harm(game, game.me, 1, { cause: 'a test' });
    expect(phantom.status).toBe('gone');
  },
  'invoke-elemental'(id) {
    const game = battle();
    game.cast(id, undefined, [], 'fire');
    const elemental = game.named('Fire elemental');
    expect(elemental).toMatchObject({ side: 0, hitDice: { dice: 16 } });
    harm(game, game.me, 1, { cause: 'a test' });
    expect(elemental.side).toBe(1);
  },
  'invoke-stalker': conjures('invisible-stalker', 8),
  'animate-dead': after(inTown, undefined, ({ state }) => expect(state.party.order).toHaveLength(2 + 5), [1, 1, 1, 2]),
  'animal-growth'(id) {
    const game = battle('bear', 2);
    game.cast('charm-monster', game.foe, [2]);
    game.cast(id, game.foe);
    expect(game.foe).toMatchObject({ hp: 60, hitDice: { dice: 10 } });
    passTime(game, 120);
    expect(game.foe).toMatchObject({ hp: 30, hitDice: { dice: 5 } });
  },
  light(id) {
    const game = inTown();
    game.cast(id);
    passTime(game, 179);
    expect(lightFeet(game.state)).toBe(15);
    passTime(game, 1);
    expect(lightFeet(game.state)).toBe(0);
  },
  'continuous-light': after(inTown, 'guard', ({ state }) => expect(lightFeet(state)).toBe(120)),
  darkvision: after(inTown, 'guard', ({ state }) => expect(sightFeet(state)).toBe(60)),
  invisibility: after(battle, 'guard', (game) => expect(toHit(game, game.foe, game.guard)).toBeLessThan(0)),
  'circle-of-invisibility': after(battle, undefined, (game) =>
    expect(toHit(game, game.foe, game.guard)).toBeLessThan(0),
  ),
  'detect-invisibility': after(
    () => battle('invisible-stalker'),
    undefined,
    (game) => expect(toHit(game, game.me, game.foe)).toBeGreaterThan(toHit(game, game.guard, game.foe)),
  ),
  'detect-magic': senses('magic'),
  'detect-evil'(id) {
    const game = inTown();
    const [cursed, kind] = ['ring-of-weariness', 'ring-of-protection'].map((ring) =>
      game.give(ring, game.guard, {}, false),
    );
    game.cast(id);
    expect([cursed.known, kind.known]).toEqual([true, false]);
  },
  'true-seeing'(id) {
    const game = inTown();
    game.give('ring-of-deception', game.guard);
    game.cast(id);
    expect(game.view().creatures[game.guard.id].items.at(-1).nature.id).toBe('ring-of-deception');
  },
  'find-traps': senses('trap'),
  'locate-object': senses('treasure', 'treasure'),
  'sixth-sense': senses('noise'),
  clairvoyance: maps,
  'witch-eye': maps,
  'read-magic'(id) {
    const game = inTown();
    const scroll = game.give('scroll-1-spell', game.me, { list: 'magic-user', spells: ['light'], unread: true });
    const use = { type: 'use', figure: game.me.id, item: scroll.id, power: 'light' };
    expect(game.refusal(use)).toBeDefined();
    game.cast(id);
    game.act(use);
    expect(game.me.items).not.toContain(scroll);
  },
  'comprehend-languages'(id) {
    const game = underground();
    const map = stow(game, game.me, { ...makeMap(game.play.world('map')), known: true });
    game.cast(id);
    game.act({ type: 'use', figure: game.me.id, item: map.id, power: 'follow-map' });
    expect(game.marks()).toContain('treasure');
  },
  'speak-with-animals': after(
    () => battle('bear'),
    undefined,
    ({ foe, me }) => expect(isWarded(foe, me)).toBe(true),
  ),
  'speak-with-plants': after(
    () => battle('treant'),
    undefined,
    ({ foe, me }) => expect(isWarded(foe, me)).toBe(true),
  ),
  'speak-with-dead': asks,
  commune: asks,
  'contact-other-plane': asks,
  'control-water': commands('controls-water', 'lower'),
  'control-weather': after(inTown, undefined, (game) => expect(throwWeather(game, 'hot')).toBe('rain'), [], 'rain'),
  'alter-self': after(inTown, undefined, ({ me }) =>
    expect(effectsOn(me).map((active) => active.hooks.reaction?.(active)?.value)).toContain(2),
  ),
  polymorph: after(
    () => battle('ogre'),
    undefined,
    ({ me, foe }) => expect([armorClassOf(me), damage(me, foe).dice]).toEqual([4, 2]),
    [],
    'hill-giant',
  ),
  levitate: floats,
  fly(id) {
    floats(id);
    const game = inTown();
    game.cast(id, undefined, [2]);
    expect(game.me.conditions).toMatchObject([{ minutes: 140 }]);
    expect(game.view().creatures[game.me.id].conditions.map(({ minutes }) => minutes)).toEqual([undefined]);
  },
  'water-breathing': after(inTown, 'guard', ({ guard }) => expect(has(guard, 'breathes-water')).toBe(true)),
  knock(id) {
    const game = underground();
    const opened = () => count(game.view().place.map.doors, ({ state }) => state === 'open');
    game.cast('clairvoyance');
    const before = opened();
    game.cast(id);
    expect(opened()).toBe(before + 1);
  },
  'hold-portal': bars(70, [3, 4]),
  'witch-lock': bars(1440),
  'hallucinatory-terrain': bars(1440),
  passwall: moves,
  'dimension-door': moves,
  teleport: after(underground, undefined, (game) => expect((game.settle(), game.state.place.kind)).toBe('town')),
  'purify-food-and-drink': feeds(2),
  'create-food-and-drink': feeds(36),
  'putrefy-food-and-drink': spoils,
  'destroy-food-and-drink': spoils,
};

describe('spells', () => {
  const spells = delving.catalog.spells!;

  it('has the 102 of Tables 1.22 and 1.23, four in five of them automated', () => {
    expect(SPELLS_BY_LEVEL.cleric.flat().length + SPELLS_BY_LEVEL['magic-user'].flat().length - 2).toBe(102);
    expect(count(spells, ({ handling }) => handling === 'automated') / spells.length).toBeGreaterThan(0.8);
  });

  it.each(spells.map(({ id }) => id))('%s', (id) => CASES[id]!(id));
});
