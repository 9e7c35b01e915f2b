import { expect, it } from 'vitest';
import { button, describeInBrowser, expectAccessible, expectNoSidewaysScroll, PHONE, screenshot } from './kit/index.ts';

const finished = (page, name) => page.locator(`section[aria-label=${name}][aria-busy=false] .outcomes`);

describeInBrowser('the lab', (site) => {
  it('says how fair a fight is, compares it with a variant, and opens a sample game', async () => {
    const page = await site.open('/games/melee/new', { simulates: true });
    await page.getByRole('region', { name: 'Fairness' }).getByText('games of Melee between tactician').waitFor();
    await page.getByRole('link', { name: 'Study it in the lab' }).click();
    await page.getByLabel('Games').selectOption('200');
    await button(page, 'Compare with a variant').click();
    const variant = page.getByRole('region', { name: 'Variant' });
    await button(variant, 'Edit the fight').click();
    await variant.getByRole('button', { name: 'Remove Grey' }).click();
    await button(variant, 'Edit the fight').click();
    expect(await finished(page, 'Fight').innerText()).toMatch(/200 games of Melee between tactician bots, seed “lab”/);
    await finished(page, 'Variant').waitFor();
    expect(await page.locator('.lab-comparison').innerText()).toMatch(/higher.*a real difference/);
    await screenshot(page, 'lab');
    await expectAccessible(page);
    await button(variant, 'Watch a sample game').click();
    await page.waitForURL(/\/tables\//);
  });

  it('can be stopped, and suits a phone', async () => {
    const page = await site.open('/games/deathmaze/lab', { viewport: PHONE, simulates: true });
    await page.locator('.lab-chart').first().waitFor();
    await button(page, 'Stop').click();
    expect(await finished(page, 'Fight').innerText()).not.toMatch(/2000 games/);
    await expectNoSidewaysScroll(page);
    await screenshot(page, 'lab');
  });
});
