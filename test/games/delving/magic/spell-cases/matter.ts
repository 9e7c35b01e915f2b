import { expect } from 'vitest';
import { throwWeather } from '../../../../../src/games/delving/wilds/weather.ts';
import { battle, count, damage, inTown, isOut, isWarded, underground } from '../bench.ts';
import { armorClassOf, countOf, speedOf, stow } from '../../../../../src/games/delving/characters/gear.ts';
import { plainItem } from '../../../../../src/games/delving/data/equipment.ts';
import { effectsOn, has } from '../../../../../src/games/delving/model/effect.ts';
import { after, type Case, onFoes } from './kit.ts';

const bars = (minutes, faces: number[] = []): Case =>
  after(underground, undefined, ({ state }) => expect(state.place.warded).toBe(minutes), faces);
const moves: Case = (id) => {
  const game = underground();
  const { at } = game.state.place;
  game.cast(id);
  expect(game.state.place.at).not.toBe(at);
};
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
const commands = (flag, choice): Case =>
  after(
    inTown,
    undefined,
    (game) => expect([has(game.me, flag), game.next().forReferee]).toEqual([true, true]),
    [],
    choice,
  );

export const MATTER: Record<string, Case> = {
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
