import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import type { NewTable, TableSummary } from '../src/protocol/api.ts';
import {
  askForHint,
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  GAME_OVER,
  PHONE,
  playUntil,
  questionBar,
  screenshot,
  settled,
  storyLog,
} from './kit/index.ts';

const DUEL: NewTable = { scenario: 'melee-flavius-and-wulf', players: ['human', 'tactician'], seed: 'table' };
const SKIRMISH: NewTable = { ...DUEL, scenario: 'melee-mirror' };
const BOTS: NewTable = { ...DUEL, players: ['tactician', 'tactician'] };

const forces = (page: Page) => page.getByRole('region', { name: 'Forces' });
const story = async (page: Page) => (await storyLog(page).textContent()) ?? '';
const inTurn = (page: Page, turn: number) => async () => (await story(page)).includes(`Turn ${turn}`);

/** All that a player would notice if it changed. */
async function scene(page: Page) {
  return { question: await settled(page), story: await story(page), forces: await forces(page).textContent() };
}

describeInBrowser('the table', (site) => {
  it('returns to the same question after a reload, and after the server is killed and restarted', async () => {
    const page = await site.openTable(SKIRMISH);
    await playUntil(page, inTurn(page, 3));
    const before = await scene(page);
    await expectAccessible(page);
    await screenshot(page, 'table');

    await page.reload();
    expect(await scene(page)).toEqual(before);

    site.allowError(/WebSocket connection .* failed/);
    await site.server.stop();
    await page.getByRole('heading', { name: 'Connection lost.' }).waitFor();
    await screenshot(page, 'table-offline');
    await site.server.start();
    await button(page, 'Hint').waitFor();
    expect(await scene(page)).toEqual(before);
    await playUntil(page, inTurn(page, 4));
  });

  it('gives a hint without playing it, and undoes a move', async () => {
    const page = await site.openTable(SKIRMISH);
    await playUntil(page, /^Move/);
    const before = await scene(page);
    await askForHint(page);
    expect(await story(page)).toBe(before.story);

    await page.keyboard.press('Enter');
    await expect.poll(() => story(page)).not.toBe(before.story);
    await settled(page);
    await page.keyboard.press('z');
    await expect.poll(() => scene(page)).toEqual(before);
  });

  it('takes real dice, refuses a face that no die has, and rolls when asked to', async () => {
    const page = await site.openTable(DUEL);
    await button(page, 'Menu').click();
    await page.getByRole('switch', { name: 'Real dice' }).click();
    await page.getByRole('switch', { name: 'Real dice', checked: true }).waitFor();
    await expectAccessible(page);
    await screenshot(page, 'table-menu');
    await button(page, 'Close').click();

    await playUntil(page, /^Roll 1 die/);
    await page.keyboard.type('7');
    await page.getByText('A 6-sided die cannot show 7.').waitFor();
    for (await playUntil(page, /^Roll/); (await settled(page)) !== 'Roll 3 dice.'; await playUntil(page, /^Roll/)) {
      await button(page, 'Roll for me').click();
    }

    await page.reload();
    expect(await settled(page)).toBe('Roll 3 dice.');
    await page.keyboard.type('665');
    await expectAccessible(page);
    await screenshot(page, 'table-dice');
    await page.keyboard.press('Enter');
    await expect.poll(() => story(page)).toContain('6 6 5 17');
  });

  it('asks each side in turn at one screen', async () => {
    const page = await site.openTable({ ...DUEL, players: ['human', 'human'] });
    for (const [side, figure] of [
      ['Rome', 'Flavius'],
      ['Germania', 'Wulf'],
      ['Rome', 'Flavius'],
    ]) {
      await playUntil(page, new RegExp(`^Move ${figure}`));
      expect(await questionBar(page).getByText(side, { exact: true }).count()).toBe(1);
    }
    await screenshot(page, 'table-hot-seat');
  });

  it('plays two bots at the watcher’s pace, and not while paused', async () => {
    const page = await site.openTable(BOTS, { speed: 'Slow' });
    await button(page, 'Pause').click();
    await page.getByRole('heading', { name: 'Paused.' }).waitFor();
    await button(page, 'Skip turn').click();
    await expect.poll(() => story(page), { timeout: 30_000 }).toContain('Wulf');
    const paused = await story(page);
    await expectAccessible(page);
    await screenshot(page, 'table-watching');
    expect(await story(page)).toBe(paused);

    await page.getByLabel('Speed').selectOption('Instant');
    await button(page, 'Resume').click();
    await page.getByRole('dialog', { name: GAME_OVER }).waitFor();
  });

  it('ends with the result, which can be put aside, and offers a rematch', async () => {
    const page = await site.openTable(DUEL);
    await playUntil(page, GAME_OVER);
    const result = page.getByRole('dialog', { name: /^Victory for (Rome|Germania)$/ });
    expect(await result.getByRole('rowheader').allTextContents()).toEqual([
      expect.stringMatching(/^Flavius ./),
      expect.stringMatching(/^Wulf ./),
    ]);
    expect(await result.getByText(/than in \d+% of games/).count()).toBe(2);
    await expectAccessible(page);
    await screenshot(page, 'table-result');

    await button(result, 'See the board').click();
    await result.waitFor({ state: 'detached' });
    const finished = page.url();
    await button(page, 'Rematch').click();
    await button(page, 'Hint').waitFor();
    expect(page.url()).not.toBe(finished);
    expect(await story(page)).not.toContain('Turn 2');
  });

  it('steps, scrubs and plays through a replay', async () => {
    const page = await site.openTable(BOTS);
    await page.getByRole('dialog', { name: GAME_OVER }).waitFor();
    const whole = await story(page);
    await page.getByRole('link', { name: 'Replay' }).click();
    await page.getByText(/^Step 0 of/).waitFor();
    const opening = await forces(page).textContent();

    await button(page, 'Next').click();
    await page.keyboard.press('ArrowRight');
    await page.getByText(/^Step 2 of/).waitFor();
    expect(whole.startsWith(await story(page))).toBe(true);

    await page.getByRole('slider').press('End');
    expect(await story(page)).toBe(whole);
    expect(await forces(page).textContent()).not.toBe(opening);
    await expectAccessible(page);
    await screenshot(page, 'table-replay');

    await page.getByRole('slider').fill('0');
    expect(await forces(page).textContent()).toBe(opening);
    await button(page, 'Play').click();
    await expect.poll(() => story(page), { timeout: 30_000 }).toBe(whole);
  });

  it('exports a game that imports at the same question', async () => {
    const page = await site.openTable(DUEL);
    await playUntil(page, inTurn(page, 3));
    const before = await scene(page);
    const original = page.url();
    await button(page, 'Menu').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Export this game' }).click(),
    ]);

    await page.getByRole('link', { name: 'Leave the table' }).click();
    const buffer = await readFile(await download.path());
    const file = { name: download.suggestedFilename(), mimeType: 'application/json', buffer };
    await page.locator('input[type=file]').setInputFiles(file);
    expect(await scene(page)).toEqual(before);
    expect(page.url()).not.toBe(original);
  });

  it('opens the reference at a term in the story', async () => {
    const page = await site.openTable(DUEL);
    await playUntil(page, inTurn(page, 2));
    await storyLog(page).getByRole('button', { name: 'initiative' }).first().click();
    expect(await page.getByRole('dialog', { name: 'Melee rules' }).locator('dt').first().innerText()).toBe(
      'Initiative',
    );
    await screenshot(page, 'table-rules');
  });

  it('keeps the board in sight on a phone, beside the story or the forces', async () => {
    const page = await site.openTable(SKIRMISH, { viewport: PHONE });
    await playUntil(page, inTurn(page, 3));
    const board = page.getByRole('region', { name: 'Board' });
    const place = await board.boundingBox();
    expect(await storyLog(page).isVisible()).toBe(true);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await screenshot(page, 'table');

    await button(page, 'Forces').tap();
    expect(await forces(page).isVisible()).toBe(true);
    expect(await board.boundingBox()).toEqual(place);
    await screenshot(page, 'table-forces');
  });

  it('says so when a game is deleted, or was never there', async () => {
    const { id } = await site.api<TableSummary>('POST', '/tables', DUEL);
    const page = await site.open(`/tables/${id}`);
    await settled(page);
    await site.api('DELETE', `/tables/${id}`);
    await page.getByText('This game has been deleted.').waitFor();

    await page.reload();
    await page.getByRole('heading', { name: 'This game cannot be opened' }).waitFor();
    await expectAccessible(page);
    await screenshot(page, 'table-missing');

    site.allowError(/404/);
    await page.goto(`/tables/${id}/replay`);
    await page.getByRole('heading', { name: 'This replay cannot be opened' }).waitFor();
  });
});
