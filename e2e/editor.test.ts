import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { fromDocument, toDocument } from '../src/dungeon/index.ts';
import { readMap } from '../src/formats/maps/index.ts';
import { writeUniversalVtt } from '../src/formats/maps/vtt-writing.ts';
import { parse } from 'yaml';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshot,
  settled,
} from './kit/index.ts';

const ONE_PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mM8s6b0PwAGhgLuPbHGZgAAAABJRU5ErkJggg==';
const CELLAR = ['############', '#....#....##', '#....+....##', '#....#....##', '############', '############'];

const choose = (page, name, text) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function saved(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFile(await download.path());
}

/** Drags across the cellar, from one square to another. */
async function drag(page, from, to = from) {
  const surface = page.locator('.editor-surface');
  await page.evaluate('scrollTo(0, 0)');
  const box = await surface.boundingBox();
  const move = ([x, y]) => page.mouse.move(box.x + ((x + 0.5) * box.width) / 12, box.y + ((y + 0.5) * box.height) / 6);
  await move(from);
  await page.mouse.down();
  await move(to);
  await page.mouse.up();
}

describeInBrowser('the editor', (site) => {
  it('imports a map, edits it, exports it and plays it', async () => {
    const page = await site.open('/');
    const picture = { image: ONE_PIXEL, pixelsPerSquare: 70 };
    await choose(page, 'Cellar.dd2vtt', writeUniversalVtt(fromDocument({ rows: CELLAR }), picture));
    await page.getByRole('dialog').getByText('The file has no entrance').waitFor();
    await button(page, 'Play in Cavern Crawl').waitFor();
    await button(page, 'Open in the editor').click();

    await button(page, 'Floor').click();
    await drag(page, [1, 4], [4, 4]);
    await button(page, 'Water').click();
    await drag(page, [2, 1], [3, 1]);
    await button(page, 'Undo').click();
    await button(page, 'Start').click();
    await drag(page, [1, 2]);
    await button(page, 'Door').click();
    await page.getByLabel('Kind of door').selectOption('Stuck');
    await drag(page, [5, 2]);
    await button(page, 'Monster').click();
    await page.getByLabel('Its name').fill('Snag');
    await page.getByLabel('A new kind of monster').check();
    await drag(page, [8, 2]);
    await page.getByLabel('Slay').fill('Snag');
    await page.getByLabel('Read at the start').fill('Something is eating the cheese.');
    await page.getByLabel('Title').fill('<b>Cellar</b>');

    await page.reload();
    const { place, goal } = parse(String(await saved(page, 'Download as a file')));
    expect(place.map.rows).toEqual(CELLAR.with(2, '#....K....##').with(4, '#....#######'));
    expect(place.map.picture.length).toBeGreaterThan(1);
    expect(place.key[0].monsters).toEqual([{ monster: 'goblin-warrior', name: 'Snag', custom: true, at: [8, 2] }]);
    expect(goal).toEqual({ slay: 'Snag' });
    expect(String(await saved(page, 'Save as SVG'))).toContain('<title>&lt;b&gt;Cellar&lt;/b&gt;</title>');
    const { map } = readMap(await saved(page, 'Save as Universal VTT'), 'cellar.dd2vtt');
    expect(toDocument(map).rows).toEqual(place.map.rows);
    expect(map.picture).toHaveLength(1);
    await expectAccessible(page);
    await screenshot(page, 'editor-dungeon');

    await button(page, 'Test-play').click();
    await page.getByRole('complementary', { name: 'Read aloud' }).getByText('eating the cheese').waitFor();
    await page.locator('.dungeon-board image').first().waitFor({ state: 'attached' });
  });

  it('edits an arena by keyboard on a phone, and plays it', async () => {
    const page = await site.open('/games/melee/editor', { viewport: PHONE });
    await button(page, 'Wall').waitFor();
    await page.getByLabel('Built-in scenario').selectOption('melee-flavius-and-wulf');
    await button(page, 'Edit Wulf').waitFor();
    await button(page, 'Wall').click();
    const board = page.getByRole('application');
    for (let step = 0; step < 8; step++) await board.press('ArrowDown');
    await board.getByText('floor').waitFor();
    await board.press('Enter');
    await board.getByText('wall').waitFor();
    expect(parse(String(await saved(page, 'Download as a file'))).map.hexes).toHaveLength(98);
    await expectNoSidewaysScroll(page);
    await screenshot(page, 'editor-arena');
    await button(page, 'Test-play').click();
    expect(await settled(page)).not.toBe('');
  });

  it('takes a roster in and out as CSV, and prints its sheets', async () => {
    const page = await site.open('/games/melee/roster');
    await choose(page, 'ours.csv', 'Name;ST;DX;Armour\r\n=<i>Ada;12;12;Chain mail\r\nWulf;14;10;\r\n');
    await page.getByRole('article', { name: 'Wulf' }).waitFor();
    expect(String(await saved(page, 'Export CSV'))).toContain("'=<i>Ada");
    await page.getByRole('link', { name: 'Print sheets' }).click();
    await page.locator('.print-sheet').getByText('=<i>Ada').waitFor();
    await page.emulateMedia({ media: 'print' });
    await screenshot(page, 'sheets');
  });
});
