import { expect, it } from 'vitest';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  questionBar,
  screenshot,
  settled,
  storyLog,
} from './kit/index.ts';

const nameLevel = { scenario: 'delving-name-level', players: ['human', 'tactician'], seed: 'tower' };

const turnTo = (page, name) => button(page.getByRole('group', { name: 'Pages of the ledger' }), name).click();
const purse = (page) => page.getByText(/^Purse/).innerText();

async function press(page, name, told) {
  await page.getByRole('button', { name }).first().click();
  await storyLog(page).getByText(told).first().waitFor();
  await settled(page);
}

describeInBrowser('Delving Deeper at name level', (site) => {
  it('refuses a tower with no engineer, spends nothing, and then builds it', async () => {
    const page = await site.openTable(nameLevel);
    await settled(page);
    await turnTo(page, 'Build');
    await page.getByRole('button', { name: /^Build round tower/ }).click({ force: true });
    expect(await page.getByRole('alert').innerText()).toBe('Nothing can be built without an engineer.');
    expect(await purse(page)).toBe('Purse 120,000 gp');

    await turnTo(page, 'Specialists');
    await press(page, /^Engage engineer/, /wage for/);
    await turnTo(page, 'Build');
    await press(page, /^Build round tower/, /Work begins at Highgarth/);
    expect(await purse(page)).toBe('Purse 109,400 gp');
    await screenshot(page, 'domain-build');
    await expectAccessible(page);

    await press(page, 'Let 20 days pass', /have finished a round tower/);
    await turnTo(page, 'Stronghold');
    await page.getByRole('img', { name: 'Highgarth: a round tower' }).waitFor();
    await screenshot(page, 'domain-tower');
    await turnTo(page, 'Accounts');
    expect(await page.getByRole('table').innerText()).toMatch(/A round tower at Highgarth\s+−10,000/);
  });

  it('takes the steward’s advice and scribes a scroll, on a phone', async () => {
    const page = await site.openTable(nameLevel, { viewport: PHONE });
    await settled(page);
    await questionBar(page)
      .getByRole('button', { name: /^Engage the engineer/ })
      .tap();
    await storyLog(page)
      .getByText(/wage for/)
      .waitFor();
    await settled(page);
    await turnTo(page, 'Study');
    await page.getByLabel('Copy a spell onto a scroll').selectOption('raise-dead');
    await press(page, 'Scribe: 500 gp, 7 days', /sets to work on a scroll of Raise Dead/);
    await screenshot(page, 'domain-study');
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await press(page, 'Let 7 days pass', /has finished a scroll of Raise Dead/);
  });
});
