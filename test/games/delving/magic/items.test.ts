import { describe, expect, it } from 'vitest';
import { battle, inTown, isOut } from './bench.ts';
import { equip } from '../../../../src/games/delving/characters/gear.ts';
import { delving } from '../../../../src/games/delving/index.ts';
import { ARMS } from './item-cases/arms.ts';
import { POTIONS } from './item-cases/potions.ts';
import { RINGS } from './item-cases/rings.ts';
import { WANDS } from './item-cases/wands.ts';
import { WONDERS } from './item-cases/wonders.ts';
import { WRITINGS } from './item-cases/writings.ts';
import { hit } from './item-cases/kit.ts';

/** One case for each in the catalog. */
const CASES = { ...ARMS, ...POTIONS, ...RINGS, ...WANDS, ...WONDERS, ...WRITINGS };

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
