import { expect, it } from 'vitest';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  GAME_OVER,
  PHONE,
  questionBar,
  screenshot,
  settled,
  storyLog,
} from './kit/index.ts';

const players = ['human', 'tactician'];
const counter = (page, name) => page.locator('.ranks').getByRole('button', { name: new RegExp(`^${name},`) });

describeInBrowser('Deathmaze', (site) => {
  it('plays a crawl to its end on a phone', async () => {
    const page = await site.openTable({ scenario: 'deathmaze-crawl', players, seed: 'phone' }, { viewport: PHONE });
    await page.getByRole('button', { name: 'Explore 1 east of the stairs' }).tap();
    const seen = new Set<string>();
    for (let title = await settled(page); !GAME_OVER.test(title); title = await settled(page)) {
      if (!seen.has(title)) {
        await screenshot(page, `deathmaze-${title.split(/\W/)[0]}`);
        await expectNoSidewaysScroll(page);
        if (seen.size < 2) await expectAccessible(page);
      }
      seen.add(title);
      const sensible = questionBar(page).locator('.primary');
      const routine = /^(Fight a round|Stay put)/.test(await sensible.innerText());
      await (routine ? button(page, 'Fight on') : sensible).tap();
    }
    expect([...seen]).toEqual(expect.arrayContaining(['Which way?', 'Give your orders.', 'Reorganize?']));
    expect(await storyLog(page).textContent()).toMatch(/experience each/);
    await screenshot(page, 'deathmaze-end');
  });

  it('aims an archer, shows the sum, reorganizes by dragging, and takes a roster figure into the next game', async () => {
    const page = await site.openTable({ scenario: 'deathmaze-orc-guardroom', players, seed: 'drag' });
    await counter(page, 'Dara').click();
    await counter(page, 'The captain').click();
    await settled(page);
    await counter(page, 'Dara').click();
    expect(await page.locator('.sum-card').innerText()).toMatch(
      /Dara attacks The captain[^]*Weapon skill\s+\+1[^]*50%/,
    );
    await screenshot(page, 'deathmaze-orders');
    await button(page, 'Fight a round').click();
    expect(await settled(page)).toBe('Reorganize?');
    const from = (await counter(page, 'Ada').boundingBox())!;
    await page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
    await page.mouse.down();
    await page.mouse.move(from.x + from.width / 2, from.y + from.height * 1.55, { steps: 4 });
    await screenshot(page, 'deathmaze-drag');
    await page.mouse.up();
    await storyLog(page).getByText('Ada falls back.').waitFor();

    await site.api('POST', '/roster', {
      game: 'deathmaze',
      figure: { name: 'Fenn', woundPoints: 6, weapons: ['sword'] },
    });
    await page.goto('/games/deathmaze/roster');
    await button(page.getByRole('article', { name: 'Fenn' }), 'Add to a game').click();
    await button(page, 'Start the game').click();
    await settled(page);
    await page.locator('.force-card').getByText('Fenn').waitFor();
  });
});
