import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { accept, answer, playOn, pressEnter, spots } from './kit/arena.ts';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  playUntil,
  screenshot,
  settled,
  storyLog,
} from './kit/index.ts';

const spells = ['staff', 'summon-wolf', 'illusion', 'fireball', '3-hex-fire', 'invisibility', 'summon-small-dragon'];
const duel = {
  format: 1,
  game: 'wizard',
  title: 'A duel',
  sides: [
    { name: 'Blue', figures: [{ name: 'Ada', custom: true, st: 20, dx: 16, iq: 15, spells, at: [0, 1] }] },
    { name: 'Red', figures: [{ name: 'Bors', custom: true, st: 12, dx: 12, iq: 18, spells: ['staff'], at: [8, 0] }] },
  ],
};

function pick(page: Page, name: RegExp): Promise<void> {
  return page.locator('.picker').getByRole('button', { name }).click();
}

/** Declines everything, and takes the screen whenever it is handed over, until a figure is to act. */
async function untilActs(page: Page, name: string): Promise<void> {
  const handOver = page.getByRole('button', { name: /^Show the table/ });
  for (;;) {
    await page.locator('.arena-answers .primary').or(handOver).first().waitFor();
    if (await handOver.isVisible()) {
      const offered = button(page, (await handOver.innerText()).replace(/\s*Enter$/, ''));
      await offered.click();
      // The curtain stays up until the server has sent that side's view.
      await offered.waitFor({ state: 'detached' });
      continue;
    }
    const title = await settled(page);
    if (title === `${name} acts.`) return;
    await accept(page, title.endsWith('acts.') ? () => answer(page, 'Do nothing').click() : undefined);
  }
}

describeInBrowser('Wizard', (site) => {
  it('plays a hot-seat duel with a summoning, an illusion and a disbelief', async () => {
    const page = await site.openTable({ scenario: duel, players: ['human', 'human'], seed: 'wolves' });
    await untilActs(page, 'Ada');
    await page.keyboard.press('Enter');
    await screenshot(page, 'wizard-spells');
    await expectAccessible(page);
    await pick(page, /^Summon Wolf 2 ST \+ 1 a turn · 95%/);
    await spots(page, /^Hex 2, 1,/).click();
    await pressEnter(page);

    await untilActs(page, 'Ada');
    expect(await storyLog(page).innerText()).toContain('renews Wolf for 1 ST');
    await answer(page, 'Cast a spell').click();
    await pick(page, /^Illusion/);
    await pick(page, /^Bear/);
    await screenshot(page, 'wizard-placing');
    await pressEnter(page);

    await untilActs(page, 'Bors');
    expect(await page.locator('main').innerText()).not.toMatch(/illusion|Summon|renews/i);
    await answer(page, 'Disbelieve').click();
    await spots(page, /^Disbelieve Bear/).click();
    await screenshot(page, 'wizard-disbelief');
    await pressEnter(page);
    await untilActs(page, 'Ada');
    expect(await storyLog(page).innerText()).toContain('Bors disbelieves Bear: it was an illusion.');
  });

  it('picks a spell and lays a fire by keyboard, and is not asked to renew nothing', async () => {
    const page = await site.openTable({ scenario: duel, players: ['human', 'hold'], seed: 'embers' });
    await playOn(page, pressEnter, /Ada acts/);
    await accept(page, () => page.keyboard.press('c'));
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('heading', { name: '3-Hex Fire.' }).waitFor();
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
    await screenshot(page, 'wizard-fire');
    await pressEnter(page);
    expect((await playOn(page, pressEnter, /Ada acts/)).join()).not.toMatch(/renew/i);
    expect(await page.locator('.terrain[data-kind=fire]').count()).toBeGreaterThan(1);
  });

  it('builds a wizard, and refuses a spell beyond its IQ', async () => {
    const page = await site.open('/games/wizard/roster');
    await button(page, 'Build a figure').click();
    await button(page, 'Lower IQ').click();
    await page.getByText('Illusion needs IQ 11; this wizard has 10.').waitFor();
    expect(await button(page, 'Save').isDisabled()).toBe(true);
    await screenshot(page, 'wizard-builder');
    await expectAccessible(page);
    await page.getByRole('checkbox', { name: /^Illusion/ }).click();
    await page.getByRole('checkbox', { name: /^Dazzle/ }).check();
    await button(page, 'Save').click();
    await page.getByRole('article').getByText('Trip, Dazzle').waitFor();
  });

  it('lays a fire hex by hex on a phone, marks an illusion, and plays on to the end', async () => {
    const page = await site.openTable(
      { scenario: duel, players: ['human', 'hold'], seed: 'embers' },
      { viewport: PHONE },
    );
    await playOn(page, pressEnter, /Ada acts/);
    await answer(page, 'Cast a spell').tap();
    await screenshot(page, 'wizard-spells');
    await expectNoSidewaysScroll(page);
    await pick(page, /^3-Hex Fire/);
    for (const hex of ['-1, 2', '0, 2']) await spots(page, `Hex ${hex},`).tap();
    await pressEnter(page);
    await playOn(page, pressEnter, /Ada acts/);
    expect(await page.locator('.terrain[data-kind=fire]').count()).toBe(2);
    await answer(page, 'Cast a spell').tap();
    await pick(page, /^Illusion/);
    await pressEnter(page);
    await pressEnter(page);
    await playOn(page, pressEnter, /Renew/);
    expect(await page.locator('.magic-tag').textContent()).toBe('illusion');
    await screenshot(page, 'wizard-renewing');
    await expectAccessible(page);
    await playUntil(page, /^Victory for Blue/);
  });
});
