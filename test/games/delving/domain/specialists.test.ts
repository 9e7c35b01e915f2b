import { describe, expect, it } from 'vitest';
import { enlist } from '../../../../src/games/delving/engine/game.ts';
import { makeMonster } from '../../../../src/games/delving/monsters/bands.ts';
import { company, LORD } from './kit.ts';

const ROGUE = { ...LORD, alignment: 'neutral' };

describe('specialists', () => {
  it.each(
    Object.entries({
      alchemist: 1800,
      'animal-trainer': 300,
      armorer: 90,
      assassin: 3000,
      engineer: 600,
      sage: 1200,
      smith: 30,
      spy: 900,
    }),
  )('pays the %s %i gp for each month begun, as Table 2.3 has it', (trade, wage) => {
    const game = company([ROGUE]);
    game.engage(trade);
    game.act({ type: 'lodge', days: 29 });
    expect(game.spent()).toBe(wage);
    game.act({ type: 'lodge', days: 1 });
    expect(game.spent()).toBe(2 * wage);
  });

  it('loses one who cannot be paid, and the work in hand', () => {
    const game = company([LORD], 100);
    game.act({ type: 'fashion', specialist: game.engage('armorer'), gear: 'plate' });
    game.act({ type: 'bide' });
    expect(game.state.domain).toMatchObject({ specialists: [], works: [], store: [] });
  });

  it('finds no more than six spies in a year, and no assassin for the lawful', () => {
    const game = company([{ ...LORD, alignment: 'lawful' }]);
    for (let tries = 0; tries < 7; tries++) game.engage('spy');
    expect(game.spent()).toBe(900 * game.state.domain.specialists.length);
    expect(game.journal()).toMatch(/No other spy/);
    expect(game.refusal({ type: 'engage', trade: 'assassin' })).toMatch(/evil act/);
  });

  it('has an alchemist copy a sample at half cost, and research a potion at twice a spell’s', () => {
    const game = company([{ ...LORD, items: ['potion-of-flight'] }]);
    const specialist = game.engage('alchemist');
    const order = (type, item) => ({ type, specialist, item });
    expect(game.refusal(order('brew', 'potion-of-curing'))).toMatch(/sample or a formula/);
    for (const action of [
      order('brew', 'potion-of-flight'),
      order('research-potion', 'potion-of-curing'),
      order('brew', 'potion-of-curing'),
    ]) {
      game.act(action);
      game.act({ type: 'bide' });
    }
    expect(game.spent()).toBe(1800 + 375 + 4000 + 125);
    game.act({ type: 'collect', item: game.state.domain.store[1].id });
    expect(game.named('Lord').items.at(-1).nature.id).toBe('potion-of-curing');
  });

  it.each([
    [0, 3],
    [2, 6],
    [6, 9],
  ])('has an armorer with %i smiths make %i shields in a week', (smiths, count) => {
    const game = company([LORD]);
    for (let hired = 0; hired < smiths; hired++) game.engage('smith');
    game.act({ type: 'fashion', specialist: game.engage('armorer'), gear: 'shield' });
    game.act({ type: 'lodge', days: 7 });
    expect(game.state.domain.store).toMatchObject([{ gear: 'shield', count }]);
  });

  it('has a trainer tame six beasts of one kind at a time', () => {
    const game = company([LORD]);
    const specialist = game.engage('animal-trainer');
    const train = (kind) => {
      const beast = enlist(game.state, { ...makeMonster(game.play.dice, kind), role: 'thrall' }, 0);
      return { type: 'train', specialist, beast: beast.id };
    };
    game.act(train('hippogriff'));
    expect(game.refusal(train('bear'))).toMatch(/only one kind/);
    for (let more = 0; more < 5; more++) game.act(train('hippogriff'));
    expect(game.refusal(train('hippogriff'))).toMatch(/six in training/);
    game.act({ type: 'bide' });
    game.act({ type: 'collect' });
    expect(Object.values(game.state.creatures).at(-1)).toMatchObject({ kind: 'hippogriff', role: 'animal' });
  });

  it('has a sage name what the party carries', () => {
    const game = company([{ ...LORD, items: ['ring-of-protection'] }]);
    const ring = game.named('Lord').items.at(-1);
    delete ring.known;
    game.engage('sage');
    expect(ring.known).toBe(true);
  });
});
