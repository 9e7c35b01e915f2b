import { describe, expect, it } from 'vitest';
import { jsonOf, tenfoot } from './kit.ts';

describe('gen', () => {
  it('repeats for a seed, and a larger count only adds results', async () => {
    const heroes = (count) => jsonOf('gen', 'character', '--game', 'cavern', '--seed', '1', '--count', count);
    const three = await heroes('3');
    expect(three).toHaveLength(3);
    expect(await heroes('2')).toEqual(three.slice(0, 2));
  });

  it('takes Delving Deeper when no game is named', async () => {
    const args = ['gen', 'character', '--seed', '1'];
    expect(await jsonOf(...args)).toEqual(await jsonOf(...args, '--game', 'delving'));
  });

  it('prints a dungeon as text, with its seed', async () => {
    expect((await tenfoot('gen', 'dungeon', '--game', 'cavern', '--seed', '7')).out).toMatch(/####[^]*Seed: 7\n$/);
  });

  it.each([['dungeon'], ['dungeon', '--game', 'cavern'], ['wilderness']])(
    'prints a %s as SVG and Markdown',
    async (...kind) => {
      const printed = async (...flags) =>
        (await tenfoot('gen', ...kind, '--seed', '<b>--></b>', '--format', ...flags)).out;
      const svg = await printed('svg');
      expect(svg).toMatch(/^<svg xmlns=.*<\/svg>\n<!-- Seed: _b__-__\/b_ -->\n$/);
      expect((await printed('svg', '--players')).length).toBeLessThan(svg.length);
      expect(await printed('md')).toMatch(/^## [^]*```[^]*### Wandering monsters[^]*Seed: \\<b\\>--/);
    },
  );

  it.each([
    [['dungeon', '--format', 'markdwn'], 'Did you mean "markdown"?'],
    [['character', '--format', 'svg'], 'has no map'],
    [['dungeon', '--format', 'svg', '--count', '2'], '--count must be 1'],
    [['dungeon', '--players'], 'needs --format svg'],
    [['dungoen'], 'Did you mean "dungeon"?'],
    [['dungeon', '--game', 'melee'], 'Try --game'],
    [['dungeon', '--game', 'cavern', '--level', '99'], '--level must be from'],
    [['dungeon', '--game', 'cavern', '--type', 'grimm'], 'Did you mean "grim"?'],
  ])('refuses %j', async (args, message) => {
    expect(await tenfoot('gen', ...args)).toMatchObject({ code: 2, out: '', err: expect.stringContaining(message) });
  });
});
