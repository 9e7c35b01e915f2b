import { expect } from 'vitest';
import { seenItem } from '../../../../../src/games/delving/treasure/nature.ts';
import { battle, damage, inTown, isWarded, toeToToe, underground } from '../bench.ts';
import { drain } from '../../../../../src/games/delving/monsters/traits/touches.ts';
import { speedOf } from '../../../../../src/games/delving/characters/gear.ts';
import { effectsOn, has } from '../../../../../src/games/delving/model/effect.ts';
import { useRefusal } from '../../../../../src/games/delving/spells/use.ts';
import { calls, type Case, CLERIC, detects, flags, guards, routs, smites, used, worn, wounds } from './kit.ts';

const floats: Case = worn(({ foe, me }) => expect(isWarded(foe, me)).toBe(true), battle);

export const WONDERS: Record<string, Case> = {
  'cloak-of-elvenkind': worn(({ me }) => expect(has(me, 'invisible')).toBe(true), inTown),
  'cloak-of-displacement': guards(2),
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
};
