import { expect } from 'vitest';
import { battle, inTown, isWarded, toHit, underground } from '../bench.ts';
import { stow } from '../../../../../src/games/delving/characters/gear.ts';
import { passTime } from '../../../../../src/games/delving/engine/time.ts';
import { lightFeet, sightFeet } from '../../../../../src/games/delving/explore/light.ts';
import { has } from '../../../../../src/games/delving/model/effect.ts';
import { makeMap } from '../../../../../src/games/delving/treasure/make.ts';
import { after, type Case, onFoes } from './kit.ts';

const CLERIC = { class: 'cleric' };
const senses = (mark, choice?): Case =>
  after(underground, undefined, (game) => expect(game.marks()).toContain(mark), [], choice);
const maps: Case = (id) => {
  const game = underground();
  const before = game.seen();
  game.cast(id);
  expect(game.seen()).toBeGreaterThan(before);
};
const asks: Case = (id) => {
  const game = inTown(CLERIC);
  game.cast(id, undefined, [6], 'Is it safe? Is it near?');
  expect(game.next()).toMatchObject({ side: 1, forReferee: true });
  game.act({ type: 'rule', answer: true });
  game.act({ type: 'rule', answer: false });
  expect(game.log().join(' ')).toMatch(/Is it safe\? — Yes.*Is it near\? — No/);
};

export const SENSES: Record<string, Case> = {
  darkness: onFoes('orc', 8, [], (foe) => has(foe, 'blind'), 6),
  'continuous-darkness': onFoes('orc', 8, [], (foe) => has(foe, 'blind'), 8),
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
};
