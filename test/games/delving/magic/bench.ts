import { expect } from 'vitest';
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { fight, table } from '../kit.ts';
import { equip, stow } from '../../../../src/games/delving/characters/gear.ts';
import { attackModifiers, damageFor } from '../../../../src/games/delving/combat/blows.ts';
import { below, chartHere, editLevel, editRoom, levelHere } from '../../../../src/games/delving/dungeon/edit.ts';
import { effectsOn, has } from '../../../../src/games/delving/model/effect.ts';
import { emptyHoard } from '../../../../src/games/delving/model/item.ts';
import { rollBand } from '../../../../src/games/delving/monsters/bands.ts';
import { performUse, useRefusal } from '../../../../src/games/delving/spells/use.ts';
import { makeMagicItem } from '../../../../src/games/delving/treasure/hoard.ts';
import { middleOf } from '../../../../src/dungeon/index.ts';

const GUARD = { name: 'Guard', class: 'fighter', level: 4, hp: 30, custom: true, weapon: 'sword' };
const caster = (more) => ({ name: 'Caster', class: 'magic-user', level: 12, hp: 30, custom: true, ...more });

function withMagic(game) {
  const me = game.named('Caster');
  const foes = () => Object.values(game.state.creatures).filter(({ side }) => side === 1);
  return Object.assign(game, {
    me,
    guard: game.named('Guard'),
    foes: foes(),
    foe: foes()[0],
    /** Checks the use against the party's view, then makes it with these faces. */
    use(use, faces: number[] = [], user = me) {
      const view = game.view(user.side);
      expect(useRefusal(view, view.creatures[user.id], use)).toBeUndefined();
      game.load(...faces);
      performUse(game, user, use);
    },
    cast(power, target?, faces: number[] = [], choice?) {
      me.casting.memorized = [power];
      game.use({ power, target: target?.id, choice }, faces);
      expect(me.casting.memorized).toEqual([]);
    },
    give(id, holder = me, nature = {}, known = true) {
      const made = makeMagicItem(seededDice(id), id)!;
      return stow(game, holder, { ...made, known, nature: { ...made.nature!, ...nature } });
    },
    wear(id, holder = me, nature = {}) {
      const item = game.give(id, holder, nature);
      equip(game, holder, item);
      return item;
    },
    /** Uses a power of a new item. */
    invoke(id, power, target?, faces: number[] = [], choice?, nature = {}) {
      const item = game.wear(id, me, nature);
      game.use({ power, item: item.id, target: target?.id, choice }, faces);
      return item;
    },
  });
}

/** A fight with the caster behind a guard, 20 feet from the foe. */
export function battle(foe: string | object = 'orc', count = 1, more = {}, feet = 20) {
  const figure = typeof foe === 'string' ? { monster: foe, hp: foe === 'orc' ? 4 : 30 } : foe;
  const game = withMagic(fight([GUARD, caster(more)], [{ ...figure, count, custom: true }], { start: undefined }));
  game.state.battle.feet = feet;
  game.state.battle.front = game.state.battle.front.filter((id) => id !== game.me.id);
  return game;
}

/** The caster in the front rank, toe to toe with an ogre. */
export function toeToToe(foe = 'ogre', more = {}) {
  const game = battle(foe, 1, more, 10);
  game.state.battle.front.push(game.me.id);
  return game;
}

export function inTown(more = {}) {
  const sides = [{ name: 'Party', figures: [GUARD, caster(more)] }, { name: 'Referee' }];
  const game = withMagic(
    table({ sides, place: { town: 'Home', dungeon: 'Deep', firstLevel: 'undercroft' }, goal: { gold: 1e6 } }),
  );
  game.settle();
  return game;
}

/** At the foot of the stairs, with a trap, a magic hoard and ghouls all close by and unknown. */
export function underground(more = {}, bySecretDoor = false) {
  const game = inTown(more);
  game.act({ type: 'set-out', depth: 1 });
  const { state } = game;
  if (bySecretDoor) below(state).at = levelHere(state).map.doors.find(({ kind }) => kind === 'secret')!.at;
  const { at } = below(state);
  const hoard = { ...emptyHoard(), gold: 5000, items: [makeMagicItem(seededDice('hoard'), 'sword-1')!] };
  editLevel(state, { traps: [{ kind: 'pit', at, form: 0 }], caches: [{ at, hoard, hidden: 'under a stone' }] });
  const { map } = levelHere(state);
  const room = map.rooms.toSorted((a, b) => Math.abs(middleOf(map, a)! - at) - Math.abs(middleOf(map, b)! - at))[0]!;
  editRoom(state, room.key, { occupants: { band: rollBand(seededDice('band'), 'ghoul', { depth: 1 }) } });
  return Object.assign(game, {
    marks: () => chartHere(state).marks.map(({ kind }) => kind),
    seen: () => chartHere(state).exploration.seen.join('').replace(/[ .0]/g, '').length,
  });
}

export const isOut = (creature) => has(creature, 'helpless');
export const count = (creatures, test) => creatures.filter(test).length;
export const isDead = ({ status }) => status === 'dead';

export function blow(attacker, target, more = {}) {
  const weapon = attacker.items.find(
    ({ inUse, gear }) => inUse && /sword|staff|axe|mace|hammer|dagger|spear|flail|star|bow/.test(gear),
  );
  return { attacker, target, weapon, missile: false, multiple: false, ...more };
}

const sum = (modifiers) => modifiers.reduce((total, { value }) => total + value, 0);
export const toHit = (game, attacker, target, more = {}) =>
  sum(attackModifiers(game.state, blow(attacker, target, more)));
export const damage = (attacker, target, more = {}) => damageFor(blow(attacker, target, more));
export const isWarded = (attacker, target, more = {}) =>
  effectsOn(target).some((active) => active.hooks.wards?.(active, blow(attacker, target, more)));
