import { expect, it } from 'vitest';
import type { Rules } from '../../src/core/game.ts';
import { pack, unpack } from '../../src/server/thinking/parcel.ts';

const level = (name: string) => ({ name, cells: Array.from({ length: 5000 }, (_, cell) => cell) });
const world = { levels: [level('first'), level('second')], options: { small: true }, party: { gold: 1 } };
type World = typeof world;
const rules = { clone: (it: World) => ({ ...it, levels: [...it.levels], party: { ...it.party } }) } as Rules;
const sent = (state: World) => unpack(structuredClone(pack(rules, state))) as World;

it('copies only what can change, and reads each large part once', () => {
  const before = structuredClone(world);
  expect(pack(rules, world).state).toEqual({ ...world, levels: [null, null] });
  const first = sent(world);
  expect([first, world]).toEqual([before, before]);

  const later = { ...world, levels: [world.levels[0], level('dug out')], party: { gold: 2 } };
  expect(sent(later)).toEqual(later);
  expect(sent(later).levels[0]).toBe(first.levels[0]);
});
