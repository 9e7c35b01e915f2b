import { expect, it } from 'vitest';
import { games } from '../src/games/index.ts';
import { button, describeInBrowser, expectAccessible, expectNoSidewaysScroll, PHONE, settled } from './kit/index.ts';

/** The scripts that a page has fetched, with their sizes as sent. */
function scriptsOf(page) {
  return page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .map(({ name, encodedBodySize }) => ({ name, bytes: encodedBodySize })),
  );
}

describeInBrowser('every page', (site) => {
  it('begins with under 250 kB of script, and fetches a game only when it is chosen', async () => {
    const page = await site.open('/');
    const melee = button(page.getByRole('article', { name: 'Melee' }), 'Quick start');
    await melee.waitFor();
    const first = await scriptsOf(page);
    expect(first.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(250_000);

    const codeOf = async (scripts) =>
      (await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()))).join();
    const [ofMelee, ofCavern, ofDelving] = [/main-gauche/, /repulse/, /gelatinous/i];
    for (const rule of [ofMelee, ofCavern, ofDelving]) expect(rule.test(await codeOf(first)), `${rule}`).toBe(false);
    await melee.click();
    await settled(page);
    const code = await codeOf(await scriptsOf(page));
    expect([ofMelee, ofCavern, ofDelving].map((rule) => rule.test(code))).toEqual([true, false, false]);
  });

  it.for(games)('of $title suits a phone and a screen reader', async ({ id, title }) => {
    const page = await site.open(`/games/${id}`, { viewport: PHONE });
    const links = page.getByRole('navigation', { name: title }).getByRole('link');
    await links.first().waitFor();
    for (const name of await links.allInnerTexts()) {
      await links.filter({ hasText: name }).click();
      await page.getByRole('link', { name, exact: true }).and(page.locator('[aria-current=page]')).first().waitFor();
      await page.getByRole('heading', { level: 1 }).waitFor();
      await page.locator('.notice-waiting').waitFor({ state: 'detached' });
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
  });
});
