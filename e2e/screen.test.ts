import { expect, it } from 'vitest';
import {
  button,
  describeInBrowser,
  downloadedBy,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshot,
} from './kit/index.ts';

const PATIENT = { timeout: 30_000 };
const MARKUP = '<img src=x onerror=alert(1)> *Hall*';
const key = (page) => page.getByRole('article', { name: 'The key' });
const part = (page, id) => page.locator(`#screen-part-${id}`);
const tool = (page, id, verb) => part(page, id).getByRole('button', { name: new RegExp(`^${verb} `) });

async function downloaded(page, item) {
  await button(page, 'Download').click();
  return String(await downloadedBy(page.getByRole('menuitem', { name: item })));
}

async function rewrite(page, opener, name) {
  await opener.click();
  await page.getByLabel('Name').fill(name);
  await button(page, 'Keep').click();
  await page.getByRole('heading', { name }).waitFor();
}

describeInBrowser('the referee’s screen', (site) => {
  it('locks, rerolls and rewrites a dungeon, and shares it by its address', async () => {
    const page = await site.open('/');
    await page.getByRole('link', { name: 'Referee’s screen' }).click();
    await page.getByLabel('Seed').fill('barrow');
    await page.keyboard.press('Enter');
    await page.getByLabel('Level', { exact: true }).selectOption('3');
    await page.getByRole('heading', { name: /^Level 3: / }).waitFor();
    await tool(page, 2, 'Lock').click();
    await rewrite(page, tool(page, 3, 'Rewrite'), MARKUP);
    const texts = () => Promise.all([2, 3, 'wandering'].map((id) => part(page, id).innerText()));
    const before = await texts();
    await button(page, 'Reroll what is unlocked').click();
    await expect.poll(async () => (await texts())[2], PATIENT).not.toBe(before[2]);
    expect((await texts()).slice(0, 2)).toEqual(before.slice(0, 2));
    await expectAccessible(page);
    await screenshot(page, 'screen-dungeon');

    const friend = await site.open(page.url(), { viewport: PHONE });
    expect(await key(friend).innerText()).toBe(await key(page).innerText());
    expect(await key(friend).locator('img').count()).toBe(0);
    await expectNoSidewaysScroll(friend);
    await screenshot(friend, 'screen-dungeon');

    await page.goBack();
    await expect.poll(texts, PATIENT).toEqual(before);
  });

  it('saves a sheet, downloads it and prints it', async () => {
    const page = await site.open('/referee?kind=dungeon&seed=barrow&level=2');
    await rewrite(page, page.getByRole('button', { name: /^Rewrite Level 2/ }), MARKUP);
    const written = await key(page).innerText();
    await button(page, 'Save').click();
    await button(page, 'Saved').waitFor();
    expect(await downloaded(page, 'Key as Markdown')).toContain('## \\<img src=x onerror=alert(1)\\> \\*Hall\\*');
    expect(await downloaded(page, 'Players’ map as SVG')).toContain('<title>&lt;img src=x');
    const file = await downloaded(page, 'File to open here again');

    await button(page, 'Hoard').click();
    await button(page, 'Saved sheets').click();
    await button(page, 'Open').click();
    await expect.poll(() => key(page).innerText(), PATIENT).toBe(written);
    await button(page, 'Character').click();
    await page.getByLabel('How many').selectOption('4');
    await part(page, 4).getByText('Abilities').waitFor();
    await screenshot(page, 'screen-characters');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(file) });
    await expect.poll(() => key(page).innerText(), PATIENT).toBe(written);

    await page.evaluate('window.print = () => (window.printed = document.querySelector("img:not([hidden])").alt), 0');
    await button(page, 'Print the players’ map').click();
    expect(await page.evaluate('window.printed')).toBe(`Players’ map of ${MARKUP}`);
    expect(await key(page).count()).toBe(0);
    await button(page, 'Print the key').click();
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('button:visible').count()).toBe(0);
    expect(await key(page).innerText()).toMatch(/AC \d.*hp \d[^]*Wandering monsters[^]*Rumours/);
  });

  it('says when a link was cut short, and still rolls its seed', async () => {
    const page = await site.open('/referee?kind=encounter&seed=1#q1Yq');
    await page.getByText('cut short').waitFor();
    await page.getByRole('link', { name: 'Roll its seed without the changes' }).click();
    await key(page).getByText('Reaction').waitFor();
  });
});
