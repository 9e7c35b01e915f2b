import { expect, it } from 'vitest';
import { playOn, pressEnter } from './kit/arena.ts';
import { button, describeInBrowser, expectAccessible, PHONE, screenshot } from './kit/index.ts';

describeInBrowser('the guided fight', (site) => {
  it('teaches facing, engagement and the roll to hit, each once', async () => {
    const page = await site.open('/');
    await button(page, 'Teach me').waitFor();
    await screenshot(page, 'home');
    await button(page, 'Teach me').click();
    const lesson = page.getByRole('complementary', { name: 'Lesson' });
    const taught = [];
    await playOn(page, async () => {
      while (await lesson.isVisible()) {
        taught.push(await lesson.getByRole('heading').innerText());
        if (taught.at(-1) === 'Facing') await screenshot(page, 'guided').then(() => expectAccessible(page));
        await page.keyboard.press('g');
      }
      await pressEnter(page);
    });
    expect(taught).toEqual(expect.arrayContaining(['Moving', 'Facing', 'Engagement', 'The roll to hit']));
    expect(new Set(taught).size).toBe(taught.length);
  });

  it('keeps its lessons off the board on a phone', async () => {
    const page = await site.openTable(
      { scenario: 'melee-a-first-fight', players: ['human', 'tactician'] },
      { viewport: PHONE },
    );
    const lesson = (await page.getByRole('complementary', { name: 'Lesson' }).boundingBox())!;
    const board = (await page.getByRole('region', { name: 'Board' }).boundingBox())!;
    await screenshot(page, 'guided');
    expect(lesson.y).toBeGreaterThanOrEqual(board.y + board.height - 1);
  });
});
